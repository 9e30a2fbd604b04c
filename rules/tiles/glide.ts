import { type Direction, Rule } from "gridrules"
import { Fell } from "../falling/gravity.js"
import { isLoose } from "../traits.js"
import { Merged } from "./merge.js"

/**
 * What two tiles make when one runs into the other: rows of the two, in either order, and the result; or a function that
 * gives the result, or `undefined` if they do not merge. A result that is no cell of the game does not count.
 *
 * @category tiles
 */
export type MergeTable<C> = ReadonlyArray<readonly [C, C, C]> | ((moving: C, standing: C) => C | undefined)

/**
 * Tiles slide one way, the nearest to the wall first, by at most so many cells. One that runs into another with a step to
 * spare merges with it, if the table says so and that one has not merged already.
 *
 * ```text
 * 1 2 . 3   to the left, by at most 1, makes   3 . 3 .
 * ```
 *
 * @category tiles
 */
export const glide = <C = number>(
  toward: Direction.Direction,
  options: {
    /** The most cells that a tile goes. By default any number. */
    readonly most?: number
    /** Which tiles merge. By default none do. */
    readonly merges?: MergeTable<C>
  } = {},
): Rule.Rule<typeof Fell | typeof Merged> => {
  const { most = Infinity, merges = [] } = options
  const merged = (a: C, b: C): C | undefined =>
    typeof merges === "function"
      ? merges(a, b)
      : merges.find(([x, y]) => (x === a && y === b) || (x === b && y === a))?.[2]
  const law: Rule.Law = {
    name: "a tile glides straight, and no further than it may",
    on: "step",
    holds: ({ events }) =>
      events.every((event) => {
        const [rows, columns] =
          "from" in event ? [event.to.row - event.from.row, event.to.column - event.from.column] : [1, 1]
        return rows * columns === 0 && Math.abs(rows + columns) <= most
      }),
  }
  return Rule.make("glide", {
    gives: [Fell, Merged],
    laws: [law],
    link: (draft, linker) => {
      const { cells } = draft
      const [fell, joined, loose] = [linker.channel(Fell), linker.channel(Merged), linker.table(isLoose)]
      const lanes = draft.grid.lanes(toward).cells
      // The author's table says what the tiles are.
      const values = linker.parts.cells.map(({ value }) => value as C)
      const results = values.map((a, code) =>
        linker.table((_, other) =>
          loose[code] && loose[other] ? Math.max(0, values.indexOf(merged(a, values[other]) ?? values[0])) : 0,
        ),
      )
      const amounts = values.map((value) => (typeof value === "number" ? value : 1))
      return {
        step: (): void => {
          for (const lane of lanes) {
            for (let i = 1, lastMerge = -1; i < lane.length; i++) {
              const code = cells[lane[i]]
              if (loose[code] === 0) continue
              let to = i
              while (to > 0 && i - to < most && cells[lane[to - 1]] === 0) to--
              const result = to > 0 && i - to < most && to - 1 !== lastMerge ? results[code][cells[lane[to - 1]]] : 0
              if (result !== 0) draft.move(joined, lane[i], lane[(lastMerge = to - 1)], result, amounts[result])
              else if (to !== i) draft.move(fell, lane[i], lane[to])
            }
          }
        },
      }
    },
  })
}
