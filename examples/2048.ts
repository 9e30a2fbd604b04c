import { Game, GameOption, Rule } from "gridrules"
import { gravity, initials, merge, Merged, mustChange, score, slide, spawn, tiles } from "gridrules/rules"

const options = GameOption.all({ spawn: GameOption.flag(true, { description: "A new tile appears after each slide" }) })

/** 2048: slide and merge tiles. */
export const twentyFortyEight = Game.family(options, (chosen) => {
  const slides = slide((to) => [gravity(to), merge(to), gravity(to)])
  const newTile = Rule.onlyIf(chosen.spawn, spawn())
  return Game.make({
    name: "2048",
    description: "Slide all the tiles one way. Two equal tiles merge, and score their sum.",
    size: { rows: 4, columns: 4 },
    formats: [initials],
    rules: [tiles(2, { announce: 2048 }), slides, mustChange, newTile, score(Merged)],
  })
})
