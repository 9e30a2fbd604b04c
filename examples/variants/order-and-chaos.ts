// Order and Chaos. It shows players with different goals, and marks that belong to nobody.
//
//   gridrules play examples/variants/order-and-chaos.ts
import { Game, Outcome, Rule } from "gridrules"
import { line, marks, placeAny, takeTurns } from "gridrules/rules"

const fiveForOrder = Rule.mapOutcome(line(5, { exact: true }), (outcome) =>
  outcome._tag === "Won" ? Outcome.won("Order", outcome.cells) : outcome,
)

const fullForChaos = Rule.whenStuck("fullForChaos", () => Outcome.won("Chaos"))

export default Game.make({
  name: "order-and-chaos",
  description: "Each player puts down X or O. Exactly five in a line win for Order, and a full board for Chaos.",
  size: { rows: 6, columns: 6 },
  rules: [takeTurns(["Order", "Chaos"]), marks(["X", "O"], { shared: true }), placeAny(), fiveForOrder, fullForChaos],
})
