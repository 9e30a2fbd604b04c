import * as Declare from "../data/declarations/Declare.js"
import { EndlessCascade, InvalidMove, type Refusal } from "../data/errors.js"
import * as Outcome from "../data/Outcome.js"
import { blaming, Chain, hasChecks, stagesOf } from "../engine/Chain.js"
import type { Draft } from "../engine/draft/Draft.js"
import type * as Ending from "../engine/Ending.js"
import { toOutcome } from "../engine/outcomes.js"
import type { Alert, GuardHook, Linked, MoveHook } from "../engine/Hooks.js"
import type { Linkage, Linker } from "../engine/Linker.js"
import type { Scratch } from "../engine/draft/Scratch.js"
import { type Strategy, strategyOf } from "../engine/Strategy.js"
import { listed } from "../text/wording.js"
import { endingOf } from "./endingOf.js"
import { type Any, type Combined, type Error, fromNode, type Gives, type Needs, type Rule } from "./model.js"
import type { View } from "../engine/View.js"

const MAX_STEPS = 10_000
// Few steps can be a long wait on a large board, and every change is an event to keep.
const MAX_WRITES = 3_000_000

const combinator = (
  name: string,
  children: ReadonlyArray<Any>,
  combine: (linked: ReadonlyArray<Linked>, linkage: Linkage) => ReadonlyArray<Linked>,
  gives: ReadonlyArray<Declare.Declaration> = [],
): Rule => fromNode({ name, gives, children, combine: (linkage, linked) => combine(linked.flat(), linkage) })

/** Takes the steps and checks out of some hooks, and puts one step in their place, which decides when they run. */
const gathered = (
  rule: string,
  linked: ReadonlyArray<Linked>,
  draft: Scratch,
  control: (stages: Chain<void>) => () => void,
): ReadonlyArray<Linked> => {
  const stages = stagesOf(linked, draft)
  const rest = linked.map((hooks) => ({ ...hooks, step: undefined, check: undefined, checks: undefined }))
  return stages.length === 0 ? rest : [...rest, { rule, step: control(stages), checks: linked.some(hasChecks) }]
}

/**
 * Several rules as one, under a name of its own.
 *
 * @category combinators
 */
export const all = <const R extends ReadonlyArray<Any>>(name: string, rules: R): Combined<R[number]> =>
  combinator(name, rules, (linked) => linked)

/**
 * Some rules, if an option asks for them, and otherwise none. Unlike `when`, it is decided once, so the rules that are
 * left out declare nothing.
 *
 * @category combinators
 */
export const onlyIf = <const R extends ReadonlyArray<Any>>(wanted: boolean, ...rules: R): Combined<R[number]> =>
  fromNode({
    name: "onlyIf",
    children: wanted ? rules : [],
    omitted: wanted ? [] : rules,
    combine: (_, linked) => linked.flat(),
  })

const Cascade = Declare.feature("cascade")

/**
 * Repeats the steps of some rules, in order, until a round changes no cell. The rounds of the outermost loop are the
 * steps of a cascade. Past 10,000 of them the move is an `EndlessCascade`.
 *
 * @category combinators
 */
export const untilStable = <const R extends ReadonlyArray<Any>>(
  ...rules: R
): Combined<R[number], Declare.Feature<"cascade">> =>
  combinator(
    "untilStable",
    rules,
    (linked, { draft }) => {
      const resting = linked.filter(({ atRest }) => atRest)
      const times = resting.map(() => 0)
      const goesOn = (): boolean => {
        const i = resting.findIndex(({ rule, atRest }, i) => blaming(rule, () => atRest?.(times[i])))
        if (i >= 0) times[i]++
        return i >= 0
      }
      const hasRests = resting.length > 0
      const others = linked.map((hooks) => ({ ...hooks, atRest: undefined }))
      return gathered("untilStable", others, draft, (stages) => () => {
        const outermost = draft.step === 0
        if (hasRests) times.fill(0)
        for (let round = 1, before = -1; before !== draft.writes || (hasRests && goesOn()); round++) {
          if (round > MAX_STEPS + 1 || draft.writes - draft.writesBeforeMove > MAX_WRITES) throw endless(stages.rules)
          if (outermost && round > draft.lastStep) break
          if (outermost) draft.step = round
          before = draft.writes
          stages.run(draft, 0, 0)
        }
        if (outermost) draft.step = 0
      })
    },
    [Cascade],
  )

const endless = (rules: ReadonlyArray<string>): EndlessCascade =>
  new EndlessCascade({
    rules,
    message: `The cascade never settles: one move may take 10,000 steps and change 3,000,000 cells, and the loop of ${listed(
      rules.map((rule) => `"${rule}"`),
      "and",
    )} went past that.`,
  })

