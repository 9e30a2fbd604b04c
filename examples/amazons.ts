import { Cell, Game } from "gridrules"
import { army, chessboard, compass, empty, layout, loseWhenStuck, ride, sequence, shoot } from "gridrules/rules"

const arrow = Cell.kind("arrow", { symbol: "x", look: { shape: "burst", color: "red" } })
const moves = sequence(ride(compass, { onto: empty }), shoot(arrow, compass))
const pieces = army(["White", "Black"], { amazon: { moves, figure: "queen" } })

/** The Game of the Amazons. */
export const amazons = Game.make({
  name: "amazons",
  description: "Move an amazon as a queen, then shoot an arrow the same way. A player with no move loses.",
  size: { rows: 10, columns: 10 },
  rules: [chessboard, pieces, layout("3B2B3/10/10/B8B/10/10/W8W/10/10/3W2W3"), loseWhenStuck],
})
