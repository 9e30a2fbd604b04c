import { Game } from "gridrules"
import { alternate, drawWhenStuck, line, movesAreFinal, place } from "gridrules/rules"

/** Three in a row, on any board from 3x3 to 8x8. */
export const ticTacToe = Game.make({
  name: "tic-tac-toe",
  description: "Take turns to place a mark. Three in a row, a column or a diagonal win.",
  size: { rows: 3, columns: 3 },
  sides: { min: 3, max: 8 },
  rules: [alternate("X", "O"), place(), line(3), drawWhenStuck, movesAreFinal],
})
