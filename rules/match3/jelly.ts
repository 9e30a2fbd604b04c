import { type Board, BoardSize, Declare, GameEvent, Rule } from "gridrules"
import { Cleared } from "../matching/Clearing.js"
import { afterClear } from "../needs.js"
import { hasTrait } from "../traits.js"

/**
 * The layers of jelly under each cell.
 *
 * @category match-3
 */
export const Jelly: Declare.Underlay<"jelly"> = Declare.underlay("jelly", {
  label: "Jelly",
  color: "pink",
  about: "Match a candy on it to wipe a layer.",
})

/**
 * A cell lost a layer of jelly. The amount is how many it has left.
 *
 * @category events
 */
export const Wiped: GameEvent.Kind<"Wiped", "note"> = GameEvent.kind("Wiped", "note")

const losesALayerACandy: Rule.Law = {
  name: "jelly loses a layer for each candy that is cleared on it",
  on: "move",
  holds: ({ before, after, events }) => {
    const cleared = events.filter(({ _tag }) => _tag === Cleared.name).flatMap(GameEvent.cells)
    return before.positions.every((at) => {
      const count = cleared.filter(({ row, column }) => row === at.row && column === at.column).length
      return after.under(Jelly, at) === Math.max(0, before.under(Jelly, at) - count)
    })
  },
}

/**
 * Jelly lies under some cells, in so many layers, and loses one each time that a candy there is matched or hit.
 *
 * @category match-3
 */
export const jelly = (layers: Board.Board<number>): Rule.Rule<typeof Jelly | typeof Wiped, never, "Cleared"> =>
  Rule.make("jelly", {
    gives: [Jelly, Wiped],
    needs: [afterClear],
    laws: [losesALayerACandy],
    link: (draft, linker) => {
      const [plane, cleared, wiped] = [linker.plane(Jelly), linker.listen(Cleared), linker.channel(Wiped)]
      const [holes, counts] = [linker.table((kind) => hasTrait(kind, "hole")), Array.from(layers)]
      const [own, board] = [BoardSize.toText(layers.size), BoardSize.toText(draft.size)]
      return {
        start: (): string | undefined => {
          if (own !== board)
            return `The jelly is ${own}, but the board is ${board}. Give "jelly" a digit for each cell.`
          const wrong = draft.size.positions.find((_, at) => counts[at] > 0 && holes[draft.cells[at]] === 1)
          if (wrong !== undefined) {
            const where = `Row ${wrong.row + 1}, column ${wrong.column + 1} (${String(wrong)})`
            return `${where} has jelly on a hole, where no candy can ever be. Write 0 there in "jelly".`
          }
          counts.forEach((count, at) => draft.setUnder(plane, at, count))
          return undefined
        },
        step: (): void => {
          while (cleared.next()) {
            const left = draft.under(plane, cleared.at) - 1
            if (left < 0) continue
            draft.setUnder(plane, cleared.at, left)
            draft.note(wiped, cleared.at, left)
          }
        },
      }
    },
  })
