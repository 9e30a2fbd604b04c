// Bundles a game with the page's code.
import * as Effect from "effect/Effect"
import { createHash } from "node:crypto"
import { fileURLToPath } from "node:url"
import type { Refusal } from "../../core/data/errors.js"
import { isGame } from "../../core/game/definition.js"
import { givenRows, type Setup } from "../../core/game/start.js"
import * as Bot from "../../search/Bot.js"
import { isBot } from "../../session/records/names.js"
import type { Seat } from "../../session/records/recordModel.js"
import type { EpisodeData } from "../../web/episode/makeEpisode.js"
import { routeOf } from "../../web/episode/stops.js"
import { PLACES } from "../../web/faults.js"
import { wordsOf } from "../../web/panel/narration.js"
import type { Listing } from "../../web/room/messages.js"
import type { SkinData } from "../../web/skin/skinModel.js"
import { begin } from "../../web/table/rounds.js"
import { compileProblem } from "../games/compileProblem.js"
import { InvalidGameFile } from "../errors.js"
import { type GameSource, resolveSource } from "../games/gameSource.js"
import { compile, SCRIPT_NAME } from "./compile.js"
import { html } from "./html.js"
import { OFFLINE_NAME, offlineScript } from "./offline.js"
import { rehearse } from "./rehearse.js"
import type { Sections } from "../../drawing/sections.js"
import { quickest } from "../games/quickest.js"

/**
 * A page of one game.
 *
 * @category pages
 */
export interface GamePage {
  /** Where the game comes from. */
  readonly source: GameSource
  /** How it starts. Without a seed, each visitor draws one. */
  readonly setup?: Setup | undefined
  /** A name for each player, or a name and its mark. One such as `bot:mcts` is a bot. */
  readonly players?: ReadonlyArray<string | Seat> | undefined
  /** Moves that have been made, in notation. */
  readonly moves?: string | undefined
  /** Makes it a map of levels, each on top of `setup`, which also works offline. It takes no `moves`. */
  readonly episode?: EpisodeData | undefined
  /** Its pictures, colours and sounds, as `readSkin` gives them. */
  readonly skin?: SkinData | undefined
}

/**
 * A page with a gallery of games.
 *
 * @category pages
 */
export interface GalleryPage {
  /** The URL of a module that exports a list named `games`. */
  readonly gallery: string
  /** The headings under which it lists them. */
  readonly sections?: Sections | undefined
  /** Levels to choose from, by the name of their game, as `readLevel` gives them. Each needs the option `name`. */
  readonly levels?: Readonly<Record<string, ReadonlyArray<Setup>>> | undefined
}

/**
 * What a page shows.
 *
 * @category pages
 */
export type Page = GamePage | GalleryPage

/** A page's script, and what is needed to show it. */
export interface Bundle {
  readonly title: string
  readonly script: string
  /** The user's files that it was made from. */
  readonly inputs: ReadonlyArray<string>
  /** The script that keeps it for when there is no network, if it has one. */
  readonly offline?: string | undefined
}

/** Text that stands for some content, and changes with it. */
export const digest = (content: string): string => createHash("sha256").update(content).digest("hex").slice(0, 12)

/** The page that loads a bundle. A browser that has cached an older script asks again. */
export const indexOf = ({ title, script, offline }: Bundle, ...more: ReadonlyArray<string>): string =>
  html(title, [`${SCRIPT_NAME}?${digest(script)}`, ...(offline ? [OFFLINE_NAME] : []), ...more])

/** A game that works in Node may still throw as it loads in a browser, which would leave the page blank. */
const LAST_RESORT =
  'self.document&&addEventListener("error",e=>{document.body.querySelector("div,pre")||' +
  'document.body.append(Object.assign(document.createElement("pre"),{role:"alert",textContent:e.message}))});'

const pathOf = (url: string): string => JSON.stringify(fileURLToPath(url))

/** An import, and code for the game. It is imported by its own name where it has one, which leaves the others out. */
const importOf = async (source: GameSource, index: number): Promise<readonly [string, string]> => {
  const alias = `game${index}`
  if (source._tag === "File")
    return [`import ${alias} from ${JSON.stringify(source.path)}`, `${alias}.default ?? ${alias}`]
  // Any module's exports are a record.
  const exports = (await import(/* @vite-ignore */ quickest(source.module))) as Readonly<Record<string, unknown>>
  const [name] = Object.entries(exports).find(([, it]) => isGame(it) && it.name === source.name) ?? []
  return [
    `import { ${name ?? "games"} as ${alias} } from ${pathOf(source.module)}`,
    name === undefined ? `${alias}.find(({ name }) => name === ${JSON.stringify(source.name)})` : alias,
  ]
}

