import * as Declare from "../data/declarations/Declare.js"
import type * as Cell from "../data/declarations/Cell.js"
import type { Refusal } from "../data/errors.js"
import type * as GameEvent from "../data/declarations/GameEvent.js"
import type * as Move from "../data/declarations/Move.js"
import { blaming } from "../engine/Chain.js"
import type { Draft } from "../engine/draft/Draft.js"
import type { Hooks, Linked } from "../engine/Hooks.js"
import type { Linkage, Linker } from "../engine/Linker.js"
import { type Pipeable, Prototype } from "effect/Pipeable"
import { hasProperty } from "effect/Predicate"
import type { Law } from "../engine/Law.js"

const RuleTypeId: unique symbol = Symbol.for("gridrules/Rule")

/**
 * A piece of a game, shaped like Effect's `Layer`: it `Gives` declarations, can refuse a move with an `Error`, and
 * `Needs` the declarations of other rules, by name.
 *
 * @category models
 */
export interface Rule<
  out Gives extends Declare.Declaration = never,
  out Error extends Refusal = never,
  out Needs extends string = never,
> extends Pipeable {
  /** What messages call it, and what `Game.variant` finds it by. */
  readonly name: string
  /** What it declares, with all that its children do. */
  readonly gives: ReadonlyArray<Gives>
  /** What other rules must declare, for it or its children. */
  readonly needs: ReadonlyArray<Declare.Need<Needs>>
  /** What it promises, with all that its children do. */
  readonly laws: ReadonlyArray<Law>
  /** Carries the error type, and is never set. */
  readonly _Error?: Error
  /** @internal */
  readonly node: Node
}

/**
 * Any rule.
 *
 * @category models
 */
export type Any = Rule<Declare.Declaration, Refusal, string>

/**
 * What some rules give.
 *
 * @category type extractors
 */
export type Gives<R extends Any> = R["gives"][number]

/**
 * The errors of some rules.
 *
 * @category type extractors
 */
export type Error<R extends Any> = NonNullable<R["_Error"]>

/**
 * What some rules need.
 *
 * @category type extractors
 */
export type Needs<R extends Any> = R["needs"][number]["name"]

/**
 * One rule that stands for several, and gives `Extra` as well.
 *
 * @category models
 */
export type Combined<R extends Any, Extra extends Declare.Declaration = never> = Rule<
  Gives<R> | Extra,
  Error<R>,
  Needs<R>
>

/**
 * The type of the cells that some rules give. Unless one declares the empty cell, that is `null`.
 *
 * @category type extractors
 */
export type CellOf<R extends Any> =
  // Being conditional, it shows in messages as its members, and not as the rules behind them.
  [Extract<Gives<R>, Cell.Kind<unknown, ".">>] extends [never]
    ? Extract<Gives<R>, Cell.Kind>["value"] | null
    : Extract<Gives<R>, Cell.Kind>["value"]

/**
 * The names of the players that some rules give. A solo game has `Outcome.SOLO`.
 *
 * @category type extractors
 */
export type PlayerOf<R extends Any> = [Extract<Gives<R>, Declare.Players>] extends [never]
  ? "player"
  : Extract<Gives<R>, Declare.Players> extends Declare.Players<infer Name>
    ? Name
    : never

/**
 * The type of the moves that some rules give.
 *
 * @category type extractors
 */
export type MoveOf<R extends Any> =
  Gives<R> extends infer D ? (D extends Move.Kind ? Move.Move<D["name"], D["gesture"]> : never) : never

/**
 * The type of the events that some rules give.
 *
 * @category type extractors
 */
export type EventOf<R extends Any> =
  Gives<R> extends infer D
    ? D extends GameEvent.Kind
      ? GameEvent.GameEvent<CellOf<R>, D["name"], D["action"]>
      : never
    : never

/**
 * What any rule may say about itself.
 *
 * @category models
 */
export interface About<out Gives extends Declare.Declaration, out Needs extends string> {
  /** What it declares. */
  readonly gives?: ReadonlyArray<Gives> | undefined
  /** What other rules must declare. */
  readonly needs?: ReadonlyArray<Declare.Need<Needs>> | undefined
  /** What it tells other rules about itself, as the answers to facets. */
  readonly says?: ReadonlyArray<Declare.Fact> | undefined
  /** What it promises. */
  readonly laws?: ReadonlyArray<Law> | undefined
}

/**
 * A rule's own part in the tree of rules.
 *
 * @internal
 */
