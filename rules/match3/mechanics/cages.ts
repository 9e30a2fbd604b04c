import { type Board, BoardSize, Declare, GameEvent, Rule } from "gridrules"
import { measuring, needsJudge } from "../../endings/goals.js"
import { aimUnder, layersUnder } from "../goalKinds.js"
import { reachOf, warnOf } from "../reach.js"
import { Hit, Matched } from "../../matching/Clearing.js"
import { afterClear } from "../../needs.js"
import { Holds, indexOf } from "../../facets/places.js"
import { hasColor, hasTrait, isLoose } from "../../traits.js"
import { CAGE } from "./pictures.js"

/**
 * The layers of the cage on each cell.
 *
 * @category mechanics
 */
export const Cages: Declare.Underlay<"cages"> = Declare.underlay("cages", {
  label: "Cage",
  color: "gray",
  cover: { picture: CAGE },
  about: "Its candy cannot move. Match that candy, or blast it, to open a layer.",
})

/**
 * A cage lost a layer. The amount is how many it has left.
 *
 * @category events
 */
export const Uncaged: GameEvent.Kind<"Uncaged", "note"> = GameEvent.kind("Uncaged", "note")

const holdsUntilOpen: Rule.Law = {
  name: "a cage keeps its piece, and loses a layer for each step that matches or hits it",
  on: "move",
  holds: ({ before, after, events }) => {
    const layers = before.positions.map((at) => before.under(Cages, at))
    const isKept = events.every((event) => {
      const cells = GameEvent.cells(event).map(indexOf)
      if (event._tag === Matched.name || event._tag === Hit.name) layers[cells[0]] = Math.max(0, layers[cells[0]] - 1)
      return event.action === "note" || event.action === "change" || cells.every((at) => layers[at] === 0)
    })
    return isKept && after.positions.every((at, i) => after.under(Cages, at) === layers[i])
  },
}

/**
 * Some pieces are in cages of so many layers. A caged candy matches, but neither moves nor falls. A match or a blast takes
 * one layer, and leaves the candy. It belongs after `clear`, and before the fall.
 *
 * @category mechanics
 */
export const cages = (
  layers: Board.Board<number>,
): Rule.Rule<typeof Cages | typeof Uncaged, never, "Cleared" | "Fell"> =>
  Rule.make("cages", {
    gives: [Cages, Uncaged],
    needs: [afterClear, Declare.need("Fell", { place: "later", optional: true })],
    says: [Holds.of(Cages)],
    laws: [holdsUntilOpen],
    link: (draft, linker) => {
      const [plane, reached, uncaged] = [linker.plane(Cages), linker.listen(Matched, Hit), linker.channel(Uncaged)]
      const [own, board] = [BoardSize.toText(layers.size), BoardSize.toText(draft.size)]
      const counts = Array.from(layers)
      const [loose, holes] = [linker.table(isLoose), linker.table((kind) => hasTrait(kind, "hole"))]
      return {
        prepare: (): string | undefined => {
          if (own !== board)
            return `The cages are ${own}, but the board is ${board}. Give "cages" a digit for each cell.`
          counts.forEach((count, at) => draft.setUnder(plane, at, count))
          return undefined
        },
        start: (_typed, _isFirstGiven, isUnderWay): string | undefined => {
          const isWrong = (code: number): boolean => (isUnderWay ? holes[code] === 1 : loose[code] === 0)
          const at = draft.size.positions.find((_, i) => counts[i] > 0 && isWrong(draft.cells[i]))
          if (at === undefined) return undefined
          const { symbol, label } = linker.parts.cells[draft.cells[indexOf(at)]]
          const where = `Row ${at.row + 1}, column ${at.column + 1} (${String(at)})`
          return `${where} has a cage on "${symbol}" (${label}), but a cage holds a candy. Write 0 there in "cages", or ? on the board.`
        },
        step: (): void => {
          while (reached.next()) {
            const left = draft.under(plane, reached.at) - 1
            if (left < 0) continue
            draft.setUnder(plane, reached.at, left)
            draft.note(uncaged, reached.at, left)
          }
        },
      }
    },
  })

const CagesLeft = Declare.counter("cagesLeft", {
  label: "Cage layers",
  role: "goal",
  look: Cages.cover,
})

/**
 * The goal of opening all the cages. It counts layers.
 *
 * @category goals
 */
export const clearCages: Rule.Rule<Declare.Counter<"cagesLeft">, never, "goals" | "cages"> = Rule.make("clearCages", {
  gives: [CagesLeft],
  needs: [needsJudge, Declare.need(Cages.name, { cure: "add cages(layers)" })],
  says: [aimUnder(CagesLeft, Cages)],
  link: (draft, linker) => {
    const [plane, colored] = [linker.plane(Cages), linker.table(hasColor)]
    const warnAt = (): Array<Rule.Warning> => {
      const { matches } = reachOf(draft, linker)
      return warnOf(
        draft,
        (at) => draft.under(plane, at) > 0 && !(matches(at) && colored[draft.cells[at]] === 1),
        (cells) => `No match can take in ${cells}, so only a blast can open a cage there.`,
      )
    }
    return { ...measuring(draft, linker.slot(CagesLeft), layersUnder(draft, plane)), warnAt }
  },
})
