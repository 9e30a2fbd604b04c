/**
 * A cell's place on a board of a known size.
 *
 * @example
 * ```ts
 * import { BoardSize, Position } from "gridrules"
 *
 * const b1 = Position.unsafeMake(BoardSize.unsafeMake(3, 3), 0, 1)
 * Position.neighbors(b1).join(" ") // => "a1 c1 b2"
 * Position.walkDown(b1).join(" ") // => "b1 b2 b3"
 * ```
 *
 * @module
 */
import * as Either from "effect/Either"
import { dual } from "effect/Function"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { quote } from "../../text/wording.js"
import * as BoardSize from "./BoardSize.js"
import { offBoard, sizeMismatch } from "./bounds.js"
import { orThrow, schemaOf } from "../codec.js"
import * as coordinates from "./coordinates.js"
import { cellName, type Position, sameSize } from "./coordinates.js"
import * as Direction from "./Direction.js"
import { InvalidMove, type OutOfBounds, type SizeMismatch } from "../errors.js"

export type { Position }

const isBelow = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit

const at = (size: BoardSize.BoardSize, row: number, column: number): Position | undefined =>
  isBelow(row, size.rows) && isBelow(column, size.columns) ? size.positions[row * size.columns + column] : undefined

/**
 * The position at a row and a column, if the size has it.
 *
 * @category constructors
 */
export const make = (size: BoardSize.BoardSize, row: number, column: number): Either.Either<Position, OutOfBounds> =>
  Either.fromNullable(at(size, row, column), () => offBoard(`Row ${row}, column ${column}`, size))

/**
 * {@link make} for literals: it throws the error.
 *
 * @category constructors
 */
export const unsafeMake = (size: BoardSize.BoardSize, row: number, column: number): Position =>
  orThrow(make(size, row, column))

/**
 * The position with an index, counting row by row from 0.
 *
 * @category constructors
 */
export const fromIndex = (size: BoardSize.BoardSize, index: number): Either.Either<Position, OutOfBounds> =>
  isBelow(index, size.rows * size.columns)
    ? Either.right(size.positions[index])
    : Either.left(offBoard(`Index ${index}`, size))

/**
 * The index of a position, counting row by row from 0.
 *
 * @category getters
 */
export const toIndex: (self: Position) => number = coordinates.indexOf

/**
 * Reads `b2`, or the same cell as the library counts it, `r1c1`.
 *
 * @category text
 */
export const fromText = (
  size: BoardSize.BoardSize,
  text: string,
): Either.Either<Position, InvalidMove | OutOfBounds> => {
  const name = text.trim().toLowerCase()
  const counted = /^r(\d+)c(\d+)$/.exec(name)
  const lettered = /^([a-z]{1,2})(\d+)$/.exec(name)
  const [row, column] = counted
    ? [Number(counted[1]), Number(counted[2])]
    : lettered
      ? [coordinates.rowNumbered(size, Number(lettered[2])), coordinates.columnNamed(size, lettered[1])]
      : []
  return row === undefined || column === undefined
    ? Either.left(new InvalidMove({ message: `${quote(text)} is not a cell. Write its column and row, such as a1.` }))
    : Either.fromNullable(at(size, row, column), () => offBoard(quote(name), size))
}

/**
 * Writes the column's letter and the row's number, where `aa` follows `z`. `a1` is the top left, unless the position's
 * size has other coordinates.
 *
 * @category text
 */
export const toText = (self: Position): string => cellName(self.size, self.row, self.column)

/**
 * Whether a value is a position.
 *
 * @category guards
 */
export const isPosition: (value: unknown) => value is Position = coordinates.isPosition

/**
 * Whether it lies in the top row.
 *
 * @category predicates
 */
export const isFirstRow = (self: Position): boolean => self.row === 0

/**
 * Whether it lies in the bottom row.
 *
 * @category predicates
 */
export const isLastRow = (self: Position): boolean => self.row === self.size.rows - 1

/**
 * Whether it lies in the leftmost column.
 *
 * @category predicates
 */
export const isFirstColumn = (self: Position): boolean => self.column === 0

/**
 * Whether it lies in the rightmost column.
 *
 * @category predicates
 */
export const isLastColumn = (self: Position): boolean => self.column === self.size.columns - 1

/**
 * Whether it lies in the first or the last row or column.
 *
 * @category predicates
 */
