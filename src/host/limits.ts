/**
 * What a host allows. A client is an address, as the nearest proxy reports it.
 *
 * @category models
 */
export interface Limits {
  /** The bytes of one message from a client. */
  readonly messageBytes: number
  /** A client's requests in a second. Four seconds' worth may come at once. */
  readonly rate: number
  /** A client's open connections. */
  readonly connections: number
  /** The cells of a board whose size or options a client has chosen. */
  readonly cells: number
  /** The rooms that have somebody in them. */
  readonly rooms: number
  /** The connections without a seat in one room. */
  readonly watchers: number
  /** The moves of one game. */
  readonly moves: number
  /** The rounds in one room. */
  readonly rounds: number
  /** The seconds for which an empty room stays in memory. */
  readonly idleSeconds: number
}

/**
 * The limits of a host that is given none.
 *
 * @category constants
 */
export const defaultLimits: Limits = Object.freeze({
  messageBytes: 4096,
  rate: 50,
  connections: 100,
  cells: 625,
  rooms: 2000,
  watchers: 50,
  moves: 5000,
  rounds: 500,
  idleSeconds: 30,
})
