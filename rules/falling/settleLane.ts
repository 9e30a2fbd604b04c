import type { Cell } from "gridrules"
import { hasTrait, isLoose } from "../traits.js"

/** What a cell does when pieces fall. */
export const Stance = { EMPTY: 0, LOOSE: 1, FIXED: 2, HOLE: 3 } as const

export const stanceTable = (kinds: ReadonlyArray<Cell.Kind>): Int32Array =>
  Int32Array.from(kinds, (kind) => {
    if (hasTrait(kind, "hole")) return Stance.HOLE
    return hasTrait(kind, "fixed") ? Stance.FIXED : isLoose(kind) ? Stance.LOOSE : Stance.EMPTY
  })

/**
 * Packs the pieces of a lane toward its start, in order: through holes, and up against fixed cells. `fall` must move
 * the piece in `cells`. `brake` says where in the lane the piece at `i` stops, on its way to `free`.
 */
export const settleLane = (
  cells: Int32Array,
  stances: Int32Array,
  lane: Int32Array,
  fall: (from: number, to: number) => void,
  brake?: (lane: Int32Array, i: number, free: number) => number,
): void => {
  let free = -1
  for (let i = 0; i < lane.length; i++) {
    const code = cells[lane[i]]
    if (code === 0) {
      if (free < 0) free = i
    } else if (free >= 0 && stances[code] === Stance.LOOSE) {
      if (brake !== undefined && (free = brake(lane, i, free)) === i) {
        free = -1
        continue
      }
      fall(lane[i], lane[free])
      // What lies between is holes or empty, and the cell just left is empty now.
      do free++
      while (cells[lane[free]] !== 0)
    } else if (stances[code] === Stance.FIXED) free = -1
  }
}
