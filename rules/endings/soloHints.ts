// What a solo game's solver can learn from the aims of a win.
import type { Rule } from "gridrules"
import { Marching } from "../pieces/troops.js"
import { NO_WAY } from "../pieces/routes/distances.js"
import type { Errand } from "../pieces/routes/errands.js"
import { freezing } from "../pieces/routes/hauls.js"
import { pushSketch } from "../pieces/routes/pushSketch.js"
import { Yard } from "../pieces/routes/Yard.js"
import type { Aim, Thinning } from "./aims.js"

/** Pieces take each other only while they are near, so the way to few of them is to keep them together. */
const scatter =
  ({ cells, grid }: Rule.Draft, { pieces: [counted] }: Thinning): (() => number) =>
  () => {
    let [count, rows, columns, squares] = [0, 0, 0, 0]
    for (let at = 0; at < cells.length; at++) {
      if (counted[cells[at]] === 0) continue
      count++
      rows += grid.rowOf[at]
      columns += grid.columnOf[at]
      squares += grid.rowOf[at] ** 2 + grid.columnOf[at] ** 2
    }
    return count === 0 ? 0 : count + squares - (rows ** 2 + columns ** 2) / count
  }

/** How far an errand is from done, if each piece could go its own way; and whether it can never be. */
const errandHints = (
  yard: Yard,
  { places, isForAll }: Errand,
): { distance: () => number; isHopeless: () => boolean } => {
  const { cells } = yard.draft
  const isFrozen = freezing(cells, yard.shoves, yard.cargo)
  const tables = places.map((own, code) => own && yard.distancesOf(code)(own))
  const distance = (): number => {
    let total = isForAll ? 0 : cells.length
    for (let at = 0; at < cells.length; at++) {
      const steps = tables[cells[at]]?.[at]
      if (steps !== undefined) total = isForAll ? total + Math.min(steps, cells.length) : Math.min(total, steps)
    }
    return total
  }
  const isHopeless = (): boolean => {
    for (let at = 0; at < cells.length; at++) {
      const steps = tables[cells[at]]?.[at]
      if (steps === undefined) continue
      const isDead = yard.cargo[cells[at]] === 1 && steps > 0 && (steps === NO_WAY || isFrozen(at))
      // One dead piece ends all hope of bringing all, and one live piece is hope enough of bringing one.
      if (isDead === isForAll) return isDead
    }
    return !isForAll
  }
  return { distance, isHopeless }
}

export const soloHints = (aims: ReadonlyArray<Aim>, draft: Rule.Draft, linker: Rule.Linker): Rule.PuzzleHints => {
  const arrivals = aims.filter((aim) => "zone" in aim)
  const yard = arrivals.length > 0 && Marching.in(linker.parts.facts).length > 0 ? new Yard(draft, linker) : undefined
  const errands = arrivals.flatMap(({ pieces: [counted], zone, isForAll }) =>
    yard
      ? [{ places: Array.from(counted, (counts, code) => (counts ? yard.placesIn(zone, code) : undefined)), isForAll }]
      : [],
  )
  const hints = yard ? errands.map((errand) => errandHints(yard, errand)) : []
  const distances = [
    ...hints.map((it) => it.distance),
    ...aims.flatMap((aim) => ("count" in aim ? scatter(draft, aim) : [])),
  ]
  return {
    distance: distances.length > 0 ? (): number => distances.reduce((sum, it) => sum + it(), 0) : undefined,
    isHopeless: yard?.isClosed ? (): boolean => hints.some((it) => it.isHopeless()) : undefined,
    sketch: yard && pushSketch(yard, errands),
  }
}
