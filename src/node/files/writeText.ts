// Writes a file whole or not at all.
import * as Effect from "effect/Effect"
import { chmod, mkdir, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises"
import { dirname } from "node:path"
import { messageOf, printable } from "../../core/text/wording.js"
import { decodeText, encodeLike } from "./decodeText.js"
import { UnwritableFile } from "../errors.js"

/** What Node says is wrong with a file, without its code and the path. */
export const fileProblem = (cause: unknown): string => messageOf(cause).replace(/^\w+: |, \w+ '.*$/gs, "")

/** Writes beside the file and then renames, so that a failure leaves it as it was. A link and the file's mode stay. */
export const writeWhole = async (path: string, content: string | Uint8Array): Promise<void> => {
  const real = await realpath(path).catch(() => path)
  const [draft, old] = [`${real}.${process.pid}.tmp`, await stat(real).catch(() => undefined)]
  try {
    await writeFile(draft, content, { flush: true })
    if (old) await chmod(draft, old.mode)
    await rename(draft, real)
  } finally {
    await rm(draft, { force: true })
  }
}

/** Writes a file that is not there yet, and makes its folder. */
export const writeNew = async (path: string, text: string): Promise<void> => {
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, text, { flag: "wx", flush: true })
}

/** Replaces the text that was read from a file with another, in the same encoding, unless the file has changed since. */
export const rewriteText = (path: string, read: string, text: string): Effect.Effect<void, UnwritableFile> =>
  Effect.tryPromise({
    try: async () => {
      const bytes = await readFile(path)
      if (decodeText(bytes) !== read) throw new Error("it has changed since it was read")
      await writeWhole(path, encodeLike(bytes, text))
    },
    catch: (cause) => new UnwritableFile({ message: printable(`Cannot write ${path}: ${fileProblem(cause)}.`) }),
  }).pipe(Effect.uninterruptible)
