import { Declare, InvalidMove, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { needsPlayers } from "../needs.js"
import { Pass } from "./passWhenStuck.js"

/** How many players in a row have just passed. */
const Passes: Declare.Counter<"passes"> = Declare.counter("passes")

/**
 * A player may always pass. Once all have, one after another, no move is left, and the rule for that ends the game:
 * `areaScore`, `mostPieces` or `drawWhenStuck`. A record must write out every pass.
 *
 * @category turns
 */
export const passFreely: Rule.Rule<
  typeof Pass | Declare.Counter<"passes"> | typeof Declare.writtenPasses,
  InvalidMove,
  "players"
> = Rule.make("passFreely", {
  gives: [Pass, Passes, Declare.writtenPasses],
  needs: [needsPlayers],
  says: does("nothing"),
  link: (draft, linker) => {
    const { slots } = draft
    const [pass, passes, { length }] = [linker.moveKind(Pass), linker.slot(Passes), linker.parts.players]
    return {
      move: { kind: Pass, play: () => undefined },
      guard: { allows: () => slots[passes] < length, refuse: () => new InvalidMove({ message: "All have passed." }) },
      tally: (): void => {
        const kind = draft.moveKind
        if (kind >= 0) slots[passes] = kind === pass ? slots[passes] + 1 : 0
      },
    }
  },
})
