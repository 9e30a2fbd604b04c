/**
 * A persistent grid of cells of any type. Old versions stay valid, and a new version shares what it did not change.
 *
 * @example
 * ```ts
 * import { Board, BoardSize } from "gridrules"
 *
 * const sums = Board.make(BoardSize.unsafeMake(2, 3), ({ row, column }) => row + column)
 * Board.toRows(sums) // => [[0, 1, 2], [1, 2, 3]]
 * Board.getPositionsOfElement(sums, 2).join(" ") // => "c1 b2"
 * ```
 *
 * @module
 */
import * as Either from "effect/Either"
import { dual } from "effect/Function"
import * as Schema from "effect/Schema"
import type { NoInfer } from "effect/Types"
import { type Letter, readBoard, writeRows } from "./boardText.js"
import * as BoardSize from "./BoardSize.js"
import { indexOn, sizeMismatch } from "./bounds.js"
import * as chunked from "./chunkedBoard.js"
import type { Board } from "./chunkedBoard.js"
import { orThrow, schemaOf } from "../codec.js"
import { type Position, sameSize } from "./coordinates.js"
import { InvalidBoard, type InvalidSize, type OutOfBounds, type SizeMismatch } from "../errors.js"

export type { Board, Letter }

/**
 * A board whose cells come from their positions.
 *
 * @category constructors
 */
export const make = <A>(size: BoardSize.BoardSize, cellAt: (position: Position) => A): Board<A> =>
  chunked.tabulate(size, (index) => cellAt(size.positions[index]))

/**
 * A board from its rows, if they are equally long.
 *
 * @category constructors
 */
export const fromRows = <A>(
  rows: ReadonlyArray<ReadonlyArray<A>>,
): Either.Either<Board<A>, InvalidBoard | InvalidSize> => {
  const columns = rows.at(0)?.length ?? 0
  const odd = rows.findIndex((row) => row.length !== columns)
  return odd >= 0
    ? Either.left(new InvalidBoard({ message: `Row ${odd + 1} is ${rows[odd].length} long, but row 1 is ${columns}.` }))
    : Either.map(BoardSize.make(rows.length, columns), (size) => make(size, ({ row, column }) => rows[row][column]))
}

/**
 * {@link fromRows} for literals: it throws the error.
 *
 * @category constructors
 */
export const unsafeFromRows = <A>(rows: ReadonlyArray<ReadonlyArray<A>>): Board<A> => orThrow(fromRows(rows))

/**
 * The rows, from the top.
 *
 * @category getters
 */
export const toRows: <A>(self: Board<A>) => Array<Array<A>> = chunked.rowsOf

/**
 * Whether a value is a board.
 *
 * @category guards
 */
export const isBoard: (value: unknown) => value is Board<unknown> = chunked.isBoard

/**
 * Its rows and columns.
 *
 * @category getters
 */
export const size = <A>(self: Board<A>): BoardSize.BoardSize => self.size

/**
 * Whether a position belongs to a board of this size.
 *
 * @category predicates
 */
export const isValidPosition: {
  (position: Position): <A>(self: Board<A>) => boolean
  <A>(self: Board<A>, position: Position): boolean
} = dual(2, <A>(self: Board<A>, position: Position) => sameSize(self.size, position.size))

/**
 * The cell at a position of this board.
 *
 * @category getters
 */
export const getCellAt: {
  (position: Position): <A>(self: Board<A>) => Either.Either<A, OutOfBounds>
  <A>(self: Board<A>, position: Position): Either.Either<A, OutOfBounds>
} = dual(2, <A>(self: Board<A>, position: Position) =>
  Either.map(indexOn(self.size, position), (index) => chunked.cellAt(self, index)),
)

/**
 * {@link getCellAt} for a position that is known to be this board's: it throws the error.
 *
 * @category getters
 */
export const unsafeGetCellAt: {
  (position: Position): <A>(self: Board<A>) => A
  <A>(self: Board<A>, position: Position): A
} = dual(2, <A>(self: Board<A>, position: Position) => orThrow(getCellAt(self, position)))

/**
 * A new version of the board with one cell replaced.
 *
 * @category combinators
 */
