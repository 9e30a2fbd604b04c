import { Game, Rule } from "gridrules"
import { candies, clear, gravity, match, mustMatch, pointPerCandy, swap, winWhenEmpty } from "gridrules/rules"

/** The candy puzzle: no refill, and an empty board wins. */
export const candy = Game.make({
  name: "candy",
  description: "Swap two neighbours to line up three of a kind. Empty the board.",
  size: { rows: 6, columns: 6 },
  rules: [candies(), swap(), mustMatch, Rule.untilStable(match(3), clear, gravity()), pointPerCandy, winWhenEmpty],
})
