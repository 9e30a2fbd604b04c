// What a solo game's solver can learn from the aims of a win.
import type { Rule } from "gridrules"
import type { Aim, Thinning } from "./aims.js"

/** Pieces take each other only while they are near, so the way to few of them is to keep them together. */
const scatter =
  ({ cells, grid }: Rule.Draft, { pieces: [counted] }: Thinning): (() => number) =>
  () => {
    let [count, rows, columns, squares] = [0, 0, 0, 0]
    for (let at = 0; at < cells.length; at++) {
      if (counted[cells[at]] === 0) continue
      count++
      rows += grid.rowOf[at]
      columns += grid.columnOf[at]
      squares += grid.rowOf[at] ** 2 + grid.columnOf[at] ** 2
    }
    return count === 0 ? 0 : count + squares - (rows ** 2 + columns ** 2) / count
  }

export const soloHints = (aims: ReadonlyArray<Aim>, draft: Rule.Draft): Rule.PuzzleHints => {
  const distances = aims.flatMap((aim) => ("count" in aim ? [scatter(draft, aim)] : []))
  return distances.length === 0 ? {} : { distance: () => distances.reduce((sum, it) => sum + it(), 0) }
}
