// Finds everything that is wrong with a list of rules, each problem with its cure.
import * as Equal from "effect/Equal"
import * as Hash from "effect/Hash"
import { hasProperty, isString, isTagged } from "effect/Predicate"
import * as Declare from "../data/declarations/Declare.js"
import * as Direction from "../data/board/Direction.js"
import { needsName } from "../data/declarations/written.js"
import type { Linked } from "../engine/Hooks.js"
import { MAX_MOVE_KINDS } from "../engine/draft/packedMove.js"
import { type Any, isRule, type Node } from "../rule/model.js"
import { tidy } from "../text/tidy.js"
import { listed, quote } from "../text/wording.js"
import type { Parts } from "../data/declarations/Parts.js"

/** Each rule of the tree, parents first. `inPlay` is false for those that only set up. */
interface Entry {
  readonly node: Node
  readonly inPlay: boolean
}

const entriesOf = (rules: ReadonlyArray<Any>, inPlay = true): Array<Entry> =>
  rules.filter(isRule).flatMap(({ node }) => [{ node, inPlay }, ...entriesOf(node.children, inPlay && !node.setsUp)])

export const declarationsOf = (rules: ReadonlyArray<Any>): Array<Declare.Declaration> =>
  entriesOf(rules).flatMap(({ node, inPlay }) =>
    (node.gives ?? []).filter((given) => inPlay || !gives(Declare.chance.name)(given)),
  )

export const factsOf = (rules: ReadonlyArray<Any>): Array<Declare.Fact> =>
  entriesOf(rules).flatMap(({ node }) => node.says ?? [])

export const ruleNames = (rules: ReadonlyArray<Any>): Array<string> =>
  entriesOf(rules).flatMap(({ node }) => [node.name, ...ruleNames(node.omitted ?? [])])

const gives =
  (name: string) =>
  (given: Declare.Declaration): boolean =>
    given._tag === "CellKind" ? given.symbol === name : given.name === name

export const giversOf = (rules: ReadonlyArray<Any>, name: string): Array<string> =>
  entriesOf(rules).flatMap(({ node }) => (node.gives?.some(gives(name)) ? node.name : []))

const cureFor = (stranger: unknown): string => {
  if (typeof stranger === "function") return `call it, as in ${stranger.name}()`
  if (Array.isArray(stranger)) return "write ... before the list to spread it"
  if (isTagged(stranger, "CellKind")) return "put it in Rule.cells(...)"
  if (isTagged(stranger, "MoveKind")) return "use the rule that makes this move, such as place() or Rule.move(...)"
  return hasProperty(stranger, "_tag") ? "a declaration belongs in the `gives` of a rule" : "remove it"
}

const strangers = (rules: ReadonlyArray<unknown>, where: string): Array<string> =>
  rules.flatMap((rule, i) => {
    if (isRule(rule)) return strangers(rule.node.children, `"${rule.name}"`)
    return `Entry ${i + 1} of ${where} is not a rule: ${cureFor(rule)}.`
  })

const unmetNeeds = (entries: ReadonlyArray<Entry>): Array<string> =>
  entries.flatMap(({ node, inPlay }, at) =>
    (node.needs ?? []).flatMap(({ name, place = "anywhere", optional, cure }) => {
      const givers = entries.filter((other) => other.node !== node && other.node.gives?.some(gives(name)))
      if (givers.length === 0) {
        return optional ? [] : `"${node.name}" needs "${name}", which no rule gives: ${cure ?? "add a rule that does"}.`
      }
      const rivals = givers.filter((giver) => giver.inPlay === inPlay)
      const misplaced = rivals.filter((giver) => entries.indexOf(giver) < at !== (place === "earlier"))
      if (place === "anywhere" || misplaced.length === 0 || (!optional && misplaced.length < rivals.length)) return []
      const [giver, side] = [misplaced[0].node.name, place === "earlier" ? "after" : "before"]
      return `"${node.name}" must come ${side} "${giver}", which gives "${name}": move it there.`
    }),
  )

/** What two declarations both claim, if they cannot stand in one game. */
const clash = (a: Declare.Declaration, b: Declare.Declaration): string | undefined => {
  if (a._tag === "CellKind" || b._tag === "CellKind") {
    const both = a._tag === "CellKind" && b._tag === "CellKind"
    return both && (a.symbol === b.symbol || Equal.equals(a.value, b.value)) ? `the cell "${a.symbol}"` : undefined
  }
  if (a._tag !== b._tag || a.name !== b.name) return undefined
  if (a._tag === "EventKind" && b._tag === "EventKind" && a.action === b.action) return undefined
  return a._tag === "Feature" && !a.sole ? undefined : `"${a.name}"`
}

const doubles = (entries: ReadonlyArray<Entry>): Array<string> => {
  const given = entries.flatMap(({ node }) => (node.gives ?? []).map((declaration) => ({ node, declaration })))
  const reported = new Set<Node>()
  // A game may have hundreds of kinds of cell, so only those that share a name or a hash are compared.
  const seen = new Map<unknown, typeof given>()
  return given.flatMap((one) => {
    const { node, declaration } = one
    const keys =
      declaration._tag === "CellKind" ? [declaration.symbol, Hash.hash(declaration.value)] : [declaration.name]
    const earlier = keys.flatMap((key) => seen.get(key) ?? [])
    for (const key of keys) seen.set(key, [...(seen.get(key) ?? []), one])
    const first = earlier.find((other) => clash(other.declaration, declaration))
    if (first === undefined || reported.has(node)) return []
    reported.add(node)
    const cure =
      first.declaration === declaration && first.node.name !== node.name && declaration._tag === "Counter"
        ? "list it in one `gives` only, and any rule can use it"
        : "keep one of them"
    return `"${first.node.name}" and "${node.name}" both give ${clash(first.declaration, declaration)}: ${cure}.`
  })
}

