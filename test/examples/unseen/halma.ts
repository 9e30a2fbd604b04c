import { Game } from "gridrules"
import { allIn, army, cells, chain, compass, empty, hop, lineUp, loseWhenStuck, not, perPlayer } from "gridrules/rules"
import { step, winOn } from "gridrules/rules"

const [top, bottom] = ["a1-d1 a2-c2 a3-b3 a4", "e8-h8 f7-h7 g6-h6 h5"]
const pieces = army(["White", "Black"], {
  man: [step(compass, { onto: empty }), chain(hop(compass, { over: not(empty), takes: false }), { mayStop: true })],
})
const camps = lineUp("man", perPlayer({ White: cells(bottom), Black: cells(top) }))
const across = winOn(allIn(perPlayer({ White: cells(top), Black: cells(bottom) })))
export default Game.make({ name: "halma", size: "8x8", rules: [pieces, camps, across, loseWhenStuck] })
