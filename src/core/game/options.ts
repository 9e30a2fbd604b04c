import * as Either from "effect/Either"
import { dual } from "effect/Function"
import * as JSONSchema from "effect/JSONSchema"
import * as ParseResult from "effect/ParseResult"
import { isBoolean, isString } from "effect/Predicate"
import type * as Schema from "effect/Schema"
import * as SchemaAST from "effect/SchemaAST"
import { InvalidOption } from "../data/errors.js"
import { listed, messageOf, printable, quote, suggestion } from "../text/wording.js"
import { type Chosen, define, type Family, type Game, type Options } from "./definition.js"

const fieldsOf = (ast: SchemaAST.AST): Array<string> =>
  SchemaAST.getPropertySignatures(SchemaAST.encodedAST(ast)).map(({ name }) => String(name))

const pathOf = (path: ReadonlyArray<PropertyKey>): string =>
  path.map((key, i) => (typeof key === "number" ? `[${key}]` : `${i === 0 ? "" : "."}${String(key)}`)).join("")

type Issue = ParseResult.ArrayFormatterIssue

/** Only the message of an excess field says which fields were expected. */
const expectedFields = ({ message }: Issue): Array<string> => Array.from(message.matchAll(/"([^"]*)"/g), ([, it]) => it)

const unknownField = (excess: ReadonlyArray<Issue>): string => {
  const known = [...new Set(excess.flatMap(expectedFields))]
  const names = [...new Set(excess.map(({ path }) => String(path.at(-1))))]
  const stranger = names.find((name) => !known.includes(name))
  const option = `The option ${quote(pathOf(excess[0].path.slice(0, -1)))}`
  return stranger === undefined
    ? `${option} cannot have ${listed(names.map(quote), "and")} together`
    : `${option} has no field ${quote(stranger)}.${suggestion(stranger, known)} Its fields are ${listed(known, "and")}`
}

/**
 * A union reports a failure for each of its members. The member that was meant got the furthest: it failed deepest, and
 * on a value rather than on a field that it lacks.
 */
const explain = (issue: ParseResult.ParseIssue): string => {
  const all = ParseResult.ArrayFormatter.formatIssueSync(issue)
  const depth = all.reduce((deepest, { path }) => Math.max(deepest, path.length), 0)
  const issues = all.filter(({ path }) => path.length === depth)
  const excess = issues.filter(({ _tag }) => _tag === "Unexpected")
  const worst =
    issues.find(({ _tag }) => _tag !== "Unexpected" && _tag !== "Missing") ??
    issues.find(({ _tag }) => _tag === "Missing")
  if (worst === undefined) return unknownField(excess)
  const path = pathOf(worst.path)
  if (worst._tag === "Missing") return `The option ${quote(path)} is missing`
  const messages = issues
    .filter((it) => it._tag !== "Unexpected" && pathOf(it.path) === path)
    .map(({ message }) => message)
    // An optional field is a union with `undefined`, which nobody means to give.
    .filter((message) => !message.startsWith("Expected undefined"))
  const reason = printable([...new Set(messages)].slice(0, 6).join("; ").slice(0, 400))
  return depth === 0 ? reason : `The option ${quote(path)} is wrong: ${reason}`
}

const unknownOption = (game: string, name: string, known: ReadonlyArray<string>): InvalidOption =>
  new InvalidOption({
    message:
      `${game} has no option ${quote(name)}.${suggestion(name, [...known, "size", "first", "board", "seed"])} ` +
      `Its options are ${listed([...known, "size", "first", "board", "seed"], "and")}.`,
  })

const isJson = (value: unknown): boolean => {
  if (typeof value === "number") return Number.isFinite(value)
  if (typeof value !== "object" || value === null) return value === null || isString(value) || isBoolean(value)
  if (Array.isArray(value)) return value.every(isJson)
  const isPlain = Object.prototype.toString.call(value) === "[object Object]" && !("toJSON" in value)
  return isPlain && Object.values(value).every((field) => field === undefined || isJson(field))
}

/** Saves, links and pages hold the options as JSON, so a game with any other value could not be opened again. */
const storable = (game: Game): Either.Either<Game, string> => {
  const [name] = Object.entries(game.options).find(([, value]) => value !== undefined && !isJson(value)) ?? []
  if (name === undefined) return Either.right(game)
  const problem = `The option ${quote(name)} has a value that JSON cannot hold, such as Infinity, a Date or a function.`
  return Either.left(`${problem} Give another, or let its Schema encode it.`)
}

/**
 * How the message begins when a family's own code throws, on options that its Schema takes.
 *
 * @internal
 */
export const UNMADE = "The game could not be made from its options"

const familyOf = <A, I>(schema: Schema.Schema<A, I>, make: (options: A) => Game): Family => {
  const family: Family = {
    ast: schema.ast,
    fields: () => fieldsOf(schema.ast),
    map: (change) => familyOf(schema, (options) => change(make(options))),
    member: (options) =>
      ParseResult.decodeUnknownEither(schema, { onExcessProperty: "error" })(options).pipe(
        Either.mapLeft(explain),
        Either.flatMap((decoded) =>
          Either.try({
            try: () =>
              define({ ...make(decoded), family, options: ParseResult.encodeSync(schema)(decoded) as Options }),
            catch: (cause) => `${UNMADE}: ${messageOf(cause)}`,
          }),
        ),
        Either.flatMap(storable),
        Either.mapLeft((message) => new InvalidOption({ message: message.replace(/(?<![.?])$/, ".") })),
      ),
  }
  return family
}

