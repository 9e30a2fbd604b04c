// A built-in game changed by one rule: tic-tac-toe in which a mark falls to the bottom of its column.
//
//   gridrules play examples/variants/falling-marks.ts --size 4x5
import { Game } from "gridrules"
import { ticTacToe } from "gridrules/games"
import { gravity } from "gridrules/rules"

const name = "falling-marks"
const description = "Tic-tac-toe in which a mark falls to the bottom of its column."
export default Game.variant(ticTacToe, { name, description, after: { place: gravity() } })
