import { Game } from "gridrules"
import { ahead, army, center, chain, corners, darkCells, empty, hop, lift, lineUp } from "gridrules/rules"
import { loseWhenStuck, nextTo, not, opening, or, orthogonal, perPlayer } from "gridrules/rules"

const stones = army(["Black", "White"], { stone: chain(hop(orthogonal), { turning: ahead, mayStop: true }) })
const board = lineUp("stone", perPlayer({ Black: not(darkCells), White: darkCells }))

export default Game.make({
  name: "konane",
  size: "8x8",
  rules: [stones, board, opening([or(center, corners), nextTo(empty)], lift()), loseWhenStuck],
})
