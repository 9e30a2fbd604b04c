// Compiles and runs a user's game or bot. It is bundled so that it works in a folder with no node_modules, and in a worker.
import * as Effect from "effect/Effect"
import { hasProperty } from "effect/Predicate"
import type { Plugin } from "esbuild"
import { type Game, isGame } from "../../core/game/definition.js"
import { messageOf, printable } from "../../core/text/wording.js"
import { compileProblem } from "./compileProblem.js"
import { InvalidGameFile, type UnreadableFile } from "../errors.js"
import { placeOf, registerScript, shortPath } from "./faults.js"
import { GLOBALS, ownFiles, prelude } from "./gameGlobals.js"
import { readText } from "../files/readText.js"
import { quickest } from "./quickest.js"

/** The game must run on the engine that loads it, and on that engine's Effect. */
const sharedLibraries: Plugin = {
  name: "shared-libraries",
  setup: (build) => {
    build.onResolve({ filter: /^(gridrules|effect)($|\/)/ }, ({ path }) => {
      try {
        return path.endsWith(".json") ? undefined : { path: quickest(import.meta.resolve(path)), external: true }
      } catch {
        return { errors: [{ text: `There is no module "${path}"` }] }
      }
    })
  },
}

const compileError = (path: string, thrown: unknown): InvalidGameFile => {
  const { place = shortPath(path), text } = compileProblem(thrown)
  return new InvalidGameFile({ message: `${place}: the file does not compile. ${text}.` })
}

const compile = async (path: string, contents: string): Promise<string> => {
  const { build } = await import("esbuild")
  const { outputFiles } = await build({
    entryPoints: [path],
    outfile: `${path}.js`,
    absWorkingDir: process.cwd(),
    write: false,
    bundle: true,
    format: "esm",
    platform: "node",
    target: `node${process.versions.node}`,
    sourcemap: "external",
    logLevel: "silent",
    define: GLOBALS,
    banner: { js: prelude(path) },
    plugins: [sharedLibraries, ownFiles(path, contents)],
  })
  const output = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? ""
  return `${output(".js")}\n//# sourceURL=${registerScript(path, output(".map"))}`
}

/** Node would exit without a word if the code awaited something that can never come. */
const evaluate = (code: string): Promise<Record<string, unknown>> =>
  new Promise((resolve, reject) => {
    const stuck = (): void => reject(new Error("It awaits something that never comes."))
    process.once("beforeExit", stuck)
    void import(/* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`)
      .then(resolve, reject)
      .finally(() => process.off("beforeExit", stuck))
  })

const loadError = (path: string, thrown: unknown): InvalidGameFile => {
  // Node names modules by their URLs, which here are ours and not what the user wrote.
  const reason = messageOf(thrown)
    .replace(/The requested module '[^']*' does not provide an export named/, "The library exports nothing named")
    .replace(/ imported from data:\S*/, "")
  const message = `${placeOf(thrown) ?? shortPath(path)}: the file failed while it was loading. ${printable(reason)}`
  return new InvalidGameFile({ message })
}

/** What a file should export by default. */
export interface Wanted<A> {
  readonly is: (value: unknown) => value is A
  /** As in `a game`. */
  readonly what: string
  /** Code that makes one. */
  readonly sample: string
}

const defaultIn = <A>(
  path: string,
  exports: Readonly<Record<string, unknown>>,
  { is, what, sample }: Wanted<A>,
): Effect.Effect<A, InvalidGameFile> => {
  // A CommonJS file's exports arrive as the default export.
  const found = [exports.default, hasProperty(exports.default, "default") && exports.default.default].find(is)
  if (found !== undefined) return Effect.succeed(found)
  const named = Object.keys(exports).find((name) => is(exports[name]))
  const problem = "default" in exports ? `its default export is not ${what}` : "it has no default export"
  const cure = `End it with: export default ${named ?? sample}`
  return Effect.fail(new InvalidGameFile({ message: `${shortPath(path)}: ${problem}. ${cure}` }))
}

/** The default export of the file at an absolute path. */
export const importDefault = <A>(path: string, wanted: Wanted<A>): Effect.Effect<A, UnreadableFile | InvalidGameFile> =>
  Effect.gen(function* () {
    const contents = yield* readText(path)
    const code = yield* Effect.tryPromise({ try: () => compile(path, contents), catch: (e) => compileError(path, e) })
    const exports = yield* Effect.tryPromise({
      try: () => evaluate(code),
      catch: (thrown) => loadError(path, thrown),
    })
    return yield* defaultIn(path, exports, wanted)
  })

export const importGame = (path: string): Effect.Effect<Game, UnreadableFile | InvalidGameFile> =>
  importDefault(path, { is: isGame, what: "a game", sample: "Game.make({ … })" })
