import { Declare, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { Cleared } from "../matching/Clearing.js"
import { afterClear } from "../needs.js"
import { clearable } from "./clearable.js"
import { scoring } from "./score.js"

/**
 * Each piece that is cleared scores a point. It is `score(Cleared)` with a hint for the solver: where nothing is added
 * to the board, only the colours of which a match is left within reach can still score.
 *
 * @category scoring
 */
export const pointPerCandy: Rule.Rule<Declare.Feature<"score">, never, "Cleared"> = Rule.make("pointPerCandy", {
  gives: [Declare.score],
  needs: [afterClear],
  says: does("nothing"),
  link: (draft, linker) => ({
    step: scoring(draft, linker, Cleared, () => 1),
    bound: clearable(draft, linker),
  }),
})
