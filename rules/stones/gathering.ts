import type { Rule } from "gridrules"
import { centralityOf } from "../measures/centrality.js"
import { leadOf } from "../measures/lead.js"
import { ownerTable } from "../traits.js"

const Worth = { SPREAD: 300, CENTER: 300 } as const

/** Judges a race to bring one's pieces together: by how widely they lie round their own middle, and how near the board's. */
export const byGathering = (draft: Rule.Draft, linker: Rule.Linker): ((player: number) => number) => {
  const { cells, grid } = draft
  const owners = ownerTable(linker)
  const centrality = Float64Array.from(cells, (_, at) => centralityOf(draft, at))
  const worths = new Float64Array(linker.parts.players.length)
  const worthFor = (player: number): number => {
    let [count, rows, columns, squares, central] = [0, 0, 0, 0, 0]
    for (let at = 0; at < grid.area; at++) {
      if (owners[cells[at]] !== player) continue
      const [row, column] = [grid.rowOf[at], grid.columnOf[at]]
      count++
      rows += row
      columns += column
      squares += row * row + column * column
      central += centrality[at]
    }
    if (count === 0) return 0
    const spread = Math.sqrt(count * squares - rows * rows - columns * columns) / count
    // Even a solid block of so many has this spread.
    return (Worth.CENTER * central) / count - Worth.SPREAD * (spread - Math.sqrt((count - 1) / 6))
  }
  return (player) => {
    for (let i = 0; i < worths.length; i++) worths[i] = worthFor(i)
    return leadOf(worths, player)
  }
}
