import * as Equal from "effect/Equal"
import { Declare, Ending, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { Repetition } from "../errors.js"
import { ownMarks } from "../marks/marks.js"
import { Place } from "../marks/place.js"
import { afterCaptures } from "./captureSurrounded.js"
import { foresightOf } from "./strategy/Foresight.js"

const changesBoard: Rule.Law = {
  name: "a move that touches the board leaves it different",
  on: "move",
  holds: ({ before, after, events, parts }) =>
    events.every(({ action }) => action === "note") ||
    parts.underlays.length > 0 ||
    !Equal.equals(before.board, after.board),
}

/**
 * No move may bring back an earlier board, whoever was to move on it. One that writes to no cell, such as a pass, is free.
 * It belongs after the rules that change the board, and declares a history.
 *
 * @category demands
 */
export const noRepetition = (
  options: {
    /** Bars only the boards of so many moves before this one. With 1, that is Go's simple ko. By default all are barred. */
    readonly within?: number | undefined
  } = {},
): Rule.Rule<typeof Declare.history, Repetition, "prisoners"> =>
  Rule.make("noRepetition", {
    gives: [Declare.history],
    needs: [afterCaptures],
    says: does("nothing"),
    laws: [changesBoard],
    link: (draft, linker): Rule.Hooks<Repetition> => {
      const { within = Infinity } = options
      if (!(within >= 1) || Math.floor(within) !== within)
        linker.refuse(`"noRepetition" was given within: ${within}: use a whole number from 1.`)
      const [past, foresight] = [linker.past(), foresightOf(draft, linker)]
      const refuse = (): Repetition =>
        new Repetition({ message: "That would bring back an earlier board. Play somewhere else first." })
      const forget = (): Ending.Ending => {
        past.forget(within)
        return Ending.NONE
      }
      // Another rule may need the older positions.
      const claim = within < Infinity && linker.giversOf(Declare.history.name).length === 1 ? forget : undefined
      if (foresight === undefined)
        return { claim, check: { holds: () => draft.changedCount === 0 || !past.hasStood(within), refuse } }
      const marks = ownMarks("noRepetition", linker)
      const allows = (at: number): boolean => {
        foresight.suppose(past, at, marks[draft.turn])
        return !past.hasStood(within)
      }
      return { claim, guard: { on: Place, allows, refuse } }
    },
  })
