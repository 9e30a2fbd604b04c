import { Declare, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { cascadeOf } from "../matching/Clearing.js"
import { afterClear } from "../needs.js"

/**
 * A match scores its length times the number of pieces that it removes: 9 for three, and 16 for four. It belongs in the
 * cascade, after `clear`.
 *
 * @category scoring
 */
export const scoreMatches: Rule.Rule<Declare.Feature<"score">, never, "Cleared"> = Rule.make("scoreMatches", {
  gives: [Declare.score],
  needs: [afterClear],
  says: does("nothing"),
  link: (draft, linker) => {
    const [{ runs }, score] = [cascadeOf(linker), linker.scoreSlot("add")]
    return {
      step: () => {
        for (let i = 0; i < runs.count; i++) {
          const { length, removes, factor } = runs.all[i]
          draft.slots[score + draft.turn] += length * removes * factor
        }
      },
    }
  },
})
