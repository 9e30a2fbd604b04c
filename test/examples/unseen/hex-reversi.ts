// Reversi on a hexagon of hexagons, from a ring of six discs round the centre.
import { Game } from "gridrules"
import { alternate, flank, hexagons, layout, mostPieces, passWhenStuck, place } from "gridrules/rules"

const start = layout("9/9/9/4XO3/3O1X3/3XO4/9/9/9")

export default Game.make({
  name: "hex-reversi",
  size: "9x9",
  rules: [hexagons("hexagon"), alternate("X", "O"), start, place(), flank, passWhenStuck, mostPieces],
})
