import type { Rule } from "gridrules"
import { addsNoPiece, doOnly } from "../facets/effects.js"
import { Pull } from "../falling/gravity.js"
import { cascadeOf } from "../matching/Clearing.js"

/**
 * The most pieces that can still be cleared. In the plain puzzle no piece ever crosses an
 * empty lane, so each part of the board is on its own, and a colour with less than a match in one part is there for
 * good.
 */
export const clearable = ({ cells, grid }: Rule.Draft, linker: Rule.Linker): (() => number) => {
  const { groups, runs } = cascadeOf(linker)
  const isPlain = doOnly(linker, "deals", "swaps", "falls", "matches")
  const addsNone = addsNoPiece(linker)
  const pulls = Pull.in(linker.parts.facts)
  const [alongRows, alongColumns] = [true, false].map((sideways) =>
    pulls.some((toward) => (toward === "left" || toward === "right") === sideways),
  )
  const lanes = grid.lanes(alongRows ? "left" : "down").cells
  const counts = new Int32Array(groups.length)

  const takePart = (): number => {
    let most = 0
    for (let group = 1; group < counts.length; group++) {
      if (counts[group] >= runs.shortest) most += counts[group]
      counts[group] = 0
    }
    return most
  }
  return () => {
    if (!isPlain() || (alongRows && alongColumns)) return addsNone() ? grid.area : Infinity
    let most = 0
    for (const lane of lanes) {
      let held = 0
      for (let i = 0; i < lane.length; i++) {
        held |= cells[lane[i]]
        counts[groups[cells[lane[i]]]]++
      }
      if (held === 0) most += takePart()
    }
    return most + takePart()
  }
}