export interface Node extends About<Declare.Declaration, string> {
  readonly name: string
  readonly children: ReadonlyArray<Any>
  /** Rules that an option has left out. A variant may still name them. */
  readonly omitted?: ReadonlyArray<Any>
  /** Whether its children run only at the start, so that their place in the list and their chance do not count. */
  readonly setsUp?: boolean
  /** Makes its hooks out of those of each of its children. */
  readonly combine: (linkage: Linkage, children: ReadonlyArray<ReadonlyArray<Linked>>) => ReadonlyArray<Linked>
}

/**
 * Whether a value is a rule.
 *
 * @category guards
 */
export const isRule = (value: unknown): value is Any => hasProperty(value, RuleTypeId)

/**
 * Types are erased here on purpose: each public constructor states what its node gives, refuses and needs. A child that
 * is no rule is kept, for `Game.start` to name.
 *
 * @internal
 */
export const fromNode = (node: Node): Rule => {
  const children = node.children.filter(isRule)
  const rule = {
    ...Prototype,
    [RuleTypeId]: true,
    name: node.name,
    gives: Object.freeze([...(node.gives ?? []), ...children.flatMap(({ gives }) => gives)]),
    needs: Object.freeze([...(node.needs ?? []), ...children.flatMap(({ needs }) => needs)]),
    laws: Object.freeze([...(node.laws ?? []), ...children.flatMap(({ laws }) => laws)]),
    node,
  }
  return Object.freeze(rule) as unknown as Rule
}

/** @internal */
export const link = ({ node }: Any, linkage: Linkage): ReadonlyArray<Linked> => {
  const children = node.children.map((child) => link(child, linkage))
  return linkage.linking(node.says ?? [], (conduct) => {
    const linked = blaming(node.name, () => node.combine(linkage, children))
    conduct.scores ||=
      node.gives?.some((given) => given._tag === "Feature" && given.name === Declare.score.name) ?? false
    // A combinator hands on the hooks of its children, who have answered for them.
    if (children.length > 0) return linked
    conduct.acts ||= linked.some(
      (it) => it.start ?? it.move ?? it.step ?? it.atRest ?? it.afterward ?? it.turn ?? it.rescue,
    )
    conduct.bounds = linked.some(({ bound }) => bound)
    return linked
  })
}

/** The engine takes `undefined` to mean that a move was allowed, so a refusal that is no value must not reach it. */
const refusing =
  <A extends ReadonlyArray<number>>(refuse: (...operands: A) => Refusal) =>
  (...operands: A): Refusal => {
    const refusal = refuse(...operands)
    if (hasProperty(refusal, "_tag")) return refusal
    throw new TypeError("it must refuse a move with an error: any value with a `_tag` and a `message`.")
  }

const linked = (rule: string, { guard, check, ...hooks }: Hooks<Refusal>): Linked => ({
  ...hooks,
  rule,
  guard: guard && { ...guard, refuse: refusing(guard.refuse) },
  check: check && { ...check, refuse: refusing(check.refuse) },
})

/** @internal */
export const leaf = (
  name: string,
  about: About<Declare.Declaration, string>,
  hooksOf: (linkage: Linkage) => Hooks<Refusal> | ReadonlyArray<Hooks<Refusal>>,
): Rule =>
  fromNode({
    name,
    gives: about.gives,
    needs: about.needs,
    says: about.says,
    laws: about.laws,
    children: [],
    combine: (linkage) =>
      [hooksOf(linkage)].flat().map((hooks) => linkage.decorate(linked(name, hooks), about.laws ?? [], linkage.draft)),
  })

/**
 * A rule on the fast hooks. `link` runs once for each draft, and its hooks then run on that draft for every move, so
 * look things up in `link`, and allocate nothing in the hooks.
 *
 * @category constructors
 */
export const make = <
  Gives extends Declare.Declaration = never,
  Error extends Refusal = never,
  Needs extends string = never,
>(
  name: string,
  definition: About<Gives, Needs> & {
    /** Gives the rule's hooks: one set, or several if it needs more than one of a kind. */
    readonly link?: (draft: Draft, linker: Linker) => Hooks<Error> | ReadonlyArray<Hooks<Error>>
  },
): Rule<NoInfer<Gives>, NoInfer<Error>, NoInfer<Needs>> =>
  leaf(name, definition, (linkage) => definition.link?.(linkage.draft, linkage) ?? [])
