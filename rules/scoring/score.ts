import { Declare, type GameEvent, Rule } from "gridrules"
import { does } from "../facets/effects.js"

/** The hook that turns each event of a kind into points for the mover. */
export const scoring = (
  draft: Rule.Draft,
  linker: Rule.Linker,
  kind: GameEvent.Kind,
  points: (amount: number, step: number) => number,
): (() => void) => {
  const [events, score] = [linker.listen(kind), linker.scoreSlot("add")]
  return () => {
    while (events.next()) draft.slots[score + draft.turn] += points(events.amount, events.step)
  }
}

/**
 * Each event of a kind scores for the mover: by default its amount, and otherwise the whole number that `points` makes
 * of its amount and its step of the cascade.
 *
 * @category scoring
 */
export const score = <Name extends string>(
  kind: GameEvent.Kind<Name>,
  points: (amount: number, step: number) => number = (amount) => amount,
): Rule.Rule<Declare.Feature<"score">, never, Name> =>
  Rule.make("score", {
    gives: [Declare.score],
    needs: [Declare.need(kind.name, { place: "earlier", cure: "put a rule that reports it before this one" })],
    says: does("nothing"),
    link: (draft, linker) => ({
      step: scoring(draft, linker, kind, (amount, step) => Math.round(points(amount, step))),
    }),
  })
