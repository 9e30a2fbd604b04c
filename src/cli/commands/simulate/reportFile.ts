import * as Effect from "effect/Effect"
import { mkdir, rm, stat, writeFile } from "node:fs/promises"
import { dirname } from "node:path"
import { InvalidOption } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import { printable, quote } from "../../../core/text/wording.js"
import { fileProblem, writeWhole } from "../../../node/files/writeText.js"
import type { Study } from "../../../report/Study.js"

const writing = (path: string, work: () => Promise<void>): Effect.Effect<void, InvalidOption> =>
  Effect.tryPromise({
    try: work,
    catch: (cause) =>
      new InvalidOption({ message: printable(`Cannot write the report to ${path}: ${fileProblem(cause)}.`) }),
  }).pipe(Effect.uninterruptible)

/** Makes sure of the file before any game is played. The ending keeps a slip from overwriting a level. */
export const prepareReport = (path: string): Effect.Effect<void, InvalidOption> =>
  /\.html?$/i.test(path)
    ? writing(path, async () => {
        await mkdir(dirname(path), { recursive: true })
        if ((await stat(path).catch(() => undefined))?.isDirectory()) throw new Error("it is a folder")
        const probe = `${path}.${process.pid}.tmp`
        await writeFile(probe, "")
        await rm(probe)
      })
    : invalidOption(`--report takes a file name that ends in .html, not ${quote(path)}.`)

export const writeReport = (path: string, study: Study): Effect.Effect<void, InvalidOption> =>
  Effect.gen(function* () {
    const page = (yield* Effect.promise(() => import("../../../report/page.js"))).pageOf(study)
    yield* writing(path, () => writeWhole(path, page))
  })
