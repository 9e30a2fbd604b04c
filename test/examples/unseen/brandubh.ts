import { Game } from "gridrules"
import { and, army, captureByBracketing, captureBySurrounding, center, corners, downTo, drawOn } from "gridrules/rules"
import { empty, layout, loseOn, loseWhenStuck, nextTo, not, or, orthogonal, own } from "gridrules/rules"
import { reaching, repetition, ride, winOn } from "gridrules/rules"

const pieces = army(["Attackers", "Defenders"], {
  man: { moves: ride(orthogonal, { onto: and(empty, not(or(center, corners))) }), symbols: "AD" },
  king: { moves: ride(orthogonal, { onto: and(empty, not(center)) }), symbols: { Defenders: "K" } },
})
const guarded = and("king", or(center, nextTo(center)))
const hostile = or(own, corners, and(center, empty))
const rules = [
  pieces,
  layout("3A3/3A3/3D3/AADKDAA/3D3/3A3/3A3"),
  captureByBracketing({ victims: not(guarded), against: hostile }),
  captureBySurrounding({ victims: guarded, against: hostile }),
  winOn(reaching(corners, "king")),
  loseOn(downTo(0, "king")),
  drawOn(repetition(3)),
  loseWhenStuck,
]
export default Game.make({ name: "brandubh", size: "7x7", rules })
