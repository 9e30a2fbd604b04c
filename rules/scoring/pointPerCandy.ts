import { Declare, Rule } from "gridrules"
import { Cleared } from "../matching/clear.js"
import { cascadeOf } from "../matching/Clearing.js"
import { afterClear } from "../needs.js"
import { onlyRemoves } from "../traits.js"
import { census } from "./census.js"
import { scoring } from "./score.js"

/**
 * Each piece that is cleared scores a point. It is `score(Cleared)` with a hint for the solver: where nothing is added
 * to the board, only the kinds of which a match is left can still score.
 *
 * @category scoring
 */
export const pointPerCandy: Rule.Rule<Declare.Feature<"score">, never, "Cleared"> = Rule.make("pointPerCandy", {
  gives: [Declare.score],
  needs: [afterClear],
  link: (draft, linker) => {
    const [cascade, count] = [cascadeOf(linker), linker.shared(census)]
    const onlyMatches = linker.parts.moves.every(({ name }) => name === "Swap")
    const bound = (): number => {
      if (cascade.hasBlasts || !onlyMatches) return draft.grid.area
      const counts = count()
      let most = 0
      for (let group = 1; group < counts.length; group++)
        if (counts[group] >= cascade.runs.shortest) most += counts[group]
      return most
    }
    return { step: scoring(draft, linker, Cleared, () => 1), bound: onlyRemoves(linker) ? bound : undefined }
  },
})
