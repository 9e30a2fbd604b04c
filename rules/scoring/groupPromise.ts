import type { Rule } from "gridrules"
import { groupTable } from "../traits.js"

// In points. They were chosen by trials on dealt 15x15 boards.
const PER_GROUP = 20
const PER_LONER = 10
const PER_LAST_OF_A_COLOR = 500

/**
 * The search hint of `scoreGroups`. The way to a high score is to save the commonest colour for one great group, so a
 * board promises what that group would score, less something for each group that it is still broken into, and for each
 * loner.
 */
export const groupPromise = (
  { cells, grid }: Rule.Draft,
  linker: Rule.Linker,
  points: (size: number) => number,
): (() => number) => {
  const { columns, area } = grid
  const groups = groupTable(linker.parts.cells)
  const [pieces, loners] = [new Int32Array(groups.length), new Int32Array(groups.length)]
  return () => {
    for (let group = 0; group < groups.length; group++) pieces[group] = loners[group] = 0
    let parts = 0
    for (let at = 0, column = 0; at < area; at++, column = column + 1 === columns ? 0 : column + 1) {
      if (cells[at] === 0) continue
      const group = groups[cells[at]]
      const left = Number(column > 0 && groups[cells[at - 1]] === group)
      const above = Number(at >= columns && groups[cells[at - columns]] === group)
      const right = Number(column + 1 < columns && groups[cells[at + 1]] === group)
      const below = Number(at + columns < area && groups[cells[at + columns]] === group)
      pieces[group]++
      loners[group] += 1 - (left | above | right | below)
      // Euler's formula counts the groups with no search: pieces, less touching pairs, plus 2x2 blocks.
      parts += 1 - left - above + Number((left & above) === 1 && groups[cells[at - columns - 1]] === group)
    }
    let saved = 1
    for (let group = 2; group < groups.length; group++) if (pieces[group] > pieces[saved]) saved = group
    let worth = points(Math.max(2, pieces[saved])) - PER_GROUP * parts
    for (let group = 1; group < groups.length; group++) {
      if (group !== saved) worth -= PER_LONER * loners[group]
      if (pieces[group] === 1) worth -= PER_LAST_OF_A_COLOR
    }
    return worth
  }
}
