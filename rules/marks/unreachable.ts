import { Direction, type Rule } from "gridrules"
import { Pull } from "../falling/gravity.js"
import { nameOf } from "../nameOf.js"
import { ownerTable } from "../traits.js"
import { TurnOrder } from "../turns/takeTurns.js"
import { markCounts, marksCountMoves, onlyPlaces } from "./placing.js"

/**
 * The hooks that point out a board on which play has gone on after a line was made. Where moves only add pieces, the
 * last of them made every line there is.
 */
export const unreachable = (
  draft: Rule.Draft,
  linker: Rule.Linker,
  isInLine: (at: number) => boolean,
): Pick<Rule.Hooks, "start" | "warn"> => {
  const { players, facts } = linker.parts
  const [owners, isCertain] = [ownerTable(linker), onlyPlaces(linker)]
  const inLines = (): Array<number> => Array.from(draft.cells.keys()).filter(isInLine)
  const ownerOf = (at: number): number => owners[draft.cells[at]]

  const start = (typed: boolean): string | undefined => {
    const held = typed && isCertain() && marksCountMoves(linker) ? inLines().map(ownerOf) : []
    const winners = players.filter((_, player) => held.includes(player))
    return winners.length < 2 ? undefined : `Play cannot reach this board: ${winners.join(" and ")} each have a line.`
  }

  const movedLast = (player: number): boolean => {
    const before = markCounts(draft, linker).map((count, who) => count - Number(who === player))
    return TurnOrder.in(facts).every((standings) => standings(before).some(({ turn }) => turn === player))
  }

  const upward = Pull.in(facts).map((toward) => Direction.heading[Direction.opposite(toward)])
  const isBuried = (at: number): boolean => {
    const above = upward.length === 1 ? draft.grid.neighbor(at, upward[0]) : -1
    return above >= 0 && ownerOf(above) >= 0
  }

  const warn = (): Array<string> => {
    const cells = isCertain() ? inLines() : []
    if (cells.length === 0) return []
    const winner = ownerOf(cells[0])
    if (winner >= 0 && marksCountMoves(linker) && !movedLast(winner)) {
      return [`Play cannot reach this board: by the number of marks, a move was made after ${players[winner]} had won.`]
    }
    const madeThemAll = (last: number): boolean =>
      !isBuried(last) &&
      draft.attempt(() => {
        draft.set(last, 0)
        return !cells.some(isInLine)
      })
    return cells.some(madeThemAll)
      ? []
      : [
          `Play cannot reach this board: whichever mark came last, a line such as the one on ${nameOf(draft, cells[0])} stood before it.`,
        ]
  }

  return { start, warn }
}
