// Ataxx. It shows a piece that is copied, and one of the effects of arriving.
//
//   gridrules play examples/variants/ataxx.ts
import { Game } from "gridrules"
import { army, compass, convertNeighbors, copy, downTo, empty, layout, leap, loseOn, mostPieces } from "gridrules/rules"
import { passWhenStuck, step } from "gridrules/rules"

const jumps = [0, 1, 2].map((across) => leap(2, across, { onto: empty }))
const pieces = army(["X", "O"], { disc: [copy(step(compass, { onto: empty })), ...jumps] }, { colors: ["red", "blue"] })

export default Game.make({
  name: "ataxx",
  description: "Copy a disc to a cell next to it, or jump two. The enemies around it turn. The most discs win.",
  size: { rows: 7, columns: 7 },
  rules: [pieces, layout("X5O/7/7/7/7/7/O5X"), convertNeighbors(), loseOn(downTo(0)), passWhenStuck, mostPieces],
})
