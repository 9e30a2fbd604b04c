import * as Either from "effect/Either"
import { type Pipeable, Prototype } from "effect/Pipeable"
import { hasProperty, isRecord, isString } from "effect/Predicate"
import type { AST } from "effect/SchemaAST"
import * as BoardSize from "../data/board/BoardSize.js"
import type { Dimensions } from "../data/board/coordinates.js"
import type { Names } from "../data/declarations/Declare.js"
import type { InvalidOption, Refusal } from "../data/errors.js"
import { frozenCopy } from "../data/frozen.js"
import type { GameEvent } from "../data/declarations/GameEvent.js"
import type { Move } from "../data/declarations/Move.js"
import type * as Rule from "../rule/model.js"
import { declarationsOf, factsOf } from "./composition.js"
import { type Parts, partsOf } from "../data/declarations/Parts.js"

const GameTypeId: unique symbol = Symbol.for("gridrules/Game")

/**
 * A game's own options, by name, as JSON.
 *
 * @category models
 */
export type Options = Readonly<Record<string, unknown>>

/**
 * The options that are known by name among some, each of which may be left out.
 *
 * @category models
 */
export type Chosen<O> = { readonly [Name in keyof O as string extends Name ? never : Name]?: O[Name] | undefined }

/**
 * The values of the options that `S` carries. Since `Names` fit each other, so do games that differ only in their options,
 * and one variable can hold either.
 *
 * @category models
 */
export type Values<out S> = { readonly [Name in keyof Carried<S>]: Carried<S>[Name] }

/**
 * What some `Names` carry.
 *
 * @category models
 */
export type Carried<S> = S extends Names<infer O> ? O : never

/**
 * What every `Format.Format` has.
 *
 * @category models
 */
export interface Listed {
  /** What `--format` calls it, such as `pgn`. */
  readonly name: string
  /** The names of other formats that it reads too. */
  readonly aliases?: ReadonlyArray<string> | undefined
}

/**
 * What a game says about itself, beside its rules.
 *
 * @category models
 */
export interface Header {
  /** What the command line and stored games call it. */
  readonly name: string
  /** A sentence or two that tell a player how to play. */
  readonly description?: string | undefined
  /** Its size, unless the set-up gives another. */
  readonly size: Dimensions
  /** The least and the most that either side may be. By default 1 and 128. */
  readonly sides?: Readonly<Record<"min" | "max", number>> | undefined
  /** The formats of other programs that it reads and writes, such as `fen`, `san` and `pgn`. */
  readonly formats?: ReadonlyArray<Listed> | undefined
}

/**
 * A game whose cells are `C`, whose moves are `M`, whose rules refuse with `E`, and whose events are `V`. Its options
 * are `O`, and its players are named `P`. With no type arguments, any game.
 *
 * @category models
 */
export interface Game<
  out C = unknown,
  out M extends Move = Move,
  out E extends Refusal = Refusal,
  out V extends GameEvent = GameEvent,
  O extends Options = Options,
  P extends string = string,
>
  extends Header, Pipeable {
  /** Its rules, in order. */
  readonly rules: ReadonlyArray<Rule.Any>
  /** All that they declare. */
  readonly parts: Parts<C>
  /** The values of its own options, defaults included. */
  readonly options: Values<Names<O>>
  /** Carries the type of the players' names, and is never set. */
  readonly _Names?: Names<P>
  /** Carries the types, and is never set. */
  readonly _Types?: readonly [move: M, error: E, event: V]
  /** @internal */
  readonly family: Family | undefined
  /**
   * What was found wrong while it was being defined.
   *
   * @internal
   */
  readonly problems: ReadonlyArray<string>
}

/**
 * A game's options. It brings the code that reads them, so the bundle of a game with none needs no Schema.
 *
 * @internal
 */
export interface Family {
  readonly ast: AST
  /** The names of the options. */
  readonly fields: () => ReadonlyArray<string>
  /** The game that has these options, and the defaults for the others. */
  readonly member: (options: Options) => Either.Either<Game, InvalidOption>
  /** The same options, for games that are changed after they are made. */
  readonly map: (change: (game: Game) => Game) => Family
}

/**
 * The game that some rules make.
 *
 * @category models
 */
export type Of<R extends Rule.Any> = Game<
  Rule.CellOf<R>,
  Rule.MoveOf<R>,
  NonNullable<R["_Error"]>,
  Rule.EventOf<R>,
  Options,
  Rule.PlayerOf<R>
>

/**
 * Whether a value is a game.
 *
 * @category guards
 */
export const isGame = (value: unknown): value is Game => hasProperty(value, GameTypeId)

const isFormat = (value: unknown): value is Listed => isRecord(value) && isString(value.name)

/**
 * Types are erased here on purpose: each public constructor states what its rules make.
 *
 * @internal
 */
export const define = (
  fields: Header & Pick<Game, "rules"> & Partial<Pick<Game, "options" | "family" | "problems">>,
): Game<never, never, never, never> => {
  // A file that is loaded by its path is not type-checked, so any of these may be missing.
  const { name = "unnamed", description, size, sides, formats, options = {}, family } = fields as Partial<typeof fields>
  const rules: Game["rules"] = Array.isArray(fields.rules) ? fields.rules : []
  const missing = [
    ...(isString(fields.name) ? [] : ['It has no name: add `name: "my-game"`.']),
    ...(isRecord(fields.size) ? [] : ["It has no size: add `size: { rows: 3, columns: 3 }`."]),
    ...(rules === fields.rules ? [] : ["It has no list of rules: add `rules: [...]`."]),
    ...(formats === undefined || (Array.isArray(formats) && formats.every(isFormat))
      ? []
      : ["Its `formats` are not a list of formats: call those that take arguments, as in pdn(21)."]),
  ]
  const problems = [...(fields.problems ?? []), ...missing]
  const parts = partsOf(declarationsOf(rules), factsOf(rules))
  const game = {
    ...Prototype,
    [GameTypeId]: true,
    name,
    description,
    size: frozenCopy(isRecord(size) ? size : { rows: 1, columns: 1 }),
    sides: frozenCopy(sides),
    ...(Array.isArray(formats) && { formats: Object.freeze(formats.filter(isFormat)) }),
    rules: Object.freeze([...rules]),
    parts,
    options: frozenCopy(options),
    family,
    problems,
  }
  return Object.freeze(game) as unknown as Game<never, never, never, never>
}

/**
 * A game from a list of rules. Its cell, move, error and event types are inferred from the list. A list that makes no
 * game gives an `InvalidGame` from `start`.
 *
 * @category constructors
 */
export const make = <R extends Rule.Any>(
  definition: Omit<Header, "size"> & {
    /** Its size, as numbers or as `"6x7"`, unless the set-up gives another. */
    readonly size: Dimensions | string
    /** The rules, in the order in which they act on a move. */
    readonly rules: ReadonlyArray<R>
  },
): Game<Rule.CellOf<R>, Rule.MoveOf<R>, NonNullable<R["_Error"]>, Rule.EventOf<R>, Options, Rule.PlayerOf<R>> => {
  const { size } = definition
  if (typeof size !== "string") return define({ ...definition, size })
  return Either.match(BoardSize.fromText(size), {
    onRight: (read) => define({ ...definition, size: { rows: read.rows, columns: read.columns } }),
    onLeft: ({ message }) => define({ ...definition, size: { rows: 1, columns: 1 }, problems: [message] }),
  })
}
