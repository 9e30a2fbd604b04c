import * as Either from "effect/Either"
import type { InvalidOption } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Move } from "../../core/data/declarations/Move.js"
import { listed } from "../../core/text/wording.js"

/**
 * The ways to play.
 *
 * - `random`: any legal move, each as likely as any other.
 * - `greedy`: the move that does most for the goals, or else for the score, at once.
 * - `mcts`: Monte Carlo tree search, for any number of players and with chance.
 * - `perfect`: the exact solver, where the game suits it and its budget suffices; and otherwise `mcts`.
 *
 * All but `random` take a win in one, and block a loss in one.
 *
 * @category models
 */
export type Name = "random" | "greedy" | "mcts" | "perfect"

export const NAMES: ReadonlyArray<Name> = Object.freeze(["random", "greedy", "mcts", "perfect"])

/**
 * A bot, as plain data.
 *
 * @category models
 */
export interface Bot {
  /** How it plays. */
  readonly name: Name
  /**
   * Its budget for each move, which gives the same move on any machine. By default it is 1,000 for `mcts` and 10,000
   * for `perfect`, whose solver may try 300 moves for each playout.
   */
  readonly playouts?: number | undefined
  /** Its time for each move. With no `playouts`, that is its only budget. */
  readonly seconds?: number | undefined
}

/**
 * The ways to play: those of {@link Name}, and those that use what the rules know of good play.
 *
 * - `casual`: `greedy` among the few moves that it notices, as a person plays a puzzle. `skill` says how many.
 * - `strong`: the best that the library can do at any game.
 * - `easy`, `medium` and `hard`: `strong` as an opponent for people. The first two look less far ahead, and misjudge.
 *
 * Later versions may add names, so do not count on having met them all.
 *
 * @category models
 */
export type AnyName = Name | "casual" | "easy" | "medium" | "hard" | "strong"

export const ALL_NAMES: ReadonlyArray<AnyName> = Object.freeze([...NAMES, "casual", "easy", "medium", "hard", "strong"])

/**
 * Any bot, as plain data. Every {@link Bot} is one.
 *
 * @category models
 */
export interface Any {
  /** How it plays. */
  readonly name: AnyName
  /**
   * Its budget of work for each move, which gives the same move on any machine. A search that makes no playouts does
   * about as much work as so many would be.
   */
  readonly playouts?: number | undefined
  /** Its time for each move. With no `playouts`, that is its only budget. */
  readonly seconds?: number | undefined
  /** For `casual`: from 0, which plays as `random` does, to 1, which plays as `greedy` does. By default 0.5. */
  readonly skill?: number | undefined
}

/**
 * Whether a player's name is meant as a bot's, which is when it starts with `bot:`.
 *
 * @category text
 */
export const isBotName = (text: string): boolean => /^\s*bot:/i.test(text)

export const checkBot = ({ name, playouts = 1, seconds = 1, skill }: Any): Either.Either<void, InvalidOption> => {
  if (!ALL_NAMES.includes(name))
    return invalidOption(`A bot is such as { name: "mcts" }, and is named ${listed(ALL_NAMES, "or")}.`)
  if (skill !== undefined && name !== "casual")
    return invalidOption(`Only bot:casual has a skill, and not bot:${name}.`)
  if (skill !== undefined && !(skill >= 0 && skill <= 1))
    return invalidOption("A bot's skill is from 0 to 1, or from 0% to 100%.")
  return playouts >= 1 && seconds > 0 ? Either.void : invalidOption("A bot's playouts and seconds must be above 0.")
}

/**
 * A bot's move.
 *
 * @category models
 */
export interface Choice<out M extends Move = Move> {
  /** The move. */
  readonly move: M
  /** Whether it is proven that no move is better. */
  readonly exact: boolean
}

/**
 * What fixes a bot's own chance, and limits its memory.
 *
 * @category models
 */
export interface Options {
  /** The game's seed. With `ply`, it makes a bot play just as it does in a simulation. By default 0. */
  readonly seed?: number | undefined
  /** How many moves have been made. By default 0. */
  readonly ply?: number | undefined
  /** The most megabytes to use for tables. By default 512. */
  readonly memory?: number | undefined
}
