// Connect6. It shows that turn order is a rule like any other.
//
//   gridrules play examples/variants/connect6.ts
import { Game } from "gridrules"
import { discs, drawWhenStuck, line, place, takeTurns } from "gridrules/rules"

const turns = takeTurns(["X", "O"], { opening: 1, each: 2 })

export default Game.make({
  name: "connect6",
  description: "The first turn is one stone, and every other turn is two. Six or more in a line win.",
  size: { rows: 19, columns: 19 },
  rules: [turns, discs({ X: "black", O: "white" }), place(), line(6), drawWhenStuck],
})
