// The form that tutorials use: { "tiles": [[0, 1], [1, 1]], "moves": 15, "targetScore": 1000 }.
import { isNumber, isRecord, isString } from "effect/Predicate"
import { counted, quote } from "../../../core/text/wording.js"
import { checkSize, type Plot, refuse, tilesIn } from "./Plot.js"

const GRIDS = ["tiles", "grid", "layout", "map", "board"]

type Grid = ReadonlyArray<ReadonlyArray<unknown>>

const isGrid = (value: unknown): value is Grid => Array.isArray(value) && value.length > 0 && value.every(Array.isArray)

/** The fields of some JSON, and the name of the one that is its grid, if it has one. A bare grid will do. */
export const gridIn = (json: unknown): readonly [Readonly<Record<string, unknown>>, string] | undefined => {
  const fields = isRecord(json) ? json : { tiles: json }
  const name = Object.keys(fields).find((it) => GRIDS.includes(it.toLowerCase()) && isGrid(fields[it]))
  return name === undefined ? undefined : [fields, name]
}

export const readTileList = (fields: Readonly<Record<string, unknown>>, name: string): Plot => {
  const { [name]: found, ...others } = fields
  const grid = isGrid(found) ? found : []
  const columns = grid[0].length
  checkSize(grid.length, columns)
  const rows = grid.map((row, i) => {
    const where = `Row ${i + 1} of ${quote(name)}`
    if (row.length !== columns || columns === 0)
      refuse(`${where} has ${counted(row.length, "cell")}. All rows must be equally long, and not empty.`)
    return row.map((it) => {
      if (isNumber(it) || isString(it)) return String(it).trim()
      if (it === null || typeof it === "boolean") return it ? "1" : ""
      return refuse(`${where} holds ${quote(JSON.stringify(it))}. Each cell must be a number or a word.`)
    })
  })
  const layers = [{ name: undefined, tiles: tilesIn(rows) }]
  return { rows: rows.length, columns, layers, fields: Object.entries(others), leftOut: [] }
}
