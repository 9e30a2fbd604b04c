import { InvalidMove, Move, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { nameOf } from "../nameOf.js"
import { own, type Where } from "../words/zones.js"
import { tablesOf } from "../words/ZoneTable.js"
import { Captured } from "./troops.js"

/**
 * Taking a piece off the board, written as its cell.
 *
 * @category moves
 */
export const Lift: Move.Kind<"Lift", "cell"> = Move.kind("Lift", "cell")

/**
 * A move takes one piece of a zone off the board: by default, one of the mover's own.
 *
 * @category moves
 */
export const lift = (pieces: Where = own): Rule.Rule<typeof Lift | typeof Captured, InvalidMove> =>
  Rule.make("lift", {
    gives: [Lift, Captured],
    says: does("removes"),
    link: (draft, linker) => {
      const { cells } = draft
      const [zones, captured] = [tablesOf("lift", pieces, linker), linker.channel(Captured)]
      return {
        guard: {
          on: Lift,
          allows: (at) => cells[at] !== 0 && zones[draft.turn].has(at, cells[at]),
          refuse: (at) => new InvalidMove({ message: `There is no piece on ${nameOf(draft, at)} that you may lift.` }),
        },
        move: { kind: Lift, play: (at) => draft.remove(captured, at) },
      }
    },
  })
