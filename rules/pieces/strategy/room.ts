// Judges for games that are lost by running out of moves.
import type { Rule } from "gridrules"
import { leadOf } from "../../measures/lead.js"
import { fieldOf } from "../compiled/Field.js"

const PER_CHOICE = 30
const PER_CELL = 40
const UNREACHED = 127

/** Where every move takes something: by how many pieces each player can move, and in how many ways. */
export const byChoices = (draft: Rule.Draft, linker: Rule.Linker): ((player: number) => number) => {
  const field = fieldOf(linker)
  const worths = new Int32Array(linker.parts.players.length)
  let last = -1
  const count = ({ from }: { readonly from: number }): void => {
    worths[draft.turn] += from === last ? PER_CHOICE / 3 : PER_CHOICE
    last = from
  }
  return (player) => {
    const { turn } = draft
    for (draft.turn = 0; draft.turn < worths.length; draft.turn++) {
      worths[draft.turn] = 0
      field.forEachTrip(count)
    }
    draft.turn = turn
    return leadOf(worths, player)
  }
}

/** Where the board fills up: by the empty cells that each player can reach sooner than the others. */
export const byTerritory = (draft: Rule.Draft, linker: Rule.Linker): ((player: number) => number) => {
  const { cells, grid } = draft
  const { movers } = fieldOf(linker)
  const worths = new Int32Array(linker.parts.players.length)
  const distances = Array.from(worths, () => new Int8Array(grid.area))
  /** The cells that have been reached, each followed by the code of the piece that reached it. */
  const queue = new Int32Array(2 * grid.area)
  const legs = movers.map((mover) => mover?.gaits.map(({ stretches }) => stretches[0]) ?? [])

  const spread = (player: number, distance: Int8Array): void => {
    let end = 0
    for (let at = 0; at < grid.area; at++) {
      const isOwn = movers[cells[at]]?.player === player
      distance[at] = isOwn ? 0 : UNREACHED
      if (!isOwn) continue
      queue[end++] = at
      queue[end++] = cells[at]
    }
    for (let head = 0; head < end; head += 2) {
      const [from, code] = [queue[head], queue[head + 1]]
      const next = Math.min(UNREACHED - 1, distance[from] + 1)
      for (const leg of legs[code]) {
        for (const { stride, steps } of leg.raysAt(from)) {
          // Past a cell that was reached sooner, the way is that cell's to follow.
          for (
            let left = steps, to = from + stride;
            left > 0 && cells[to] === 0 && distance[to] >= next;
            left--, to += stride
          ) {
            if (distance[to] === next) continue
            distance[to] = next
            queue[end++] = to
            queue[end++] = code
          }
        }
      }
    }
  }

  return (player) => {
    distances.forEach((distance, owner) => spread(owner, distance))
    worths.fill(0)
    for (let at = 0; at < grid.area; at++) {
      if (cells[at] !== 0) continue
      let [least, holder] = [UNREACHED, -1]
      for (let owner = 0; owner < worths.length; owner++) {
        const distance = distances[owner][at]
        if (distance === 1) worths[owner] += PER_CELL / 8
        if (distance <= least) holder = distance < least ? owner : -1
        least = Math.min(least, distance)
      }
      if (holder >= 0) worths[holder] += PER_CELL
    }
    return leadOf(worths, player)
  }
}
