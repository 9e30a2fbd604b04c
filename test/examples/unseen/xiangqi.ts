// The moves of Xiangqi. Its rules on perpetual check and chase are left out.
import { Game } from "gridrules"
import { army, cells, coordinates, diagonal, drawOn, empty, enemy, farRows, forward } from "gridrules/rules"
import { homeRows, hop, layout, loseWhenStuck, not, orthogonal, outward, repetition, ride } from "gridrules/rules"
import { royal, sequence, sideways, step } from "gridrules/rules"

const palace = cells("d1-f3 d8-f10")
const pieces = army(["Red", "Black"], {
  king: [step(orthogonal, { onto: palace }), ride(forward, { onto: "king" })],
  advisor: step(diagonal, { onto: palace }),
  elephant: ride(diagonal, { exactly: 2, onto: homeRows(5) }),
  horse: sequence(step(orthogonal, { onto: empty }), step(outward)),
  rook: ride(orthogonal),
  cannon: [
    ride(orthogonal, { onto: empty }),
    hop(orthogonal, { over: not(empty), takes: false, flying: true, onto: enemy }),
  ],
  pawn: [step(forward), step(sideways, { from: farRows(5) })],
})
const board = layout("rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR")
export default Game.make({
  name: "xiangqi",
  size: "10x9",
  rules: [coordinates({ origin: "bottom" }), pieces, board, royal("king"), drawOn(repetition(3)), loseWhenStuck],
})
