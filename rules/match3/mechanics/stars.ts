import { Declare, Rule } from "gridrules"
import { does } from "../../facets/effects.js"
import { goalsIn, goalsMet, isWonIn, needsJudge } from "../../endings/goals.js"

/** The stars that a win has earned. Until then it is 0. */
const Stars: Declare.Counter<"stars"> = Declare.counter("stars", { role: "statistic" })

/**
 * A win earns a star for each of some scores that it has reached, and at least one. It belongs after the goals, and before
 * `winOnGoals`.
 *
 * @category mechanics
 */
export const stars = (scores: ReadonlyArray<number>): Rule.Rule<Declare.Counter<"stars">, never, "goals" | "score"> =>
  Rule.make("stars", {
    gives: [Stars],
    needs: [needsJudge, Declare.need(Declare.score.name, { cure: "add a rule that scores" })],
    says: [Declare.stars.of(scores), ...does("nothing")],
    laws: [
      {
        name: "a win has the stars of its score, and at least one",
        on: "move",
        holds: ({ after, parts }) =>
          after.count(Stars) ===
          (isWonIn(after, parts) ? Math.max(1, scores.findLastIndex((it) => it <= after.score()) + 1) : 0),
      },
    ],
    link: (draft, linker) => {
      const { slots } = draft
      const [earned, score, isWon] = [linker.slot(Stars, "add"), linker.scoreSlot("add"), goalsMet(draft, linker)]
      return {
        tally: (): void => {
          slots[earned] = isWon() ? Math.max(1, scores.filter((it) => it <= slots[score + draft.turn]).length) : 0
        },
        warn: () =>
          goalsIn(linker.parts).length === 0 ? ['There is no goal, so no win, and "stars" are never earned.'] : [],
      }
    },
  })
