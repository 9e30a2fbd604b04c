// What a host offers, and what comes of a client's wish.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import * as BoardSize from "../core/data/board/BoardSize.js"
import type { Refusal } from "../core/data/errors.js"
import { invalidOption } from "../core/data/invalidOption.js"
import type { Game, Options } from "../core/game/definition.js"
import { configure, optionSchemas } from "../core/game/options.js"
import { expectedSize, givenRows, type Setup, start } from "../core/game/start.js"
import { listed, quote } from "../core/text/wording.js"
import { type GameSource, resolveSource } from "../node/games/gameSource.js"
import type { Listing, Wish } from "../web/room/messages.js"
import { NotOffered, OverLimit } from "./errors.js"
import type { Limits } from "./limits.js"

/**
 * A game that rooms may play.
 *
 * @category models
 */
export interface Offer {
  /** Where the game comes from. Its page and its bots load it from there. */
  readonly source: GameSource
  /** How it starts. A `seed` is that of each room's first round, and so is no secret. */
  readonly setup?: Setup | undefined
  /** Set-ups to choose from, in place of `setup`. Each goes by its option `name`. */
  readonly levels?: ReadonlyArray<Setup> | undefined
  /**
   * What a client may choose: `"size"`, and the names of options. By default the size and each option that is a number,
   * a flag or one of a list; but none that `setup` gives, and nothing at all with a board or levels.
   */
  readonly choices?: ReadonlyArray<string> | undefined
}

/** What a room plays, as it is stored. */
export const Plan = Schema.Struct({
  game: Schema.String,
  options: Schema.Record({ key: Schema.String, value: Schema.Unknown }),
  size: Schema.String,
  first: Schema.optional(Schema.String),
  board: Schema.optional(Schema.Array(Schema.String)),
  seed: Schema.optional(Schema.Int),
})
export type Plan = typeof Plan.Type

/** A plan's game, with its options. */
export interface Served {
  readonly game: Game
  readonly source: GameSource
}

export interface Menu {
  readonly listings: ReadonlyArray<Listing>
  readonly planOf: (wish: Wish) => Either.Either<Plan, Refusal>
  readonly serve: (plan: Pick<Plan, "game" | "options">) => Either.Either<Served, Refusal>
}

interface Entry extends Served {
  readonly setups: ReadonlyArray<Setup>
  readonly listing: Listing
}

/** Rooms with the same options play one and the same game, which is linked only once. */
const KEPT_GAMES = 100

const notOffered = (message: string): Either.Either<never, NotOffered> => Either.left(new NotOffered({ message }))

const isPlain = (schema: object): boolean =>
  "enum" in schema || ("type" in schema && ["boolean", "integer", "number"].includes(String(schema.type)))

const openChoices = (game: Game, { board, size, options = {} }: Setup): Array<string> => {
  const open = Object.entries(optionSchemas(game)).filter(([name, schema]) => isPlain(schema) && !(name in options))
  return board === undefined ? [...(size === undefined ? ["size"] : []), ...open.map(([name]) => name)] : []
}

const entryOf = ({ source, setup = {}, levels = [], choices }: Offer): Effect.Effect<Entry, Refusal> =>
  Effect.gen(function* () {
    const game = yield* resolveSource(source)
    const setups = levels.length > 0 ? levels : [setup]
    const [first] = yield* Effect.forEach(setups, (it) => start(game, it))
    const values: Options = { ...first.game.options, size: BoardSize.toText(first.board.size) }
    const names = choices ?? (levels.length > 0 ? [] : openChoices(game, setup))
    const stranger = names.find((name) => name !== "size" && !(name in optionSchemas(game)))
    if (stranger !== undefined) return yield* invalidOption(`${game.name} has no option ${quote(stranger)} to offer.`)
    const listing: Listing = {
      game: game.name,
      levels: levels.map(({ options }, i) => (typeof options?.name === "string" ? options.name : `Level ${i + 1}`)),
      choices: names.map((name) => [name, values[name]]),
    }
    return { game, source, setups, listing }
  })

export const makeMenu = (offers: ReadonlyArray<Offer>, limits: Limits): Effect.Effect<Menu, Refusal> =>
  Effect.gen(function* () {
    const all = yield* Effect.forEach(offers, entryOf)
    const entries = new Map(all.map((entry) => [entry.game.name, entry]))
    if (all.length === 0 || entries.size < all.length)
      return yield* invalidOption("A host needs one game or more, and each with a name of its own.")
    const games = new Map<string, Game>()

    const named = (name: string): Either.Either<Entry, NotOffered> =>
      Either.fromNullable(entries.get(name), () => {
        const message = `This host does not offer ${quote(name)}. It has ${listed([...entries.keys()], "and")}.`
        return new NotOffered({ message })
      })

    const serve: Menu["serve"] = (plan) =>
      Either.gen(function* () {
        const { game: base, source } = yield* named(plan.game)
        const key = JSON.stringify([plan.game, plan.options])
        const game = games.get(key) ?? (yield* configure(base, plan.options))
        if (games.size === KEPT_GAMES) games.clear()
        games.set(key, game)
        return { game, source }
      })

    const planOf: Menu["planOf"] = ({ game: name, level = 0, choices = {} }) =>
      Either.gen(function* () {
        const { setups, listing } = yield* named(name)
        if (!(level in setups)) return yield* notOffered(`This host has no level ${level} of ${name}.`)
        const stranger = Object.keys(choices).find((it) => !listing.choices.some(([open]) => open === it))
        if (stranger !== undefined) return yield* notOffered(`This host lets nobody choose ${quote(stranger)}.`)
        const { size: typed, ...chosen } = choices
        const { first, board, seed, ...setup } = setups[level]
        const options = { ...setup.options, ...chosen }
        const { game } = yield* serve({ game: name, options })
        const size = "size" in choices ? yield* BoardSize.fromText(String(typed)) : setup.size
        const { rows, columns } = expectedSize(game, { size })
        if (Object.keys(choices).length > 0 && rows * columns > limits.cells) {
          const message = `A board of ${rows}x${columns} is too large: this host takes ${limits.cells} cells.`
          return yield* Either.left(new OverLimit({ message }))
        }
        const state = yield* start(game, { size, first, board, seed })
        const given = givenRows(game, { size, board })
        return { game: name, options, size: BoardSize.toText(state.board.size), first, board: given, seed }
      })

    return { listings: all.map(({ listing }) => listing), planOf, serve }
  })
