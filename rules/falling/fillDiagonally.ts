import { Direction, GameEvent, Position, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { afterGravity } from "../needs.js"
import { heldTest, isHeldIn } from "../facets/places.js"
import { hasTrait } from "../traits.js"
import { needsSquares } from "../setup/tiling.js"
import { flowOf, Passages } from "./flow.js"
import { pullOf } from "./gravity.js"
import { Stance, stanceTable } from "./settleLane.js"

/**
 * A piece slid diagonally into a sheltered cell.
 *
 * @category events
 */
export const Slid: GameEvent.Kind<"Slid", "move"> = GameEvent.kind("Slid", "move")

/**
 * An empty cell that nothing can fall into, as under a fixed or held one, takes the piece diagonally above it, from the left if it can and else from the right.
 * The lowest cells fill first, and then the leftmost. Loop it with `gravity`.
 *
 * ```text
 * o 2      . 2
 * * .  to  * o
 * ```
 *
 * @category falling
 */
export const fillDiagonally: Rule.Rule<typeof Slid, never, "Fell"> = Rule.make("fillDiagonally", {
  gives: [Slid],
  needs: [afterGravity],
  says: does("shifts"),
  laws: [
    {
      name: "a piece slides one cell diagonally, and only into the lane of a fixed cell",
      on: "step",
      holds: ({ events, before, parts }) =>
        events.every((event) => {
          const [from, to] = GameEvent.cells(event)
          const lanes = Direction.all.flatMap((way) => Position.walk(to, way))
          const isDiagonal = Math.abs(from.row - to.row) === 1 && Math.abs(from.column - to.column) === 1
          const isRoof = (at: Position.Position): boolean =>
            hasTrait(before.kindAt(at), "fixed") || isHeldIn(before, parts, at)
          return isDiagonal && (lanes.some(isRoof) || Passages.in(parts.facts).length > 0)
        }),
    },
  ],
  link: (draft, linker) => {
    needsSquares("fillDiagonally", linker, "it slides pieces past the corners of squares")
    const { cells, counts, grid } = draft
    const lanes = grid.lanes(pullOf(linker))
    const [slid, watch, stances] = [linker.channel(Slid), linker.watch(), stanceTable(linker.parts.cells)]
    const depth = lanes.cells[0].length

    const [flow, isHeld] = [flowOf(draft, linker, pullOf(linker)), heldTest(draft, linker)]
    const { laneOf, placeOf, passages, ahead } = flow

    const isSheltered = (at: number): boolean => {
      const lane = flow.lanes[laneOf[at]]
      let i = placeOf[at] + 1
      while (i < lane.length && (cells[lane[i]] === 0 || stances[cells[lane[i]]] === Stance.HOLE)) i++
      if (i === lane.length) return flow.inlets[laneOf[at]].length === 0
      return stances[cells[lane[i]]] === Stance.FIXED || (isHeld !== undefined && isHeld(lane[i]))
    }
    const takeFrom = (which: number, i: number, to: number): boolean => {
      if (which < 0 || which >= lanes.cells.length) return false
      const from = lanes.cells[which][i]
      if (stances[cells[from]] !== Stance.LOOSE || passages[from] !== undefined || isHeld?.(from)) return false
      // A piece that slid back in front of a passage could go round for ever.
      if (ahead[to] > ahead[from]) return false
      draft.move(slid, from, to)
      return true
    }
    return {
      step: () => {
        if (counts[0] === 0 || watch.look() === 0) return
        let moved = false
        for (let i = 0; i < depth - 1; i++) {
          for (let which = 0; which < lanes.cells.length; which++) {
            const to = lanes.cells[which][i]
            if (cells[to] !== 0 || !isSheltered(to)) continue
            if (takeFrom(which - 1, i + 1, to) || takeFrom(which + 1, i + 1, to)) moved = true
          }
        }
        if (!moved) watch.rest()
      },
    }
  },
})
