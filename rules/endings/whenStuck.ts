import { Declare, Ending, Rule } from "gridrules"
import { neverWins } from "./neverWins.js"

/** Said by the rule after which no other is asked what being stuck means. */
export const DrawsWhenStuck: Declare.Facet<true> = Declare.facet("drawsWhenStuck")

/**
 * The game is a draw when the player to move has no move, as on a full board.
 *
 * @category endings
 */
export const drawWhenStuck: Rule.Rule = Rule.make("drawWhenStuck", {
  says: [DrawsWhenStuck.of(true)],
  link: () => ({ stuck: () => Ending.DRAW, puzzle: neverWins }),
})

/**
 * A player who has no move loses, and the player before them wins.
 *
 * @category endings
 */
export const loseWhenStuck: Rule.Rule = Rule.make("loseWhenStuck", {
  link: (draft, { parts }) => {
    const { length } = parts.players
    return {
      stuck: () => (length === 1 ? Ending.LOST : Ending.wonBy((draft.turn + length - 1) % length)),
      puzzle: neverWins,
    }
  },
})
