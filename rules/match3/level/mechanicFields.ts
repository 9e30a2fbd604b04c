// The fields that version 2 adds to a level file. None has a default, so a level's options hold only those that it gives.
import * as Schema from "effect/Schema"
import type { Board } from "gridrules"
import { PALETTE } from "../../candy/looks.js"
import type { Boosters } from "../mechanics/boosters.js"
import type { Portal } from "../mechanics/portals.js"
import type { Spawner } from "../mechanics/spawners.js"
import { COLORS, colorWritten, expecting, tidy } from "./goalSchema.js"
import { layersSchema } from "./layersSchema.js"

/**
 * The fields that version 2 adds. Cells are given by their names, such as `c1`.
 *
 * @category models
 */
export interface Mechanics {
  /** The layers of the cage on each cell. */
  readonly cages?: Board.Board<number> | undefined
  /** Where ingredients leave. By default the lowest cell of each column. */
  readonly exits?: ReadonlyArray<string> | undefined
  /** The portals. */
  readonly portals?: ReadonlyArray<Portal> | undefined
  /** The cells of each belt, in the order in which pieces pass them. */
  readonly conveyors?: ReadonlyArray<ReadonlyArray<string>> | undefined
  /** Whether a square of two by two is a match. */
  readonly squares?: boolean | undefined
  /** How often each colour drops, by its symbol or its name. */
  readonly weights?: Readonly<Record<string, number | undefined>> | undefined
  /** The spawners. */
  readonly spawners?: ReadonlyArray<Spawner> | undefined
  /** The boosters that the player has. */
  readonly boosters?: Boosters | undefined
  /** Whether bots, hints, the solver and simulations use the boosters too. */
  readonly botsUseBoosters?: boolean | undefined
  /** Whether a win spends the spare moves for score. */
  readonly finale?: boolean | undefined
  /** The scores for one, two and three stars. */
  readonly stars?: ReadonlyArray<number> | undefined
  /** The win rate that `tune` aims for. It changes nothing in the game. */
  readonly target?: number | undefined
}

const MOST_ITEMS = 1000

const whole = (min: number, max: number, description: string): Schema.Schema<number> =>
  expecting(
    Schema.Number.pipe(Schema.int(), Schema.between(min, max)),
    `a whole number from ${min} to ${max}`,
    description,
  )

const flag = (description: string): Schema.Schema<boolean> => expecting(Schema.Boolean, "true or false", description)

const CELL = /^\s*[A-Za-z]{1,2}\d{1,3}\s*$/

const cell = (description: string): Schema.Schema<string> =>
  expecting(
    Schema.String.pipe(Schema.pattern(CELL, { jsonSchema: { pattern: CELL.source, format: "cell" } })),
    'a cell in quotes, such as "c1"',
    description,
  )

/** A list or an object. What is wrong with one of its parts is told by that part. */
const shaped = <A>(schema: Schema.Schema<A>, example: string, description: string): Schema.Schema<A> =>
  schema.annotations({ description, message: () => `expected something like ${example}` })

const list = <A>(
  item: Schema.Schema<A>,
  least: number,
  example: string,
  description: string,
): Schema.Schema<ReadonlyArray<A>> =>
  shaped(Schema.Array(item), example, description).pipe(
    Schema.filter(
      ({ length }) =>
        (length >= least && length <= MOST_ITEMS) || `expected from ${least} to ${MOST_ITEMS} items, as in ${example}`,
      { jsonSchema: { minItems: least, maxItems: MOST_ITEMS } },
    ),
  )

const PORTAL = '{ "from": "a2", "to": "c1" }'
const portal = Schema.Struct({ from: cell("Where pieces go in"), to: cell("Where they come out") })

const SPAWNER = '{ "at": "c1", "drops": "i", "every": 5, "most": 2 }'
const spawner = Schema.Struct({
  at: cell("The cell, at the top of its column"),
  drops: expecting(
    Schema.String.pipe(Schema.maxLength(40, { jsonSchema: { maxLength: 40, format: "piece" } })),
    'a piece in quotes, such as "i" or "?:9"',
    "The piece, such as i or ?:9",
  ),
  every: Schema.optional(whole(1, 10_000, "It drops once in so many moves")),
  most: Schema.optional(whole(1, 20_000, "It waits while the board has so many")),
}).annotations({ examples: [{ at: "c1", drops: "i", every: 5, most: 2 }] })

