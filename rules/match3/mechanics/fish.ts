import { type Cell, Declare, GameEvent, Rule } from "gridrules"
import { type SpecialOptions, swapStep } from "../specials/Births.js"
import { bringing } from "../../facets/goals.js"
import { candyKind, colorTable, dressTable, isSpecial, isTagged } from "../kinds.js"
import { amongSpecials, checkRank, Rank, type SpecialNeeds } from "../specials/order.js"
import { Charged } from "../specials/pairings.js"
import * as Piece from "../Piece.js"
import { firedIn, type Step, stepsOf } from "../specials/replay.js"
import { cascadeOf, clearingOf, Hit, MatchesSquares } from "../../matching/Clearing.js"
import { Made } from "../../matching/Made.js"
import { squareLaws, squareMatcher, Squares } from "./squares.js"
import { targetsOf, wholesOf } from "./targets.js"
import { FISH } from "./pictures.js"

const ABOUT = "Match it, and it flies to a cell that helps your goals."

const KINDS = Piece.colors.map((color) =>
  candyKind(Piece.Fish(color), { suffix: ">", noun: "fish", does: ABOUT, look: { picture: FISH } }),
)

/** A player should know of squares and fish before the first is made. */
const tipsFor = (births: boolean): Array<Declare.Fact> => [
  Declare.tip.of({
    label: "Square",
    about: `Four of a kind in a square are a match too${births ? ", and leave a fish" : ""}.`,
    look: { shape: "tile", color: "red", text: "2×2" },
  }),
  ...(births ? [Declare.tip.of({ label: "Fish", about: ABOUT, symbol: KINDS[0].symbol, look: KINDS[0].look })] : []),
]

const isFish = isTagged("Fish")

/**
 * A fish reached its target. The amount is the index of the cell that it set out from, counted row by row from 0.
 *
 * @category events
 */
export const Flew: GameEvent.Kind<"Flew", "note"> = GameEvent.kind("Flew", "note", {
  motion: "flight",
  news: (it) => `A fish flew to ${GameEvent.cells(it).join()}.`,
})

/**
 * The options of {@link fish}.
 *
 * @category mechanics
 */
export interface FishOptions extends SpecialOptions {
  /** Whether a square is a match, as it is by default. A fish on a typed board flies either way. */
  readonly squares?: boolean | undefined
  /** The game's goals, as one rule. With it, a fish can tell what share is left of a goal such as `clearJelly`. */
  readonly goals?: Rule.Any | undefined
}

const eachFlies = (step: Step): boolean => {
  const pair = step.isPairing ? step.swapped.map(step.kindAt).filter(isFish).length : 0
  const [due, targets] = [firedIn(step, isFish).length + [0, 1, 3][pair], step.where(Flew).map(String)]
  const hit = step.where(Hit).map(String)
  return (
    (targets.length === due || (targets.length < due && step.reached(() => true))) &&
    targets.every((at, i) => targets.indexOf(at) === i && hit.includes(at))
  )
}

/**
 * A square of two by two is a match, and leaves a fish, `o>`. When that is matched or hit, it flies to the cell that is
 * most worth a blast, by the rules' `Aims`. It belongs after the other specials, with `squareSwap` among the moves.
 *
 * | swapped with | effect |
 * | --- | --- |
 * | a striped or wrapped candy | it carries that blast to its target |
 * | a fish | three fish fly |
 * | a colour bomb | every candy of its colour becomes a fish, and flies |
 *
 * @category mechanics
 */
export const fish = ({ squares = true, births = true, goals }: FishOptions = {}): Rule.Rule<
  | Cell.Kind<Piece.Colored<"Fish">>
  | typeof Made
  | typeof Flew
  | typeof Charged
  | Declare.Counter
  | Declare.Feature<"chance" | "squares">,
  never,
  SpecialNeeds
> =>
  Rule.make("fish", {
    gives: [...KINDS, Made, Flew, Charged, Declare.chance, ...wholesOf(goals), ...(squares ? [Squares] : [])],
    needs: amongSpecials,
    says: [
      Rank.of({ rule: "fish", rank: 5 }),
      ...(squares ? [MatchesSquares.of(true), ...tipsFor(births), ...bringing(births, KINDS)] : []),
    ],
    laws: [
      { name: "each fish flies to a target of its own", on: "move", holds: (it) => stepsOf(it).every(eachFlies) },
      ...(squares ? squareLaws : []),
    ],
    link: (draft, linker) => {
      checkRank(linker)
      const { cells } = draft
      const [clearing, cascade, targets] = [clearingOf(linker), cascadeOf(linker), targetsOf(draft, linker)]
      const [made, flew, charged] = [linker.channel(Made), linker.channel(Flew), linker.channel(Charged)]
      const [fishes, special, bombs] = [linker.table(isFish), linker.table(isSpecial), linker.table(isTagged("Bomb"))]
      const [asFish, colors, isSwapStep] = [dressTable(linker, Piece.Fish), colorTable(linker), swapStep(draft, linker)]

      /** It waits for the other blasts of the step, so as not to be wasted on a cell that goes anyway. */
      const fly = (from: number, load = 0): void => {
        cascade.deferred.push(() => {
          const target = targets.choose()
          if (target < 0) return
          draft.note(flew, target, from)
          clearing.hit(target)
          cascade.fire(load, target)
        })
      }
      for (const { value } of KINDS) clearing.onFire(linker.code(value), (at) => fly(at))

      /** The bomb's own rule then hits them all. */
      const charge = (model: number): void => {
        for (let at = 0; at < cells.length; at++) {
          if (colors[cells[at]] === colors[model] && cells[at] !== model && !cascade.isHeld?.(at))
            draft.put(charged, at, model)
        }
      }
      const pair = (own: number, other: number): void => {
        if (bombs[cells[other]] === 1) return charge(cells[own])
        clearing.spend(own)
        clearing.spend(other)
        if (fishes[cells[other]] === 0) return fly(own, cells[other])
        for (const from of [own, other, other]) fly(from)
      }
      const earn = (at: number): void => (births ? clearing.leave(made, at, asFish[cells[at]]) : undefined)
      const matchSquares = squares ? squareMatcher(draft, linker, earn) : undefined
      return {
        step: (): void => {
          matchSquares?.()
          if (draft.step > 1) return
          targets.measure()
          if (!isSwapStep()) return
          const { first, second } = draft
          if (fishes[cells[first]] === 1 && special[cells[second]] === 1) pair(first, second)
          else if (fishes[cells[second]] === 1 && special[cells[first]] === 1) pair(second, first)
        },
      }
    },
  })
