/**
 * A board that many fibers may change at once. Each update is atomic, even if it yields half way, and a reader always
 * sees a whole version.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Board, BoardSize, SharedBoard } from "gridrules"
 *
 * const program = Effect.gen(function* () {
 *   const shared = yield* SharedBoard.make(Board.make(BoardSize.unsafeMake(1, 2), () => 0))
 *   const addOne = SharedBoard.updateCells(shared, (cell) => Effect.as(Effect.yieldNow(), cell + 1))
 *   yield* Effect.all([addOne, addOne, addOne], { concurrency: "unbounded" })
 *   return Board.toRows(yield* SharedBoard.get(shared))
 * })
 * const rows = await Effect.runPromise(program)
 * rows // => [[3, 3]]
 * ```
 *
 * @module
 */
import * as Effect from "effect/Effect"
import { dual } from "effect/Function"
import * as SynchronizedRef from "effect/SynchronizedRef"
import * as Board from "../core/data/board/Board.js"
import type { OutOfBounds } from "../core/data/errors.js"
import * as Position from "../core/data/board/Position.js"

/**
 * It is a `SynchronizedRef`, whose functions all work on it too.
 *
 * @category models
 */
export type SharedBoard<A> = SynchronizedRef.SynchronizedRef<Board.Board<A>>

/**
 * Shares a board.
 *
 * @category constructors
 */
export const make = <A>(board: Board.Board<A>): Effect.Effect<SharedBoard<A>> => SynchronizedRef.make(board)

/**
 * The latest whole version.
 *
 * @category getters
 */
export const get = <A>(self: SharedBoard<A>): Effect.Effect<Board.Board<A>> => SynchronizedRef.get(self)

/**
 * Replaces one cell by what an effect makes of it. No other update comes between the reading and the writing.
 *
 * @category updating
 */
export const updateCellAt: {
  <A, E, R>(
    position: Position.Position,
    f: (cell: A) => Effect.Effect<A, E, R>,
  ): (self: SharedBoard<A>) => Effect.Effect<void, E | OutOfBounds, R>
  <A, E, R>(
    self: SharedBoard<A>,
    position: Position.Position,
    f: (cell: A) => Effect.Effect<NoInfer<A>, E, R>,
  ): Effect.Effect<void, E | OutOfBounds, R>
} = dual(3, <A, E, R>(self: SharedBoard<A>, position: Position.Position, f: (cell: A) => Effect.Effect<A, E, R>) =>
  SynchronizedRef.updateEffect(self, (board) =>
    Effect.flatMap(Effect.flatMap(Board.getCellAt(board, position), f), (cell) =>
      Board.replaceCellAt(board, position, cell),
    ),
  ),
)

/**
 * Replaces every cell, in one update. If an effect fails or is interrupted, no cell changes.
 *
 * @category updating
 */
export const updateCells: {
  <A, E, R>(
    f: (cell: A, position: Position.Position) => Effect.Effect<A, E, R>,
  ): (self: SharedBoard<A>) => Effect.Effect<void, E, R>
  <A, E, R>(
    self: SharedBoard<A>,
    f: (cell: A, position: Position.Position) => Effect.Effect<NoInfer<A>, E, R>,
  ): Effect.Effect<void, E, R>
} = dual(2, <A, E, R>(self: SharedBoard<A>, f: (cell: A, position: Position.Position) => Effect.Effect<A, E, R>) =>
  SynchronizedRef.updateEffect(self, (board) =>
    Effect.map(
      Effect.forEach(board, (cell, index) => f(cell, board.size.positions[index])),
      (cells) => Board.fill(board, (position) => cells[Position.toIndex(position)]),
    ),
  ),
)

/**
 * Gives every cell a value from its position, in one update. Racing fills leave wholly one of them.
 *
 * @category updating
 */
export const fill: {
  <A, E, R>(
    cellAt: (position: Position.Position) => Effect.Effect<A, E, R>,
  ): (self: SharedBoard<A>) => Effect.Effect<void, E, R>
  <A, E, R>(
    self: SharedBoard<A>,
    cellAt: (position: Position.Position) => Effect.Effect<NoInfer<A>, E, R>,
  ): Effect.Effect<void, E, R>
} = dual(2, <A, E, R>(self: SharedBoard<A>, cellAt: (position: Position.Position) => Effect.Effect<A, E, R>) =>
  updateCells(self, (_, position) => cellAt(position)),
)
