// Hexxagon: a piece copies itself to a neighbour or jumps two cells, and turns the enemies beside it.
import { Game } from "gridrules"
import * as R from "gridrules/rules"

const onto = R.empty
const piece = [R.copy(R.step(R.touching, { onto })), R.leap(0, 2, { onto }), R.leap(1, 1, { onto })]
const board = R.hexagons("hexagon", { without: R.cells("e4 d6 f5") })
const start = R.layout("4R3B/9/9/9/B7R/9/9/9/R3B4")
const rules = [board, R.army(["Red", "Blue"], { piece }), start, R.convertNeighbors(), R.passWhenStuck, R.mostPieces]

export default Game.make({ name: "hexxagon", size: "9x9", rules })
