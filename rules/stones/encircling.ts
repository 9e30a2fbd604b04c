import { BoardSize, Tiling } from "gridrules"
import { does } from "../facets/effects.js"
import type { Condition } from "../endings/conditions.js"
import { ownerTable } from "../traits.js"
import { touching } from "../words/ways.js"
import { anywhere, type Where } from "../words/zones.js"
import { tablesOf } from "../words/ZoneTable.js"
import { neighborsAlong } from "./Groups.js"

/**
 * The player's pieces make a ring, joined by their sides, around a cell of a zone: by default around any cell, whatever it
 * holds. The edge of the board closes no ring.
 *
 * @category groups
 */
export const encircling = (where: Where = anywhere): Condition => ({
  name: "encircling",
  says: does("nothing"),
  link: (draft, linker) => {
    const { cells, grid } = draft
    const [zones, owners, near] = [
      tablesOf("encircling", where, linker),
      ownerTable(linker),
      neighborsAlong(touching, draft),
    ]
    const degree = near.length / grid.area
    const rim = BoardSize.positions(draft.size).flatMap((position, at) =>
      Tiling.has(position) && near.subarray(at * degree, (at + 1) * degree).includes(grid.area) ? at : [],
    )
    // The cell after the last stands for all that is off the board.
    const [isReached, open] = [new Uint8Array(grid.area + 1), new Int32Array(grid.area)]

    const ringAround = (from: number, player: number): Array<number> => {
      const [inside, ring] = [new Set([from]), new Array<number>()]
      for (const at of inside) {
        for (const next of near.subarray(at * degree, (at + 1) * degree)) {
          if (owners[cells[next]] === player) ring.push(next)
          else inside.add(next)
        }
      }
      return ring
    }

    // A flood from the rim reaches the player's pieces, but does not go through them.
    return (player) => {
      let count = 0
      const reach = (at: number): void => {
        if (isReached[at] === 0 && owners[cells[at]] !== player) open[count++] = at
        isReached[at] = 1
      }
      isReached.fill(0).fill(1, grid.area)
      rim.forEach(reach)
      for (let k = 0; k < count; k++) for (let i = 0; i < degree; i++) reach(near[open[k] * degree + i])
      for (let at = isReached.indexOf(0); at >= 0; at = isReached.indexOf(0, at + 1)) {
        if (!zones[player].has(at, cells[at])) continue
        if (draft.isShown) for (const link of ringAround(at, player)) draft.highlight(link)
        return true
      }
      return false
    }
  },
})
