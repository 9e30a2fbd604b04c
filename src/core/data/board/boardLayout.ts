// Finds the rows and fields of a board in text, however a person, a spreadsheet or a program has laid them out.
import * as Iterable from "effect/Iterable"
import { MAX_SIDE } from "./BoardSize.js"
import { columnLabel, type Coordinates, type Dimensions, rowLabel, sameSize } from "./coordinates.js"
import { tidy } from "../../text/tidy.js"

export type Fields = ReadonlyArray<string>

/** Nothing is read past this many rows, or cells in a row: it is refused anyway, and reading on would only be slow. */
export const ENOUGH = 4 * MAX_SIDE

/** What the layout depends on, of the game that the board is for. */
export interface Context {
  /** The symbol of the cell that a field stands for, if any. */
  readonly symbolOf: (field: string) => string | undefined
  /** Whether `|` is part of a symbol, and so cannot be a cell's wall. */
  readonly usesBars: boolean
  /** The size that the board is likely to be. */
  readonly expected: Dimensions | undefined
  readonly coordinates: Coordinates | undefined
}

/** A JSON list of rows, or of lists of cells, becomes a row a line. */
const withoutLists = (text: string): string =>
  /^\s*\[\s*"/.test(text) && text.indexOf("[") === text.lastIndexOf("[")
    ? text.replace(/", ?"/g, "\n")
    : text.replace(/\], ?\[/g, "\n")

/** A sheet may have any number of empty rows below the board. Past a few hundred they are surely no part of it. */
const linesOf = (text: string): Array<string> => {
  const first = (line: RegExp): Array<string> => Array.from(Iterable.take(text.matchAll(line), ENOUGH), ([it]) => it)
  const lines = first(/[^ \n/][^\n/]*/g)
  return lines.length < ENOUGH ? lines : first(/[^\s,;/][^\n/]*/g)
}

/** A grid drawn with `|` and `-`, as in Markdown, becomes fields. */
const withoutWalls = (lines: ReadonlyArray<string>): ReadonlyArray<string> => {
  if (!lines.some((line) => line.includes("|"))) return lines
  const rows = lines.filter((line) => /[^-+|: ]/.test(line) || !/--|\+/.test(line)).map((line) => line.trim())
  const isFramed = rows.every((row) => row.startsWith("|") && row.endsWith("|"))
  return rows.map((row) => (isFramed ? row.slice(1, -1) : row).replaceAll("|", ";"))
}

/** Commas, semicolons and tabs can stand around a blank field, as in a spreadsheet. Spaces cannot. */
const fieldsOf = (line: string): Fields => {
  const bare = line.replace(/[[\]]/g, " ")
  const fields = bare.split(/[,;]/.test(bare) ? /[,;]/ : /\t/, ENOUGH)
  return fields.flatMap((field) => field.trim().split(/\s+/, ENOUGH))
}

const filled = (fields: Fields): Fields => fields.filter((field) => field !== "")

/** Drops the column letters and row numbers around a board as the terminal draws it. */
const withoutCoordinates = (rows: ReadonlyArray<Fields>, { symbolOf, coordinates }: Context): ReadonlyArray<Fields> => {
  const [header = [], ...body] = rows.map(filled).filter((row) => row.length > 0)
  const letters = Array.from({ length: ENOUGH }, (_, column) => columnLabel({ coordinates }, column)).join("")
  const isDrawn =
    body.length > 0 &&
    letters.startsWith(header.join("").toLowerCase()) &&
    body.every((row, i) => row[0] === String(rowLabel({ rows: body.length, coordinates }, i)))
  if (!isDrawn) return rows
  // A game may have cells named `a` and `1`.
  if (body.every((row) => row.length === header.length) && [header, ...body].flat().every(symbolOf)) return rows
  return rows
    .filter((row) => filled(row).length > 0)
    .slice(1)
    .map((row) => row.slice(row.findIndex((field) => field !== "") + 1))
}

/**
 * Blank fields are a spreadsheet's padding, unless they must be its empty cells. For that, all rows have as many fields
 * and no empty cell is written out; and either the blanks lie unevenly, or they are most of a board of the expected
 * size.
 */
const withoutPadding = (rows: ReadonlyArray<Fields>, { symbolOf, expected }: Context): ReadonlyArray<Fields> => {
  const written = rows.filter((row) => filled(row).length > 0)
  const grid = rows.filter((row) => row.length > 1 || filled(row).length > 0)
  const size = { rows: grid.length, columns: grid.at(0)?.length ?? 0 }
  const outline = (row: Fields): string => row.flatMap((field, column) => (field === "" ? [] : column)).join()
  const isUneven = written.some((row) => outline(row) !== outline(written[0]))
  const symbols = grid.flatMap(filled).map(symbolOf)
  const isSparse =
    expected &&
    sameSize(size, expected) &&
    2 * symbols.length < size.rows * size.columns &&
    !symbols.includes(undefined)
  const blanksAreCells =
    (isUneven || isSparse) && !symbols.includes(".") && grid.every((row) => row.length === size.columns)
  return blanksAreCells ? grid.map((row) => row.map((field) => field || ".")) : written.map(filled)
}

/** The fields of each row. A row of one field may still be several cells side by side. */
export const layoutOf = (text: string, context: Context): ReadonlyArray<Fields> => {
  const lines = linesOf(tidy(withoutLists(text)))
  const rows = (context.usesBars ? lines : withoutWalls(lines)).map(fieldsOf)
  return withoutPadding(withoutCoordinates(rows, context), context)
}
