import type { Format } from "gridrules"
import { readSheets, TAG } from "./scoreSheet.js"
import { quoted } from "../text.js"
import { writeSheet } from "./writeSheet.js"

/** What a file with no `Variant` tag is a game of. */
const USUAL = "chess"

const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\W/g, "")
    .replace(/^(standard|normal|fromposition|)$/, USUAL)

/**
 * Games in PGN, for a game that also lists `san` and `fen`. A game with another name than `chess` has that name in its
 * `Variant` tag, and a file that names some other variant is refused.
 *
 * @category formats
 */
export const pgn: Format.Format = {
  name: "pgn",
  fallback: { draws: false },
  opens: (line) => TAG.test(line),
  readGames: readSheets({
    results: { "1-0": 0, "0-1": 1, "1/2-1/2": "draw", "1/2": "draw", "*": "open" },
    filler: /^(\d+|e\.?p\.?|(?!--)[-+=/!?#±∓⩲⩱∞]+)$/,
    objection: (tags, { game }) => {
      const variant = tags.get("variant") ?? ""
      const fits = [USUAL, keyOf(game.name)].includes(keyOf(variant))
      return !fits && `This is a game of ${quoted(variant)}, not of ${game.name}.`
    },
  }),
  writeGame: (played) => {
    const { name } = played.states[0].game
    return writeSheet(played, ["1-0", "0-1", "1/2-1/2"], name === USUAL ? [] : [["Variant", name]])
  },
}
