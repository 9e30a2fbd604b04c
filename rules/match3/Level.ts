/**
 * A level of `match3`: its options, as a level file gives them. The file's `board` is the ordinary board of a set-up.
 *
 * @example
 * ```ts
 * import { Schema } from "effect"
 * import { Level } from "gridrules/rules"
 *
 * const level = Schema.decodeSync(Level.schema)({ colors: 4, goals: [{ collect: "o", count: 30 }] })
 * level.moves // => 20
 * Level.size(level) // => { rows: 9, columns: 9 }
 * ```
 *
 * @module
 */
import * as Schema from "effect/Schema"
import { type Board, type BoardSize, type Declare, GameOption, Rule } from "gridrules"
import { reachScore } from "../endings/goals.js"
import { clearBlockers, clearJelly, collect } from "./goals.js"
import { colorWritten, type Goal, type GoalEncoded, goalsSchema } from "./goalSchema.js"
import { type JellyEncoded, jellySchema } from "./jellySchema.js"

export type { Goal, GoalEncoded, JellyEncoded }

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

const VERSION = 1

const version = Schema.Number.pipe(Schema.int(), Schema.between(1, VERSION)).annotations({
  description: "The version of the level format",
  default: VERSION,
  message: ({ actual }) => ({
    message:
      typeof actual === "number" && Number.isInteger(actual) && actual > VERSION
        ? `this level has version ${actual}, and this gridrules reads up to version ${VERSION}. Update gridrules`
        : `expected ${VERSION}, but got ${JSON.stringify(actual)}`,
    override: true,
  }),
})

const name = Schema.String.pipe(Schema.maxLength(200)).annotations({
  description: "What reports call the level",
  message: () => ({ message: "expected text of at most 200 characters, in quotes", override: true }),
})

const fields = GameOption.all({
  version: Schema.optionalWith(version, { default: () => VERSION }),
  name: Schema.optional(name),
  colors: GameOption.integer(5, { min: 3, max: 6, description: "How many colours drop" }),
  moves: GameOption.integer(20, { min: 1, max: 10_000, description: "How many moves you get" }),
  refill: GameOption.flag(true, { description: "New candies drop in from the top" }),
  specials: GameOption.flag(true, { description: "Long and crossing matches leave special candies" }),
  jelly: Schema.optional(jellySchema),
  goals: Schema.optionalWith(goalsSchema, { default: () => [] }),
})

const lacksJelly = (level: Level): boolean =>
  level.goals.some((goal) => "clear" in goal && goal.clear === "jelly") &&
  !Array.from(level.jelly ?? []).some((layers) => layers > 0)

/**
 * Reads a level's options. Give it to `Game.family`.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Level, Encoded> = fields.pipe(
  Schema.filter((level) =>
    lacksJelly(level)
      ? {
          path: ["goals"],
          message: 'a goal is to clear the jelly, but the level has none. Add "jelly", or drop the goal',
        }
      : undefined,
  ),
)

/**
 * The size of a level that is given no board: that of its jelly, or else 9x9.
 *
 * @category getters
 */
export const size = (self: Level): BoardSize.Dimensions => {
  const { rows, columns } = self.jelly?.size ?? { rows: 9, columns: 9 }
  return { rows, columns }
}

/**
 * The rules of a level's goals, as one rule named `goals`. It belongs after the cascade, and before `winOnGoals`.
 *
 * @category getters
 */
export const goals = (self: Level): Rule.Rule<Declare.Counter, never, string> =>
  Rule.all(
    "goals",
    self.goals.map((goal) => {
      if ("clear" in goal) return goal.clear === "jelly" ? clearJelly : clearBlockers
      return "score" in goal ? reachScore(goal.score) : collect(colorWritten(goal.collect), goal.count)
    }),
  )
