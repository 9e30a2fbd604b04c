import { Declare, Ending, Rule } from "gridrules"
import { isLoose } from "../traits.js"

/** Tests whether no piece is left. It looks first where it last found one, so it seldom looks far. */
const emptiness = ({ cells }: Rule.Draft, linker: Rule.Linker): (() => boolean) => {
  const loose = linker.table(isLoose)
  let found = 0
  return () => {
    if (loose[cells[found]] === 1) return false
    for (found = cells.length - 1; found > 0 && loose[cells[found]] === 0;) found--
    return loose[cells[found]] === 0
  }
}

/**
 * Whoever takes the last piece off the board wins.
 *
 * @category endings
 */
export const winWhenEmpty: Rule.Rule = Rule.make("winWhenEmpty", {
  link: (draft, linker) => {
    const isEmpty = linker.shared(emptiness)
    return { end: () => (isEmpty() ? Ending.wonBy(draft.turn) : Ending.NONE) }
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
      const [isEmpty, score] = [linker.shared(emptiness), linker.scoreSlot("add")]
      return {
        end: (): Ending.Ending => {
          if (!isEmpty()) return Ending.NONE
          draft.slots[score + draft.turn] += points
          return Ending.wonBy(draft.turn)
        },
        bound: () => Math.max(0, points),
      }
    },
  })
