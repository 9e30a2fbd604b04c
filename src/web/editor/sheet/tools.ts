// What can be painted, and what painting it does to a sheet.
import { groupBy, range } from "effect/Array"
import * as Record from "effect/Record"
import type * as Cell from "../../../core/data/declarations/Cell.js"
import type * as Declare from "../../../core/data/declarations/Declare.js"
import type { Drawable } from "../../../drawing/art.js"
import { fittingsOf, postsOf } from "../../../drawing/fittings.js"
import { wordsOf } from "../../panel/narration.js"
import { itemsOf, type Placing } from "./keywords.js"
import { isHole, type Kit } from "./Kit.js"
import { cellNamed, depthsOf, nameOf, type Sheet } from "./Sheet.js"
import { stillOf } from "./still.js"

/** A tool as it is held. Most have one such form, and a layer or a blocker has one for each number. */
export interface Brush {
  readonly label: string
  readonly about: string | undefined
  /** From back to front. */
  readonly art: ReadonlyArray<Drawable>
  readonly amount?: number
  readonly kind?: Cell.Kind
  readonly layer?: string
  readonly placing?: Placing
}

export type Tool = ReadonlyArray<Brush>

/** A count that goes far, such as a fuse, is of little use at its lowest. */
export const usualOf = (tool: Tool): Brush => (tool.length > 20 && tool.find((it) => it.amount === 10)) || tool[0]

/** What a tool is called whatever its number: "timed bomb" for "timed bomb at 7". */
export const labelOf = ([{ label }, ...others]: Tool): string =>
  others.length > 0 ? label.replace(/ \w\w \d+$/, "") : label

/** The kinds whose symbols differ only in a number are one tool. */
export const cellTools = ({ rich }: Kit): Array<Tool> =>
  Object.values(groupBy(rich.parts.cells, ({ symbol }) => ` ${symbol.replace(/\d+/, " ")}`)).map((kinds) =>
    kinds.map((kind) => {
      const amount = Number(/\d+/.exec(kind.symbol)?.[0] ?? 0)
      return { label: kind.label, about: kind.about, art: [kind], kind, amount }
    }),
  )

const tintOf = (color: Cell.Color, depth: number): Drawable => ({
  symbol: "",
  look: {
    color,
    picture: [{ d: "M22 8h56q14 0 14 14v56q0 14-14 14H22Q8 92 8 78V22Q8 8 22 8z", fill: "main", stroke: "#fff" }],
    badge: depth > 1 ? String(depth) : "",
  },
})

export const layerTools = ({ fieldLayers, boardLayers }: Kit): Array<Tool> => {
  const toolOf = (underlay: Declare.Underlay, most: number): Tool =>
    range(1, most).map((depth) => ({
      label: underlay.label,
      about: underlay.about,
      art: underlay.cover ? fittingsOf([{ ...underlay, depth }], []) : [tintOf(underlay.color, depth)],
      layer: underlay.name,
      amount: depth,
    }))
  return [...fieldLayers.map((it) => toolOf(it, 9)), ...boardLayers.map((it) => toolOf(it, 1))]
}

/** What stands for a placing whose rule puts up no sign. */
export const initialOf = ({ field }: Placing): string => field.charAt(0).toUpperCase()

/** Each has the picture of the sign that its rule puts up for a sample on the top left cell. */
export const signTools = (kit: Kit): Array<Tool> =>
  kit.placings.map((placing) => {
    const { field, least, moved, sample, about } = placing
    const sheet = { rows: 2, columns: least, cells: Array<string>(2 * least).fill(kit.blank), layers: {} }
    const names = range(0, least - 1).map((at) => nameOf(kit, sheet, at))
    const still = stillOf(kit, { ...sheet, options: { [field]: [moved(sample, names)] } })
    const posts = postsOf(still).filter(({ at }) => at.row + at.column === 0)
    const art = posts.length > 0 ? fittingsOf([], posts) : [{ symbol: initialOf(placing), look: {} }]
    return [{ label: wordsOf(field), about, art, placing }]
  })

