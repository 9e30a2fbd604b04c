import { Rule } from "gridrules"
import { needsPlayers } from "../needs.js"
import { ownMarks } from "./marks.js"

/**
 * The game starts with the four middle cells filled crosswise by the first two players.
 *
 * ```text
 * O X
 * X O
 * ```
 *
 * @category set-up
 */
export const crossedCenter: Rule.Rule<never, never, "players"> = Rule.make("crossedCenter", {
  needs: [needsPlayers],
  link: (draft, linker) => {
    const { grid } = draft
    const [first, second = first] = ownMarks("crossedCenter", linker)
    return {
      start: (typed): string | undefined => {
        if (typed) return undefined
        if (grid.rows < 2 || grid.columns < 2) return "The four middle cells need a board of at least 2x2."
        const [row, column] = [(grid.rows >> 1) - 1, (grid.columns >> 1) - 1]
        for (const down of [0, 1]) {
          for (const right of [0, 1]) draft.set(grid.at(row + down, column + right), down === right ? second : first)
        }
        return undefined
      },
    }
  },
})
