// Breakthrough. It shows the shortest game of pieces: an army, a line-up and an ending.
//
//   gridrules play examples/variants/breakthrough.ts
import { Game, Move } from "gridrules"
import { army, empty, farRow, forward, forwardDiagonal, homeRows, lineUp, loseWhenStuck } from "gridrules/rules"
import { reaching, step, winOn } from "gridrules/rules"

const pawn = [step(forward, { onto: empty }), step(forwardDiagonal)]
const pawns = army(["X", "O"], { pawn }, { move: Move.kind("Advance", "fromTo") })
const rules = [pawns, lineUp("pawn", homeRows(2)), winOn(reaching(farRow)), loseWhenStuck]
const description =
  "A pawn steps straight or diagonally forward, and captures only diagonally. Reach the far row to win."

export default Game.make({ name: "breakthrough", description, size: "8x8", sides: { min: 4, max: 26 }, rules })
