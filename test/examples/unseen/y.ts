// Y: join all three sides of a triangle of hexagons, with the pie rule.
import { Game } from "gridrules"
import { alternate, connect, drawWhenStuck, hexagons, left, pieRule, place, right, top } from "gridrules/rules"

export default Game.make({
  name: "y",
  size: "9x9",
  rules: [hexagons("triangle"), alternate("X", "O"), place(), pieRule, connect([top, left, right]), drawWhenStuck],
})
