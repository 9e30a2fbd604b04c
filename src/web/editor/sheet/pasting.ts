// Text from a spreadsheet, or from anywhere else, as a board or a layer.
import { chunksOf } from "effect/Array"
import * as Either from "effect/Either"
import { sizeName } from "../../../core/data/board/coordinates.js"
import { listed } from "../../../core/text/wording.js"
import { explain } from "../../faults.js"
import type { Kit } from "./Kit.js"
import type { Calls } from "../protocol.js"
import { depthsIn, sheetOf } from "./reading.js"
import { depthsOf, resized, type Sheet } from "./Sheet.js"
import type { Brush } from "./tools.js"

export interface Pasted {
  readonly sheet: Sheet
  /** What was made of the text. */
  readonly account: string
}

/** In rows that a spreadsheet has copied, a cell with nothing in it is blank. */
const withBlanks = (text: string, blank: string): string => {
  const lines = text.replace(/[\r\n]+$/, "").split(/\r\n?|\n/)
  const fill = (line: string): Array<string> => line.split("\t").map((field) => field.trim() || blank)
  return text.includes("\t") ? lines.map((line) => fill(line).join(" ")).join("\n") : text
}

/** The board, or the layer in hand, as a spreadsheet takes it. */
export const copied = (sheet: Sheet, { layer }: Brush): string =>
  chunksOf(layer === undefined ? sheet.cells : depthsOf(sheet, layer).map(String), sheet.columns)
    .map((row) => row.join("\t"))
    .join("\n")

/**
 * Digits are the layer in hand, if one is. The game's own symbols are a board. Anything else, bare numbers included, is
 * left to `convert`. It rejects with the reason in words.
 */
export const pasted = async (
  kit: Kit,
  sheet: Sheet,
  { layer, label }: Brush,
  text: string,
  convert: (text: string) => Promise<Calls["convert"][1]>,
): Promise<Pasted> => {
  const depths = Either.getOrUndefined(depthsIn(withBlanks(text, "0")))
  if (layer !== undefined && depths) {
    const { rows, columns } = depths.size
    const alone = { rows, columns, cells: [], layers: { [layer]: Array.from(depths) }, options: {} }
    const layers = { ...sheet.layers, ...resized(kit, alone, sheet).layers }
    return { sheet: { ...sheet, layers }, account: `Pasted ${sizeName(alone)} as ${label}.` }
  }
  const over = (read: Sheet, leftOut: ReadonlyArray<string> = []): Pasted => {
    const old = resized(kit, sheet, read)
    const rest = leftOut.length > 0 ? ` Left out: ${listed(leftOut.slice(0, 5), "and")}.` : ""
    return {
      sheet: { ...read, layers: { ...old.layers, ...read.layers }, options: { ...old.options, ...read.options } },
      account: `Pasted a board of ${sizeName(read)}.${rest}`,
    }
  }
  const own = sheetOf(kit, { board: withBlanks(text, kit.blank) })
  if (Either.isRight(own) && /[^\d\s,;]/.test(text)) return over(own.right)
  try {
    const { fields, leftOut } = await convert(text)
    return over(
      Either.getOrThrowWith(sheetOf(kit, fields), (it) => new Error(it.message)),
      leftOut,
    )
  } catch (thrown) {
    if (Either.isRight(own)) return over(own.right)
    const why = own.left.message.replace(/ The cells are: .*/, "")
    throw new Error(`Nothing was pasted. As a board: ${why} As a spreadsheet: ${explain(thrown)}`, { cause: thrown })
  }
}
