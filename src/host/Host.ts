/**
 * Rooms in which people play over a link, as a service for an Effect server on Node.
 *
 * @example
 * ```ts
 * import { Effect, Layer } from "effect"
 * import { Host } from "gridrules/host"
 * import { GameStore } from "gridrules/store"
 *
 * const source = { _tag: "BuiltIn", module: import.meta.resolve("gridrules/games"), name: "chess" } as const
 * const hosting = Host.layer({ games: [{ source }], page: false }).pipe(Layer.provide(GameStore.layerMemory))
 * const opening = Effect.flatMap(Host.Host, (host) => host.open({ game: "chess" }))
 * const id = await Effect.runPromise(Effect.provide(opening, hosting))
 * id.length // => 20
 * ```
 *
 * @module
 */
import type * as HttpApp from "@effect/platform/HttpApp"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Layer from "effect/Layer"
import * as Record from "effect/Record"
import type { Scope } from "effect/Scope"
import type { Refusal } from "../core/data/errors.js"
import { invalidOption } from "../core/data/invalidOption.js"
import { isRefusal } from "../core/data/isRefusal.js"
import { messageOf, printable, quote } from "../core/text/wording.js"
import { placeOf, placeOfFault } from "../node/games/faults.js"
import { bundleRooms } from "../node/page/bundle.js"
import * as Bot from "../search/Bot.js"
import { drawId } from "../session/records/ids.js"
import { isBot } from "../session/records/names.js"
import { StoreUnavailable } from "../store/errors.js"
import { GameStore } from "../store/model.js"
import type { Wish } from "../web/room/messages.js"
import { makeBots } from "./bots.js"
import { makeGate } from "./gate.js"
import { defaultLimits, type Limits } from "./limits.js"
import { makeLobby } from "./Lobby.js"
import { Match } from "./Match.js"
import { makeMenu, type Offer } from "./menu.js"
import { routes } from "./routes.js"
import type { Sections } from "../drawing/sections.js"

export { defaultLimits, type Limits, type Offer, type Wish }

/**
 * A host of rooms.
 *
 * @category models
 */
export interface Host {
  /** The page at `/`, and each room's WebSocket at `/rooms/ID`. Serve it as it is, or mount it under any path. */
  readonly app: HttpApp.Default
  /** Opens a room with free seats, and gives its id. Its link is the page's address with `#room=ID`. */
  readonly open: (wish: Wish) => Effect.Effect<string, Refusal>
  /** How many rooms are in memory. */
  readonly rooms: Effect.Effect<number>
}

/**
 * The tag of the service.
 *
 * @category tags
 */
export const Host: Context.Tag<Host, Host> = Context.GenericTag("gridrules/Host")

/**
 * What a host offers, and to whom.
 *
 * @category models
 */
export interface Options {
  /** The games. */
  readonly games: ReadonlyArray<Offer>
  /** The headings under which the page lists them. */
  readonly sections?: Sections | undefined
  /** The bots that may be given a seat. By default `bot:easy`, `bot:medium` and `bot:hard`. */
  readonly bots?: ReadonlyArray<string> | undefined
  /**
   * The sites whose pages may connect, such as `https://games.example.org`. The host's own page always may, where it is
   * reached as `localhost` or by an IP address.
   */
  readonly origins?: ReadonlyArray<string> | undefined
  /** Any limits that are to differ from {@link defaultLimits}. */
  readonly limits?: { readonly [Name in keyof Limits]?: number | undefined } | undefined
  /** Whether to serve the page, which is compiled as the layer is built. By default yes. */
  readonly page?: boolean | undefined
  /** Hears of a rule or a store that has failed, and of pages that are turned away. By default they are logged. */
  readonly tell?: ((news: string) => Effect.Effect<void>) | undefined
}

/** So many different strangers are told of, since anyone can make up more. */
const MOST_STRANGERS = 20

const originOf = (text: string): Either.Either<string, Refusal> =>
  /^https?:\/\//i.test(text) && URL.canParse(text)
    ? Either.right(new URL(text).origin)
    : invalidOption(`${quote(text)} is no origin. Give one such as https://games.example.org.`)

const limitsOf = (given: Options["limits"] = {}): Either.Either<Limits, Refusal> =>
  Either.all(
    Record.map(defaultLimits, (standard, name) => {
      const value = given[name] ?? standard
      return value >= 0 ? Either.right(value) : invalidOption(`The limit ${name} cannot be ${value}.`)
    }),
  )

const checkBot = (name: string): Either.Either<unknown, Refusal> =>
  isBot(name) ? Bot.parse(name) : invalidOption(`${quote(name)} is no bot. Give one such as bot:medium.`)

const make = (options: Options): Effect.Effect<Host, Refusal, GameStore | Scope> =>
  Effect.gen(function* () {
    const { games, bots = ["bot:easy", "bot:medium", "bot:hard"], tell = Effect.logWarning } = options
    const store = yield* GameStore
    const { rooms } = store
    if (rooms === undefined) return yield* new StoreUnavailable({ message: "A host needs a GameStore that has rooms." })
    const origins = new Set(yield* Either.all((options.origins ?? []).map(originOf)))
    const limits = yield* limitsOf(options.limits)
    yield* Either.all(bots.map(checkBot))
    const menu = yield* makeMenu(games, limits)
    const sources = games.map(({ source }) => source)
    const page = options.page === false ? undefined : yield* bundleRooms(sources, menu.listings, options.sections)

    const onProblem = (problem: unknown, id: string): Effect.Effect<void> => {
      const place = (isRefusal(problem) ? placeOfFault(problem) : placeOf(problem)) ?? []
      return tell(
        printable([`Room ${id}`, place, isRefusal(problem) ? problem.message : messageOf(problem)].flat().join(": ")),
      )
    }
    const strangers = new Set<string>()
    const onStranger = (words: string): Effect.Effect<void> => {
      if (strangers.has(words) || strangers.size === MOST_STRANGERS) return Effect.void
      strangers.add(words)
      return tell(words)
    }

    const house = { store, rooms, menu, limits, bots }
    const lobby = yield* makeLobby({ ...house, think: yield* makeBots, onProblem })
    return {
      app: routes({ page, lobby, gate: yield* makeGate(limits), limits, origins, onStranger }),
      open: (wish) =>
        Effect.suspend(() => {
          const id = drawId() + drawId()
          return Effect.flatMap(menu.planOf(wish), (plan) => Effect.as(Match.open(house, id, plan), id))
        }),
      rooms: lobby.size,
    }
  })

/**
 * A host whose rooms are kept in the `GameStore`. It fails if a game cannot be loaded, does not start as it is offered,
 * or does not compile for a browser.
 *
 * @category layers
 */
export const layer = (options: Options): Layer.Layer<Host, Refusal, GameStore> => Layer.scoped(Host, make(options))
