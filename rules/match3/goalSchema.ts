import * as Either from "effect/Either"
import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import { schemaOf } from "gridrules"
import { PALETTE } from "../candy/looks.js"
import * as Piece from "./Piece.js"

/**
 * Something that must be done to win a level.
 *
 * @category models
 */
export type Goal =
  | {
      /** What must all be gone. */
      readonly clear: "jelly" | "blockers"
    }
  | {
      /** The symbol of a colour, such as `o`. */
      readonly collect: string
      /** How many of its candies must be cleared. */
      readonly count: number
    }
  | {
      /** The score to reach. */
      readonly score: number
    }

/**
 * A goal as JSON, before it is known to be one of the three sorts.
 *
 * @category models
 */
export type GoalEncoded = Readonly<
  Partial<Record<"clear" | "collect", string | undefined> & Record<"count" | "score", number | undefined>>
>

/** The colour with a symbol or a name. Anything else is the first colour: the schema lets nothing else through. */
export const colorWritten = (word: string): Piece.Color =>
  Piece.colors.find((color) => word === PALETTE[color].symbol || word === PALETTE[color].color) ?? 0

const expecting = <A, I>(schema: Schema.Schema<A, I>, expected: string, description: string): Schema.Schema<A, I> =>
  schema.annotations({
    description,
    message: ({ actual }) => ({ message: `expected ${expected}, but got ${JSON.stringify(actual)}`, override: true }),
  })

const tidy = (word: string): string => word.trim().toLowerCase()

const word = (words: ReadonlyArray<string>, description: string): Schema.Schema<string> =>
  expecting(
    Schema.String.pipe(Schema.filter((it) => words.includes(tidy(it)), { jsonSchema: { enum: words } })),
    `one of ${words.map((it) => `"${it}"`).join(", ")}`,
    description,
  )

const amount = (description: string): Schema.Schema<number> =>
  expecting(
    Schema.Number.pipe(Schema.int(), Schema.between(1, 1e9)),
    "a whole number from 1 to 1000000000",
    description,
  )

const SORTS =
  'expected { "clear": "jelly" }, { "clear": "blockers" }, { "collect": "o", "count": 30 } or { "score": 5000 }'

/** One struct for all three sorts, since a union's errors would not say which field is at fault. */
const fields = Schema.Struct({
  clear: Schema.optional(word(["jelly", "blockers"], "What must all be gone")),
  collect: Schema.optional(
    word([...PALETTE.map((it) => it.symbol), ...PALETTE.map((it) => it.color)], "The colour to collect"),
  ),
  count: Schema.optional(amount("How many candies to collect")),
  score: Schema.optional(amount("The score to reach")),
}).annotations({ message: () => SORTS })

const sorted = ({ clear, collect, count, score }: GoalEncoded): Either.Either<Goal, { readonly message: string }> => {
  const given = [clear, collect ?? count, score].filter(Predicate.isNotUndefined).length
  if (given > 1) return Either.left({ message: "it holds more than one goal. Give each its own { }" })
  if (clear !== undefined) return Either.right({ clear: tidy(clear) === "jelly" ? "jelly" : "blockers" })
  if (score !== undefined) return Either.right({ score })
  if (collect === undefined || count === undefined) {
    return Either.left({ message: given === 0 ? SORTS : '"collect" and "count" must both be given' })
  }
  return Either.right({ collect: PALETTE[colorWritten(tidy(collect))].symbol, count })
}

const goal = schemaOf(fields, {
  identifier: "Goal",
  is: (value): value is Goal => Predicate.isRecord(value),
  decode: sorted,
  encode: (it) => it,
})

const subjectOf = (it: Goal): string => ("clear" in it ? it.clear : "score" in it ? "score" : it.collect)

export const goalsSchema: Schema.Schema<ReadonlyArray<Goal>, ReadonlyArray<GoalEncoded>> = Schema.Array(goal)
  .annotations({
    description: "All that must be done to win",
    message: () => 'expected a list, such as [{ "clear": "jelly" }]',
  })
  .pipe(
    Schema.filter((goals) => {
      const subjects = goals.map(subjectOf)
      const again = subjects.findIndex((subject, i) => subjects.indexOf(subject) < i)
      if (again < 0) return undefined
      const message = `goals[${subjects.indexOf(subjects[again])}] is already about "${subjects[again]}". Keep one of them`
      return { path: [again], message }
    }),
  )
