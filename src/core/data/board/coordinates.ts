// BoardSize and Position refer to each other, so they are defined together, and their modules are faces on this file.
import * as Equal from "effect/Equal"
import * as Hash from "effect/Hash"
import { hasProperty } from "effect/Predicate"
import { BaseValue, type Value } from "../Value.js"

const BoardSizeTypeId: unique symbol = Symbol.for("gridrules/BoardSize")
const PositionTypeId: unique symbol = Symbol.for("gridrules/Position")

/**
 * Rows and columns as plain numbers.
 *
 * @category models
 */
export interface Dimensions {
  /** How many rows. */
  readonly rows: number
  /** How many columns. */
  readonly columns: number
}

/**
 * How a game names its cells. By default `a1` is the top left, and the columns take every letter.
 *
 * @category models
 */
export interface Coordinates {
  /** The side on which row 1 lies. */
  readonly origin?: "top" | "bottom" | undefined
  /** A letter that names no column, as `i` does on a Go board. */
  readonly skips?: string | undefined
}

/**
 * The shape of a game's cells, and which of them there are.
 *
 * @category models
 */
export interface Tiling {
  /** Hexagons lie in rows too, each half a cell to the right of the one above it. So `b1` touches `a2`. */
  readonly shape: "square" | "hexagonal"
  /** Whether a cell is part of the board. By default all are. */
  readonly outline?: ((at: Position) => boolean) | undefined
}

/**
 * The rows and columns of a board, each from 1 to 128.
 *
 * @category models
 */
export interface BoardSize extends Dimensions, Value {
  /** How its cells are named, if its game has said. Sizes that differ only in this are equal. */
  readonly coordinates?: Coordinates | undefined
  /** Its game's tiling, if it has said one. It is not compared either, nor encoded. */
  readonly tiling?: Tiling | undefined
  /** Every position, row by row. */
  readonly positions: ReadonlyArray<Position>
}

/**
 * A cell's row and column, counted from 0 at the top left. It is always valid for its size.
 *
 * @category models
 */
export interface Position extends Value {
  /** The size of the board that it lies on. */
  readonly size: BoardSize
  /** From 0 at the top. */
  readonly row: number
  /** From 0 at the left. */
  readonly column: number
}

/** @internal */
export const isBoardSize = (value: unknown): value is BoardSize => hasProperty(value, BoardSizeTypeId)
/** @internal */
export const isPosition = (value: unknown): value is Position => hasProperty(value, PositionTypeId)
/** @internal */
export const sameSize = (a: Dimensions, b: Dimensions): boolean => a.rows === b.rows && a.columns === b.columns
/** @internal */
export const sizeName = ({ rows, columns }: Dimensions): string => `${rows}x${columns}`
/** @internal */
export const indexOf = ({ row, column, size }: Position): number => row * size.columns + column

/**
 * What naming a cell takes.
 *
 * @internal
 */
export type Named = Pick<BoardSize, "rows" | "coordinates">

const ALPHABET = "abcdefghijklmnopqrstuvwxyz"

const lettersOf = (size: Partial<Named>): string => ALPHABET.replace(size.coordinates?.skips ?? "", "")

/** @internal */
export const columnName = (column: number): string => columnLabel({}, column)

/** @internal */
export const columnLabel = (size: Partial<Named>, column: number): string => {
  const letters = lettersOf(size)
  const lead = column >= letters.length ? columnLabel(size, Math.floor(column / letters.length) - 1) : ""
  return lead + letters[column % letters.length]
}

/**
 * -1 if a letter names no column.
 *
 * @internal
 */
export const columnNamed = (size: Partial<Named>, name: string): number => {
  const letters = lettersOf(size)
  const digits = Array.from(name, (letter) => letters.indexOf(letter) + 1)
  return digits.includes(0) ? -1 : digits.reduce((column, digit) => column * letters.length + digit, 0) - 1
}

/**
 * The number that stands beside a row.
 *
 * @internal
 */
export const rowLabel = ({ rows, coordinates }: Named, row: number): number =>
  coordinates?.origin === "bottom" ? rows - row : row + 1

/** @internal */
export const rowNumbered = ({ rows, coordinates }: Named, number: number): number =>
  coordinates?.origin === "bottom" ? rows - number : number - 1

/** @internal */
export const cellName = (size: Named, row: number, column: number): string =>
  `${columnLabel(size, column)}${rowLabel(size, row)}`

/** What a game says of its board, beside the size. */
type Ground = Pick<BoardSize, "coordinates" | "tiling">

class PositionImpl extends BaseValue implements Position {
  constructor(
    readonly size: BoardSize,
    readonly row: number,
    readonly column: number,
  ) {
    super()
    Object.freeze(this)
  }
  get [PositionTypeId](): true {
    return true
  }
  [Equal.symbol](that: Equal.Equal): boolean {
    return isPosition(that) && that.row === this.row && that.column === this.column && sameSize(that.size, this.size)
  }
  // Hashing the row and the column as a struct would give a 15x15 board only 16 values.
  [Hash.symbol](): number {
    return indexOf(this)
  }
  toJSON(): string {
    return this.toString()
  }
  override toString(): string {
    return cellName(this.size, this.row, this.column)
  }
}

class BoardSizeImpl extends BaseValue implements BoardSize {
  declare readonly coordinates?: Coordinates
  declare readonly tiling?: Tiling
  #positions: ReadonlyArray<Position> | undefined
  constructor(
    readonly rows: number,
    readonly columns: number,
    { coordinates, tiling }: Ground,
  ) {
    super()
    if (coordinates !== undefined) this.coordinates = Object.freeze({ ...coordinates })
    if (tiling !== undefined) this.tiling = Object.freeze({ ...tiling })
    Object.freeze(this)
  }
  get [BoardSizeTypeId](): true {
    return true
  }
  get positions(): ReadonlyArray<Position> {
    const { rows, columns } = this
    return (this.#positions ??= Object.freeze(
      Array.from({ length: rows * columns }, (_, at) => new PositionImpl(this, Math.floor(at / columns), at % columns)),
    ))
  }
  [Equal.symbol](that: Equal.Equal): boolean {
    return isBoardSize(that) && sameSize(that, this)
  }
  [Hash.symbol](): number {
    return this.rows * 256 + this.columns
  }
  toJSON(): Dimensions {
    return { rows: this.rows, columns: this.columns }
  }
  override toString(): string {
    return sizeName(this)
  }
}

/** @internal */
export const newBoardSize = (rows: number, columns: number, ground: Ground = {}): BoardSize =>
  new BoardSizeImpl(rows, columns, ground)

/**
 * The same size, whose cells are named in another way.
 *
 * @internal
 */
export const withCoordinates = (size: Dimensions, coordinates: Coordinates | undefined): BoardSize =>
  newBoardSize(size.rows, size.columns, { ...size, coordinates })
