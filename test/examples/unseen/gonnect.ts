// Gonnect: Go with no pass, won by joining either pair of opposite sides, or by leaving the other no move.
import { Game } from "gridrules"
import { alternate, bottom, captureSurrounded, goBoard, joining, left, loseWhenStuck } from "gridrules/rules"
import { noRepetition, noSuicide, pieRule, place, right, top, winOn } from "gridrules/rules"

const go = [goBoard, alternate("X", "O"), place(), captureSurrounded, noSuicide, noRepetition({ within: 1 })]
const across = winOn([joining([top, bottom]), joining([left, right])])

export default Game.make({ name: "gonnect", size: "13x13", rules: [...go, pieRule, across, loseWhenStuck] })
