// A line game for three. Nothing in the engine assumes that there are two players.
//
//   gridrules play examples/variants/three-players.ts
import { Game } from "gridrules"
import { alternate, drawWhenStuck, line, place } from "gridrules/rules"

export default Game.make({
  name: "three-players",
  description: "X, O and Y take turns to place a mark. Three in a row, a column or a diagonal win.",
  size: { rows: 5, columns: 5 },
  rules: [alternate("X", "O", "Y"), place(), line(3), drawWhenStuck],
})
