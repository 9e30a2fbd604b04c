// BoardSize and Position refer to each other, so they are defined together, and their modules are faces on this file.
import * as Equal from "effect/Equal"
import * as Hash from "effect/Hash"
import { hasProperty } from "effect/Predicate"
import { BaseValue, type Value } from "./Value.js"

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
 * The rows and columns of a board, each from 1 to 128.
 *
 * @category models
 */
export interface BoardSize extends Dimensions, Value {
  /** @internal */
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

/** @internal */
export const columnName = (column: number): string =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(97 + (column % 26))

/** @internal */
export const columnNamed = (letters: string): number =>
  Array.from(letters).reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 96, 0) - 1

/** @internal */
export const cellName = (row: number, column: number): string => `${columnName(column)}${row + 1}`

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
    return cellName(this.row, this.column)
  }
}

class BoardSizeImpl extends BaseValue implements BoardSize {
  #positions: ReadonlyArray<Position> | undefined
  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    super()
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
export const newBoardSize = (rows: number, columns: number): BoardSize => new BoardSizeImpl(rows, columns)
