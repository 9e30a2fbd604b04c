import { Game, GameOption } from "gridrules"
import { areaScore, captureSurrounded, discs, goBoard, noRepetition, noSuicide, passFreely } from "gridrules/rules"
import { place, sgf, takeTurns } from "gridrules/rules"

const komi = GameOption.number(7.5, { min: -16384, max: 16384, description: "The points that White starts with" })
const superko = GameOption.flag(true, { description: "No earlier board may come back; if off, only ko is barred" })
const play = [goBoard, takeTurns(["X", "O"]), discs({ X: "black", O: "white" }), place(), captureSurrounded]
const description = "Surround stones to take them. After two passes, whoever holds more of the board wins."

/** Go, scored by area. */
export const go = Game.family(GameOption.all({ komi, superko }), ({ komi, superko }) => {
  const rules = [...play, noSuicide, noRepetition({ within: superko ? Infinity : 1 }), passFreely, areaScore({ komi })]
  return Game.make({ name: "go", description, size: "9x9", formats: [sgf(1)], rules })
})
