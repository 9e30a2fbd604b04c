import type { GameOver, InvalidOption, RuleError } from "../../core/data/errors.js"
import type { Move } from "../../core/data/declarations/Move.js"
import type { Status } from "../../core/game/stateModel.js"
import type { Unsuitable } from "../errors.js"
import type { Limits } from "../work.js"

/**
 * What to solve for, and within which limits.
 *
 * @category models
 */
export interface Options extends Limits<Progress> {
  /**
   * By default `"score"`, which is the very best: the highest score, the largest margin, or else the quickest win. With
   * `"win"`, the search stops as soon as it knows whether the game can be won.
   */
  readonly for?: "score" | "win" | undefined
}

/**
 * What every solution says.
 *
 * @category models
 */
export interface Found<out M extends Move = Move> {
  /** Whether it is proven. If not, it is the best that was found within the limits. */
  readonly exact: boolean
  /** Whether the game has chance, so that the answer holds only for this seed, whose future the solver has seen. */
  readonly seeded: boolean
  /** Present if the game has secrets. The solver has seen them all, so no player could count on this answer. */
  readonly peeks?: true
  /** Present if the search was for a win. `exact` then says that it is known whether there is one. */
  readonly for?: "win"
  /**
   * A best line. When exact, it goes to the end of the game. If two players' game is not decided, it is `mcts`'s move. In
   * a search for a win it may be, for two players, just the first move; and it is empty if a solo game was not won.
   */
  readonly line: ReadonlyArray<M>
  /** How many positions were searched, which is to say had their moves listed and tried. */
  readonly nodes: number
}

/**
 * The solution of a game of two players, for the player to move. The winner hurries, and the loser delays.
 *
 * @category models
 */
export interface Duel<out M extends Move = Move> extends Found<M> {
  /** Tells solutions apart. */
  readonly _tag: "Duel"
  /** The result of best play. Even when the solution is not exact, anything but `unknown` is certain. */
  readonly value: "win" | "draw" | "loss" | "unknown"
  /** How many moves of both players that takes. It is `null` in a draw, and when it is not known. */
  readonly plies: number | null
  /** In a game that is played for the difference between the scores: that difference, once it is known. */
  readonly margin?: number
}

/**
 * The solution of a solo game: the highest score, and among those the fewest moves. With no score, the quickest win.
 * In a search for a win, any win.
 *
 * @category models
 */
export interface Solo<out M extends Move = Move> extends Found<M> {
  /** Tells solutions apart. */
  readonly _tag: "Solo"
  /** The score at the end of the line, or `null` in a game that has none. */
  readonly score: number | null
  /** How the game stands at the end of the line. */
  readonly status: Status
}

/**
 * The solution of a game.
 *
 * @category models
 */
export type Solution<M extends Move = Move> = Duel<M> | Solo<M>

/**
 * What a search reports while it runs.
 *
 * @category models
 */
export interface Progress {
  /** How many positions have been searched. */
  readonly nodes: number
}

/**
 * Why there is no solution.
 *
 * @category errors
 */
export type SolveError = Unsuitable | GameOver | InvalidOption | RuleError
