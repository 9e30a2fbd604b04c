import type * as Cell from "../data/declarations/Cell.js"
import type { Board } from "../data/board/chunkedBoard.js"
import type { BoardSize, Position } from "../data/board/coordinates.js"
import type { Counter, Underlay } from "../data/declarations/Declare.js"
import type { Move } from "../data/declarations/Move.js"

/**
 * The position as an easy rule sees it. It is valid only during the call that it is passed to. The cell type `C` is
 * `unknown`, unless the rule was made with a `Rule.kit` or you annotate it.
 *
 * @category models
 */
export interface View<out C = unknown> {
  /** The board's size. */
  readonly size: BoardSize
  /** Every position, row by row. */
  readonly positions: ReadonlyArray<Position>
  /** The board. It is built on demand, so `cellAt` is quicker for a few cells. */
  readonly board: Board<C>
  /** The players' names. */
  readonly players: ReadonlyArray<string>
  /** The player who is making the move. */
  readonly player: string
  /** The player after that one in the list: with two players, the other. */
  readonly opponent: string
  /** The move that is being tested or made. There is none at the start of a game. */
  readonly move: Move | undefined
  /** The cells that this move has changed so far. At the start of a game, all of them; in `forbid` and `legal`, none. */
  readonly changed: ReadonlyArray<Position>
  /** The cell at a position. */
  readonly cellAt: (position: Position) => C
  /** The declaration of the cell at a position: its symbol, owner, group and traits. */
  readonly kindAt: (position: Position) => Cell.Kind<C>
  /** Whether a position is empty. */
  readonly isEmpty: (position: Position) => boolean
  /** The positions that hold a cell, in reading order. */
  positionsOf(this: void, cell: unknown): ReadonlyArray<Position>
  /** The value of a counter. If each player has one, it is by default the mover's. */
  count(this: void, counter: Counter, player?: string): number
  /** A player's score, by default the mover's. */
  score(this: void, player?: string): number
  /** The number under a position. */
  readonly under: (underlay: Underlay, position: Position) => number
}

/**
 * A view from which a rule may also draw on the game's chance.
 *
 * @category models
 */
export interface StepView<out C = unknown> extends View<C> {
  /** A random whole number below `limit`. To use it during play, list `Declare.chance` in the rule's `gives`. */
  readonly random: (limit: number) => number
  /** A random one of some items, of which there must be at least one. It draws on chance as `random` does. */
  readonly pick: <A>(items: ReadonlyArray<A>) => A
}
