import { Game, GameOption, Rule } from "gridrules"
import { candies, clear, gravity, match, moveBudget, mustMatch, refill, scoreMatches, swap } from "gridrules/rules"
import { multiCandy, rareCandy, rowSnapper, shuffleWhenStuck, specialAtCrossing, turnMaster } from "gridrules/rules"

const options = GameOption.all({
  moves: GameOption.integer(20, { min: 1, max: 10_000, description: "How many moves you get" }),
  refill: GameOption.flag(true, { description: "New candies drop in from the top" }),
})

/** Candy for points: refills, four special candies and a budget of moves. */
export const candyArcade = Game.family(options, ({ moves, refill: refills }) => {
  const specials = Rule.all("specials", [rowSnapper, multiCandy, rareCandy, turnMaster, specialAtCrossing])
  const refilling = Rule.onlyIf(refills, refill({ specialOneIn: 16 }), shuffleWhenStuck)
  const cascade = Rule.untilStable(match(3), specials, clear, scoreMatches, gravity(), refilling)
  return Game.make({
    name: "candy-arcade",
    description: "Swap two neighbours to line up three of a kind. Score all you can before the moves run out.",
    size: { rows: 8, columns: 8 },
    rules: [candies(), swap(), mustMatch, cascade, moveBudget(moves)],
  })
})
