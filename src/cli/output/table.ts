import { printable } from "../../core/text/wording.js"
import { paddingFor, widthOf } from "./textWidth.js"

const NUMERIC = /^[-+]?\d[\d,.]*%?$/

/** Lines up some rows under an optional header. A column of numbers is set to the right, and text is made printable. */
export const table = (
  rows: ReadonlyArray<ReadonlyArray<string | number>>,
  header?: ReadonlyArray<string>,
): Array<string> => {
  const body = rows.map((row) => row.map((cell) => printable(String(cell))))
  const all = header ? [header.map(printable), ...body] : body
  const columns = Array.from({ length: all.reduce((most, row) => Math.max(most, row.length), 0) }, (_, i) => ({
    width: all.reduce((most, row) => Math.max(most, widthOf(row.at(i) ?? "")), 0),
    numeric: body.every((row) => !row.at(i) || NUMERIC.test(row[i])),
  }))
  const pad = (cell: string, i: number): string => {
    const padding = paddingFor(cell, columns[i].width)
    return columns[i].numeric ? padding + cell : cell + padding
  }
  return all.map((row) => row.map(pad).join("  ").trimEnd())
}

/** A table whose rows come in parts. The first part has the header, and a column widens when a later one needs that. */
export const tableInParts = (
  header: ReadonlyArray<string>,
): ((rows: ReadonlyArray<ReadonlyArray<string | number>>) => Array<string>) => {
  let widest: Array<string> = []
  return (rows) => {
    const [heading, , ...lines] = table([widest, ...rows], header)
    const isFirst = widest.length === 0
    const wider = (a: string, b: string): string => (widthOf(b) > widthOf(a) ? b : a)
    widest = header.map((_, i) => rows.map((row) => printable(String(row[i]))).reduce(wider, widest.at(i) ?? ""))
    return isFirst ? [heading, ...lines] : lines
  }
}
