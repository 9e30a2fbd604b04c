// Havannah: win with a bridge between two corners, a fork to three sides, or a ring.
import { Game } from "gridrules"
import { alternate, and, corners, drawWhenStuck, edge, encircling, hexagons, joining, not } from "gridrules/rules"
import { pieRule, place, winOn } from "gridrules/rules"

const [bridge, fork] = [joining(corners, { atLeast: 2 }), joining(and(edge, not(corners)), { atLeast: 3 })]
const rules = [hexagons("hexagon"), alternate("X", "O"), place(), pieRule, winOn([bridge, fork, encircling()])]

export default Game.make({ name: "havannah", size: "15x15", rules: [...rules, drawWhenStuck] })
