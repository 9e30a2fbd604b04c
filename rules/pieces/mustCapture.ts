import { Rule } from "gridrules"
import { MustCapture } from "../errors.js"
import { listed, nameOf } from "../nameOf.js"
import { fieldOf } from "./compiled/Field.js"
import type { Trip } from "./compiled/Trip.js"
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
      const raysMayTake = field.movers.some((mover) =>
        mover?.gaits.some((gait) => gait.isRay && linker.parts.cells.some((_, code) => code > 0 && gait.mayTake(code))),
      )
      const targets: Array<number> = []
      /** The first `found` are the moves that take something, as their cells, their detail and how many they take. */
      const captures: Array<number> = []
      let [found, isAsking, askedAt, askedFor, demand] = [0, false, NaN, -1, 0]

      const note = ({ from, to, takes }: Trip, detail: number): void => {
        captures[found++] = from
        captures[found++] = to
        captures[found++] = detail
        captures[found++] = takes
      }
      const gather = (trip: Trip): void => {
        if (trip.takes === 0) return
        if (trip.gait?.shot === undefined) return note(trip, trip.detail)
        for (const shot of targets.slice(0, field.targetsOf(trip, targets))) {
          note(trip, draft.details.numberOf({ ...draft.details.at(trip.detail), shot }))
        }
      }
      /** Whether the other rules allow the capture at an index. */
      const stands = (i: number): boolean => draft.allows(field.kind, captures[i], captures[i + 1], captures[i + 2])

      /** How many pieces a move must take. */
      const demanded = (): number => {
        if (askedAt === draft.version && askedFor === draft.turn) return demand
        found = demand = 0
        if (raysMayTake) field.forEachTrip(gather)
        else for (let i = 0, { all, count } = field.windingTrips(); i < count; i++) gather(all[i])
        isAsking = true
        for (let i = 0; i < found && demand < enough; i += 4) {
          if (captures[i + 3] > demand && stands(i)) demand = Math.min(captures[i + 3], enough)
        }
        isAsking = false
        askedAt = draft.version
        askedFor = draft.turn
        return demand
      }

      const refuse = (): MustCapture => {
        const least = demanded()
        const all = captures.slice(0, found)
        const able = all
          .filter((_, i) => i % 4 === 0 && all[i + 3] >= least && stands(i))
          .map((from) => nameOf(draft, from))
        const what = least > 1 ? `take ${least} pieces, which is the most that you can` : "capture when you can"
        return new MustCapture({ message: `You must ${what}. Move the piece on ${listed([...new Set(able)])}.` })
      }

      const allows = (): boolean => {
        if (isAsking || demanded() === 0 || (field.current()?.takes ?? 0) >= demand) return true
        if (!raysMayTake) field.onlyWindingAt = draft.version
        return false
      }
      return { guard: { allows, refuse }, strategy: { isPressed: () => demanded() > 0 } }
    },
  })
