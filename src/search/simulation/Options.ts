import type { MoveRefused, StartError } from "../../core/data/errors.js"
import type { Setup } from "../../core/game/start.js"
import type { Bot } from "../bots/botModel.js"

/**
 * Which games to play. It is plain data, so it can be sent to a worker if the board is given as text.
 * `B` is what may stand for a bot.
 *
 * @category models
 */
export interface Options<out B = Bot> {
  /** How many games. */
  readonly games: number
  /** Game i depends only on this and on i. By default it is the set-up's seed, or 0. */
  readonly seed?: number | undefined
  /** How each game starts. Each is dealt from its own seed. */
  readonly setup?: Setup | undefined
  /** Moves to make first, in notation. With these, every game has the deal of `seed`, and only later chance differs. */
  readonly moves?: string | undefined
  /**
   * Gives every game the deal and all the later chance of the set-up's seed, as a level that ships with a seed has. Only
   * the bots' own chance then differs.
   */
  readonly fixedDeal?: boolean | undefined
  /** Has the report list the games that the starter won, among the first million, so that two reports can be paired. */
  readonly listsWins?: boolean | undefined
  /** A bot for each player, of which the first starts; or one for all. By default `random`. */
  readonly bots?: ReadonlyArray<B> | undefined
  /** In a solo game with goals: how many moves to play on past the budget, to learn what a larger one would give. */
  readonly playOn?: number | undefined
  /**
   * A game that lasts this long is cut off, and counted as such. By default 10,000 moves, or twice the cells if that is
   * more.
   */
  readonly maxMoves?: number | undefined
  /** The most megabytes that the bots use for tables, all together. By default 512. */
  readonly memory?: number | undefined
}

/**
 * Why no game could be played.
 *
 * @category errors
 */
export type SimulateError = StartError | MoveRefused
