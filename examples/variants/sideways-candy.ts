// The candy puzzle on its side. It shows how to replace one rule, even inside a cascade.
//
//   gridrules play examples/variants/sideways-candy.ts
import { Game } from "gridrules"
import { candy } from "gridrules/games"
import { gravity } from "gridrules/rules"

export default Game.variant(candy, {
  name: "sideways-candy",
  description: "Swap two neighbours to line up three of a kind, and empty the board. Candies fall to the left.",
  replace: { gravity: gravity("left") },
})
