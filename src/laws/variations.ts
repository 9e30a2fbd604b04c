// Other values for a game's options, so that the rules behind each option are tested too.
import * as Either from "effect/Either"
import type { JsonSchema7 } from "effect/JSONSchema"
import type { Game, Options } from "../core/game/definition.js"
import { configure, optionSchemas, UNMADE } from "../core/game/options.js"

/** An option, and some values for it that differ from the game's own. */
export interface Variation {
  readonly name: string
  readonly values: ReadonlyArray<unknown>
}

/** A number stays near its present value or at its least, since its most can make a game take very long. */
const valuesOf = (schema: JsonSchema7, present: unknown): ReadonlyArray<unknown> => {
  if ("enum" in schema) return schema.enum
  if ("anyOf" in schema) return schema.anyOf.flatMap((member) => valuesOf(member as JsonSchema7, present))
  if (!("type" in schema)) return []
  if (schema.type === "boolean") return [true, false]
  if (schema.type !== "integer" && schema.type !== "number") return []
  const { minimum = -Infinity, maximum = Infinity } = schema
  const near = typeof present === "number" ? present : Math.max(minimum, Math.min(maximum, 1))
  const few = maximum - minimum < 10 ? Array.from({ length: maximum - minimum + 1 }, (_, i) => minimum + i) : []
  return [minimum, near - 1, near, near + 1, ...few].filter(
    (it) => Number.isFinite(it) && it >= minimum && it <= maximum,
  )
}

/** The flags, choices and numbers among a game's options, apart from those that are given, or `readOnly`. */
export const variationsOf = (game: Game, given: Options): Array<Variation> =>
  // Not every Schema has a JSON Schema.
  Object.entries(
    Either.getOrElse(
      Either.try(() => optionSchemas(game)),
      () => ({}),
    ),
  )
    .filter(([name, schema]) => given[name] === undefined && !("readOnly" in schema))
    .map(([name, schema]) => {
      const present = game.options[name]
      return { name, values: [...new Set(valuesOf(schema, present))].filter((value) => value !== present) }
    })
    .filter(({ values }) => values.length > 0)

/** Each pick leaves its option alone if it is even, and otherwise chooses one of its values. */
export const varied = (variations: ReadonlyArray<Variation>, picks: ReadonlyArray<number>): Options =>
  Object.fromEntries(
    variations.flatMap(({ name, values }, i) =>
      picks[i] % 2 === 1 ? [[name, values[(picks[i] >> 1) % values.length]]] : [],
    ),
  )

/** Leaves out the options that a game refuses beside those before them, so that the trial is not wasted. */
export const suited = (game: Game, options: Options): Options => {
  const takes = (some: Options): boolean =>
    Either.match(configure(game, some), { onLeft: ({ message }) => message.startsWith(UNMADE), onRight: () => true })
  if (takes(options)) return options
  return Object.entries(options).reduce<Options>(
    (kept, [name, value]) => (takes({ ...kept, [name]: value }) ? { ...kept, [name]: value } : kept),
    {},
  )
}
