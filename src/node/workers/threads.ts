/**
 * How many threads to use.
 *
 * @category workers
 */
export interface Threads {
  /**
   * From 1 to 256. By default one for each core. Fewer are used if their bots would not all fit in `memory`. With 1,
   * a simulation that has no bot's file is played on this thread.
   */
  readonly workers?: number | undefined
}
