import type { Rule } from "gridrules"
import { groupTable } from "../traits.js"

/** Counts the pieces of each group on the board, into an array that is reused. Entry 0 is of no use. */
export const census = (draft: Rule.Draft, linker: Rule.Linker): (() => Int32Array) => {
  const groups = groupTable(linker.parts.cells)
  const counts = new Int32Array(groups.length)
  return () => {
    for (let group = 0; group < counts.length; group++) counts[group] = 0
    for (let code = 0; code < groups.length; code++) counts[groups[code]] += draft.counts[code]
    return counts
  }
}
