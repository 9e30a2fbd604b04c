import { Declare, Ending, Rule } from "gridrules"
import { totalOf } from "../measures/total.js"
import { isLoose } from "../traits.js"

/**
 * Whoever takes the last piece off the board wins.
 *
 * @category endings
 */
export const winWhenEmpty: Rule.Rule = Rule.make("winWhenEmpty", {
  link: (draft, linker) => {
    const countPieces = totalOf(draft, linker.table(isLoose))
    return { end: () => (countPieces() === 0 ? Ending.wonBy(draft.turn) : Ending.NONE) }
  },
})

/**
 * Emptying the board scores some points, and wins.
 *
 * @category endings
 */
export const bonusWhenEmpty = (points: number): Rule.Rule<Declare.Feature<"score">> =>
  Rule.make("bonusWhenEmpty", {
    gives: [Declare.score],
    link: (draft, linker) => {
      const [countPieces, score] = [totalOf(draft, linker.table(isLoose)), linker.scoreSlot("add")]
      return {
        end: (): Ending.Ending => {
          if (countPieces() > 0) return Ending.NONE
          draft.slots[score + draft.turn] += points
          return Ending.wonBy(draft.turn)
        },
        bound: () => Math.max(0, points),
      }
    },
  })
