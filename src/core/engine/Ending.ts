/**
 * An outcome as a small integer, for the fast hooks.
 *
 * @example
 * ```ts
 * import { Ending } from "gridrules"
 *
 * Ending.winner(Ending.wonBy(1)) // => 1
 * Ending.winner(Ending.DRAW) // => -1
 * ```
 *
 * @module
 */

/**
 * One of the constants here, or the result of {@link wonBy}.
 *
 * @category fast hooks
 */
export type Ending = number

/**
 * The game goes on.
 *
 * @category fast hooks
 */
export const NONE: Ending = 0

/**
 * Neither player wins.
 *
 * @category fast hooks
 */
export const DRAW: Ending = 1

/**
 * The player of a solo game has failed.
 *
 * @category fast hooks
 */
export const LOST: Ending = 2

/**
 * A solo game has stopped, with no win or loss.
 *
 * @category fast hooks
 */
export const ENDED: Ending = 3

const WON = 4

/**
 * A win for a player, counted from 0.
 *
 * @category fast hooks
 */
export const wonBy = (player: number): Ending => WON + player

/**
 * The player who has won, or -1.
 *
 * @category fast hooks
 */
export const winner = (self: Ending): number => (self >= WON ? self - WON : -1)