export const replaceCellAt: {
  <B>(position: Position, cell: B): <A>(self: Board<A>) => Either.Either<Board<A | B>, OutOfBounds>
  <A>(self: Board<A>, position: Position, cell: NoInfer<A>): Either.Either<Board<A>, OutOfBounds>
} = dual(3, <A>(self: Board<A>, position: Position, cell: A) =>
  Either.map(indexOn(self.size, position), (index) =>
    chunked.patch(
      self,
      1,
      () => index,
      () => cell,
    ),
  ),
)

/**
 * A board of the same size, whose cells come from their positions.
 *
 * @category combinators
 */
export const fill: {
  <B>(cellAt: (position: Position) => B): <A>(self: Board<A>) => Board<B>
  <A, B>(self: Board<A>, cellAt: (position: Position) => B): Board<B>
} = dual(2, <A, B>(self: Board<A>, cellAt: (position: Position) => B) => make(self.size, cellAt))

/**
 * A board of the same size, whose cells come from this one's.
 *
 * @category combinators
 */
export const map: {
  <A, B>(f: (cell: A, position: Position) => B): (self: Board<A>) => Board<B>
  <A, B>(self: Board<A>, f: (cell: A, position: Position) => B): Board<B>
} = dual(2, <A, B>(self: Board<A>, f: (cell: A, position: Position) => B) =>
  chunked.tabulate(self.size, (index) => f(chunked.cellAt(self, index), self.size.positions[index])),
)

/**
 * The version of `target` that holds this board's cells. The sizes must agree; the target's cell type may be wider.
 *
 * @category combinators
 */
export const copyTo: {
  <B>(target: Board<B>): (self: Board<NoInfer<B>>) => Either.Either<Board<B>, SizeMismatch>
  <B>(self: Board<NoInfer<B>>, target: Board<B>): Either.Either<Board<B>, SizeMismatch>
} = dual(2, <B>(self: Board<B>, target: Board<B>) =>
  // Nothing can change either board, so the copy may share every cell.
  sameSize(self.size, target.size) ? Either.right(self) : Either.left(sizeMismatch(self.size, target.size)),
)

/**
 * The positions whose cell is `Equal` to an element, in reading order. They come from an index, which is built on
 * first use and shared between versions of the board.
 *
 * @category getters
 */
export const getPositionsOfElement: {
  (element: unknown): <A>(self: Board<A>) => ReadonlyArray<Position>
  <A>(self: Board<A>, element: NoInfer<A>): ReadonlyArray<Position>
} = dual(2, chunked.positionsOf)

/**
 * Reads rows from the top, split by `/` or new lines. Cells stand side by side, or are split by spaces, tabs, commas
 * or semicolons. Letter case, quotes, blank lines, comments after `//`, coordinates and a drawn grid make no
 * difference.
 *
 * @category text
 */
export const fromText: {
  <A>(alphabet: ReadonlyArray<Letter<A>>): (text: string) => Either.Either<Board<A>, InvalidBoard | InvalidSize>
  <A>(text: string, alphabet: ReadonlyArray<Letter<A>>): Either.Either<Board<A>, InvalidBoard | InvalidSize>
} = dual(2, <A>(text: string, alphabet: ReadonlyArray<Letter<A>>) => readBoard(text, alphabet))

/**
 * Writes a row a line, with spaces between the cells if any symbol is longer than one character.
 *
 * @category text
 */
export const toText: {
  <A>(alphabet: ReadonlyArray<Letter<A>>): (self: Board<A>) => string
  <A>(self: Board<A>, alphabet: ReadonlyArray<Letter<A>>): string
} = dual(2, <A>(self: Board<A>, alphabet: ReadonlyArray<Letter<A>>) => writeRows(self, alphabet).join("\n"))

/**
 * Encodes a board as its rows of encoded cells.
 *
 * @category schemas
 */
export const schema = <A, I, R>(
  cell: Schema.Schema<A, I, R>,
): Schema.Schema<Board<A>, ReadonlyArray<ReadonlyArray<I>>, R> => {
  const isCell = Schema.is(cell)
  return schemaOf(Schema.Array(Schema.Array(cell)), {
    identifier: "Board",
    is: (value): value is Board<A> => isBoard(value) && Array.from(value).every((it) => isCell(it)),
    decode: fromRows,
    encode: toRows,
  })
}
