import { Declare, Rule } from "gridrules"
import { rareCodes } from "../falling/refill.js"
import { clearingOf } from "../matching/Clearing.js"
import { Made } from "../matching/Made.js"
import { afterMatch, beforeClear } from "../needs.js"

/**
 * Where two matches cross, they leave a random one of the game's special candies.
 *
 * @category arcade
 */
export const specialAtCrossing: Rule.Rule<typeof Made | Declare.Feature<"chance">, never, "Matched" | "Cleared"> =
  Rule.make("specialAtCrossing", {
    gives: [Made, Declare.chance],
    needs: [afterMatch, beforeClear],
    link: (draft, linker) => {
      const [clearing, made, specials] = [clearingOf(linker), linker.channel(Made), rareCodes(linker)]
      return {
        step: (): void => {
          for (let which = 0; specials.length > 0 && which < clearing.runCount; which++) {
            const run = clearing.run(which)
            for (let at = run.start; run.across && at < run.start + run.length; at++) {
              if (clearing.crossing(run, at)) clearing.leave(made, at, specials[draft.random(specials.length)])
            }
          }
        },
      }
    },
  })