export const isEdge = (self: Position): boolean =>
  isFirstRow(self) || isLastRow(self) || isFirstColumn(self) || isLastColumn(self)

/**
 * Whether it is one of the board's corners.
 *
 * @category predicates
 */
export const isCorner = (self: Position): boolean =>
  (isFirstRow(self) || isLastRow(self)) && (isFirstColumn(self) || isLastColumn(self))

const offsetOf = (by: Direction.Direction | Direction.Offset): Direction.Offset =>
  typeof by === "string" ? Direction.offset(by) : by

const shifted = (self: Position, by: Direction.Offset): Position | undefined =>
  at(self.size, self.row + by.rows, self.column + by.columns)

/**
 * The position one step or offset away, if that is on the board.
 *
 * @category neighbours
 */
export const shift: {
  (by: Direction.Direction | Direction.Offset): (self: Position) => Option.Option<Position>
  (self: Position, by: Direction.Direction | Direction.Offset): Option.Option<Position>
} = dual(2, (self: Position, by: Direction.Direction | Direction.Offset) =>
  Option.fromNullable(shifted(self, offsetOf(by))),
)

/**
 * The positions at some offsets from this one, leaving out those that are off the board.
 *
 * @category neighbours
 */
export const reach: {
  (offsets: ReadonlyArray<Direction.Offset>): (self: Position) => Array<Position>
  (self: Position, offsets: ReadonlyArray<Direction.Offset>): Array<Position>
} = dual(2, (self: Position, offsets: ReadonlyArray<Direction.Offset>) =>
  offsets.map((by) => shifted(self, by)).filter((position) => position !== undefined),
)

const sides = Direction.all.map(Direction.offset)

/**
 * The up to four positions that share a side with this one, in reading order.
 *
 * @category neighbours
 */
export const neighbors = (self: Position): Array<Position> => reach(self, sides)

/**
 * The up to eight positions that share a side or a corner with this one, in reading order.
 *
 * @category neighbours
 */
export const around = (self: Position): Array<Position> => reach(self, Direction.compass)

/**
 * Whether two positions share a side. It is an error to ask across sizes.
 *
 * @category neighbours
 */
export const isNeighborOf: {
  (that: Position): (self: Position) => Either.Either<boolean, SizeMismatch>
  (self: Position, that: Position): Either.Either<boolean, SizeMismatch>
} = dual(2, (self: Position, that: Position) =>
  sameSize(self.size, that.size)
    ? Either.right(Math.abs(self.row - that.row) + Math.abs(self.column - that.column) === 1)
    : Either.left(sizeMismatch(self.size, that.size)),
)

/**
 * The position itself, and then every one that repeating a direction or an offset leads to, up to the edge.
 *
 * @category walks
 */
export const walk: {
  (by: Direction.Direction | Direction.Offset): (self: Position) => Array<Position>
  (self: Position, by: Direction.Direction | Direction.Offset): Array<Position>
} = dual(2, (self: Position, way: Direction.Direction | Direction.Offset) => {
  const by = offsetOf(way)
  const path = [self]
  if (by.rows === 0 && by.columns === 0) return path
  for (let next = shifted(self, by); next !== undefined; next = shifted(next, by)) path.push(next)
  return path
})

/**
 * The position itself, and then those to its left.
 *
 * @category walks
 */
export const walkLeft = (self: Position): Array<Position> => walk(self, "left")

/**
 * The position itself, and then those to its right.
 *
 * @category walks
 */
export const walkRight = (self: Position): Array<Position> => walk(self, "right")

/**
 * The position itself, and then those above it.
 *
 * @category walks
 */
export const walkUp = (self: Position): Array<Position> => walk(self, "up")

/**
 * The position itself, and then those below it.
 *
 * @category walks
 */
export const walkDown = (self: Position): Array<Position> => walk(self, "down")

/**
 * A position as plain data.
 *
 * @category schemas
 */
export interface Encoded {
  /** The size of its board. */
  readonly size: BoardSize.Dimensions
  /** From 0 at the top. */
  readonly row: number
  /** From 0 at the left. */
  readonly column: number
}

/**
 * Encodes a position as its size, row and column.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Position, Encoded> = schemaOf(
  Schema.Struct({ size: BoardSize.schema, row: Schema.Number, column: Schema.Number }),
  {
    identifier: "Position",
    is: isPosition,
    decode: ({ size, row, column }) => make(size, row, column),
    encode: ({ size, row, column }) => ({ size, row, column }),
  },
)
