// Finds the grid in a spreadsheet, among its titles, headings and notes.
import * as Iterable from "effect/Iterable"
import { MAX_SIDE } from "../../../core/data/board/BoardSize.js"
import { columnName } from "../../../core/data/board/coordinates.js"
import { tidy } from "../../../core/text/tidy.js"
import { counted, listed, quote } from "../../../core/text/wording.js"
import { checkSize, type Layer, numberIn, type Plot, refuse, tilesIn } from "./Plot.js"

/** What the reader must know of the legend. */
export interface Words {
  readonly isKnown: (word: string) => boolean
  /** The field with a digit for each cell that a title names, if any. */
  readonly layerNamed: (title: string) => string | undefined
}

type Row = ReadonlyArray<string>

/** Nothing is read past this many lines, or fields of a line. It is refused anyway. */
const ENOUGH = 8 * MAX_SIDE

const filled = (row: Row): Row => row.filter((field) => field !== "")

/** The fields of each line that has any. One line alone may be rows split by `/`. */
const rowsIn = (text: string): Array<Row> => {
  const first = (within: string, line: RegExp): Array<string> =>
    Array.from(Iterable.take(within.matchAll(line), ENOUGH), ([it]) => it)
  const all = first(tidy(text), /^[ \t,;|]*[^\s,;|].*/gm).filter(
    (line) => !/^[-+|: ]*--[-+|: ]*$/.test(line.slice(0, 9999)),
  )
  const lines = all.length === 1 ? first(all[0], /[^/]+/g) : all
  const uses = (mark: string): number => lines.filter((line) => line.includes(mark)).length
  const mark = ["\t", ";", ","].reduce((best, it) => (uses(it) > uses(best) ? it : best))
  const split = (line: string): Row => {
    if (line.trimStart().startsWith("|")) return line.split("|", ENOUGH)
    if (2 * uses(mark) > lines.length) return line.split(mark, ENOUGH)
    return /^\s*\d{2,999}\s*$/.test(line) ? Array.from(line.trim()) : line.trim().split(/[\s,;]+/, ENOUGH)
  }
  return lines.map((line) => split(line).map((field) => field.trim())).filter((row) => filled(row).length > 0)
}

const countsUp = (fields: Row): boolean =>
  fields.length > 1 && [0, 1].some((from) => fields.every((it, i) => numberIn(it.replace(/^\D+/, "")) === from + i))

/** Drops the letters or numbers that name the columns, and the numbers of the rows. Bare numbers must be on both. */
const withoutHeadings = (rows: ReadonlyArray<Row>, isCell: (field: string) => boolean): ReadonlyArray<Row> => {
  const [top, ...body] = rows
  const isLettered = (row: Row): boolean =>
    (row.length > 1 && row.every((it, i) => it.toLowerCase() === columnName(i))) ||
    (countsUp(row) && row.every((it) => numberIn(it) === undefined))
  const edge = Math.min(...body.map((row) => row.findIndex(Boolean)))
  const heads = filled(top.slice(edge + 1))
  const hasCorner = body.length > 0 && numberIn(top[edge] ?? "") === undefined && (isLettered(heads) || countsUp(heads))
  if (hasCorner && countsUp(body.map((row) => row[edge] ?? ""))) return body.map((row) => row.slice(edge + 1))
  const grid = body.length > 0 && isLettered(filled(top)) ? body : rows
  return grid.every(([label]) => label !== "" && !isCell(label)) ? grid.map((row) => row.slice(1)) : grid
}

/** Cuts the blank margins off some grids that lie one under another. */
const cropped = (grids: ReadonlyArray<ReadonlyArray<Row>>): Array<Array<Row>> => {
  const all = grids.flat()
  const left = Math.min(...all.map((row) => Math.max(0, row.findIndex(Boolean))))
  const right = Math.max(...all.map((row) => row.findLastIndex(Boolean))) + 1
  checkSize(grids[0].length, right - left)
  const short = all.find((row) => row.length < right)
  if (short) {
    const found = `The row ${quote(short.join(" ").trim())} has ${counted(short.length - left, "cell")}`
    refuse(`${found}, but another has ${right - left}. All rows must be equally long.`)
  }
  return grids.map((rows) => rows.map((row) => row.slice(left, right)))
}

/** A row such as `moves,15` is a field, and a title such as `jelly` begins the grid of that layer. */
export const readSheet = (text: string, { isKnown, layerNamed }: Words): Plot => {
  const isCell = (field: string): boolean => field.length < 3 || numberIn(field) !== undefined || isKnown(field)
  const grids: Array<{ readonly name: string | undefined; readonly rows: Array<Row> }> = [{ name: undefined, rows: [] }]
  const [fields, notes] = [new Array<readonly [string, string]>(), new Array<string>()]
  let pause: string | undefined
  for (const row of rowsIn(text)) {
    const [words, grid] = [filled(row), grids[grids.length - 1]]
    const cells = words.filter(isCell).length
    const layer = words.length === 1 ? layerNamed(words[0]) : undefined
    if (layer !== undefined) {
      grids.push({ name: layer, rows: [] })
      pause = undefined
    } else if (2 * cells > words.length || (cells > 0 && words.length > 2 && isCell(words[0]))) {
      if (pause !== undefined)
        refuse(
          `A second grid follows ${quote(pause)}. Keep one level in a file; a layer's grid goes under its name, such as jelly.`,
        )
      grid.rows.push(row)
    } else {
      if (words.length === 2) fields.push([words[0], words[1]])
      else notes.push(quote(words.join(" ")))
      if (grid.rows.length > 0) pause ??= words.join(" ")
    }
  }
  if (grids.some(({ rows }) => rows.length === 0))
    refuse("It has no grid of numbers where one is due. If words stand for its cells, name them in a --legend.")
  checkSize(Math.max(...grids.map(({ rows }) => rows.length)) - 1, 0)
  const all = cropped(grids.map(({ rows }) => withoutHeadings(rows, isCell)))
  const layers = all.map((rows, i): Layer => {
    const { name } = grids[i]
    if (rows.length !== all[0].length)
      refuse(`The ${name} has ${counted(rows.length, "row")}, but the board has ${all[0].length}.`)
    return { name, tiles: tilesIn(rows), isDepths: name !== undefined }
  })
  const leftOut =
    notes.length > 0 ? [`the text ${listed(notes.slice(0, 5), "and")}${notes.length > 5 ? ", and more" : ""}`] : []
  return { rows: all[0].length, columns: all[0][0].length, layers, fields, leftOut }
}
