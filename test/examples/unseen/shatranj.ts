import { Game } from "gridrules"
import {
  army,
  chessboard,
  compass,
  diagonal,
  downTo,
  empty,
  enemy,
  farRow,
  forward,
  forwardDiagonal,
} from "gridrules/rules"
import { layout, leap, loseOn, loseWhenStuck, orthogonal, promote, ride, royal, step } from "gridrules/rules"

const pieces = army(["White", "Black"], {
  king: step(compass),
  ferz: step(diagonal),
  rook: ride(orthogonal),
  alfil: leap(2, 2),
  knight: leap(1, 2),
  pawn: [step(forward, { onto: empty }), step(forwardDiagonal, { onto: enemy })],
})
const board = layout("rnakfanr/pppppppp/8/8/8/8/PPPPPPPP/RNAKFANR")
const bareKing = loseOn(downTo(1), { afterReply: true, ifBoth: "draw" })
export default Game.make({
  name: "shatranj",
  size: "8x8",
  rules: [chessboard, pieces, board, promote("pawn", farRow, "ferz"), royal("king"), bareKing, loseWhenStuck],
})
