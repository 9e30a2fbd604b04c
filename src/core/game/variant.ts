import { dual } from "effect/Function"
import { givesWay, type Players } from "../data/declarations/Declare.js"
import type { Refusal } from "../data/errors.js"
import type { GameEvent } from "../data/declarations/GameEvent.js"
import type { Move } from "../data/declarations/Move.js"
import * as Rule from "../rule/model.js"
import { listed, suggestion } from "../text/wording.js"
import { giversOf, ruleNames } from "./composition.js"
import { define, type Game, type Header, type Options } from "./definition.js"

/**
 * How a variant differs from its game. Rules are found by name, inside combinators too.
 *
 * @category models
 */
export interface Differences<out R extends Rule.Any> extends Partial<Header> {
  /** The variant's own name. */
  readonly name: string
  /** Rules to add at the end of the list. */
  readonly add?: ReadonlyArray<R> | undefined
  /** The names of rules to leave out. */
  readonly remove?: ReadonlyArray<string> | undefined
  /** Rules to put in the place of others. */
  readonly replace?: Readonly<Record<string, R>> | undefined
  /** Rules to put just before others. */
  readonly before?: Readonly<Record<string, R>> | undefined
  /** Rules to put just after others. */
  readonly after?: Readonly<Record<string, R>> | undefined
}

/** Whether a rule gives way to one that a variant brings in. */
const isSupplanted = ({ node }: Rule.Any, { add = [], replace, before, after }: Differences<Rule.Any>): boolean =>
  givesWay.in(node.says ?? []).some((name) => {
    const own = [...add, ...[replace, before, after].flatMap((edits) => Object.values(edits ?? {}))]
    return giversOf(own, name).length > 0
  })

const edit = (rules: ReadonlyArray<Rule.Any>, differences: Differences<Rule.Any>): Array<Rule.Any> =>
  rules.flatMap((rule) => {
    if (!Rule.isRule(rule)) return rule
    const at = (edits: Readonly<Record<string, Rule.Any>> = {}): Array<Rule.Any> =>
      Object.hasOwn(edits, rule.name) ? [edits[rule.name]] : []
    const stays =
      !differences.remove?.includes(rule.name) &&
      at(differences.replace).length === 0 &&
      !isSupplanted(rule, differences)
    const itself = stays ? [Rule.fromNode({ ...rule.node, children: edit(rule.node.children, differences) })] : []
    return [...at(differences.before), ...itself, ...at(differences.replace), ...at(differences.after)]
  })

const vary = (base: Game, differences: Differences<Rule.Any>): Game<never, never, never, never> => {
  const { add = [], remove = [], replace, before, after } = differences
  const known = [...new Set(ruleNames(base.rules))]
  const problems = [...remove, ...Object.keys({ ...replace, ...before, ...after })]
    .filter((name) => !known.includes(name))
    .map((name) => `${base.name} has no rule "${name}".${suggestion(name, known)} It has ${listed(known, "and")}.`)
  const { family } = base
  return define({
    ...base,
    ...differences,
    rules: [...edit(base.rules, differences), ...add],
    problems: [...base.problems, ...problems],
    family: family?.map((game) => vary(game, differences)),
  })
}

/**
 * A game with the types of another, and those that the rules `R` add.
 *
 * @category models
 */
export type Varied<
  C,
  M extends Move,
  E extends Refusal,
  V extends GameEvent,
  R extends Rule.Any,
  O extends Options = Options,
  P extends string = string,
> = Game<
  C | Exclude<Rule.CellOf<R>, null>,
  M | Rule.MoveOf<R>,
  E | Rule.Error<R>,
  GameEvent<C | Exclude<Rule.CellOf<R>, null>> & EventShape<V | Rule.EventOf<R>>,
  O,
  [Extract<Rule.Gives<R>, Players>] extends [never] ? P : Rule.PlayerOf<R>
>

/**
 * An event with its cell type left open.
 *
 * @category models
 */
export type EventShape<V> = V extends GameEvent ? GameEvent<unknown, V["_tag"], V["action"]> : never

/**
 * Another game that differs by a few rules, without copying the list. It keeps the game's options.
 *
 * @category combinators
 */
export const variant: {
  <const D extends Differences<Rule.Any>>(
    differences: D,
  ): <
    C,
    M extends Move,
    E extends Refusal,
    V extends GameEvent,
    O extends Options = Options,
    P extends string = string,
  >(
    self: Game<C, M, E, V, O, P>,
  ) => Varied<C, M, E, V, Added<D>, O, P>
  <
    C,
    M extends Move,
    E extends Refusal,
    V extends GameEvent,
    const D extends Differences<Rule.Any>,
    O extends Options = Options,
    P extends string = string,
  >(
    self: Game<C, M, E, V, O, P>,
    differences: D,
  ): Varied<C, M, E, V, Added<D>, O, P>
} = dual(2, vary)

/**
 * The rules that some differences bring in.
 *
 * @category models
 */
export type Added<D> = Extract<
  {
    [K in keyof D]: D[K] extends ReadonlyArray<infer R>
      ? R
      : K extends "replace" | "before" | "after"
        ? D[K][keyof D[K]]
        : never
  }[keyof D],
  Rule.Any
>