const weight = expecting(Schema.Number.pipe(Schema.between(0, 1000)), "a number from 0 to 1000", "1 by default")
const weights = Schema.Struct(Object.fromEntries(COLORS.map((color) => [color, Schema.optional(weight)])))

const stock = (description: string): Schema.optional<Schema.Schema<number>> =>
  Schema.optional(whole(0, 999, description))
const boosters = Schema.Struct({
  hammer: stock("hammer@b2 hits one cell"),
  shuffle: stock("shuffle shuffles the board"),
  more: stock("more gives five moves"),
})

const STARS = "[1000, 3000, 6000]"
const stars = shaped(Schema.Array(whole(0, 1e9, "A score")), STARS, "The scores for one, two and three stars").pipe(
  Schema.filter(
    (scores) =>
      (scores.length === 3 && scores.every((score, i) => i === 0 || score >= scores[i - 1])) ||
      `expected three scores from the lowest to the highest, such as ${STARS}`,
    { jsonSchema: { minItems: 3, maxItems: 3, examples: [[1000, 3000, 6000]] } },
  ),
)

const belt = list(
  cell("A cell of the belt"),
  2,
  '["a3", "b3", "c3"]',
  "The cells of a belt, in order. The last leads to the first",
)

export const mechanicFields = {
  cages: Schema.optional(layersSchema("Cages", "The layers of the cage on each cell")),
  exits: Schema.optional(
    list(cell("An exit"), 1, '["c9"]', "Where ingredients leave; by default the lowest cell of each column"),
  ),
  portals: Schema.optional(
    list(shaped(portal, PORTAL, "A portal"), 0, `[${PORTAL}]`, "Pieces fall from one cell to another"),
  ),
  conveyors: Schema.optional(
    list(belt, 0, '[["a3", "b3", "c3"]]', "Belts, which move their pieces on after each move"),
  ),
  squares: Schema.optional(flag("A square of two by two is a match, and leaves a fish")),
  weights: Schema.optional(shaped(weights, '{ "o": 2 }', "How often each colour drops")),
  spawners: Schema.optional(
    list(shaped(spawner, SPAWNER, "A spawner"), 0, `[${SPAWNER}]`, "Cells that drop a piece of their own"),
  ),
  boosters: Schema.optional(
    shaped(boosters, '{ "hammer": 1, "shuffle": 1, "more": 1 }', "The boosters that the player has"),
  ),
  botsUseBoosters: Schema.optional(flag("Bots, hints, the solver and simulations use the boosters too")),
  finale: Schema.optional(flag("After a win, the spare moves become striped candies, and all the specials fire")),
  stars: Schema.optional(stars),
  target: Schema.optional(
    expecting(
      Schema.Number.pipe(Schema.greaterThan(0), Schema.lessThanOrEqualTo(1)),
      "a win rate above 0 and up to 1, such as 0.4 for 40%",
      "The win rate that tune aims for",
    ),
  ),
}

/** The weights that a level gives, each with the symbol and the number of its colour, and the key that it was given by. */
export const weightsOf = ({
  weights = {},
}: Mechanics): Array<{ key: string; color: number; symbol: string; weight: number }> =>
  Object.entries(weights).flatMap(([key, weight]) => {
    const color = colorWritten(tidy(key))
    return weight === undefined ? [] : { key, color, symbol: PALETTE[color].symbol, weight }
  })

/** What is wrong with the weights of a level that has so many colours. */
export const weightProblems = (level: Mechanics, colors: number): Array<Schema.FilterIssue> => {
  const all = weightsOf(level)
  const left = colors - all.filter(({ color, weight }) => color < colors && weight === 0).length
  return [
    ...all.flatMap(({ key, color, weight }, i) => {
      const path = ["weights", key]
      if (all.findIndex((it) => it.color === color) < i)
        return { path, message: "that colour has a weight already. Keep one of them" }
      const message = `that colour is not among the first ${colors}, which drop. Set "colors" to ${color + 1}, or leave it out`
      return color >= colors && weight > 0 ? { path, message } : []
    }),
    ...(left < 3
      ? [{ path: ["weights"], message: "fewer than three colours are left to drop. Give three a weight above 0" }]
      : []),
  ]
}
