import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Scope } from "effect/Scope"
import { readdirSync, statSync } from "node:fs"
import { join } from "node:path"
import type { Refusal } from "../../core/data/errors.js"
import { placeOfFault } from "../games/faults.js"
import { type Bundle, bundle, digest, indexOf, type Page } from "./bundle.js"
import { SCRIPT_NAME } from "./compile.js"
import { html } from "./html.js"
import { leadsFrom } from "./leads.js"
import { OFFLINE_NAME } from "./offline.js"
import type { Assets } from "./server.js"

/**
 * How a page is served.
 *
 * @category pages
 */
export interface ServeOptions {
  /** The port on 127.0.0.1. By default 0, which picks a free one. */
  readonly port?: number | undefined
  /** The files and folders that the page is read from, such as a game or a level. What a game imports is watched with them. */
  readonly watch?: ReadonlyArray<string> | undefined
  /** Hears of each problem that the page shows. */
  readonly onProblem?: ((problem: Refusal) => Effect.Effect<void>) | undefined
}

/**
 * Milliseconds between looks at the files. Looking works on any file system, and with editors that save by renaming.
 */
const PERIOD = 250

/** What comes of a slip in a name, which no edit of a file can cure. */
const MISNAMED = ["UnknownGame", "UnreadableFile"]

/** It reads its page's version from its own address. */
const RELOADER = `const version = new URL(document.currentScript.src).search.slice(1)
setInterval(async () => {
  const reply = document.hidden ? undefined : await fetch("version").catch(() => undefined)
  if (reply?.ok && (await reply.text()) !== version) location.reload()
}, ${2 * PERIOD})
`

const explained = (problem: Refusal): string => [placeOfFault(problem) ?? [], problem.message].flat().join(": ")

const assetsOf = (made: Either.Either<Bundle, Refusal>, isLive: boolean): Assets => {
  const script = Either.match(made, { onLeft: explained, onRight: (it) => it.script })
  const version = digest(script)
  const live = isLive ? [`reload.js?${version}`] : []
  const index = Either.isRight(made) ? indexOf(made.right, ...live) : html("This game cannot start", live, script)
  const offline = Either.getOrUndefined(made)?.offline
  return new Map([
    ["/", { type: "text/html", body: index }],
    ["/version", { type: "text/plain", body: version }],
    ["/reload.js", { type: "text/javascript", body: RELOADER }],
    ...(Either.isRight(made) ? [[`/${SCRIPT_NAME}`, { type: "text/javascript", body: script }] as const] : []),
    ...(offline ? [[`/${OFFLINE_NAME}`, { type: "text/javascript", body: offline }] as const] : []),
  ])
}

const stampOf = (path: string): number =>
  Either.getOrElse(
    Either.try(() => statSync(path).ctimeMs),
    () => 0,
  )

/** A path, and what is in it if it is a folder. A folder's own stamp tells only of files that come and go. */
const withContents = (path: string): Array<string> => [
  path,
  ...Either.getOrElse(
    Either.try(() => readdirSync(path)),
    () => [],
  ).map((name) => join(path, name)),
]

/**
 * Serves a page on 127.0.0.1 until the scope closes, and gives its URL. When a watched file is saved, `page` is run
 * again and browsers reload. While files are watched, a problem in them is shown on the page, and is no failure.
 *
 * @category pages
 */
export const servePage = <R>(
  page: Effect.Effect<Page, Refusal, R>,
  options: ServeOptions = {},
): Effect.Effect<string, Refusal, R | Scope> =>
  Effect.gen(function* () {
    const { port = 0, watch = [], onProblem } = options
    const { listen } = yield* Effect.promise(() => import("./server.js"))
    const stamps = new Map<string, number>()
    let assets: Assets = new Map()
    const note = (paths: ReadonlyArray<string>): void => {
      for (const path of paths) if (!stamps.has(path)) stamps.set(path, stampOf(path))
    }

    const rebuild = Effect.gen(function* () {
      // Stamps are taken first, so that a save during the build is not missed.
      for (const path of [...watch.flatMap(withContents), ...stamps.keys()]) stamps.set(path, stampOf(path))
      const made = yield* Effect.either(Effect.flatMap(page, (it) => bundle(it, "author")))
      note(Either.isRight(made) ? made.right.inputs : yield* leadsFrom(watch))
      assets = assetsOf(made, watch.length > 0)
      return made
    })
    const report = (made: Either.Either<Bundle, Refusal>): Effect.Effect<void> =>
      Either.isLeft(made) && onProblem ? onProblem(made.left) : Effect.void

    const first = yield* rebuild
    if (Either.isLeft(first) && (watch.length === 0 || MISNAMED.includes(first.left._tag))) yield* first
    const url = yield* listen(port, () => assets)
    yield* report(first)

    const step = Effect.gen(function* () {
      yield* Effect.sleep(PERIOD)
      if (Array.from(stamps).every(([path, stamp]) => stampOf(path) === stamp)) return
      const before = assets.get("/version")?.body
      const made = yield* rebuild
      if (assets.get("/version")?.body !== before) yield* report(made)
    })
    if (watch.length > 0) yield* Effect.forkScoped(Effect.forever(step))
    return url
  })
