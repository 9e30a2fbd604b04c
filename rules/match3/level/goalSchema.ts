import * as Either from "effect/Either"
import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import { schemaOf } from "gridrules"
import { PALETTE } from "../../candy/looks.js"
import * as Piece from "../Piece.js"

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
 * A goal of a level of version 2. It may also clear `cages` or `chocolate`, and collect `i`, `striped`, `wrapped`, `bomb`
 * or `fish`.
 *
 * @category models
 */
export type GoalV2 = Goal | Readonly<Record<"clear", "cages" | "chocolate">>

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

export const expecting = <A, I>(
  schema: Schema.Schema<A, I>,
  expected: string,
  description: string,
): Schema.Schema<A, I> =>
  schema.annotations({
    description,
    message: ({ actual }) => ({ message: `expected ${expected}, but got ${JSON.stringify(actual)}`, override: true }),
  })

export const tidy = (word: string): string => word.trim().toLowerCase()

export const COLORS: ReadonlyArray<string> = [...PALETTE.map((it) => it.symbol), ...PALETTE.map((it) => it.color)]
export const SPECIALS = ["striped", "wrapped", "bomb", "fish"] as const
const CLEARED = ["jelly", "blockers", "cages", "chocolate"] as const

/** The words of goals that version 1 lacks. */
export const NEW_SUBJECTS: ReadonlyArray<string> = ["cages", "chocolate", "i", ...SPECIALS]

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
const fields = (isKnown: (word: string) => boolean): Schema.Schema<GoalEncoded> =>
  Schema.Struct({
    clear: Schema.optional(word(CLEARED.filter(isKnown), "What must all be gone")),
    collect: Schema.optional(word([...COLORS, "i", ...SPECIALS].filter(isKnown), "What to collect")),
    count: Schema.optional(amount("How many to collect")),
    score: Schema.optional(amount("The score to reach")),
  }).annotations({ message: () => SORTS, examples: [{ clear: "jelly" }, { collect: "o", count: 30 }, { score: 5000 }] })

const sorted = ({ clear, collect, count, score }: GoalEncoded): Either.Either<GoalV2, { readonly message: string }> => {
  const given = [clear, collect ?? count, score].filter(Predicate.isNotUndefined).length
  if (given > 1) return Either.left({ message: "it holds more than one goal. Give each its own { }" })
  if (clear !== undefined) return Either.right({ clear: CLEARED.find((it) => it === tidy(clear)) ?? "jelly" })
  if (score !== undefined) return Either.right({ score })
  if (collect === undefined || count === undefined) {
    return Either.left({ message: given === 0 ? SORTS : '"collect" and "count" must both be given' })
  }
  const wanted = tidy(collect)
  return Either.right({ collect: COLORS.includes(wanted) ? PALETTE[colorWritten(wanted)].symbol : wanted, count })
}

export const subjectOf = (it: GoalV2): string => ("clear" in it ? it.clear : "score" in it ? "score" : it.collect)

/** Reads the goals of a version. `G` is what the words of that version make. */
export const goalsSchema = <G extends GoalV2>(
  version: number,
): Schema.Schema<ReadonlyArray<G>, ReadonlyArray<GoalEncoded>> =>
  Schema.Array(
    schemaOf(
      fields((it) => version > 1 || !NEW_SUBJECTS.includes(it)),
      {
        identifier: "Goal",
        is: (value): value is G => Predicate.isRecord(value),
        decode: (given) => Either.map(sorted(given), (it) => it as G),
        encode: (it) => it,
      },
    ),
  )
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
