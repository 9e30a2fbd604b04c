import { Declare, Ending, Rule } from "gridrules"
import { does } from "../effects.js"
import { neverWins } from "./neverWins.js"

/**
 * The moves that `moveBudget` still allows.
 *
 * @category counters
 */
export const MovesLeft: Declare.Counter<"movesLeft"> = Declare.counter("movesLeft", {
  label: "Moves left",
  role: "budget",
})

/** How a game ends when it stops with nothing won: lost if there was a goal to meet. */
export const unwon = ({ parts }: Rule.Linker): Ending.Ending => {
  if (parts.players.length > 1) return Ending.DRAW
  return parts.counters.some(({ role }) => role === "goal") ? Ending.LOST : Ending.ENDED
}

/**
 * The game stops after so many moves. Wherever it stands in the list, a win by the last move stays a win.
 *
 * @category endings
 */
export const moveBudget = (moves: number): Rule.Rule<typeof MovesLeft> =>
  Rule.make("moveBudget", {
    gives: [{ ...MovesLeft, initial: moves }],
    says: does("nothing"),
    link: ({ slots }, linker) => {
      if (!Number.isInteger(moves) || moves < 0) linker.refuse(`"moveBudget" was given ${moves}: use a whole number.`)
      const [left, ending] = [linker.slot(MovesLeft), unwon(linker)]
      return {
        step: (): void => {
          slots[left]--
        },
        limit: () => (slots[left] > 0 ? Ending.NONE : ending),
        puzzle: neverWins,
      }
    },
  })
