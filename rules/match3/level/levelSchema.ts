// The options of a level, in each version of the format.
import * as Schema from "effect/Schema"
import { type Board, type BoardSize, GameOption } from "gridrules"
import { type Goal, type GoalEncoded, goalsSchema, type GoalV2, NEW_SUBJECTS, subjectOf } from "./goalSchema.js"
import { type JellyEncoded, layersSchema } from "./layersSchema.js"
import { mechanicFields, type Mechanics, weightProblems } from "./mechanicFields.js"

/**
 * A level's options, with their defaults filled in.
 *
 * @category models
 */
export interface Level {
  /** The version of the format. */
  readonly version: number
  /** What reports call it. */
  readonly name?: string | undefined
  /** How many colours are dealt and dropped, from 3 to 6. */
  readonly colors: number
  /** How many moves the player gets. */
  readonly moves: number
  /** Whether new candies drop in from the top. */
  readonly refill: boolean
  /** Whether matches leave special candies. */
  readonly specials: boolean
  /** The layers of jelly under each cell. */
  readonly jelly?: Board.Board<number> | undefined
  /** All that must be done to win. */
  readonly goals: ReadonlyArray<Goal>
}

/**
 * A level's options as JSON.
 *
 * @category models
 */
export type Encoded = {
  readonly [K in keyof Level]?:
    (K extends "jelly" ? JellyEncoded : K extends "goals" ? ReadonlyArray<GoalEncoded> : Level[K]) | undefined
}

/**
 * The options of a level of version 1 or 2.
 *
 * @category models
 */
export interface V2 extends Omit<Level, "goals">, Mechanics {
  /** All that must be done to win. */
  readonly goals: ReadonlyArray<GoalV2>
}

/**
 * The options of a level of version 1 or 2, as JSON.
 *
 * @category models
 */
export type EncodedV2 = Encoded &
  Omit<Mechanics, "cages"> &
  Readonly<Partial<Record<"cages", JellyEncoded | undefined>>>

const VERSION = 2

const versionUpTo = (latest: number): GameOption.GameOption<number> => {
  const explain = (actual: unknown): string => {
    if (actual === VERSION)
      return `this level has version ${VERSION}, and this game reads version 1. Make the game with Level.schemaV2`
    return typeof actual === "number" && Number.isInteger(actual) && actual > VERSION
      ? `this level has version ${actual}, and this gridrules reads up to version ${VERSION}. Update gridrules`
      : `expected ${latest === 1 ? "1" : "1 or 2"}, but got ${JSON.stringify(actual)}`
  }
  // It says how the rest is read, and is no setting for `check` to vary.
  const version = Schema.Number.pipe(
    Schema.int(),
    Schema.between(1, latest, { jsonSchema: { minimum: 1, maximum: latest, readOnly: true } }),
  ).annotations({
    description: "The version of the level format",
    default: 1,
    message: ({ actual }) => ({ message: explain(actual), override: true }),
  })
  return Schema.optionalWith(version, { default: () => 1 })
}

const name = Schema.String.pipe(Schema.maxLength(200)).annotations({
  description: "What reports call the level",
  message: () => ({ message: "expected text of at most 200 characters, in quotes", override: true }),
})

const common = {
  name: Schema.optional(name),
  colors: GameOption.integer(5, { min: 3, max: 6, description: "How many colours drop" }),
  moves: GameOption.integer(20, { min: 1, max: 10_000, description: "How many moves you get" }),
  refill: GameOption.flag(true, { description: "New candies drop in from the top" }),
  specials: GameOption.flag(true, { description: "Long and crossing matches leave special candies" }),
  jelly: Schema.optional(layersSchema("Jelly", "The layers of jelly under each cell")),
}

const missingLayers = (level: V2): Array<Schema.FilterIssue> =>
  (["jelly", "cages"] as const)
    .filter(
      (field) => level.goals.map(subjectOf).includes(field) && !Array.from(level[field] ?? []).some((it) => it > 0),
    )
    .map((field) => ({
      path: ["goals"],
      message: `a goal is to clear the ${field}, but the level has none. Add "${field}", or drop the goal`,
    }))

const tooNew = (level: V2): Array<Schema.FilterIssue> => {
  const message = 'it came with version 2 of the format. Add "version": 2 to the level'
  const fields = Object.entries(level).filter(([field, value]) => field in mechanicFields && value !== undefined)
  const goals = level.goals.flatMap((goal, i) => (NEW_SUBJECTS.includes(subjectOf(goal)) ? i : []))
  return [...fields.map(([field]) => [field]), ...goals.map((i) => ["goals", i])].map((path) => ({ path, message }))
}

/**
 * Reads the options of a level of version 1. Give it to `Game.family`.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Level, Encoded> = GameOption.all({
  version: versionUpTo(1),
  ...common,
  goals: Schema.optionalWith(goalsSchema<Goal>(1), { default: () => [] }),
}).pipe(Schema.filter((level) => missingLayers(level).at(0)))

/**
 * Reads the options of a level of version 1 or 2. Give it to `Game.family`, for a game that lists the level's `mechanics`.
 *
 * @category schemas
 */
export const schemaV2: Schema.Schema<V2, EncodedV2> = GameOption.all({
  version: versionUpTo(VERSION),
  ...common,
  goals: Schema.optionalWith(goalsSchema(VERSION), { default: () => [] }),
  ...mechanicFields,
}).pipe(
  Schema.filter((level) =>
    [...(level.version === 1 ? tooNew(level) : []), ...missingLayers(level), ...weightProblems(level, level.colors)].at(
      0,
    ),
  ),
)

/**
 * The size of a level that is given no board: that of its jelly or its cages, or else 9x9.
 *
 * @category getters
 */
export const size = (self: V2): BoardSize.Dimensions => {
  const { rows, columns } = (self.jelly ?? self.cages)?.size ?? { rows: 9, columns: 9 }
  return { rows, columns }
}