const notNow = (): Refusal =>
  new InvalidMove({ message: "That kind of move cannot be made in this part of the game. Make one of another kind." })

const scope = (
  name: string,
  linked: ReadonlyArray<Linked>,
  linkage: Linkage,
  holds: () => boolean,
): ReadonlyArray<Linked> => {
  const { draft } = linkage
  // What a rule says of itself takes for granted that it always runs.
  if (linked.some(({ step, afterward, end, turn }) => step ?? afterward ?? end ?? turn)) linkage.note("acts")
  const running = (hook: (() => void) | undefined): typeof hook => hook && ((): void => (holds() ? hook() : undefined))
  const answering = <A extends ReadonlyArray<number>>(hook: ((...a: A) => number) | undefined): typeof hook =>
    hook && ((...a): number => (holds() ? hook(...a) : 0))
  const guarding = (guard: GuardHook<Refusal> | undefined): typeof guard =>
    guard && { ...guard, allows: (a, b) => !holds() || guard.allows(a, b) }
  const advising = ({ judge, rate, isPressed, gainsByMoving, suggest, reversed }: Strategy = {}): Strategy => ({
    judge: answering(judge),
    rate: answering(rate),
    isPressed: isPressed && ((): boolean => holds() && isPressed()),
    gainsByMoving: gainsByMoving && ((): boolean => holds() && gainsByMoving()),
    suggest: suggest && ((dice, offer): void => (holds() ? suggest(dice, offer) : undefined)),
    reversed: reversed && advising(reversed),
  })
  const scoped = linked.flatMap((hooks): Array<Linked> => [
    ...(hooks.move ? [{ rule: name, guard: { on: hooks.move.kind, allows: holds, refuse: notNow } }] : []),
    {
      ...hooks,
      guard: guarding(hooks.guard),
      atRest: hooks.atRest && ((times): boolean => holds() && hooks.atRest?.(times) === true),
      afterward: running(hooks.afterward),
      end: answering(hooks.end),
      limit: answering(hooks.limit),
      stuck: answering(hooks.stuck),
      claim: answering(hooks.claim),
      alerts: hooks.alerts && ((): ReadonlyArray<Alert> => (holds() ? (hooks.alerts?.() ?? []) : [])),
      promise: answering(hooks.promise),
      strategy: (prospects) => advising(strategyOf(hooks.strategy, prospects)),
      puzzle: undefined,
      turn: running(hooks.turn),
      rescue: running(hooks.rescue),
    },
  ])
  if (linked.some(({ step }) => step)) {
    return gathered(name, scoped, draft, (stages) => () => {
      if (holds()) stages.run(draft, 0, 0)
    })
  }
  // With no step between them, checks stay checks, so that `anyOf` can still choose among them.
  return scoped.map(({ check, ...hooks }) => ({
    ...hooks,
    check: check && { ...check, holds: () => !holds() || check.holds() },
  }))
}

/**
 * Some rules that count only while a condition holds. It is asked before their guards, their steps, their endings and
 * their other hooks. Only their set-up and their tallies always run.
 *
 * @category combinators
 */
export const when = <const R extends ReadonlyArray<Any>>(
  condition: (view: View) => boolean,
  ...rules: R
): Combined<R[number]> =>
  combinator("when", rules, (linked, linkage) => {
    const view = linkage.view()
    return scope("when", linked, linkage, () => condition(view))
  })

/**
 * {@link when}, with a condition on the fast hooks.
 *
 * @category combinators
 */
export const scoped = <const R extends ReadonlyArray<Any>>(
  name: string,
  condition: (draft: Draft, linker: Linker) => () => boolean,
  rules: R,
): Combined<R[number]> =>
  combinator(name, rules, (linked, linkage) => scope(name, linked, linkage, condition(linkage.draft, linkage)))

/**
 * {@link scoped}, for a condition that depends on the position alone, and not on the move. While it does not hold, the
 * moves of these rules are not even looked for.
 *
 * @category combinators
 */
export const phase = <const R extends ReadonlyArray<Any>>(
  name: string,
  condition: (draft: Draft, linker: Linker) => () => boolean,
  rules: R,
): Combined<R[number]> =>
  combinator(name, rules, (linked, linkage) => {
    const holds = condition(linkage.draft, linkage)
    const opened = (move: MoveHook): MoveHook => ({ ...move, isOpen: () => holds() && move.isOpen?.() !== false })
    return scope(
      name,
      linked.map((hooks) => ({ ...hooks, move: hooks.move && opened(hooks.move) })),
      linkage,
      holds,
    )
  })