const CROSS = { d: "M28 28L72 72M72 28L28 72", stroke: "#fff", width: 9 }

export const ERASER: Brush = {
  label: "Eraser",
  about: "It takes all that is on a cell.",
  art: [{ symbol: "", look: { picture: [CROSS] } }],
}

const withItems = (sheet: Sheet, field: string, items: ReadonlyArray<unknown>): Sheet => ({
  ...sheet,
  options: { ...sheet.options, [field]: items },
})

const withoutPlaced = (kit: Kit, sheet: Sheet, { field, namesIn }: Placing, cells: ReadonlyArray<number>): Sheet => {
  const items = itemsOf(sheet.options[field])
  const left = items.filter((item) => !namesIn(item).some((name) => cells.includes(cellNamed(kit, sheet, name))))
  return left.length < items.length ? withItems(sheet, field, left) : sheet
}

/** Adds one thing, on some cells. Its other fields are those of the one before it. */
export const placed = (kit: Kit, sheet: Sheet, placing: Placing, cells: ReadonlyArray<number>): Sheet => {
  const [items, names] = [itemsOf(sheet.options[placing.field]), cells.map((at) => nameOf(kit, sheet, at))]
  return withItems(sheet, placing.field, [...items, placing.moved(items.at(-1) ?? placing.sample, names)])
}

const filled = <A>(all: ReadonlyArray<A>, cells: ReadonlyArray<number>, value: A): Array<A> => {
  const copy = [...all]
  for (const at of cells) copy[at] = value
  return copy
}

const withDepth = (sheet: Sheet, name: string, cells: ReadonlyArray<number>, depth: number): Sheet => ({
  ...sheet,
  layers: { ...sheet.layers, [name]: filled(depthsOf(sheet, name), cells, depth) },
})

const bared = (kit: Kit, sheet: Sheet, cells: ReadonlyArray<number>, symbol: string): Sheet =>
  kit.placings.reduce<Sheet>((it, placing) => withoutPlaced(kit, it, placing, cells), {
    ...sheet,
    cells: filled(sheet.cells, cells, symbol),
    layers: Record.map(sheet.layers, (depths) => filled(depths, cells, 0)),
  })

/** Whether a cell has the layer or the sign of a brush already. */
export const isPainted = (kit: Kit, sheet: Sheet, { layer, amount, placing }: Brush, at: number): boolean =>
  layer !== undefined
    ? depthsOf(sheet, layer)[at] === amount
    : placing !== undefined && withoutPlaced(kit, sheet, placing, [at]) !== sheet

/** Takes off some cells the sort of thing that a brush paints. */
export const erased = (
  kit: Kit,
  sheet: Sheet,
  { kind, layer, placing }: Brush,
  cells: ReadonlyArray<number>,
): Sheet => {
  if (kind) return { ...sheet, cells: filled(sheet.cells, cells, kit.blank) }
  if (layer !== undefined) return withDepth(sheet, layer, cells, 0)
  return placing ? withoutPlaced(kit, sheet, placing, cells) : bared(kit, sheet, cells, kit.blank)
}

/** A hole is no part of the board, so it takes away what was there, and nothing is laid on it. */
export const painted = (kit: Kit, sheet: Sheet, brush: Brush, cells: ReadonlyArray<number>): Sheet => {
  const { kind, layer, placing, amount = 1 } = brush
  if (kind && isHole(kind)) return bared(kit, sheet, cells, kind.symbol)
  if (kind) return { ...sheet, cells: filled(sheet.cells, cells, kind.symbol) }
  const holes = kit.rich.parts.cells.filter(isHole).map(({ symbol }) => symbol)
  const solid = cells.filter((at) => !holes.includes(sheet.cells[at]))
  if (layer !== undefined) return withDepth(sheet, layer, solid, amount)
  if (placing === undefined) return erased(kit, sheet, brush, cells)
  return solid.reduce((it, at) => (isPainted(kit, it, brush, at) ? it : placed(kit, it, placing, [at])), sheet)
}
