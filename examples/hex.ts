import { Game, GameOption, Rule } from "gridrules"
import { bottom, connect, discs, drawWhenStuck, hexagons, left, pieRule, place, right } from "gridrules/rules"
import { sgf, takeTurns, top } from "gridrules/rules"

const options = GameOption.all({ swap: GameOption.flag(true, { description: "The first move may be taken over" }) })
const stones = [hexagons(), takeTurns(["X", "O"]), discs({ X: "red", O: "blue" }), place()]
const description = "Join your two edges with a chain of stones: red the top and bottom, blue the left and right."

/** Hex. */
export const hex = Game.family(options, ({ swap }) => {
  const rules = [...stones, Rule.onlyIf(swap, pieRule), connect({ X: [top, bottom], O: [left, right] }), drawWhenStuck]
  return Game.make({ name: "hex", description, size: "11x11", formats: [sgf(11)], rules })
})
