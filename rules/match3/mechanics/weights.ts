import { Rule } from "gridrules"
import { Weights } from "../../facets/dealer.js"
import { does } from "../../facets/effects.js"
import { Spawned } from "../../falling/refill.js"
import { Brings } from "../../facets/goals.js"
import { eventsOf, kindsIn } from "../specials/replay.js"
import { listed } from "../../nameOf.js"
import { hasTrait } from "../../traits.js"

/**
 * How often each `dealt` kind is dealt and dropped, by its symbol. One that is left out has 1, and one with 0 never comes.
 *
 * @category mechanics
 */
export const weights = (bySymbol: Readonly<Record<string, number>>): Rule.Rule =>
  Rule.make("weights", {
    says: [...Object.entries(bySymbol).map(([symbol, weight]) => Weights.of({ symbol, weight })), ...does("nothing")],
    laws: [
      {
        name: "a colour of no weight never drops",
        on: "move",
        holds: (evidence): boolean => {
          const brought = Brings.in(evidence.parts.facts).map(({ symbol }) => symbol)
          const dropped = eventsOf(evidence, Spawned).map(({ cell }) => kindsIn(evidence.parts)(cell).symbol)
          return dropped.every((symbol) => bySymbol[symbol] !== 0 || brought.includes(symbol))
        },
      },
    ],
    link: (_, linker) => {
      const dealt = linker.parts.cells.filter((kind) => hasTrait(kind, "dealt")).map(({ symbol }) => symbol)
      for (const [symbol, weight] of Object.entries(bySymbol)) {
        if (!(weight >= 0 && weight <= 1000))
          linker.refuse(`"weights" gives ${symbol} ${weight}: use a number from 0 to 1000.`)
        if (weight > 0 && !dealt.includes(symbol))
          linker.refuse(`"weights" names "${symbol}", which is not dealt: use ${listed(dealt)}.`)
      }
      return {}
    },
  })
