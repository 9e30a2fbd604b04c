import { Cell, Declare, Rule } from "gridrules"
import { NoMatch } from "../../errors.js"
import { clearingOf } from "../../matching/Clearing.js"
import { Made } from "../../matching/Made.js"
import type { Run } from "../../matching/Runs.js"
import { Swap } from "../../matching/swap.js"
import { birthsOf, type SpecialOptions, swapStep } from "./Births.js"
import { bringing } from "../../facets/goals.js"
import { colorOf, colorTable, isTagged } from "../kinds.js"
import { amongSpecials, Rank, type SpecialNeeds } from "./order.js"
import * as Piece from "../Piece.js"
import { stepsOf } from "./replay.js"

const SYMBOL = "b"

const Bomb = Cell.kind(Piece.Bomb, {
  symbol: SYMBOL,
  label: "colour bomb",
  look: { shape: "disc", color: "brown", trim: "sprinkles" },
  traits: ["colorless"],
})

const clearsTheColor: Rule.Law = {
  name: "a bomb that is swapped with a candy clears that colour",
  on: "move",
  holds: (evidence) =>
    stepsOf(evidence).every(({ swapped, kindAt, reached }) => {
      const color = swapped.map((at) => colorOf(kindAt(at))).find((it) => it !== undefined)
      const fires = color !== undefined && swapped.map(kindAt).some(isTagged("Bomb"))
      return !fires || reached((at) => colorOf(kindAt(at)) === color)
    }),
}

/**
 * Five in a line leave a colour bomb, `b`. Swapped with a candy, it clears that colour. When it is hit, it clears the
 * commonest colour on the board, and the first of those on a tie.
 *
 * ```text
 * o o o o o  to  . . b . .
 * ```
 *
 * @category match-3
 */
export const colorBomb = ({ births = true }: SpecialOptions = {}): Rule.Rule<
  Cell.Kind<Piece.Piece> | typeof Made,
  never,
  SpecialNeeds
> =>
  Rule.make("colorBomb", {
    gives: [Bomb, Made],
    needs: amongSpecials,
    says: [Rank.of({ rule: "colorBomb", rank: 30 }), ...bringing(births, [Bomb])],
    laws: [clearsTheColor],
    link: (draft, linker) => {
      const { cells } = draft
      const [clearing, born, isSwapStep] = [clearingOf(linker), birthsOf(draft, linker), swapStep(draft, linker)]
      const [bomb, colors] = [linker.code(Piece.Bomb), colorTable(linker)]

      /** The colour that the player has just swapped onto the bomb at a cell, or -1. */
      const chosen = (at: number): number => {
        if (!isSwapStep() || cells[at] !== bomb) return -1
        return at === draft.first ? colors[cells[draft.second]] : at === draft.second ? colors[cells[draft.first]] : -1
      }
      const hitColor = (color: number): void => {
        for (let at = 0; at < cells.length; at++) if (colors[cells[at]] === color) clearing.hit(at)
      }
      const counts = new Int32Array(Piece.colors.length)
      let countedVersion = NaN
      const hitCommonest = (): void => {
        // The bombs of one step all see the same board, so the first does the work of them all.
        if (countedVersion === draft.version) return
        countedVersion = draft.version
        counts.fill(0)
        for (let code = 0; code < colors.length; code++)
          if (colors[code] >= 0) counts[colors[code]] += draft.counts[code]
        hitColor(counts.indexOf(Math.max(...counts)))
      }
      clearing.onFire(bomb, (at) => (chosen(at) >= 0 ? hitColor(chosen(at)) : hitCommonest()))

      const earned = ({ length }: Run): number => (length >= 5 ? bomb : 0)
      return {
        step: (): void => {
          if (births) born.award(earned)
          if (!isSwapStep()) return
          if (chosen(draft.first) >= 0) clearing.hit(draft.first)
          else if (chosen(draft.second) >= 0) clearing.hit(draft.second)
        },
      }
    },
  })

/**
 * Allows the swap of a colour bomb with a candy. List it beside `mustMatch` in `Rule.anyOf`.
 *
 * @category match-3
 */
export const bombSwap: Rule.Rule<never, NoMatch, "Swap" | "b"> = Rule.make("bombSwap", {
  needs: [Declare.need(Swap.name, { cure: "add swap()" }), Declare.need(SYMBOL, { cure: "add colorBomb()" })],
  link: ({ cells }, linker) => {
    const [bomb, colors] = [linker.code(Piece.Bomb), colorTable(linker)]
    return {
      guard: {
        on: Swap,
        allows: (a, b) => (cells[a] === bomb ? colors[cells[b]] >= 0 : cells[b] === bomb && colors[cells[a]] >= 0),
        refuse: () => new NoMatch({ message: "Swap a colour bomb with a candy." }),
      },
    }
  },
})
