import { type Cell, Rule } from "gridrules"
import { clearingOf } from "../../matching/Clearing.js"
import { Made } from "../../matching/Made.js"
import type { Run } from "../../matching/Runs.js"
import { birthsOf, type SpecialOptions } from "./Births.js"
import { blaster } from "./blasts.js"
import { bringing } from "../../facets/goals.js"
import { candyKind, dressTable, isTagged } from "../kinds.js"
import { amongSpecials, Rank, type SpecialNeeds } from "./order.js"
import * as Piece from "../Piece.js"
import { echoes, firedIn, near, stepsOf } from "./replay.js"

const KINDS = Piece.colors.map((color) =>
  candyKind(Piece.Wrapped(color), { suffix: "!", noun: "wrapped", trim: "wrapper" }),
)

const blastsTwice: Rule.Law = {
  name: "a wrapped candy clears the cells around it, and again in the next step",
  on: "move",
  holds: (evidence) =>
    stepsOf(evidence).every((step, _, steps) =>
      firedIn(step, isTagged("Wrapped")).every(
        (at) => step.reached(near(at, 1, 1)) && echoes(steps, step, near(at, 1, 1)),
      ),
    ),
}

/**
 * An L, a T or a + leaves a wrapped candy, `o!`. When it is matched or hit it clears the 3x3 cells around it, and the
 * same cells again after the fall.
 *
 * ```text
 * o . .      .  . .
 * o . .  to  .  . .
 * o o o      o! . .
 * ```
 *
 * @category match-3
 */
export const wrapped = ({ births = true }: SpecialOptions = {}): Rule.Rule<
  Cell.Kind<Piece.Piece> | typeof Made,
  never,
  SpecialNeeds
> =>
  Rule.make("wrapped", {
    gives: [...KINDS, Made],
    needs: amongSpecials,
    says: [Rank.of({ rule: "wrapped", rank: 20 }), ...bringing(births, KINDS)],
    laws: [blastsTwice],
    link: (draft, linker) => {
      const [clearing, blast, born] = [clearingOf(linker), blaster(draft, linker), birthsOf(draft, linker)]
      // A first blast clears its own candy, so another step always follows, and none is left over when the move ends.
      const pending: Array<number> = []
      const fire = (at: number): void => {
        blast(at, 1, 1)
        pending.push(at)
      }
      for (const { value } of KINDS) clearing.onFire(linker.code(value), fire)

      const codes = dressTable(linker, Piece.Wrapped)
      const earned = (run: Run): number => {
        for (let i = 0, at = run.start; run.across && i < run.length; i++, at++) {
          if (clearing.crossing(run, at) !== undefined) return codes[draft.cells[at]]
        }
        return 0
      }
      return {
        step: (): void => {
          if (births && clearing.runCount > 1) born.award(earned)
          if (pending.length === 0) return
          if (draft.step > 1) for (const at of pending) blast(at, 1, 1)
          pending.length = 0
        },
      }
    },
  })
