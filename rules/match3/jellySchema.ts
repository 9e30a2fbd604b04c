import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import { Board, schemaOf } from "gridrules"

/**
 * Jelly as JSON: rows of digits, as one text or a list, or rows of numbers.
 *
 * @category models
 */
export type JellyEncoded = string | ReadonlyArray<string | ReadonlyArray<number>>

// People copy the board and overwrite some cells, so its marks for "nothing here" are read as no jelly.
const DIGITS: ReadonlyArray<Board.Letter<number>> = Array.from({ length: 10 }, (_, value) => ({
  value,
  symbol: String(value),
  aliases: value === 0 ? [".", "_", "-", "·"] : [],
}))

const rows = Schema.Union(
  Schema.Array(Schema.Union(Schema.String, Schema.Array(Schema.Number))),
  Schema.String,
).annotations({
  description: "The layers of jelly under each cell: a row of digits for each row of the board",
  message: () => ({ message: 'expected rows of digits in quotes, such as ["010", "121"]', override: true }),
})

const textOf = (given: JellyEncoded): string =>
  typeof given === "string" ? given : given.map((row) => (typeof row === "string" ? row : row.join(" "))).join("\n")

export const jellySchema: Schema.Schema<Board.Board<number>, JellyEncoded> = schemaOf(rows, {
  identifier: "Jelly",
  is: (value): value is Board.Board<number> => Board.isBoard(value),
  decode: (given) =>
    Either.mapLeft(Board.fromText(textOf(given), DIGITS), ({ message }) => ({
      message: message
        .replace(/^The board/, "It")
        .replace("no cell. The cells are", "no number of layers. Write one of"),
    })),
  encode: (layers) => Board.toRows(layers).map((row) => row.join("")),
})
