import { Rule } from "gridrules"
import { MustCapture } from "../errors.js"
import { listed, nameOf } from "../nameOf.js"
import { fieldOf } from "./Field.js"
import { needsArmy } from "./troops.js"

/**
 * A player who can take a piece by moving must do so. Only captures that the other rules allow count.
 *
 * @category demands
 */
export const mustCapture = (
  options: {
    /** If true, the move must take as many pieces as any can. */
    readonly most?: boolean
  } = {},
): Rule.Rule<never, MustCapture, "army"> =>
  Rule.make("mustCapture", {
    needs: [needsArmy],
    link: (draft, linker) => {
      const field = fieldOf(linker)
      const enough = options.most ? Infinity : 1
      const targets: Array<number> = []
      let [isAsking, askedAt, askedFor, demand] = [false, NaN, -1, 0]

      /** Whether the other rules allow the `i`th trip. The list is asked for anew, since they may look at others. */
      const stands = (i: number): boolean => {
        const trip = field.trips().all[i]
        const { from, to, detail, gait } = trip
        if (gait?.shot === undefined) return draft.allows(field.kind, from, to, detail)
        const shots = targets.slice(0, field.targetsOf(trip, targets))
        return shots.some((shot) =>
          draft.allows(field.kind, from, to, draft.details.numberOf({ ...draft.details.at(detail), shot })),
        )
      }

      /** How many pieces a move must take. */
      const demanded = (): number => {
        if (askedAt === draft.version && askedFor === draft.turn) return demand
        isAsking = true
        demand = 0
        const trips = field.trips()
        for (let i = 0; i < trips.count && demand < enough; i++) {
          const { takes } = trips.all[i]
          if (takes > demand && stands(i)) demand = Math.min(takes, enough)
        }
        isAsking = false
        askedAt = draft.version
        askedFor = draft.turn
        return demand
      }

      const refuse = (): MustCapture => {
        const least = demanded()
        const { all, count } = field.trips()
        const able = all
          .slice(0, count)
          .flatMap(({ from, takes }, i) => (takes >= least && stands(i) ? nameOf(draft, from) : []))
        const what = least > 1 ? `take ${least} pieces, which is the most that you can` : "capture when you can"
        return new MustCapture({ message: `You must ${what}. Move the piece on ${listed([...new Set(able)])}.` })
      }

      const allows = (): boolean => isAsking || demanded() === 0 || (field.current()?.takes ?? 0) >= demand
      return { guard: { allows, refuse } }
    },
  })
