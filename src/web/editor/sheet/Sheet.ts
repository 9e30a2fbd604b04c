// A level while it is being drawn. It is plain data, and need not be playable.
import * as Either from "effect/Either"
import * as Record from "effect/Record"
import * as Schema from "effect/Schema"
import type * as BoardSize from "../../../core/data/board/BoardSize.js"
import { type Dimensions, withCoordinates } from "../../../core/data/board/coordinates.js"
import * as Position from "../../../core/data/board/Position.js"
import type { Options } from "../../../core/game/definition.js"
import { itemsOf } from "./keywords.js"
import type { Kit } from "./Kit.js"

export interface Sheet extends Dimensions {
  /** The symbol on each cell, in reading order. */
  readonly cells: ReadonlyArray<string>
  /** The depth on each cell, by the underlay's name. */
  readonly layers: Readonly<Record<string, ReadonlyArray<number>>>
  /** All the other fields of the level, but for its version. */
  readonly options: Options
}

export const sheetSchema: Schema.Schema<Sheet> = Schema.Struct({
  rows: Schema.Number,
  columns: Schema.Number,
  cells: Schema.Array(Schema.String),
  layers: Schema.Record({ key: Schema.String, value: Schema.Array(Schema.Number) }),
  options: Schema.Record({ key: Schema.String, value: Schema.Unknown }),
})

export const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

export const depthsOf = (sheet: Sheet, name: string): ReadonlyArray<number> =>
  Object.hasOwn(sheet.layers, name) ? sheet.layers[name] : sheet.cells.map(() => 0)

const sizeOf = ({ rich }: Kit, size: Dimensions): BoardSize.BoardSize => withCoordinates(size, rich.parts.coordinates)

export const nameOf = (kit: Kit, size: Dimensions, at: number): string =>
  Position.toText(sizeOf(kit, size).positions[at])

/** The cell with a name, or -1. */
export const cellNamed = (kit: Kit, size: Dimensions, name: string): number =>
  Either.match(Position.fromText(sizeOf(kit, size), name), { onLeft: () => -1, onRight: Position.toIndex })

/** For each cell of a new size, the cell of the old one that lies at the same place, or -1. */
export const cropping = (from: Dimensions, { rows, columns }: Dimensions): Array<number> =>
  Array.from({ length: rows * columns }, (_, at) => {
    const [row, column] = [Math.floor(at / columns), at % columns]
    return row < from.rows && column < from.columns ? row * from.columns + column : -1
  })

/** Each cell takes all that was on its source. Something that stood on a cell which is gone goes too. */
const rearranged = (kit: Kit, sheet: Sheet, { rows, columns }: Dimensions, sources: ReadonlyArray<number>): Sheet => {
  const size = { rows, columns }
  const placed = kit.placings.flatMap(({ field, namesIn, moved }) => {
    const items = itemsOf(sheet.options[field]).flatMap((item) => {
      const was = namesIn(item).map((name) => cellNamed(kit, sheet, name))
      const now = was.map((at) => (at < 0 ? -1 : sources.indexOf(at)))
      const names = now.flatMap((at) => (at < 0 ? [] : nameOf(kit, size, at)))
      return names.length < now.length ? [] : [moved(item, names)]
    })
    return Array.isArray(sheet.options[field]) ? [[field, items] as const] : []
  })
  return {
    ...size,
    cells: sources.map((at) => sheet.cells[at] ?? kit.blank),
    layers: Record.map(sheet.layers, (depths) => sources.map((at) => depths[at] ?? 0)),
    options: { ...sheet.options, ...Object.fromEntries(placed) },
  }
}

/** Rows come and go at the bottom, and columns on the right. */
export const resized = (kit: Kit, sheet: Sheet, size: Dimensions): Sheet =>
  rearranged(kit, sheet, size, cropping(sheet, size))

/** Moves everything by some rows and columns. What leaves at one edge comes in at the other. */
export const shifted = (kit: Kit, sheet: Sheet, by: Dimensions): Sheet => {
  const { rows, columns } = sheet
  const sourceOf = (at: number): number =>
    ((Math.floor(at / columns) - by.rows + rows) % rows) * columns + (((at % columns) - by.columns + columns) % columns)
  return rearranged(kit, sheet, sheet, Array.from(sheet.cells.keys(), sourceOf))
}