/**
 * The same rule, with other endings. Its hints are dropped, since they were meant for the old ones. If it turns every
 * win into a loss, the `reversed` part of its strategy holds.
 *
 * @category combinators
 */
export const mapOutcome = <R extends Any>(
  rule: R,
  f: (outcome: Outcome.Outcome, view: View) => Outcome.Outcome,
): Combined<R> =>
  combinator("mapOutcome", [rule], (linked, linkage) => {
    const view = linkage.view()
    const { layout } = linkage.draft
    const mapped = (hook: (() => Ending.Ending) | undefined): typeof hook =>
      hook &&
      ((): Ending.Ending => {
        const ending = hook()
        return ending && endingOf(f(toOutcome(ending, layout), view), view)
      })
    const isWinLost = (player: string): boolean => {
      try {
        const outcome = f(Outcome.won(player), view)
        return outcome._tag === "Won" && outcome.winner !== player
      } catch {
        // This win is only imagined, so `f` need not be ready for it.
        return false
      }
    }
    return linked.map((hooks) => ({
      ...hooks,
      end: mapped(hooks.end),
      limit: mapped(hooks.limit),
      stuck: mapped(hooks.stuck),
      claim: mapped(hooks.claim),
      promise: undefined,
      strategy: (prospects): Strategy | undefined => {
        const { reversed } = strategyOf(hooks.strategy, prospects) ?? {}
        return reversed && view.players.every(isWinLost) ? reversed : undefined
      },
      puzzle: undefined,
    }))
  })

/** One guard for each kind of move, which passes if all the guards of any one alternative do. */
const anyGuard = ({ parts }: Linkage, alternatives: ReadonlyArray<ReadonlyArray<Linked>>): Array<Linked> =>
  parts.moves.flatMap((on): Array<Linked> => {
    const relevant = alternatives
      .map((linked) => linked.filter(({ guard }) => guard !== undefined && (guard.on ?? on).name === on.name))
      .filter((linked) => linked.length > 0)
    if (relevant.length === 0) return []
    const chains = relevant.map((linked) => new Chain(linked, ({ guard }) => guard?.allows))
    const guards = relevant[0].flatMap(({ guard }) => guard ?? [])
    const allows = (a: number, b: number): boolean => {
      for (let i = 0; i < chains.length; i++) if (chains[i].all(a, b)) return true
      return false
    }
    const refuse = (a: number, b: number): Refusal => (guards.find((it) => !it.allows(a, b)) ?? guards[0]).refuse(a, b)
    return [{ rule: "anyOf", guard: { on, allows, refuse } }]
  })

const anyCheck = (alternatives: ReadonlyArray<ReadonlyArray<Linked>>): Array<Linked> => {
  const checks = alternatives.map((linked) => linked.flatMap(({ check }) => check ?? [])).filter((it) => it.length > 0)
  const holds = (): boolean => checks.some((all) => all.every((check) => check.holds()))
  const refuse = (): Refusal => (checks[0].find((check) => !check.holds()) ?? checks[0][0]).refuse()
  return checks.length === 0 ? [] : [{ rule: "anyOf", check: { holds, refuse } }]
}

/**
 * Lets a move through if any one of some rules does, and otherwise refuses it as the first does. They must all test it
 * beforehand, as `forbid` and `mustMatch` do, or all afterwards, as `ensure` and `mustChange` do.
 *
 * @category combinators
 */
export const anyOf = <First extends Any, const R extends ReadonlyArray<Any>>(
  first: First,
  ...others: R
): Rule<Gives<First | R[number]>, Error<First | R[number]>, Needs<First | R[number]>> =>
  fromNode({
    name: "anyOf",
    children: [first, ...others],
    combine: (linkage, alternatives) => {
      const [guards, checks] = [anyGuard(linkage, alternatives), anyCheck(alternatives)]
      if (guards.length > 0 && checks.length > 0) {
        const names = alternatives.flat().map(({ rule }) => `"${rule}"`)
        linkage.refuse(
          `anyOf has ${listed(names, "and")}, of which some test a move beforehand and some afterwards: use one sort.`,
        )
      }
      for (const { rule } of alternatives.flat().filter(({ checks }) => checks)) {
        linkage.refuse(`anyOf cannot reach a test that stands among the steps of "${rule}": take the steps out of it.`)
      }
      const rest = alternatives.flat().map((hooks) => ({ ...hooks, guard: undefined, check: undefined }))
      return [...rest, ...guards, ...checks]
    },
  })
