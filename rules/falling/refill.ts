import { Declare, GameEvent, Rule } from "gridrules"
import { dealerOf } from "../facets/dealer.js"
import { afterGravity } from "../needs.js"
import { hasTrait } from "../traits.js"
import { flowOf } from "./flow.js"
import { pullOf } from "./gravity.js"
import { Stance, stanceTable } from "./settleLane.js"

/**
 * A new piece came onto the board by chance.
 *
 * @category events
 */
export const Spawned: GameEvent.Kind<"Spawned", "put"> = GameEvent.kind("Spawned", "put")

/**
 * The facet in which a rule names a special piece that may turn up by chance, in a refill or at a crossing.
 *
 * @category facets
 */
export const Rarity: Declare.Facet<unknown> = Declare.facet("rarity")

export const rareCodes = (linker: Rule.Linker): Array<number> =>
  Rarity.in(linker.parts.facts).map((cell) => linker.code(cell))

/**
 * New pieces of the `dealt` kinds fill the empty cells that are open to the side that pieces fall from.
 *
 * @category falling
 */
export const refill = (
  options: {
    /** One new piece in so many is a special one, if the game has specials that drop. By default none is. */
    readonly specialOneIn?: number
  } = {},
): Rule.Rule<typeof Spawned | Declare.Feature<"chance" | "refill">, never, "Fell"> =>
  Rule.make("refill", {
    gives: [Spawned, Declare.chance, Declare.refill],
    needs: [afterGravity],
    laws: [
      {
        name: "a refill only fills empty cells, with pieces that can fall",
        on: "step",
        holds: ({ before, after }) =>
          after.positions.every((at) =>
            before.isEmpty(at) ? !hasTrait(after.kindAt(at), "fixed", "hole") : after.kindAt(at) === before.kindAt(at),
          ),
      },
    ],
    link: (draft, linker) => {
      const { cells, counts } = draft
      const { specialOneIn = 0 } = options
      const lanes = flowOf(draft, linker, pullOf(linker)).inlets
      const [spawned, stances] = [linker.channel(Spawned), stanceTable(linker.parts.cells)]
      const [dealer, rare] = [dealerOf(linker), rareCodes(linker)]
      if (dealer.codes.length === 0)
        linker.refuse(`"refill" has nothing to drop: add cells with the trait "dealt", as candies() does.`)

      const draw = (): number => {
        const isRare = specialOneIn > 0 && rare.length > 0 && draft.random(specialOneIn) === 0
        return isRare ? rare[draft.random(rare.length)] : dealer.draw(dealer.codes)
      }
      const isOpen = (at: number): boolean => cells[at] === 0 || stances[cells[at]] === Stance.HOLE
      return {
        step: () => {
          for (let which = 0; which < lanes.length && counts[0] > 0; which++) {
            const lane = lanes[which]
            let i = lane.length
            while (i > 0 && isOpen(lane[i - 1])) i--
            for (; i < lane.length; i++) if (cells[lane[i]] === 0) draft.put(spawned, lane[i], draw())
          }
        },
      }
    },
  })
