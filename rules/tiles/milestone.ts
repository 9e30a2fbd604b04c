import { Rule } from "gridrules"

/** Points out a tile of some value until a larger one is made. It changes nothing in play. */
export const milestone = (goal: number): Rule.Rule =>
  Rule.make("milestone", {
    link: (draft, linker) => {
      const values = linker.table(({ value }) => (typeof value === "number" ? value : 0))
      return {
        alerts: () => {
          const tiles = Array.from(draft.cells.subarray(0, draft.grid.area), (code) => values[code])
          return Math.max(...tiles) === goal ? [{ at: tiles.indexOf(goal), label: `${goal} made! Play goes on` }] : []
        },
      }
    },
  })
