// Tic-tac-toe in which the first mark may not go in the centre. It shows a rule with an error of its own.
//
//   gridrules play examples/variants/barred-center.ts
import * as Data from "effect/Data"
import { Game, type Position, Rule } from "gridrules"
import { ticTacToe } from "gridrules/games"
import { Place } from "gridrules/rules"

/** The first mark of the game was put in the centre. */
export class CenterBarred extends Data.TaggedError("CenterBarred")<{ readonly message: string }> {}

// A side of even length has two middle cells.
const isCentral = ({ row, column, size }: Position.Position): boolean =>
  Math.abs(2 * row + 1 - size.rows) <= 1 && Math.abs(2 * column + 1 - size.columns) <= 1

const barCenter = Rule.forbid("barCenter", {
  on: Place,
  when: (view, { at }) => isCentral(at) && view.positions.every(view.isEmpty),
  error: () => new CenterBarred({ message: "The first mark may not go in the centre. Choose another cell." }),
})

export default Game.variant(ticTacToe, {
  name: "barred-center",
  description: "Tic-tac-toe in which the first mark may not go in the centre.",
  add: [barCenter],
})
