// What `connect` knows of good play on hexagons. Two stones with two empty cells between them are a bridge, and so are a
// stone and its own edge: if a rival takes one of the cells, the other keeps them joined.
import { Rule } from "gridrules"
import { ownMarks } from "../../marks/marks.js"
import { Place } from "../../marks/place.js"
import { centralityOf } from "../../measures/centrality.js"
import { ownerTable } from "../../traits.js"
import { type Joined, targetsOf } from "../targets.js"

/** The headings of a hexagon, once round. */
const RING = [1, 2, 4, 6, 5, 3]
const Rating = { MENDS: 200, CENTER: 120 } as const

const strategyOf = (joined: Joined, draft: Rule.Draft, linker: Rule.Linker): Rule.Strategy | undefined => {
  const { cells, grid } = draft
  const place = linker.moveKind(Place)
  if (grid.sides.length !== RING.length || place < 0) return undefined
  const [owners, marks] = [ownerTable(linker), ownMarks("connect", linker)]
  const rings = new Int32Array(6 * grid.area).map((_, i) => grid.neighbor(Math.floor(i / 6), RING[i % 6]))
  /** For each player, whether a cell is on one of their edges. */
  const rims = linker.parts.players.map((_, player) => {
    const zones = targetsOf(joined, player, draft, linker)
    return cells.map((_, at) => Number(zones.some((zone) => zone.mayHave(at, marks[player]))))
  })

  /** Whether the cell at a place in the ring round an intruder mends a bridge of the mover's. */
  const mends = (intruder: number, i: number): boolean => {
    const { turn } = draft
    const at = rings[6 * intruder + i]
    if (at < 0 || cells[at] !== 0) return false
    const [before, after] = [rings[6 * intruder + ((i + 5) % 6)], rings[6 * intruder + ((i + 1) % 6)]]
    const isEdge = rims[turn][at] === 1 && rims[turn][intruder] === 1
    return (
      (before < 0 ? isEdge : owners[cells[before]] === turn) && (after < 0 ? isEdge : owners[cells[after]] === turn)
    )
  }
  const isRival = (at: number): boolean => at >= 0 && owners[cells[at]] >= 0 && owners[cells[at]] !== draft.turn

  return {
    rate: (at) => {
      if (draft.moveKind !== place) return 0
      let rating = Rating.CENTER * (centralityOf(draft, at) - 0.7)
      for (let i = 0; i < 6; i++)
        if (isRival(rings[6 * at + i]) && mends(rings[6 * at + i], (i + 3) % 6)) rating = Rating.MENDS
      return rating
    },
    suggest: (dice, offer): void => {
      const last = draft.changedCount > 0 ? draft.changedAt(0) : -1
      if (!isRival(last)) return
      for (let tried = 0, i = dice.below(6); tried < 6; tried++, i = (i + 1) % 6) {
        if (mends(last, i) && offer(place, rings[6 * last + i], 0)) return
      }
    },
  }
}

export const bridges = (joined: Joined): Rule.Rule =>
  Rule.make("bridges", { link: (draft, linker) => ({ strategy: () => strategyOf(joined, draft, linker) }) })
