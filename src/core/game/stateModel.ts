import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as Hash from "effect/Hash"
import * as Option from "effect/Option"
import { type Board, rowsOf } from "../data/board/chunkedBoard.js"
import type { BoardSize, Position } from "../data/board/coordinates.js"
import type { Refusal } from "../data/errors.js"
import type { GameEvent } from "../data/declarations/GameEvent.js"
import type { Move } from "../data/declarations/Move.js"
import type { Outcome } from "../data/Outcome.js"
import { BaseValue, stir, type Value } from "../data/Value.js"
import type { Alert } from "../engine/Hooks.js"
import type { Layout } from "../engine/draft/Layout.js"
import type { Machine } from "../engine/Machine.js"
import { Scalar } from "../engine/draft/Scratch.js"
import { writeRows } from "../data/board/boardText.js"
import { type Game, isGame } from "./definition.js"

/**
 * The machines of one game on one size.
 *
 * @internal
 */
export interface Pool {
  readonly game: Game
  readonly layout: Layout
  readonly size: BoardSize
  /** A machine that nobody is using. */
  idle: Machine | undefined
  /** The state that the idle machine holds, so that playing on from it loads nothing. */
  held: State | undefined
}

/**
 * What is known of how a state came about. It is for writing, for warnings and for views, and is no part of what the
 * state is.
 *
 * @internal
 */
export interface Origin {
  /** Who would be to move, if the game were not over. */
  readonly due?: number | undefined
  /** What the format that it was read from finds wrong. */
  readonly warn?: ((start: State) => ReadonlyArray<string>) | undefined
  /** In a game with secrets, the move that led here: what a player knows includes all that they have seen before. */
  readonly last?: { readonly before: State; readonly move: Move; readonly events: ReadonlyArray<GameEvent> } | undefined
  /** Present if the state is only what somebody sees of one. No rule can be asked about it, so it brings their answers. */
  readonly seen?: Seen | undefined
}

/** @internal */
export interface Seen {
  /** The player, or nobody for a watcher. */
  readonly viewer: string | undefined
  readonly legal: ReadonlyArray<Move>
  readonly alerts: ReadonlyArray<Alert<Position>>
  /** The slots of the counters that the viewer does not see. They hold 0. */
  readonly hidden: ReadonlyArray<number>
}

const StateTypeId: unique symbol = Symbol.for("gridrules/State")

/**
 * Whether a game goes on, or how it ended.
 *
 * @category models
 */
export type Status = "playing" | "won" | "draw" | "lost" | "ended"

/**
 * A position of a game, with all that its future depends on. It never changes. Its types are those of its `Game`.
 *
 * @category models
 */
export interface State<
  out C = unknown,
  out M extends Move = Move,
  out E extends Refusal = Refusal,
  out V extends GameEvent = GameEvent,
> extends Value {
  /** The game that it is a position of. */
  readonly game: Game<C, M, E, V>
  /** The board. */
  readonly board: Board<C>
  /** Whether the game goes on, or how it ended. */
  readonly status: Status
  /** The player to move, until the game is over. */
  readonly turn: Option.Option<string>
  /** How the game ended, once it is over. */
  readonly outcome: Option.Option<Outcome>
  /** @internal */
  readonly underlays: ReadonlyArray<Board<number>>
  /**
   * As `Scratch.scalars` gives them.
   *
   * @internal
   */
  readonly scalars: ReadonlyArray<number>
  /**
   * The keys of the earlier positions that the game remembers.
   *
   * @internal
   */
  readonly earlier: ReadonlyArray<number>
  /** @internal */
  readonly pool: Pool
  /** @internal */
  readonly origin: Origin | undefined
}

/**
 * Whether a value is a state.
 *
 * @category guards
 */
export const isState = (value: unknown): value is State =>
  typeof value === "object" && value !== null && StateTypeId in value

/**
 * What to say if a value is no state. JavaScript can pass anything, and the usual slip is to pass the game.
 *
 * @internal
 */
export const notAState = (value: unknown): string | undefined => {
  if (isState(value)) return undefined
  if (isGame(value)) return "That is a game, where a state is needed. Game.start gives its first state."
  return Either.isEither(value)
    ? "That is an Either, where a state is needed. Unwrap it first, or use Game.unsafeStart."
    : "That is no state. Game.start gives the first state of a game."
}

const STATUS = { Won: "won", Draw: "draw", Lost: "lost", Ended: "ended" } as const

/** The count of writes and the watches only save time, so they are no part of what a state is. */
const essentials = ({ scalars, earlier, pool }: State): Array<number> =>
  scalars
    .slice(0, Scalar.SLOTS + pool.layout.slotCount)
    .with(Scalar.WRITES, 0)
    .concat(earlier.length, earlier)

/** @internal */
export class StateImpl extends BaseValue implements State {
  // Private, so that printing a state or comparing it deeply does not wander into the engine.
  readonly #pool: Pool
  readonly #scalars: ReadonlyArray<number>
  readonly #earlier: ReadonlyArray<number>
  readonly #origin: Origin | undefined

  constructor(
    pool: Pool,
    readonly board: Board<unknown>,
    readonly underlays: ReadonlyArray<Board<number>>,
    scalars: ReadonlyArray<number>,
    readonly outcome: Option.Option<Outcome>,
    earlier: ReadonlyArray<number>,
    origin?: Origin,
  ) {
    super()
    this.#pool = pool
    this.#scalars = scalars
    this.#earlier = earlier
    this.#origin = origin
  }
  get [StateTypeId](): true {
    return true
  }
  get pool(): Pool {
    return this.#pool
  }
  get scalars(): ReadonlyArray<number> {
    return this.#scalars
  }
  get earlier(): ReadonlyArray<number> {
    return this.#earlier
  }
  get origin(): Origin | undefined {
    return this.#origin
  }
  get game(): Game {
    return this.#pool.game
  }
  get status(): Status {
    return this.outcome._tag === "Some" ? STATUS[this.outcome.value._tag] : "playing"
  }
  get turn(): Option.Option<string> {
    return this.outcome._tag === "Some"
      ? Option.none()
      : Option.some(this.game.parts.players[this.scalars[Scalar.TURN]])
  }
  [Equal.symbol](that: Equal.Equal): boolean {
    if (!isState(that) || !sameGame(that.game, this.game)) return false
    const theirs = essentials(that)
    return (
      essentials(this).every((scalar, i) => scalar === theirs[i]) &&
      // `Equal.equals` has compared the hashes already.
      this.board[Equal.symbol](that.board) &&
      this.underlays.every((underlay, i) => Equal.equals(underlay, that.underlays[i]))
    )
  }
  [Hash.symbol](): number {
    const boards = [this.board, ...this.underlays].map(Hash.hash)
    return Hash.optimize([...boards, ...essentials(this)].reduce(stir))
  }
  toJSON(): unknown {
    const { game, board, status, turn, underlays } = this
    return {
      _id: "State",
      game: game.name,
      board: writeRows(board, game.parts.cells),
      status,
      turn: Option.getOrNull(turn),
      ...Object.fromEntries(game.parts.underlays.map(({ name }, i) => [name, rowsOf(underlays[i])])),
    }
  }
}

/** Configuring a family twice with the same options makes two values of one game. */
const sameGame = (a: Game, b: Game): boolean =>
  a === b ||
  (a.family !== undefined && a.family === b.family && JSON.stringify(a.options) === JSON.stringify(b.options))