/** Code that defines `games`. */
const importing = async (...sources: ReadonlyArray<GameSource>): Promise<string> => {
  const all = await Promise.all(sources.map(importOf))
  return `${all.map(([line]) => line).join("\n")}\nconst games = [${all.map(([, game]) => game).join()}]`
}

const notForBrowsers = (thrown: unknown): InvalidGameFile => {
  const { place, text } = compileProblem(thrown)
  const where = place === undefined ? "" : `${place}: `
  return new InvalidGameFile({ message: `${where}the game does not compile for a browser. ${text}.` })
}

/** Code for a value that JSON can hold. */
const literal = (value: unknown): string => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`

/** The script that runs a page. `games` is code that defines them, and `given` are the other arguments of `runner`. */
const scriptOf = (
  games: string,
  given: ReadonlyArray<unknown>,
  entry: string | undefined,
  isTraced: boolean,
  runner = "runPage",
): Effect.Effect<Omit<Bundle, "title">, InvalidGameFile> =>
  Effect.tryPromise({
    try: async () => {
      const code = (web: (module: string) => string): string =>
        `import { ${runner} } from ${web(`page/${runner}`)}; ${games}\n${runner}(games, ...${literal(given)})`
      const { script, inputs, places } = await compile({ code, entry, isTraced })
      return { script: LAST_RESORT + (isTraced ? `self.${PLACES}=${literal(places())}` : "") + script, inputs }
    },
    catch: notForBrowsers,
  })

/** The level editor of a game. It is a script of its own, so no game's page holds any of it. */
export const editorBundle = (source: GameSource): Effect.Effect<Bundle, InvalidGameFile> =>
  Effect.tryPromise({
    try: async () => {
      const games = await importing(source)
      const code = (web: (module: string) => string): string =>
        `import { runEditor } from ${web("editor/runEditor")}; ${games}\nrunEditor(games[0])`
      const entry = source._tag === "File" ? source.path : undefined
      const { script, inputs } = await compile({ code, entry, isTraced: false })
      return { title: "Level editor", script: LAST_RESORT + script, inputs }
    },
    catch: notForBrowsers,
  })

/** Checks that a page's game starts, and bundles it. A page for its author to try traces the faults in their files. */
export const bundle = (page: Page, audience: "author" | "public"): Effect.Effect<Bundle, Refusal> =>
  Effect.gen(function* () {
    if ("gallery" in page) {
      const games = `import { games } from ${pathOf(page.gallery)}`
      return {
        title: "gridrules",
        ...(yield* scriptOf(games, [page.levels ?? {}, page.sections ?? {}], undefined, false, "runGallery")),
      }
    }
    const { source, setup = {}, players, moves, episode, skin } = page
    const entry = source._tag === "File" ? source.path : undefined
    const game = yield* resolveSource(source)
    const scriptWith = (
      runner: string,
      ...given: ReadonlyArray<unknown>
    ): Effect.Effect<Omit<Bundle, "title">, Refusal> =>
      Effect.gen(function* () {
        const names = (players ?? []).map((it) => (typeof it === "string" ? it : it.name))
        yield* Effect.forEach(names.filter(isBot), Bot.parse)
        const games = yield* Effect.tryPromise({ try: () => importing(source), catch: notForBrowsers })
        return yield* scriptOf(games, given, entry, entry !== undefined && audience === "author", runner)
      })
    if (episode) {
      const { levels, title = wordsOf(game.name), unlocked = false } = episode
      const { stops } = yield* routeOf(game, levels, { ...setup, players })
      // An author tries many episodes at one address.
      const shelf = audience === "author" ? `:${digest(title)}` : ""
      const made = yield* scriptWith("runEpisode", { title, stops, unlocked }, skin ?? {}, shelf)
      return { title, ...made, offline: offlineScript(SCRIPT_NAME) }
    }
    const [{ state }] = yield* begin(game, { ...setup, players, moves })
    const opening = { ...setup, board: givenRows(state.game, setup), players, moves }
    return { title: game.name, ...(yield* scriptWith(skin ? "runSkinned" : "runPage", opening, skin ?? {})) }
  })

/** The page of a host, whose listings are in the order of its games. */
export const bundleRooms = (
  sources: ReadonlyArray<GameSource>,
  listings: ReadonlyArray<Listing>,
  sections: Sections = {},
): Effect.Effect<Bundle, Refusal> =>
  Effect.gen(function* () {
    const files = sources.flatMap((source) => (source._tag === "File" ? source.path : []))
    yield* Effect.forEach(files, (path) => rehearse(path, false))
    const games = yield* Effect.tryPromise({ try: () => importing(...sources), catch: notForBrowsers })
    const title = listings.length === 1 ? listings[0].game : "gridrules"
    return { title, ...(yield* scriptOf(games, [listings, sections], files.at(0), false, "runRooms")) }
  })
