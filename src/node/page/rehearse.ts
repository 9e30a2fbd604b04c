// Loads a game as a browser would, before a page is made of it. This isolates nothing: the game is the user's own.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { identity } from "effect/Function"
import { hasProperty } from "effect/Predicate"
import { runInNewContext } from "node:vm"
import { printable } from "../../core/text/wording.js"
import { explain, placeIn } from "../../web/faults.js"
import { InvalidGameFile } from "../errors.js"
import { shortPath } from "../games/faults.js"
import { compile, SCRIPT_NAME } from "./compile.js"

/** How many seconds a game may take to load under `serve`, which answers nobody meanwhile. */
const PATIENCE = 5

const NODE_ONLY = ["process", "Buffer", "global", "setImmediate", "clearImmediate"]
const NEEDS_NODE = new RegExp(`^(${NODE_ONLY.join("|")}|__dirname|__filename) is not defined|^Dynamic require`)
const QUIET = new Proxy({}, { get: () => (): undefined => undefined })

/** The globals that Node shares with browsers. The language's own come with each context. */
const webGlobals = (): Record<string, unknown> => {
  const own = runInNewContext("Object.getOwnPropertyNames(globalThis)") as Array<string>
  const scope: Record<string, unknown> = { console: QUIET }
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (own.includes(name) || NODE_ONLY.includes(name)) continue
    // Node loads many of them only when they are asked for.
    Object.defineProperty(scope, name, { get: (): unknown => Reflect.get(globalThis, name), configurable: true })
  }
  // The game is loaded again for real, and only that copy may act later.
  for (const name of ["setTimeout", "setInterval", "fetch"]) {
    Object.defineProperty(scope, name, { value: (): Promise<never> => new Promise(() => undefined) })
  }
  return Object.assign(scope, { self: scope })
}

const trial = (path: string): string => `import file from ${JSON.stringify(path)}
  import { Game } from "gridrules"
  const game = file?.default ?? file
  const cause = Game.isGame(game) && Game.start(game).left?.cause
  if (cause instanceof ReferenceError) throw cause`

/**
 * Fails if a game's file needs Node in order to load, or, where `isTimed`, if it does not finish. Nothing can stop such
 * a loop once the file is imported. A file that does not compile is left to the steps that say why.
 */
export const rehearse = (path: string, isTimed: boolean): Effect.Effect<void, InvalidGameFile> =>
  Effect.gen(function* () {
    const job = { code: (): string => trial(path), entry: path, isTraced: true }
    const compiled = yield* Effect.either(Effect.tryPromise(() => compile(job)))
    if (Either.isLeft(compiled)) return
    const { script, places } = compiled.right
    const options = { filename: SCRIPT_NAME, displayErrors: false, ...(isTimed && { timeout: 1000 * PATIENCE }) }
    const load = (more: object): Either.Either<unknown, unknown> =>
      Either.try({
        try: (): unknown => runInNewContext(script, Object.assign(webGlobals(), more), options),
        catch: identity,
      })

    const inWorker = load({})
    if (Either.isRight(inWorker)) return
    const thrown = inWorker.left
    const refuse = (words: string): InvalidGameFile =>
      new InvalidGameFile({ message: `${placeIn(places(), thrown) ?? shortPath(path)}: ${words}` })
    if (hasProperty(thrown, "code") && thrown.code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
      return yield* refuse(`the file is still loading after ${PATIENCE} seconds. Look for a loop that never ends.`)
    const reason = explain(thrown)
    // Any other failure is either one that importing the file reports, or the fault of this imitation of a browser.
    if (!NEEDS_NODE.test(reason) && !script.includes("import_meta")) return
    // A file may look for a window first, and then go a way that cannot be followed here.
    const inPage = load({ window: {}, document: {} })
    if (Either.isRight(inPage) || explain(inPage.left) !== reason) return
    const cure = "A page has no process, import.meta or other part of Node."
    yield* refuse(`the file fails as a browser loads it. ${printable(reason).replace(/\.?$/, ".")} ${cure}`)
  })
