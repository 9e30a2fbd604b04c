// Sets the cells of a board and their names in lines of text, on squares or on hexagons.
import type { Label, Point } from "../../drawing/plan.js"
import { paddingFor, widthOf } from "./textWidth.js"

/** Adds colour, which takes no room. */
type Style = ((text: string) => string) | undefined

/** Something to write on a cell, or beside the board. */
export interface Spot {
  readonly at: Point
  readonly face: string
  /** The two characters around it. */
  readonly brackets: string
  readonly style: Style
  /** What follows it on a board of squares, such as the arrow of a belt. */
  readonly suffix?: string | undefined
}

interface Manner {
  /** The width of the widest face. */
  readonly width: number
  readonly isHexagonal: boolean
  readonly isTurned: boolean
  /** The style of the names. */
  readonly quiet: Style
}

/** The lines, and how wide they are. Hexagons stand closer than squares, and share the gaps that hold their brackets. */
export const layOut = (
  spots: ReadonlyArray<Spot>,
  labels: ReadonlyArray<Label>,
  { width, isHexagonal, isTurned, quiet }: Manner,
): { readonly lines: Array<string>; readonly width: number } => {
  /** For each line, what starts at each column. The further columns that it covers hold an empty string. */
  const sheet = new Map<number, Map<number, string>>()
  const write = (line: number, column: number, text: string, style?: Style): void => {
    const columns = sheet.get(line) ?? new Map<number, string>()
    for (let i = widthOf(text) - 1; i >= 0; i--) columns.set(column + i, i > 0 ? "" : (style?.(text) ?? text))
    sheet.set(line, columns)
  }

  const extra = spots.reduce((most, { suffix = "" }) => Math.max(most, widthOf(suffix)), 0)
  const pitch = isHexagonal ? 2 * ((width >> 1) + 1) : width + 2 + extra
  const sign = isTurned ? -1 : 1
  const lineOf = ({ row }: Point): number => sign * row
  /** Where a place's face ends. */
  const endOf = ({ row, column }: Point): number => sign * pitch * (column + (isHexagonal ? row / 2 : 0))

  for (const { at, face, brackets, style, suffix = "" } of spots) {
    const [line, end, [left, right]] = [lineOf(at), endOf(at), brackets]
    const tail = right.trim() + suffix
    const square = paddingFor(face, width) + left + face + tail + paddingFor(tail, 1 + extra)
    if (!isHexagonal) write(line, end - width - 1, square, style)
    else {
      write(line, end - widthOf(face), face, style)
      for (const [column, bracket] of [
        [end - widthOf(face) - 1, left],
        [end, right],
      ] as const) {
        // Brackets around two neighbours become one pair around both.
        if (bracket !== " ") write(line, column, sheet.get(line)?.has(column) && bracket !== "*" ? " " : bracket)
      }
    }
  }

  // On squares the names stay above and to the left, however the board is turned.
  const [top, left] = [Math.min(...sheet.keys()), spots.reduce((least, { at }) => Math.min(least, endOf(at)), Infinity)]
  for (const label of labels) {
    const isNumber = label.names === "row"
    const [line, end] = [lineOf(label), endOf(label)]
    if (!isHexagonal)
      write(isNumber ? line : top - 1, (isNumber ? left - width - 2 : end) - label.text.length, label.text, quiet)
    else if (!isNumber) write(line, end - label.text.length, label.text, quiet)
    else write(line, sheet.get(line)?.has(end - pitch - 1) ? end : end - 1 - label.text.length, label.text, quiet)
  }

  const all = [...sheet].sort(([a], [b]) => a - b).map(([, columns]) => columns)
  const [first, last] = [Math.min, Math.max].map((pick) => pick(...all.map((columns) => pick(...columns.keys()))))
  const across = (columns: ReadonlyMap<number, string>): string =>
    Array.from({ length: last - first + 1 }, (_, i) => columns.get(first + i) ?? " ").join("")
  return { lines: all.map((columns) => across(columns).trimEnd()), width: last - first }
}
