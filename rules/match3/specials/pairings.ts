import { Declare, GameEvent, Rule } from "gridrules"
import { NoMatch } from "../../errors.js"
import { Cleared, clearingOf } from "../../matching/Clearing.js"
import { Swap } from "../../matching/swap.js"
import { heldTest } from "../../facets/places.js"
import { swapStep } from "./Births.js"
import { blaster, WHOLE } from "./blasts.js"
import { colorTable, isClassic, isSpecial, isTagged, pieceOf } from "../kinds.js"
import { amongSpecials, type SpecialNeeds } from "./order.js"
import * as Piece from "../Piece.js"
import { echoes, near, type Step, stepsOf } from "./replay.js"

/**
 * A colour bomb turned a candy into a special one.
 *
 * @category events
 */
export const Charged: GameEvent.Kind<"Charged", "change"> = GameEvent.kind("Charged", "change")

const Pairings = Declare.feature("pairings", { sole: true })

const hasItsEffect = (step: Step, _: number, steps: ReadonlyArray<Step>): boolean => {
  if (!step.isPairing || !step.swapped.map(step.kindAt).every(isClassic)) return true
  const { swapped, kindAt, reached, where } = step
  const cross = (width: number): boolean =>
    reached(near(swapped[1], width, WHOLE)) && reached(near(swapped[1], WHOLE, width))
  const [bombs, wrappers] = [isTagged("Bomb"), isTagged("Wrapped")].map((is) => swapped.map(kindAt).filter(is).length)
  if (bombs === 2) return reached(() => true)
  if (bombs === 1) return where(Charged).every((at) => where(Cleared).map(String).includes(String(at)))
  return wrappers < 2 ? cross(wrappers) : reached(near(swapped[1], 2, 2)) && echoes(steps, step, near(swapped[1], 2, 2))
}

/**
 * Two specials that are swapped have one joint effect, at the right or lower of their cells.
 *
 * | pair | effect |
 * | --- | --- |
 * | striped + striped | a row and a column |
 * | striped + wrapped | three rows and three columns |
 * | wrapped + wrapped | 5x5, and again after the fall |
 * | bomb + striped or wrapped | every candy of that colour becomes one, and fires |
 * | bomb + bomb | the whole board |
 *
 * @category match-3
 */
export const pairings: Rule.Rule<typeof Charged | Declare.Feature<"pairings">, never, SpecialNeeds> = Rule.make(
  "pairings",
  {
    gives: [Charged, Pairings],
    needs: amongSpecials,
    laws: [
      { name: "two specials have their joint effect", on: "move", holds: (it) => stepsOf(it).every(hasItsEffect) },
    ],
    link: (draft, linker) => {
      const { cells, grid } = draft
      const [clearing, blast, isSwapStep] = [clearingOf(linker), blaster(draft, linker), swapStep(draft, linker)]
      const [charged, colors, special] = [linker.channel(Charged), colorTable(linker), linker.table(isClassic)]
      const [bombs, wrappers] = [linker.table(isTagged("Bomb")), linker.table(isTagged("Wrapped"))]
      const isHeld = heldTest(draft, linker)
      const pieces = linker.parts.cells.map(pieceOf)
      /** For a striped candy, the one of its colour that clears a line. Any other code stays as it is. */
      const turned = (["row", "column"] as const).map((line) =>
        linker.table((_, code) => {
          const piece = pieces[code]
          return piece?._tag === "Striped" ? linker.code(Piece.Striped(piece.color, line)) : code
        }),
      )

      /** The bomb's own rule then hits them all. Stripes alternate like a chessboard, so that no chance is needed. */
      const charge = (model: number): void => {
        for (let at = 0; at < cells.length; at++) {
          const code = cells[at]
          if (colors[code] !== colors[model] || pieces[code]?._tag === pieces[model]?._tag || isHeld?.(at)) continue
          draft.put(charged, at, turned[(grid.rowOf[at] + grid.columnOf[at]) & 1][model])
        }
      }
      let blastsAgain = false
      const combine = (a: number, b: number): void => {
        const [bombCount, wrapperCount] = [bombs[cells[a]] + bombs[cells[b]], wrappers[cells[a]] + wrappers[cells[b]]]
        if (bombCount === 1) return charge(bombs[cells[a]] === 1 ? cells[b] : cells[a])
        clearing.spend(a)
        clearing.spend(b)
        blastsAgain = wrapperCount === 2
        if (bombCount === 2) return blast(b, WHOLE, WHOLE)
        if (blastsAgain) return blast(b, 2, 2)
        blast(b, wrapperCount, WHOLE)
        blast(b, WHOLE, wrapperCount)
      }
      return {
        step: (): void => {
          if (blastsAgain && draft.step === 2) blast(draft.second, 2, 2)
          blastsAgain = false
          if (!isSwapStep()) return
          const { first, second } = draft
          if (special[cells[first]] === 1 && special[cells[second]] === 1) combine(first, second)
        },
      }
    },
  },
)

/**
 * Allows the swap of any two specials. List it beside `mustMatch` in `Rule.anyOf`.
 *
 * @category match-3
 */
export const pairSwap: Rule.Rule<never, NoMatch, "Swap" | "pairings"> = Rule.make("pairSwap", {
  needs: [Declare.need(Swap.name, { cure: "add swap()" }), Declare.need(Pairings.name, { cure: "add pairings" })],
  link: ({ cells }, linker) => {
    const special = linker.table(isSpecial)
    return {
      guard: {
        on: Swap,
        allows: (a, b) => special[cells[a]] === 1 && special[cells[b]] === 1,
        refuse: () => new NoMatch({ message: "Swap two special candies." }),
      },
    }
  },
})
