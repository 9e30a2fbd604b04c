// Makes a level of a plot, and keeps account of what was used and what was not.
import * as Arr from "effect/Array"
import { isString } from "effect/Predicate"
import { cellName } from "../../../core/data/board/coordinates.js"
import { counted, quote } from "../../../core/text/wording.js"
import type { Dialect, Meaning } from "./Dialect.js"
import { type Entries, interpreter, isDepth, type Legend } from "./legend.js"
import { type Plot, refuse, type Tile } from "./Plot.js"

export interface Conversion {
  readonly fields: Readonly<Record<string, unknown>>
  /** The entries that were used, whoever gave them. */
  readonly legend: Readonly<Record<string, Meaning>>
  readonly leftOut: ReadonlyArray<string>
}

type Content = Exclude<Meaning, string | null>

const merged = (entries: Entries): Content =>
  entries.reduce<Content>((all, [, it]) => (it === null ? {} : { ...all, ...(isString(it) ? { cell: it } : it) }), {})

const tileText = ({ number, names }: Tile): string =>
  number === undefined
    ? quote(names[0])
    : String(number) + (names.length > 0 ? ` (${names.map(quote).join(", ")})` : "")

/** The board, and the fields that are about its cells. */
export const levelOf = (plot: Plot, legend: Legend, dialect: Dialect): Conversion => {
  const { rows, columns } = plot
  const nameOf = (at: number): string => cellName({ rows }, Math.floor(at / columns), at % columns)
  const entriesOf = interpreter(plot, legend, dialect)
  const [used, leftOut] = [new Map<string, Meaning>(), new Array<string>()]
  const contents = new Array<Content>(rows * columns).fill({})

  for (const { name, tiles, isDepths } of plot.layers) {
    const places = new Map<Tile, Array<number>>()
    tiles.forEach((tile, at) => tile && (places.get(tile)?.push(at) ?? places.set(tile, [at])))
    for (const [tile, cells] of places) {
      const where = `${counted(cells.length, "cell")}${name === undefined ? "" : ` of ${quote(name)}`}, from ${nameOf(cells[0])}`
      const entries = isDepths ? [] : entriesOf(tile, name)
      for (const [key, meaning] of entries) used.set(key, meaning)
      let content = merged(entries)
      if (isDepths && name !== undefined) {
        const depth = tile.number ?? ("._-".includes(tile.names[0]) ? 0 : undefined)
        content = { [name]: isDepth(depth) ? depth : refuse(`${tileText(tile)} is no number of layers, on ${where}.`) }
      } else if (entries.length === 0) {
        leftOut.push(`${tileText(tile)}, on ${where}`)
        content = { isThere: 1 }
      }
      for (const at of cells) contents[at] = { ...contents[at], ...content }
    }
  }

  const cells = contents.map(({ cell, ...others }) =>
    isString(cell) ? cell : Object.values(others).some(Boolean) ? dialect.any : dialect.hole,
  )
  const inRows = (all: ReadonlyArray<unknown>, gap: string): Array<string> =>
    Arr.chunksOf(all, columns).map((it) => it.join(gap))
  const names = new Set(
    contents.flatMap(({ cell: _, isThere: __, ...others }) => Object.keys(others).filter((it) => others[it])),
  )
  const fieldOf = (name: string): Array<string> =>
    contents.some((it) => it[name] === true) && !dialect.layers.includes(name)
      ? contents.flatMap((it, at) => (it[name] ? nameOf(at) : []))
      : inRows(
          contents.map((it) => Number(it[name] ?? 0)),
          "",
        )
  return {
    fields: { board: inRows(cells, " "), ...Object.fromEntries(Array.from(names, (name) => [name, fieldOf(name)])) },
    legend: Object.fromEntries(used),
    leftOut,
  }
}
