import { Game } from "gridrules"
import { bonusWhenEmpty, closeColumns, colors, gravity, pop, scoreGroups } from "gridrules/rules"

/** SameGame: pop groups of one colour. */
export const sameGame = Game.make({
  name: "same-game",
  description: "Pop a group of two or more. A group of n scores (n − 2)², and an empty board 1,000.",
  size: { rows: 15, columns: 15 },
  rules: [colors(5), pop(), scoreGroups, gravity(), closeColumns, bonusWhenEmpty(1000)],
})
