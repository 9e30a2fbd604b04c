// Bundles a game with the page's code. The result is a classic script, which also runs when it is opened as a file.
import * as Effect from "effect/Effect"
import type { BuildOptions, Plugin } from "esbuild"
import { createHash } from "node:crypto"
import { dirname, extname, join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import type { Refusal } from "../../core/data/errors.js"
import { isGame } from "../../core/game/definition.js"
import { givenRows, type Setup } from "../../core/game/start.js"
import * as Bot from "../../search/Bot.js"
import { isBot } from "../../session/names.js"
import type { Seat } from "../../session/recordModel.js"
import { begin } from "../../web/table/rounds.js"
import { compileProblem } from "../compileProblem.js"
import { InvalidGameFile } from "../errors.js"
import { type GameSource, resolveSource } from "../gameSource.js"
import { readText } from "../readText.js"
import { html } from "./html.js"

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
}

/**
 * A page with a gallery of games.
 *
 * @category pages
 */
export interface GalleryPage {
  /** The URL of a module that exports a list named `games`. */
  readonly gallery: string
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
}

export const SCRIPT_NAME = "gridrules.js"

/** Text that stands for some content, and changes with it. */
export const digest = (content: string): string => createHash("sha256").update(content).digest("hex").slice(0, 12)

/** The page that loads a bundle. A browser that has cached an older script asks again. */
export const indexOf = ({ title, script }: Bundle, ...more: ReadonlyArray<string>): string =>
  html(title, [`${SCRIPT_NAME}?${digest(script)}`, ...more])

/** A game that works in Node may still throw as it loads in a browser, which would leave the page blank. */
const LAST_RESORT =
  'self.document&&addEventListener("error",e=>{document.body.querySelector("div,pre")||' +
  'document.body.append(Object.assign(document.createElement("pre"),{role:"alert",textContent:e.message}))});'

const pathOf = (url: string): string => JSON.stringify(fileURLToPath(url))

/** Code that defines `games`. A game is imported by its own name where it has one, which leaves the others out. */
const importing = async (source: GameSource): Promise<string> => {
  if (source._tag === "File") {
    return `import game from ${JSON.stringify(source.path)}; const games = [game.default ?? game]`
  }
  // Any module's exports are a record.
  const exports = (await import(/* @vite-ignore */ source.module)) as Readonly<Record<string, unknown>>
  const [name] = Object.entries(exports).find(([, it]) => isGame(it) && it.name === source.name) ?? []
  return name === undefined
    ? `import { games as all } from ${pathOf(source.module)}
       const games = all.filter(({ name }) => name === ${JSON.stringify(source.name)})`
    : `import { ${name} as game } from ${pathOf(source.module)}; const games = [game]`
}

/** Wherever a game lies, it gets this copy of the library and its Effect, and its file is read as the CLI reads it. */
const ownLibraries = (home: string, entry: string | undefined): Plugin => ({
  name: "own-libraries",
  setup: (build) => {
    build.onResolve({ filter: /^(gridrules|effect)($|\/)/ }, ({ path, kind, resolveDir }) =>
      resolveDir === home ? undefined : build.resolve(path, { kind, resolveDir: home }),
    )
    build.onLoad({ filter: /\.m?[jt]s$/i }, async ({ path }) =>
      path === entry
        ? { contents: await Effect.runPromise(readText(path)), loader: /ts$/i.test(path) ? "ts" : "js" }
        : undefined,
    )
  },
})

const notForBrowsers = (thrown: unknown): InvalidGameFile => {
  const { place, text } = compileProblem(thrown)
  const where = place === undefined ? "" : `${place}: `
  return new InvalidGameFile({ message: `${where}the game does not compile for a browser. ${text}.` })
}

const compile = async (games: string, options: unknown, entry?: string): Promise<Omit<Bundle, "title">> => {
  const { build } = await import("esbuild")
  const web = fileURLToPath(import.meta.resolve("gridrules/web"))
  const home = dirname(web)
  const runPage = JSON.stringify(join(home, "page", `runPage${extname(web)}`))
  const contents = `import { runPage } from ${runPage}; ${games}
    runPage(games, JSON.parse(${JSON.stringify(JSON.stringify(options))}))`
  const settings = {
    stdin: { contents, resolveDir: home },
    absWorkingDir: process.cwd(),
    conditions: extname(web) === ".ts" ? ["gridrules-source"] : [],
    plugins: [ownLibraries(home, entry)],
    banner: { js: LAST_RESORT },
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2023",
    metafile: true,
    write: false,
    logLevel: "silent",
  } satisfies BuildOptions
  const { outputFiles, metafile } = await build(settings)
  const inputs = Object.keys(metafile.inputs).map((path) => resolve(path))
  const isUsers = (path: string): boolean => !path.includes("node_modules") && !path.startsWith(dirname(home))
  return { script: outputFiles[0].text, inputs: entry === undefined ? [] : inputs.filter(isUsers) }
}

/** Checks that a page's game starts, and bundles it. */
export const bundle = (page: Page): Effect.Effect<Bundle, Refusal> =>
  Effect.gen(function* () {
    if ("gallery" in page) {
      const made = (): ReturnType<typeof compile> => compile(`import { games } from ${pathOf(page.gallery)}`, {})
      return { title: "gridrules", ...(yield* Effect.tryPromise({ try: made, catch: notForBrowsers })) }
    }
    const { source, setup = {}, players, moves } = page
    const game = yield* resolveSource(source)
    const [{ state, record }] = yield* begin(game, { ...setup, players, moves })
    const options = { ...setup, board: givenRows(state.game, setup), players, moves }
    yield* Effect.forEach(record.players.map(({ name }) => name).filter(isBot), Bot.fromText)
    const made = async (): ReturnType<typeof compile> =>
      compile(await importing(source), options, source._tag === "File" ? source.path : undefined)
    return { title: game.name, ...(yield* Effect.tryPromise({ try: made, catch: notForBrowsers })) }
  })
