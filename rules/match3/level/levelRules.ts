// The rules that the fields of a level ask for.
import { Declare, Rule } from "gridrules"
import { reachScore } from "../../endings/goals.js"
import * as M from "../mechanics/index.js"
import { LONGEST_FUSE } from "../mechanics/timedBombs.js"
import { clearBlockers, clearJelly, collect, collectSpecials } from "../goals.js"
import { colorWritten, type GoalV2, SPECIALS } from "./goalSchema.js"
import type { Level, V2 } from "./levelSchema.js"
import { weightsOf } from "./mechanicFields.js"

const CLEARS = { jelly: clearJelly, blockers: clearBlockers, cages: M.clearCages, chocolate: M.clearChocolate }

const ruleOf = (goal: GoalV2): Rule.Rule<Declare.Counter, never, string> => {
  if ("clear" in goal) return CLEARS[goal.clear]
  if ("score" in goal) return reachScore(goal.score)
  if (goal.collect === "i") return M.collectIngredients(goal.count)
  const sort = SPECIALS.find((it) => it === goal.collect)
  return sort ? collectSpecials(sort, goal.count) : collect(colorWritten(goal.collect), goal.count)
}

/**
 * The rules of a level's goals, as one rule named `goals`. It belongs after the cascade, and before `winOnGoals`.
 *
 * @category getters
 */
export const goals = (self: Level | V2): Rule.Rule<Declare.Counter, never, string> =>
  Rule.all("goals", self.goals.map(ruleOf))

/**
 * The name of a rule that {@link mechanics} gives. `setup` holds `weights` and `portals`, which may stand anywhere, and
 * the advice for a cell that the level's version cannot read.
 *
 * @category models
 */
export type Mechanic =
  | "cages"
  | "chocolate"
  | "ingredients"
  | "timedBombs"
  | "conveyors"
  | "fish"
  | "squareSwap"
  | "spawners"
  | "boosters"
  | "finale"
  | "stars"
  | "setup"

const TIMED = /^[o*#@%~?]:-?\d*$/i

/** What to do about a cell that a level cannot read. */
const cureFor =
  (version: number) =>
  (symbol: string): string | undefined => {
    const isNew = TIMED.test(symbol) || /^([ci:>]|[o*#@%~]>)$/i.test(symbol)
    if (version === 1 && isNew) return 'It is a cell of version 2: add "version": 2 to the level.'
    return TIMED.test(symbol) ? `A timed bomb counts from 1 to ${LONGEST_FUSE}, as in o:7.` : undefined
  }

/**
 * The rule of each mechanic, as a level sets it. One that the level cannot use is left out, as by `Rule.onlyIf`. Their
 * types give nothing, so a game that lists them keeps the types that it has in version 1: read its cells with `Piece.isAny`.
 *
 * @category getters
 */
export const mechanics = (self: V2): Readonly<Record<Mechanic, Rule.Rule>> => {
  const isNew = self.version > 1
  const used = <A>(name: string, given: A | false | undefined, make: (given: A) => Rule.Any): Rule.Rule =>
    // The types are erased on purpose, as is said above.
    (given ? make(given) : Rule.onlyIf(false, Rule.make(name, {}))) as Rule.Rule
  const some = <A>(items: ReadonlyArray<A> | undefined): ReadonlyArray<A> | undefined =>
    items?.length ? items : undefined
  const weights = Object.fromEntries(weightsOf(self).map(({ symbol, weight }) => [symbol, weight]))
  const spawners = self.spawners?.map((it) => ({ ...it, drops: it.drops.trim() }))
  return {
    setup: Rule.all("setup", [
      Rule.make("version", { says: [Declare.symbolCure.of(cureFor(self.version))] }),
      used("weights", self.weights, () => M.weights(weights)),
      used("portals", some(self.portals), M.portals),
    ]),
    cages: used("cages", self.cages, M.cages),
    chocolate: used("chocolate", isNew, () => M.chocolate),
    ingredients: used("ingredients", isNew, () => M.ingredients(self.exits)),
    timedBombs: used("timedBombs", isNew, M.timedBombs),
    conveyors: used("conveyors", some(self.conveyors), M.conveyors),
    fish: used("fish", isNew, () =>
      M.fish({ squares: self.squares ?? false, births: self.specials, goals: goals(self) }),
    ),
    squareSwap: used("squareSwap", self.squares, () => M.squareSwap),
    spawners: used("spawners", some(spawners), M.spawners),
    boosters: used("boosters", self.boosters, (stock) => M.boosters(stock, { forBots: self.botsUseBoosters })),
    finale: used("finale", self.finale, () => M.finale),
    stars: used("stars", self.stars, M.stars),
  }
}
