/**
 * The ways across a board.
 *
 * @example
 * ```ts
 * import { Direction } from "gridrules"
 *
 * Direction.offset("up") // => { rows: -1, columns: 0 }
 * Direction.compass.length // => 8
 * ```
 *
 * @module
 */
import * as Schema from "effect/Schema"

/**
 * One of the four directions.
 *
 * @category models
 */
export type Direction = "up" | "down" | "left" | "right"

/**
 * A step across the board. Positive is down, and to the right.
 *
 * @category models
 */
export interface Offset {
  /** Rows down. */
  readonly rows: number
  /** Columns to the right. */
  readonly columns: number
}

/**
 * The four directions, in the reading order of a cell's neighbours.
 *
 * @category constants
 */
export const all: ReadonlyArray<Direction> = Object.freeze(["up", "left", "right", "down"])

/**
 * The steps to the eight cells around a cell, in reading order. The opposite of the one at `i` is at `7 - i`.
 *
 * @category constants
 */
export const compass: ReadonlyArray<Offset> = Object.freeze(
  [-1, 0, 1]
    .flatMap((rows) => [-1, 0, 1].map((columns) => Object.freeze({ rows, columns })))
    .filter(({ rows, columns }) => rows !== 0 || columns !== 0),
)

/**
 * Where each direction stands in {@link compass}.
 *
 * @category constants
 */
export const heading: Readonly<Record<Direction, number>> = Object.freeze({ up: 1, left: 3, right: 4, down: 6 })

/**
 * One step in a direction.
 *
 * @category getters
 */
export const offset = (self: Direction): Offset => compass[heading[self]]

/**
 * The direction that leads back.
 *
 * @category getters
 */
export const opposite = (self: Direction): Direction => all[3 - all.indexOf(self)]

/**
 * Encodes a direction as its name.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Direction> = Schema.Literal("up", "down", "left", "right")
