import { GameEvent, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { afterGravity } from "../needs.js"
import { pullOf } from "./gravity.js"

/**
 * A piece moved over with its column.
 *
 * @category events
 */
export const Shifted: GameEvent.Kind<"Shifted", "move"> = GameEvent.kind("Shifted", "move")

/**
 * Empty columns close up to the left. Where pieces fall sideways, empty rows close up to the top.
 *
 * @category falling
 */
export const closeColumns: Rule.Rule<typeof Shifted, never, "Fell"> = Rule.make("closeColumns", {
  gives: [Shifted],
  needs: [afterGravity],
  says: does("shifts"),
  link: (draft, linker) => {
    if (linker.parts.tiling?.outline)
      linker.refuse(`"closeColumns" needs columns of one length: leave out the outline.`)
    const { cells } = draft
    const shifted = linker.channel(Shifted)
    const lanes = draft.grid.lanes(pullOf(linker)).cells
    return {
      step: (): void => {
        // After gravity, a lane is empty if its first cell is.
        for (let from = 0, to = 0; from < lanes.length; from++) {
          const lane = lanes[from]
          if (cells[lane[0]] === 0) continue
          for (let i = 0; from > to && i < lane.length; i++) {
            if (cells[lane[i]] !== 0) draft.move(shifted, lane[i], lanes[to][i])
          }
          to++
        }
      },
    }
  },
})
