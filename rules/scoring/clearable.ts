import type { Rule } from "gridrules"
import { pull } from "../falling/gravity.js"
import { cascadeOf } from "../matching/Clearing.js"

/** The rules under which pieces only change places with each other, fall, and go in matches. */
const PLAIN_RULES = ["swap", "gravity", "match", "clear"]

/**
 * The most pieces that can still be cleared, in a game that adds none. In the plain puzzle no piece ever crosses an
 * empty lane, so each part of the board is on its own, and a colour with less than a match in one part is there for
 * good.
 */
export const clearable = ({ cells, grid }: Rule.Draft, linker: Rule.Linker): (() => number) => {
  const { parts } = linker
  const [cascade, falling] = [cascadeOf(linker), linker.shared(pull)]
  const { groups, runs } = cascade
  const looksPlain = [...parts.moves, ...parts.events].every(({ name }) =>
    linker.giversOf(name).every((rule) => PLAIN_RULES.includes(rule)),
  )
  const lanes = { rows: grid.lanes("left").cells, columns: grid.lanes("down").cells }
  const counts = new Int32Array(groups.length)

  const takePart = (): number => {
    let most = 0
    for (let group = 1; group < counts.length; group++) {
      if (counts[group] >= runs.shortest) most += counts[group]
      counts[group] = 0
    }
    return most
  }
  // What the other rules share is asked for only now, when they have all been linked.
  return () => {
    if (!looksPlain || cascade.hasBlasts || (falling.alongRows && falling.alongColumns)) return grid.area
    let most = 0
    for (const lane of falling.alongRows ? lanes.rows : lanes.columns) {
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
