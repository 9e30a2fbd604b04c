import { type Direction, GameEvent, Rule } from "gridrules"

/**
 * A tile joined an equal one. The cell, and the amount, is the new tile.
 *
 * @category events
 */
export const Merged: GameEvent.Kind<"Merged", "move"> = GameEvent.kind("Merged", "move")

const total = (view: Rule.View): number =>
  Array.from(view.board).reduce((sum: number, cell) => sum + (typeof cell === "number" ? cell : 0), 0)

/**
 * Two equal numbers that touch along a direction become their sum, the pair nearest the wall first, and each tile once.
 *
 * ```text
 * 2 2 2 4   to the left makes   4 . 2 4
 * ```
 *
 * @category tiles
 */
export const merge = (toward: Direction.Direction): Rule.Rule<typeof Merged> =>
  Rule.make("merge", {
    gives: [Merged],
    laws: [
      {
        name: "merging keeps the sum of the tiles",
        on: "step",
        holds: ({ before, after }) => total(before) === total(after),
      },
    ],
    link: (draft, linker) => {
      const { cells } = draft
      const [merged, lanes] = [linker.channel(Merged), draft.grid.lanes(toward).cells]
      const values = linker.table(({ value }) => (typeof value === "number" ? value : 0))
      const doubled = values.map((value) => (value > 0 ? Math.max(0, values.indexOf(2 * value)) : 0))
      return {
        step: (): void => {
          for (const lane of lanes) {
            for (let i = 1; i < lane.length; i++) {
              const code = cells[lane[i]]
              if (doubled[code] === 0 || code !== cells[lane[i - 1]]) continue
              draft.move(merged, lane[i], lane[i - 1], doubled[code], 2 * values[code])
            }
          }
        },
      }
    },
  })