const JSON_FIELDS = [
  "game",
  "board",
  "status",
  "turn",
  "winner",
  "legalMoves",
  "score",
  "seed",
  "events",
  "warnings",
  "error",
]

/** What could be played but not read back, so that a saved game would not open. */
const unwritable = (parts: Parts): Array<string> => {
  const { players, cells, moves } = parts
  const [symbols, names] = [cells.map(({ symbol }) => tidy(symbol)), moves.map(({ name }) => name.toLowerCase())]
  const isWord = (name: string): boolean => /^\p{L}[\p{L}\p{M}_]*\d*$/u.test(name) && tidy(name) === name
  const isTaken = (name: string): boolean =>
    moves.some(({ gesture }) => gesture === "direction") && Direction.all.some((way) => way === name)
  return [
    ...players
      .filter((name) => !/^[\p{L}\p{N}\p{S}_*#@%&!?]+$/u.test(name))
      .map((name) => `The player ${quote(name)} cannot be written in a move: use one word, with no punctuation.`),
    ...cells.flatMap(({ symbol }, i) => {
      if (![symbol, symbols[i]].every((it) => /^[^\s,;/[\]"'`\p{C}]+$/u.test(it))) {
        return `The cell ${quote(symbol)} cannot be written on a board: give it a short \`symbol\`.`
      }
      const twin = cells[symbols.indexOf(symbols[i])].symbol
      return twin === symbol
        ? []
        : `The cells ${quote(twin)} and ${quote(symbol)} read the same: change one \`symbol\`.`
    }),
    ...moves
      .filter(({ name, gesture }) => (gesture === "button" || needsName(parts, name)) && !isWord(name))
      .map(({ name }) => `The move ${quote(name)} is written by its name: make that one word, such as "EndTurn".`),
    ...moves
      .filter(({ gesture }, i) => names.indexOf(names[i]) < i || (gesture === "button" && isTaken(names[i])))
      .map(({ name }) => `The move ${quote(name)} is written like another: give it a different name.`),
  ]
}

const badParts = ({ players, cells, moves, counters, underlays }: Parts): Array<string> => [
  ...(moves.length === 0 ? ["No rule gives a move: add one that does, such as place() or swap()."] : []),
  ...(moves.length > MAX_MOVE_KINDS ? [`A game has at most ${MAX_MOVE_KINDS} kinds of move: merge some.`] : []),
  ...(players.length === 0 || new Set(players).size < players.length ? ["The players need different names."] : []),
  ...cells
    .filter(({ owner }) => owner !== undefined && !players.includes(owner))
    .map(
      ({ symbol, owner }) =>
        `The cell "${symbol}" belongs to "${owner}", who is no player: ${players.length > 1 ? "for marks that belong to nobody, use marks([...], { shared: true })" : "add takeTurns"}.`,
    ),
  ...[...counters, ...underlays]
    .filter(({ name }) => JSON_FIELDS.includes(name))
    .map(({ name }) => `"${name}" is a field that every position has in JSON: give the counter another name.`),
]

/** The problems that the declarations show. */
export const declaredProblems = (rules: ReadonlyArray<Any>, parts: Parts): Array<string> => {
  const unknown = strangers(rules, "the list of rules")
  const isList = Array.isArray(parts.players) && parts.players.every(isString)
  if (!isList) return ['The players are not a list of names: write alternate("X", "O"), or takeTurns(["X", "O"]).']
  const entries = entriesOf(rules)
  // What else seems to be missing is probably in the entry that is not a rule.
  return unknown.length > 0
    ? unknown
    : [...new Set([...doubles(entries), ...unmetNeeds(entries), ...badParts(parts), ...unwritable(parts)])]
}

/** The problems that only the hooks show. */
export const linkedProblems = (linked: ReadonlyArray<Linked>, { moves, players }: Parts): Array<string> => {
  const firstMove = linked.findIndex(({ move }) => move !== undefined)
  const early = linked.slice(0, Math.max(0, firstMove)).filter(({ step, check }) => step ?? check)
  const lacks = (hook: "turn" | "stuck"): boolean => players.length > 1 && !linked.some((hooks) => hooks[hook])
  return [
    ...early.map(({ rule }) => `"${rule}" acts on a move, so it must come after "${linked[firstMove].rule}": move it.`),
    ...moves.flatMap(({ name, gesture }) => {
      const hook = linked.find(({ move }) => move?.kind.name === name)?.move
      if (hook === undefined) return `The move "${name}" is declared, but no rule makes it: add a \`move\` hook.`
      return gesture === "fromTo" && !hook.candidates ? `The move "${name}" must list its moves: add \`legal\`.` : []
    }),
    ...linked.flatMap(({ rule, atRest }) =>
      atRest ? `"${rule}" waits for a cascade: put it inside untilStable.` : [],
    ),
    ...(lacks("turn") ? [`Nothing passes the turn between ${listed(players, "and")}: add a \`turn\` hook.`] : []),
    ...(lacks("stuck")
      ? ["No rule says what happens when a player has no move: add drawWhenStuck or loseWhenStuck."]
      : []),
  ]
}
