import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import { Board, schemaOf } from "gridrules"

/**
 * Jelly or cages as JSON: rows of digits, as one text or a list, or rows of numbers.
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

const rows = (description: string): Schema.Schema<JellyEncoded> =>
  Schema.Union(Schema.Array(Schema.Union(Schema.String, Schema.Array(Schema.Number))), Schema.String).annotations({
    description: `${description}: a row of digits for each row of the board`,
    jsonSchema: { format: "layers" },
    message: () => ({ message: 'expected rows of digits in quotes, such as ["010", "121"]', override: true }),
  })

const textOf = (given: JellyEncoded): string =>
  typeof given === "string" ? given : given.map((row) => (typeof row === "string" ? row : row.join(" "))).join("\n")

/** Reads a number of layers for each cell. */
export const layersSchema = (
  identifier: string,
  description: string,
): Schema.Schema<Board.Board<number>, JellyEncoded> =>
  schemaOf(rows(description), {
    identifier,
    is: (value): value is Board.Board<number> => Board.isBoard(value),
    decode: (given) =>
      Either.mapLeft(Board.fromText(textOf(given), DIGITS), ({ message }) => ({
        message: message
          .replace(/^The board/, "It")
          .replace("no cell. The cells are", "no number of layers. Write one of"),
      })),
    encode: (layers) => Board.toRows(layers).map((row) => row.join("")),
  })
