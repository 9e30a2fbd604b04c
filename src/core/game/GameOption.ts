/**
 * Schemas for the usual options of a game, each with a default and a description. Any other Schema will do as well.
 *
 * @example
 * ```ts
 * import { Game, GameOption } from "gridrules"
 * import { alternate, drawWhenStuck, line, place } from "gridrules/rules"
 *
 * const options = GameOption.all({ line: GameOption.integer(4, { min: 2, max: 9, description: "Marks in a line" }) })
 * const game = Game.family(options, (chosen) =>
 *   Game.make({
 *     name: "in-a-row",
 *     size: { rows: 9, columns: 9 },
 *     rules: [alternate("X", "O"), place(), line(chosen.line), drawWhenStuck],
 *   }),
 * )
 * game.options // => { line: 4 }
 * ```
 *
 * @module
 */
import * as Schema from "effect/Schema"
import { listed } from "../text/wording.js"

/**
 * A field of the options, which is `A`, and may be left out.
 *
 * @category models
 */
export type GameOption<A> = Schema.optionalWith<Schema.Schema<A>, Readonly<Record<"default", () => A>>>

/**
 * What an option says about itself.
 *
 * @category models
 */
export interface About {
  /** What `list` and the page's form show. */
  readonly description?: string | undefined
}

const option = <A>(schema: Schema.Schema<A>, standard: A, expected: string, { description }: About): GameOption<A> => {
  const message = ({ actual }: { readonly actual: unknown }): { message: string; override: boolean } => ({
    message: `expected ${expected}, but got ${JSON.stringify(actual)}`,
    override: true,
  })
  const annotations = { message, default: standard, description: description ?? expected }
  return Schema.optionalWith(schema.annotations(annotations), { default: () => standard })
}

/**
 * A whole number within bounds.
 *
 * @category constructors
 */
export const integer = (standard: number, about: About & Readonly<Record<"min" | "max", number>>): GameOption<number> =>
  option(
    Schema.Number.pipe(Schema.int(), Schema.between(about.min, about.max)),
    standard,
    `a whole number from ${about.min} to ${about.max}`,
    about,
  )

/**
 * A number within bounds, which need not be whole.
 *
 * @category constructors
 */
export const number = (standard: number, about: About & Readonly<Record<"min" | "max", number>>): GameOption<number> =>
  option(
    Schema.Number.pipe(Schema.between(about.min, about.max)),
    standard,
    `a number from ${about.min} to ${about.max}`,
    about,
  )

/**
 * On or off.
 *
 * @category constructors
 */
export const flag = (standard: boolean, about: About = {}): GameOption<boolean> =>
  option(Schema.Boolean, standard, "true or false", about)

/**
 * One of some words. Unless `default` names another, the first is the default.
 *
 * @category constructors
 */
export const choice = <const Word extends string>(
  words: readonly [Word, ...ReadonlyArray<Word>],
  about: About & {
    /** The word that holds unless another is chosen. */
    readonly default?: NoInfer<Word> | undefined
  } = {},
): GameOption<Word> => option<Word>(Schema.Literal(...words), about.default ?? words[0], listed(words, "or"), about)

/**
 * The Schema of some options, for `Game.family`. It is `Schema.Struct`.
 *
 * @category constructors
 */
export const all = <Fields extends Schema.Struct.Fields>(fields: Fields): Schema.Struct<Fields> => Schema.Struct(fields)
