import * as Either from "effect/Either"
import { chunksOf } from "effect/Array"
import { Board, type Format } from "gridrules"
import { stonesOf } from "./stones/stones.js"

/** The cells of a board, if all of them are spelled so. Each of the game's symbols has the signs that stand for it. */
export const rowsIn = (text: string, signs: Readonly<Record<string, string>>): Array<Array<string>> | undefined => {
  const alphabet = Object.entries(signs).map(([value, [symbol, ...aliases]]) => ({ value, symbol, aliases }))
  return Either.getOrUndefined(Either.map(Board.fromText(text, alphabet), Board.toRows))
}

/**
 * Boards as programs print their arrays: `1` and `2` for the players' pieces, and either `0` or a dot for an empty cell.
 * The whole board may be on one line.
 *
 * @category formats
 */
export const digits: Format.Format = {
  name: "digits",
  readBoard: (text, { game, size }) => {
    const [first, second] = stonesOf(game)
    const spelled = (empty: string): ReturnType<typeof rowsIn> =>
      rowsIn(text, { ".": empty, [first]: "1", [second]: "2" })
    // Among dots, a 0 may be the letter O.
    const read = /[12]|0[^0]*0/.test(text.slice(0, 100_000)) ? (spelled("0") ?? spelled(".-_")) : undefined
    if (read === undefined) return undefined
    // A short run of digits is more likely to be moves than a board of one row.
    if (read.length === 1 && read[0].length !== size.rows * size.columns) return undefined
    const rows = read.length === 1 ? chunksOf(read[0], size.columns) : read
    return Either.right({ rows: rows.map((row) => row.join(" ")) })
  },
}
