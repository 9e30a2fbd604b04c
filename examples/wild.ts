import { Game } from "gridrules"
import { drawWhenStuck, line, marks, placeAny, takeTurns } from "gridrules/rules"

/** Tic-tac-toe in which each move puts down either mark. */
export const wild = Game.make({
  name: "wild",
  description: "Put down either mark. Whoever completes three of a kind in a line wins.",
  size: { rows: 3, columns: 3 },
  sides: { min: 3, max: 8 },
  rules: [takeTurns(["X", "O"]), marks(["X", "O"], { shared: true }), placeAny(), line(3), drawWhenStuck],
})
