import { Ending, Rule } from "gridrules"
import { onlyPlaces } from "../turns/takeTurns.js"
import { groupTable, ownerTable } from "../traits.js"
import { linePromise } from "./linePromise.js"

/**
 * Some marks of a kind, adjacent in a row, a column or a diagonal, win for their owner. Marks that belong to nobody win
 * for the mover. Only lines through the cells that the move changed are looked for.
 *
 * ```text
 * X O .
 * . X O     X wins with line(3)
 * . . X
 * ```
 *
 * @category endings
 */
export const line = (
  length: number,
  options: {
    /** If true, a longer line does not win. */
    readonly exact?: boolean
  } = {},
): Rule.Rule =>
  Rule.make("line", {
    link: (draft, linker) => {
      if (!Number.isInteger(length) || length < 1)
        linker.refuse(`"line" was given ${length}: use a whole number from 1.`)
      const { cells, grid } = draft
      const [groups, owners] = [groupTable(linker.parts.cells), ownerTable(linker)]
      const longest = options.exact ? length : grid.area

      /** The heading, from 0 to 3, of a line through a cell, or -1. */
      const lineThrough = (at: number, firstHeading: number): number => {
        const group = groups[cells[at]]
        if (group === 0) return -1
        for (let heading = firstHeading; heading < 4; heading++) {
          const run = grid.span(cells, groups, group, at, heading)
          if (run >= length && run <= longest) return heading
        }
        return -1
      }
      const winnerOn = (at: number): number => (owners[cells[at]] < 0 ? draft.turn : owners[cells[at]])

      const highlight = (at: number): void => {
        const group = groups[cells[at]]
        for (let heading = lineThrough(at, 0); heading >= 0; heading = lineThrough(at, heading + 1)) {
          const [ahead, behind] = [heading, 7 - heading].map((way) => grid.run(cells, groups, group, at, way))
          for (let i = -behind; i <= ahead; i++) draft.highlight(at + i * grid.strides[heading])
        }
      }

      const end = (): Ending.Ending => {
        let winner = -1
        for (let i = 0; i < draft.changedCount; i++) {
          const at = draft.changedAt(i)
          // If one move completes lines for several players, the mover's counts.
          if (winner !== draft.turn && lineThrough(at, 0) >= 0) winner = winnerOn(at)
        }
        if (winner < 0) return Ending.NONE
        for (let i = 0; draft.isShown && i < draft.changedCount; i++) {
          if (winnerOn(draft.changedAt(i)) === winner) highlight(draft.changedAt(i))
        }
        return Ending.wonBy(winner)
      }

      const start = (typed: boolean): string | undefined => {
        if (!typed || !onlyPlaces(linker)) return undefined
        const winners = linker.parts.players.filter((_, player) =>
          cells.some((code, at) => owners[code] === player && lineThrough(at, 0) >= 0),
        )
        return winners.length < 2
          ? undefined
          : `Play cannot reach this board: ${winners.join(" and ")} each have a line.`
      }

      return { start, end, promise: linePromise(draft, owners, length) }
    },
  })
