import { Declare, InvalidMove, type Move, Rule } from "gridrules"
import { Place } from "../marks/place.js"
import { listed, nameOf } from "../nameOf.js"
import type { Where } from "../words/zones.js"
import { tablesOf } from "../words/ZoneTable.js"

const OpeningLeft = Declare.counter("openingLeft")

/**
 * The first moves of a game are bound to some zones, one each: the cell that the move names, or goes to, must lie there.
 * If rules are given, those moves are theirs alone, and theirs cannot be made afterwards. A game from a typed board is
 * past its opening, unless that board is empty or full.
 *
 * `opening([center])` makes the first stone go in the middle. `opening([corners, nextTo(empty)], lift())` starts a game
 * by lifting two.
 *
 * @category turns
 */
export const opening = <const R extends ReadonlyArray<Rule.Any>>(
  zones: ReadonlyArray<Where>,
  ...rules: R
): Rule.Rule<
  Rule.Gives<R[number]> | typeof OpeningLeft,
  Rule.Error<R[number]> | InvalidMove,
  Rule.Needs<R[number]>
> => {
  const own = rules.flatMap(({ gives }) => gives).filter((it): it is Move.Kind => it._tag === "MoveKind")
  const inPhase = Rule.phase(
    "openingMoves",
    ({ slots }, linker) => {
      const left = linker.slot(OpeningLeft)
      return () => slots[left] > 0
    },
    rules,
  )

  const binding = Rule.make("openingZones", {
    gives: [{ ...OpeningLeft, initial: zones.length }],
    link: (draft, linker) => {
      const { cells, counts, slots } = draft
      const [left, tables] = [linker.slot(OpeningLeft), zones.map((zone) => tablesOf("opening", zone, linker))]
      const isTheirs = linker.parts.moves.map(({ name }) => own.length === 0 || own.some((kind) => kind.name === name))
      const operands = linker.parts.moves.map(({ gesture }) =>
        gesture === "fromTo" ? 1 : gesture === "cell" || gesture === "piece" ? 0 : -1,
      )
      const isInZone = (at: number): boolean => tables[zones.length - slots[left]][draft.turn].has(at, cells[at])
      const allows = (a: number, b: number): boolean => {
        if (slots[left] === 0) return true
        const operand = operands[draft.moveKind]
        return isTheirs[draft.moveKind] && (operand < 0 || isInZone(operand === 0 ? a : b))
      }
      const refuse = (): InvalidMove => {
        const kind = Math.max(
          0,
          operands.findIndex((operand, i) => operand === 0 && isTheirs[i]),
        )
        const open = Array.from(cells.keys()).filter((at) =>
          operands[kind] === 0 ? draft.allows(kind, at, 0) : isInZone(at),
        )
        const where = open.length > 0 ? ` Choose ${listed(open.map((at) => nameOf(draft, at)))}.` : ""
        return new InvalidMove({ message: `That move is not allowed in the opening.${where}` })
      }
      return {
        start: (typed): undefined => {
          if (typed && counts[0] > 0 && counts[0] < cells.length) slots[left] = 0
        },
        warn: () =>
          slots[left] === 0 && own.some(({ name }) => name === Place.name) && cells.length - counts[0] < zones.length
            ? ["A given board is past the opening, so no more pieces are put down. To start within it, give the moves."]
            : [],
        guard: { allows, refuse },
        tally: (): void => {
          if (draft.moveKind >= 0 && slots[left] > 0) slots[left]--
        },
      }
    },
  })
  return Rule.all("opening", [inPhase, binding])
}
