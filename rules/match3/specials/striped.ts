import { type Cell, Rule } from "gridrules"
import { clearingOf } from "../../matching/Clearing.js"
import { Made } from "../../matching/Made.js"
import type { Run } from "../../matching/Runs.js"
import { birthsOf, type SpecialOptions } from "./Births.js"
import { blaster, WHOLE } from "./blasts.js"
import { bringing } from "../../facets/goals.js"
import { candyKind, dressTable, isTagged } from "../kinds.js"
import { amongSpecials, Rank, type SpecialNeeds } from "./order.js"
import * as Piece from "../Piece.js"
import { firedIn, near, stepsOf } from "./replay.js"

const ROWS = Piece.colors.map((color) =>
  candyKind(Piece.Striped(color, "row"), { suffix: "-", noun: "row stripe", trim: "stripes-across" }),
)
const COLUMNS = Piece.colors.map((color) =>
  candyKind(Piece.Striped(color, "column"), { suffix: "|", noun: "column stripe", trim: "stripes-down" }),
)

const clearsItsLine: Rule.Law = {
  name: "a striped candy clears its line",
  on: "move",
  holds: (evidence) =>
    stepsOf(evidence).every((step) =>
      firedIn(step, isTagged("Striped")).every((at) =>
        step.reached(ROWS.some((kind) => kind === step.kindAt(at)) ? near(at, 0, WHOLE) : near(at, WHOLE, 0)),
      ),
    ),
}

/**
 * Four in a line leave a striped candy, which fires across that line. When it is matched or hit, `o-` clears its row
 * and `o|` its column.
 *
 * ```text
 * o o o o  to  . . o| .
 * ```
 *
 * @category match-3
 */
export const striped = ({ births = true }: SpecialOptions = {}): Rule.Rule<
  Cell.Kind<Piece.Piece> | typeof Made,
  never,
  SpecialNeeds
> =>
  Rule.make("striped", {
    gives: [...ROWS, ...COLUMNS, Made],
    needs: amongSpecials,
    says: [Rank.of({ rule: "striped", rank: 10 }), ...bringing(births, [...ROWS, ...COLUMNS])],
    laws: [clearsItsLine],
    link: (draft, linker) => {
      const [clearing, blast, born] = [clearingOf(linker), blaster(draft, linker), birthsOf(draft, linker)]
      for (const { value } of ROWS) clearing.onFire(linker.code(value), (at) => blast(at, 0, WHOLE))
      for (const { value } of COLUMNS) clearing.onFire(linker.code(value), (at) => blast(at, WHOLE, 0))

      const forRow = dressTable(linker, (color) => Piece.Striped(color, "row"))
      const forColumn = dressTable(linker, (color) => Piece.Striped(color, "column"))
      const earned = ({ length, across, start }: Run): number =>
        length < 4 ? 0 : (across ? forColumn : forRow)[draft.cells[start]]
      return births ? { step: () => born.award(earned) } : {}
    },
  })
