// Where on the board the lost games fell short.
import * as Arr from "effect/Array"
import { capitalize } from "effect/String"
import { unsafeGetCellAt } from "../core/data/board/Board.js"
import type { Position } from "../core/data/board/coordinates.js"
import { kindOf, underlay } from "../core/game/State.js"
import type { State } from "../core/game/stateModel.js"
import type { Leftovers } from "../search/Simulation.js"
import type { Study } from "./Study.js"

export interface HeatMap {
  /** What is left, such as `Jelly`. */
  readonly name: string
  readonly title: string
  readonly caption: string
  readonly scheme: "RdPu" | "Oranges"
  /** A mean number of layers, or a share of the games. */
  readonly unit: "layers" | "share"
  /** The value of a cell, or `undefined` where there never was anything to clear. */
  readonly valueAt: (at: Position) => number | undefined
}

/** Where the scale of each unit ends, so that a colour means the same in all the maps of a report. */
export const heatScalesOf = ({ subjects }: Study): Record<HeatMap["unit"], number> => {
  const layers = subjects.flatMap(({ runs }) =>
    runs.flatMap(({ report }) => Object.values(report.solo?.left?.underlays ?? {}).flat(2)),
  )
  return { share: 1, layers: Math.ceil(layers.reduce((most, mean) => Math.max(most, mean), 1)) }
}

/**
 * A map for each underlay, and for each sort of cell that no match takes away: those that look alike but for their text are one
 * sort, as blockers of any depth are. Maps with nothing to show are left out.
 */
export const heatMapsOf = (sample: State, left: Leftovers): Array<HeatMap> => {
  const { underlays, cells } = sample.game.parts
  const layers = underlays.map((it): HeatMap => ({
    name: it.label,
    title: `${it.label} left on a loss`,
    caption: "The mean number of layers on each cell when a game was lost.",
    scheme: "RdPu",
    unit: "layers",
    valueAt: (at): number | undefined => {
      const mean = left.underlays[it.name][at.row][at.column]
      return mean > 0 || unsafeGetCellAt(underlay(sample, it), at) > 0 ? mean : undefined
    },
  }))
  const lasting = cells.filter(({ traits }) => traits.includes("fixed") || traits.includes("sturdy"))
  const sorts = Arr.groupBy(lasting, ({ look, label }) => (look.shape ? `${look.shape} ${look.color ?? ""}` : label))
  const obstacles = Object.values(sorts).map((kinds): HeatMap => {
    const name = capitalize(`${kinds[0].label}s`)
    const maps = kinds.flatMap(({ symbol }) => (symbol in left.cells ? [left.cells[symbol]] : []))
    return {
      name,
      title: `${name} left on a loss`,
      caption: "The share of the lost games that ended with one on each cell.",
      scheme: "Oranges",
      unit: "share",
      valueAt: (at) => {
        const share = maps.reduce((sum, map) => sum + map[at.row][at.column], 0)
        return share > 0 || kinds.includes(kindOf(sample, unsafeGetCellAt(sample.board, at))) ? share : undefined
      },
    }
  })
  return [...layers, ...obstacles].filter(({ valueAt }) =>
    sample.board.size.positions.some((at) => valueAt(at) !== undefined),
  )
}

/** A value of a map, as it is written on its cell. */
export const heatText = ({ unit }: HeatMap, value: number): string =>
  unit === "share" ? `${Math.round(100 * value)}%` : value.toFixed(2)
