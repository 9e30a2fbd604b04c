// Where on the board the lost games fell short.
import { unsafeGetCellAt } from "../core/data/Board.js"
import type { Position } from "../core/data/coordinates.js"
import { kindOf, underlay } from "../core/game/State.js"
import type { State } from "../core/game/stateModel.js"
import type { Leftovers } from "../search/Simulation.js"
import type { Study } from "./Study.js"

export interface HeatMap {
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

/** A map for each underlay, and one for the cells that never move. Those with nothing to show are left out. */
export const heatMapsOf = (sample: State, left: Leftovers): Array<HeatMap> => {
  const { underlays, cells } = sample.game.parts
  const fixed = cells.filter(({ traits }) => traits.includes("fixed"))
  const maps = underlays.map((it): HeatMap => ({
    title: `${it.label} left on a loss`,
    caption: "The mean number of layers on each cell when a game was lost.",
    scheme: "RdPu",
    unit: "layers",
    valueAt: (at): number | undefined => {
      const mean = left.underlays[it.name][at.row][at.column]
      return mean > 0 || unsafeGetCellAt(underlay(sample, it), at) > 0 ? mean : undefined
    },
  }))
  const blockers: HeatMap = {
    title: "Blockers left on a loss",
    caption: "The share of the lost games that ended with a blocker on each cell.",
    scheme: "Oranges",
    unit: "share",
    valueAt: (at) => {
      const share = fixed.reduce((sum, { symbol }) => sum + left.cells[symbol][at.row][at.column], 0)
      return share > 0 || fixed.includes(kindOf(sample, unsafeGetCellAt(sample.board, at))) ? share : undefined
    },
  }
  return [...maps, blockers].filter(({ valueAt }) =>
    sample.board.size.positions.some((at) => valueAt(at) !== undefined),
  )
}
