import { Game } from "gridrules"
import { ahead, army, aside, chain, coordinates, downTo, drawOn, empty, farRow, forward } from "gridrules/rules"
import { homeRow, hop, lineUp, loseWhenStuck, mustCapture, ofEveryone, or, orthogonal } from "gridrules/rules"
import { promote, repetition, ride, sideways, step } from "gridrules/rules"

const pieces = army(["White", "Black"], {
  man: [step([forward, sideways], { onto: empty }), chain(hop([forward, sideways]))],
  king: [ride(orthogonal, { onto: empty }), chain(hop(orthogonal, { flying: true }), { turning: [ahead, aside] })],
})
export default Game.make({
  name: "turkish",
  size: "8x8",
  rules: [
    coordinates({ origin: "bottom" }),
    pieces,
    lineUp("man", or(homeRow(2), homeRow(3))),
    promote("man", farRow, "king"),
    mustCapture({ most: true }),
    drawOn([repetition(3), ofEveryone(downTo(1))]),
    loseWhenStuck,
  ],
})
