import { Declare, Rule } from "gridrules"
import { addsNoPiece, does } from "../facets/effects.js"
import { Popped } from "../groups/pop.js"
import { census } from "./census.js"
import { groupPromise } from "./groupPromise.js"
import { scoring } from "./score.js"

const points = (size: number): number => (size - 2) * (size - 2)

/**
 * A group of n pieces scores (n − 2)². For the solver, no colour can score more than if it all went at once.
 *
 * @category scoring
 */
export const scoreGroups: Rule.Rule<Declare.Feature<"score">, never, "Popped"> = Rule.make("scoreGroups", {
  gives: [Declare.score],
  needs: [Declare.need(Popped.name, { place: "earlier", cure: "put pop() before it" })],
  says: does("nothing"),
  link: (draft, linker) => {
    const count = census(draft, linker)
    const addsNone = addsNoPiece(linker)
    const bound = (): number => {
      if (!addsNone()) return Infinity
      const counts = count()
      let most = 0
      for (let group = 1; group < counts.length; group++) if (counts[group] > 2) most += points(counts[group])
      return most
    }
    return {
      step: scoring(draft, linker, Popped, points),
      bound,
      promise: groupPromise(draft, linker, points),
    }
  },
})
