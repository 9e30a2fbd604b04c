import { Declare, Ending, type Move, Rule } from "gridrules"
import { does } from "../facets/effects.js"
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

/**
 * The facet in which a rule says that a kind of move takes no time: it costs no move, and nothing spreads or counts down.
 *
 * @category facets
 */
export const Free: Declare.Facet<Move.Kind> = Declare.facet("free")

/** Gives the test of whether the move that is being made takes time. */
export const takesTime = (draft: Rule.Draft, linker: Rule.Linker): (() => boolean) => {
  const free = Free.in(linker.parts.facts).map((kind) => linker.moveKind(kind))
  return free.length === 0 ? (): boolean => true : (): boolean => !free.includes(draft.moveKind)
}

/** The same test, for laws. */
export const tookTime = ({ after, parts }: Rule.Evidence): boolean =>
  !Free.in(parts.facts).some(({ name }) => name === after.move?._tag)

/**
 * The facet in which a rule keeps a game going after its moves have run out, for as long as a condition holds.
 *
 * @category facets
 */
export const Reprieve: Declare.Facet<(draft: Rule.Draft, linker: Rule.Linker) => () => boolean> =
  Declare.facet("reprieve")

const OUT_OF_MOVES: Rule.Cause = { name: "moves", message: "The moves ran out." }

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
    link: (draft, linker) => {
      const { slots } = draft
      if (!Number.isInteger(moves) || moves < 0) linker.refuse(`"moveBudget" was given ${moves}: use a whole number.`)
      const [left, ending] = [linker.slot(MovesLeft), unwon(linker)]
      const [costs, reprieves] = [
        takesTime(draft, linker),
        Reprieve.in(linker.parts.facts).map((it) => it(draft, linker)),
      ]
      return {
        step: (): void => {
          if (costs()) slots[left]--
        },
        limit: () => (slots[left] > 0 || reprieves.some((holds) => holds()) ? Ending.NONE : ending),
        cause: () => (slots[left] > 0 ? undefined : OUT_OF_MOVES),
        puzzle: neverWins,
      }
    },
  })
