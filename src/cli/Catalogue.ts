import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Game } from "../core/game/definition.js"
import { findGame, isGamePath, type LoadedGame, type LoadError, loadGame } from "../node/games/gameSource.js"
import type { Dialect } from "./commands/convert/Dialect.js"
import { ctrlCKills } from "./running/ctrlC.js"
import type { Sections } from "../drawing/sections.js"

/**
 * The games that a command line knows by name.
 *
 * @category models
 */
export interface Catalogue {
  /** The games, in the order in which they are listed. */
  readonly games: ReadonlyArray<Game>
  /** The URL of a module that exports the same list as `games`. Worker threads and pages load the games from there. */
  readonly module: URL | string
  /** The headings under which the menu and the galleries list them. */
  readonly sections?: Sections | undefined
  /** For the gallery of `serve` and `build`: by a game's name, the `file:` URL of a folder of its named levels. */
  readonly levels?: Readonly<Record<string, URL | string>> | undefined
  /** For `convert`: how other programs' files are read as levels of one of the games. */
  readonly dialect?: Dialect | undefined
}

/**
 * A catalogue whose games are loaded only when a command needs them, so that a long one starts as quickly as a short one.
 *
 * @category models
 */
export interface LazyCatalogue extends Omit<Catalogue, "games"> {
  /** Gives the games. Where it knows the name that it is given, it may give that game alone. */
  readonly load: (name?: string) => Promise<ReadonlyArray<Game>>
}

/** @internal */
export const CurrentCatalogue = Context.GenericTag<LazyCatalogue>("gridrules/cli/Catalogue")

/** @internal */
export const allGames: Effect.Effect<ReadonlyArray<Game>, never, LazyCatalogue> = Effect.flatMap(
  CurrentCatalogue,
  ({ load }) => Effect.promise(() => load()),
)

/**
 * The game that a GAME argument stands for: a name in the catalogue, or a file.
 *
 * @internal
 */
export const openGame = (name: string): Effect.Effect<LoadedGame, LoadError, LazyCatalogue> =>
  Effect.gen(function* () {
    if (isGamePath(name)) return yield* ctrlCKills(loadGame(name))
    const { load, module } = yield* CurrentCatalogue
    const game = yield* findGame(yield* Effect.promise(() => load(name)), name)
    return { game, source: { _tag: "BuiltIn", module: String(module), name: game.name } }
  })