/**
 * `G` with the options of a Schema that decodes `I` to `A`. They are held encoded, and those with a default are there.
 *
 * @category models
 */
export type WithOptions<G, A, I> =
  G extends Game<infer C, infer M, infer E, infer V, Options, infer P>
    ? Game<
        C,
        M,
        E,
        V,
        Options & {
          readonly [Name in keyof A]: Name extends keyof I
            ? Exclude<I[Name], undefined> | Extract<A[Name], undefined>
            : unknown
        },
        P
      >
    : never

/**
 * A game with options of its own: a Schema in which every field has a default or is optional, and a function from those
 * options to a game. The result is the game with its defaults, and `configure` gives the others. `--set`, `list`, level
 * files, saves and the page's form all come from the Schema, so it must encode to JSON.
 *
 * @category constructors
 */
export const family: {
  // Where `G` is a type parameter, the compiler cannot settle this condition, and takes the second form.
  <A, I, G extends Game>(
    options: Schema.Schema<A, I>,
    make: (options: A) => G & ([G] extends [Game] ? unknown : never),
  ): WithOptions<G, A, I>
  <A, I, G extends Game>(options: Schema.Schema<A, I>, make: (options: A) => G): G
} = <A, I>(options: Schema.Schema<A, I>, make: (options: A) => Game): never => {
  const standard = Either.getOrElse(familyOf(options, make).member({}), ({ message }) => {
    const problems = [`A family must work with no options given, so give each a default that works. ${message}`]
    return define({ name: "unnamed", size: { rows: 1, columns: 1 }, rules: [], problems })
  })
  // Types are erased here: the signatures state them.
  return standard as never
}

/**
 * The same game with some of its options changed.
 *
 * @category combinators
 */
export const configure: {
  (options: Options): <G extends Game>(self: G) => Either.Either<G, InvalidOption>
  <G extends Game>(self: G, options: Chosen<G["options"]> | Options): Either.Either<G, InvalidOption>
} = dual(2, (self: Game, options: Options) => {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  const known = self.family ? self.family.fields() : []
  const stranger = given.find(([name]) => !known.includes(name))
  const own = given.filter(([name]) => known.includes(name))
  const configured =
    self.family && own.length > 0
      ? self.family.member({ ...self.options, ...Object.fromEntries(own) })
      : Either.right(self)
  // A wrong value is said first, since it may explain the stranger, as the version of a newer file does.
  return stranger && Either.isRight(configured) ? Either.left(unknownOption(self.name, stranger[0], known)) : configured
})

const SETUP_FIELDS = ["size", "first", "board", "seed", "options"]

/**
 * The options that a set-up gives: those under `options`, and those that stand beside it. A key that names no option is
 * left alone, and so is a record under `moves`, which some set-ups hold for the moves to make first.
 *
 * @internal
 */
export const optionsIn = ({ family }: Game, setup: { readonly options?: Options | undefined }): Options => {
  const isRecordOfMoves = (name: string, value: unknown): boolean => name === "moves" && typeof value !== "number"
  const others = Object.entries(setup).filter(
    ([name, value]) => !SETUP_FIELDS.includes(name) && !isRecordOfMoves(name, value),
  )
  const known = family && others.length > 0 ? family.fields() : []
  return { ...Object.fromEntries(others.filter(([name]) => known.includes(name))), ...setup.options }
}

/**
 * The member of a game's family that has just these options, whatever the game's own are.
 *
 * @internal
 */
export const withOptions = (game: Game, options: Options): Either.Either<Game, InvalidOption> => {
  if (JSON.stringify(options) === JSON.stringify(game.options)) return Either.right(game)
  return game.family ? game.family.member(options) : configure(game, options)
}

/**
 * Whether a record is of a game. A family's name may depend on its options.
 *
 * @internal
 */
export const isGameOf = (game: Game, record: { readonly game: string; readonly options: Options }): boolean =>
  game.name === record.game || Either.getOrUndefined(configure(game, record.options))?.name === record.game

/**
 * The options that a command must set to get a game: those that differ from its family's defaults, or from the game that
 * it was configured from, which a file may export with other options.
 *
 * @internal
 */
export const changedOptions = ({ family, options }: Game, base: Game): Options => {
  const standard = (family && Either.getOrUndefined(family.member({}))?.options) ?? {}
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) =>
      [standard, base.options].some((other) => JSON.stringify(value) !== JSON.stringify(other[name])),
    ),
  )
}

/**
 * The JSON Schema of each of a game's own options, by name. The present values are in `game.options`.
 *
 * @category getters
 */
export const optionSchemas = (self: Game): Readonly<Record<string, JSONSchema.JsonSchema7>> => {
  if (self.family === undefined) return {}
  const root = JSONSchema.fromAST(self.family.ast, {
    definitions: {},
    topLevelReferenceStrategy: "skip",
  })
  return "properties" in root ? root.properties : {}
}
