import { Game } from "gridrules"
import { line, misere as reversed } from "gridrules/rules"
import { ticTacToe } from "./tic-tac-toe.js"

/** Tic-tac-toe in which a line loses. */
export const misere = Game.variant(ticTacToe, {
  name: "misere",
  description: "Tic-tac-toe turned round: whoever makes three in a line loses.",
  replace: { line: reversed(line(3)) },
})
