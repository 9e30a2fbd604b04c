import { Ending, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { checkIfBoth, decided, type IfBoth } from "../endings/verdict.js"
import { groupTable, ownerTable } from "../traits.js"
import { linePromise } from "./linePromise.js"
import { lineStrategy } from "./lineStrategy.js"
import { unreachable } from "./unreachable.js"

/**
 * Some marks of a kind, adjacent in a row, a column or a diagonal, win for their owner. Marks that belong to nobody win
 * for the mover. Lines are looked for only where the board has changed.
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
    /** Who wins when one move makes lines for the mover and for another. By default the mover. */
    readonly ifBoth?: IfBoth
  } = {},
): Rule.Rule =>
  Rule.make("line", {
    says: does("nothing"),
    link: (draft, linker) => {
      if (!Number.isInteger(length) || length < 1)
        linker.refuse(`"line" was given ${length}: use a whole number from 1.`)
      const { exact = false, ifBoth = "mover" } = options
      checkIfBoth("line", ifBoth, linker)
      const { cells, grid } = draft
      const watch = linker.watch()
      const [groups, owners] = [groupTable(linker.parts.cells), ownerTable(linker)]
      const longest = exact ? length : grid.area

      /** For each cell, a bit for each heading along which the board has room for a line. */
      const roomy = new Uint8Array(grid.area).map((_, at) =>
        [0, 1, 2, 3].reduce(
          (bits, way) => bits | (Number(grid.room(at, way) + grid.room(at, 7 - way) >= length - 1) << way),
          0,
        ),
      )

      /** The heading, from 0 to 3, of a line through a cell, or -1. */
      const lineThrough = (at: number, firstHeading: number): number => {
        const group = groups[cells[at]]
        if (group === 0) return -1
        for (let heading = firstHeading, fits = roomy[at] >> heading; fits !== 0; heading++, fits >>= 1) {
          if ((fits & 1) === 0) continue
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

      /** The first `found` are the cells that this move has put in a line. */
      const inLines: Array<number> = []
      let found = 0
      const look = (at: number): void => {
        if (lineThrough(at, 0) >= 0) inLines[found++] = at
      }

      const verdict = (): Ending.Ending => {
        let moverWins = false
        let other = -1
        for (let i = 0; i < found; i++) {
          if (winnerOn(inLines[i]) === draft.turn) moverWins = true
          else other = Math.max(other, winnerOn(inLines[i]))
        }
        const ending = decided(draft.turn, moverWins, other, ifBoth)
        for (let i = 0; draft.isShown && i < found; i++) {
          if (winnerOn(inLines[i]) === Ending.winner(ending)) highlight(inLines[i])
        }
        return ending
      }

      const end = (): Ending.Ending => {
        found = 0
        for (let i = watch.look() - 1; i >= 0; i--) {
          const at = watch.cell(i)
          // A mark that goes can leave a line that was too long just long enough.
          if (exact && draft.before(at) !== 0) grid.forEachNear(at, 1, 1, look)
          else look(at)
        }
        if (found > 0) return verdict()
        watch.rest()
        return Ending.NONE
      }

      const doubts = unreachable(draft, linker, (at) => lineThrough(at, 0) >= 0)
      const strategy = (): Rule.Strategy | undefined => lineStrategy(draft, linker, length, exact)
      return { ...doubts, end, promise: linePromise(draft, owners, length), strategy }
    },
  })
