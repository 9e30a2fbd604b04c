import { GameEvent, Rule } from "gridrules"
import { does } from "../facets/effects.js"
import { afterMatch } from "../needs.js"
import { totalOf } from "../measures/total.js"
import { hasTrait } from "../traits.js"
import { cascadeOf, Cleared, Hit } from "./Clearing.js"

/**
 * Takes all the matches off the board together. First the fixed cells next to them are hit, and every special piece
 * that is matched or hit fires. New special pieces are put down last, so the blast that made one cannot destroy it.
 *
 * @category matching
 */
export const clear: Rule.Rule<typeof Cleared | typeof Hit, never, "Matched"> = Rule.make("clear", {
  gives: [Cleared, Hit],
  needs: [afterMatch],
  says: does("matches"),
  laws: [
    {
      name: "a cell is cleared, and hit, at most once a step",
      on: "step",
      holds: ({ events }) => {
        const once = events.filter(({ _tag }) => _tag === Cleared.name || _tag === Hit.name).map(GameEvent.toText)
        return new Set(once).size === once.length
      },
    },
  ],
  link: (draft, linker) => {
    const { cells } = draft
    const [cascade, cleared] = [cascadeOf(linker), linker.channel(Cleared)]
    const { runs, doomed, births, isHeld } = cascade
    const fixed = linker.table((kind) => hasTrait(kind, "fixed"))
    const sturdy = linker.table((kind) => hasTrait(kind, "fixed", "sturdy"))
    const countFixed = totalOf(draft, fixed)

    return {
      step: () => {
        const hasFixed = runs.count > 0 && countFixed() > 0
        for (let which = 0; hasFixed && which < runs.count; which++) {
          const { start, stride, length } = runs.all[which]
          for (let i = 0; i < length; i++) cascade.hitFixedNeighbors(start + i * stride)
        }
        cascade.fireAll()
        for (let i = 0; i < cascade.doomedCount; i++) {
          const code = cells[doomed[i]]
          if (code !== 0 && sturdy[code] === 0 && !isHeld?.(doomed[i])) draft.remove(cleared, doomed[i])
        }
        for (let i = 0; i < births.length; i++) draft.put(births[i].channel, births[i].at, births[i].code)
      },
    }
  },
})
