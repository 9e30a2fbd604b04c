import * as Effect from "effect/Effect"
import { mkdir, open, rename, rm, stat, writeFile } from "node:fs/promises"
import { dirname } from "node:path"
import { InvalidOption } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import { messageOf, printable, quote } from "../../core/text/wording.js"
import type { Study } from "../../report/Study.js"

/** What Node says is wrong with a file, without its code and the path. */
export const fileProblem = (cause: unknown): string => messageOf(cause).replace(/^\w+: |, \w+ '.*$/gs, "")

const draftOf = (path: string): string => `${path}.${process.pid}.tmp`

/** The page is written beside its place and then renamed, so that a failure leaves the last report whole. */
const onDraft = (path: string, work: (draft: string) => Promise<void>): Effect.Effect<void, InvalidOption> =>
  Effect.tryPromise({
    try: () => work(draftOf(path)).finally(() => rm(draftOf(path), { force: true }).catch(() => undefined)),
    catch: (cause) =>
      new InvalidOption({ message: printable(`Cannot write the report to ${path}: ${fileProblem(cause)}.`) }),
  }).pipe(Effect.uninterruptible)

/** Makes sure of the file before any game is played. The ending keeps a slip from overwriting a level. */
export const prepareReport = (path: string): Effect.Effect<void, InvalidOption> =>
  /\.html?$/i.test(path)
    ? onDraft(path, async (draft) => {
        await mkdir(dirname(path), { recursive: true })
        if ((await stat(path).catch(() => undefined))?.isDirectory()) throw new Error("it is a folder")
        await (await open(draft, "w")).close()
      })
    : invalidOption(`--report takes a file name that ends in .html, not ${quote(path)}.`)

export const writeReport = (path: string, study: Study): Effect.Effect<void, InvalidOption> =>
  Effect.gen(function* () {
    const page = (yield* Effect.promise(() => import("../../report/page.js"))).pageOf(study)
    yield* onDraft(path, (draft) => writeFile(draft, page).then(() => rename(draft, path)))
  })
