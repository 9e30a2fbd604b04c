/**
 * A source of random numbers that is apart from the game's own chance.
 *
 * @category fast hooks
 */
export interface Dice {
  /** A whole number from 0 up to, but not including, a limit. */
  below(limit: number): number
}
