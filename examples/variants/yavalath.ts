// Yavalath, which Cameron Browne's program Ludi invented. It shows the rules for lines on a board of hexagons.
//
//   gridrules play examples/variants/yavalath.ts
import { Game } from "gridrules"
import { discs, drawWhenStuck, hexagons, line, misere, place, takeTurns } from "gridrules/rules"

const players = [takeTurns(["X", "O"]), discs({ X: "white", O: "black" })]

export default Game.make({
  name: "yavalath",
  description: "Four in a line win, but three in a line lose.",
  size: { rows: 9, columns: 9 },
  rules: [hexagons("hexagon"), ...players, place(), line(4), misere(line(3)), drawWhenStuck],
})
