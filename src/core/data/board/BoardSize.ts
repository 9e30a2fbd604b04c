/**
 * The rows and columns of a board.
 *
 * @example
 * ```ts
 * import { BoardSize } from "gridrules"
 *
 * const size = BoardSize.unsafeMake(2, 3)
 * BoardSize.positions(size).join(" ") // => "a1 b1 c1 a2 b2 c2"
 * ```
 *
 * @module
 */
import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import { tidy } from "../../text/tidy.js"
import { quote } from "../../text/wording.js"
import { orThrow, schemaOf } from "../codec.js"
import * as coordinates from "./coordinates.js"
import type { BoardSize, Coordinates, Dimensions, Position } from "./coordinates.js"
import { InvalidSize } from "../errors.js"

export type { BoardSize, Coordinates, Dimensions }

/**
 * The most rows, and the most columns, that a board has.
 *
 * @category constants
 */
export const MAX_SIDE = 128

const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE

/**
 * A size, if both sides are whole numbers from 1 to 128.
 *
 * @category constructors
 */
export const make = (rows: number, columns: number): Either.Either<BoardSize, InvalidSize> =>
  isSide(rows) && isSide(columns)
    ? Either.right(coordinates.newBoardSize(rows, columns))
    : Either.left(
        new InvalidSize({
          message: `A board cannot be ${rows}x${columns}: each side is a whole number from 1 to ${MAX_SIDE}.`,
        }),
      )

/**
 * {@link make} for literals: it throws the error.
 *
 * @category constructors
 */
export const unsafeMake = (rows: number, columns: number): BoardSize => orThrow(make(rows, columns))

/**
 * Reads `4x5`, rows first. A single number is a square.
 *
 * @category text
 */
export const fromText = (text: string): Either.Either<BoardSize, InvalidSize> => {
  const sides = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(tidy(text).trim())
  return sides === null
    ? Either.left(new InvalidSize({ message: `${quote(text)} is not a size. Write rows x columns, such as 4x5.` }))
    : make(Number(sides[1]), Number(sides.at(2) ?? sides[1]))
}

/**
 * Writes `4x5`, rows first.
 *
 * @category text
 */
export const toText: (self: Dimensions) => string = coordinates.sizeName

/**
 * Whether a value is a size.
 *
 * @category guards
 */
export const isBoardSize: (value: unknown) => value is BoardSize = coordinates.isBoardSize

/**
 * Every position, row by row.
 *
 * @category getters
 */
export const positions = (self: BoardSize): ReadonlyArray<Position> => self.positions

const Named = Schema.Struct({
  origin: Schema.optional(Schema.Literal("top", "bottom")),
  skips: Schema.optional(Schema.String.pipe(Schema.pattern(/^[a-z]$/))),
})

/**
 * Encodes a size as its rows and columns, with its coordinates if it has any.
 *
 * @category schemas
 */
export const schema: Schema.Schema<BoardSize, Dimensions> = schemaOf(
  Schema.Struct({ rows: Schema.Number, columns: Schema.Number, coordinates: Schema.optional(Named) }),
  {
    identifier: "BoardSize",
    is: isBoardSize,
    decode: (fields) =>
      Either.map(make(fields.rows, fields.columns), (size) => coordinates.withCoordinates(size, fields.coordinates)),
    encode: ({ rows, columns, coordinates }) => ({ rows, columns, ...(coordinates && { coordinates }) }),
  },
)
