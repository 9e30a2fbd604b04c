import { type Declare, Ending, Rule } from "gridrules"
import { type Aim, aimsOf } from "./aims.js"
import type { Condition } from "./conditions.js"
import { neverWins } from "./neverWins.js"
import { rivalryOf } from "./rivalry.js"
import { soloHints } from "./soloHints.js"
import { checkIfBoth, decided, type IfBoth } from "./verdict.js"

/**
 * What is accepted for a condition: one, a list of which any will do, or a function of the view.
 *
 * @category endings
 */
export type When<Gives extends Declare.Declaration = never, Needs extends string = never> =
  Condition<Gives, Needs> | ReadonlyArray<Condition<Gives, Needs>> | ((view: Rule.View, player: string) => boolean)

/**
 * How a condition ends a game.
 *
 * @category endings
 */
export interface EndOptions {
  /** The only player for whom it counts. By default it counts for each. */
  readonly for?: string
  /** Who wins when it is true of the mover and of another at once. By default the mover. */
  readonly ifBoth?: IfBoth
  /** If true, the player who would lose gets one more move first, in which to undo it or to equal it. */
  readonly afterReply?: boolean
}

type Result = "win" | "lose" | "draw"
type AnyCondition = Condition<Declare.Declaration, string>

const conditionsOf = (name: string, when: When<Declare.Declaration, string>): ReadonlyArray<AnyCondition> => {
  if (typeof when !== "function") return [when].flat()
  const link: Condition["link"] = (_, linker) => {
    const view = linker.view()
    return (player) => when(view, view.players[player])
  }
  return [{ name, link }]
}

/** What an ending can tell search, given what its condition asks for, and for whom it counts. */
type Advice = (
  aims: ReadonlyArray<Aim>,
  counts: (player: number) => boolean,
  draft: Rule.Draft,
  linker: Rule.Linker,
) => Pick<Rule.Hooks, "puzzle" | "strategy">

const ruleOf = (result: Result, advice: Advice, condition: AnyCondition, options: EndOptions): Rule.Any =>
  Rule.make(condition.name, {
    ...condition,
    link: (draft, linker) => {
      const { ifBoth = "mover", afterReply = false } = options
      const { players } = linker.parts
      const { length } = players
      const only = options.for === undefined ? -1 : players.indexOf(options.for)
      checkIfBoth(condition.name, ifBoth, linker)
      if (options.for !== undefined && only < 0) {
        linker.refuse(
          `"${condition.name}" is for "${options.for}", who is no player: use one of ${players.join(", ")}.`,
        )
      }
      const [test, isClaim] = [condition.link(draft, linker), condition.isClaim === true]

      const judge = (): Ending.Ending => {
        const mover = draft.turn
        let ofMover = false
        let other = -1
        for (let player = 0; player < length; player++) {
          // A claim is put down to the mover, unless it is for one player.
          const counts = only >= 0 ? player === only : !isClaim || player === mover
          if (!counts || !test(player)) continue
          if (player === mover) ofMover = true
          else other = player
        }
        if (!ofMover && other < 0) return Ending.NONE
        if (result === "draw") return Ending.DRAW
        if (length === 1) return result === "win" ? Ending.wonBy(0) : Ending.LOST
        const ending =
          result === "win"
            ? decided(mover, ofMover, other, ifBoth)
            : decided(mover, other >= 0, ofMover ? (mover + 1) % length : -1, ifBoth)
        return afterReply && ending === Ending.wonBy(mover) ? Ending.NONE : ending
      }
      // Nearly always nothing is true, which is quicker to see.
      const claim = (): Ending.Ending => (test(only < 0 ? draft.turn : only) ? judge() : Ending.NONE)
      const hints = advice(aimsOf(test), (player) => only < 0 || player === only, draft, linker)
      return { ...(isClaim ? { claim } : { end: judge }), ...hints }
    },
  })

/** Each ending brings its own advice, so that a page carries only what its game can use. */
const ending =
  (result: Result, advice: Advice): EndOn =>
  (when, options = {}) =>
    // The rules give and need just what their conditions do.
    Rule.all(
      `${result}On`,
      conditionsOf(result, when).map((it) => ruleOf(result, advice, it, options)),
    ) as never

/**
 * Makes the rule that ends a game on a condition.
 *
 * @category endings
 */
export type EndOn = <Gives extends Declare.Declaration = never, Needs extends string = never>(
  when: When<Gives, Needs>,
  options?: EndOptions,
) => Rule.Rule<NoInfer<Gives>, never, NoInfer<Needs>>

/**
 * A player of whom a condition is true wins: `winOn(reaching(farRow))`.
 *
 * @category endings
 */
export const winOn: EndOn = /* @__PURE__ */ ending("win", (aims, counts, draft, linker) => ({
  puzzle: () => soloHints(aims, draft, linker),
  strategy: () => rivalryOf(aims, true, counts, draft, linker),
}))

/**
 * A player of whom a condition is true loses: `loseOn(downTo(0))`. The mover then wins, or if it is the mover, the next.
 *
 * @category endings
 */
export const loseOn: EndOn = /* @__PURE__ */ ending("lose", (aims, counts, draft, linker) => ({
  puzzle: neverWins,
  strategy: () => rivalryOf(aims, false, counts, draft, linker),
}))

/**
 * The game is a draw once a condition is true of any player: `drawOn([repetition(3), noProgress(50)])`.
 *
 * @category endings
 */
export const drawOn: EndOn = /* @__PURE__ */ ending("draw", () => ({ puzzle: neverWins }))
