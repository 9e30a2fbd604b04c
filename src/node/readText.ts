import * as Effect from "effect/Effect"
import { hasProperty } from "effect/Predicate"
import { createReadStream } from "node:fs"
import { addAbortSignal, type Readable } from "node:stream"
import { messageOf, printable } from "../core/text/wording.js"
import { decodeText } from "./decodeText.js"
import { UnreadableFile } from "./errors.js"

const MAX_BYTES = 8 * 1024 * 1024

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you have no permission to read it",
  ENAMETOOLONG: "its name is too long",
}

/** What a message calls an input. */
export const inputName = (path: string): string => (path === "-" ? "standard input" : printable(path.slice(-200)))

const readAll = async (stream: Readable): Promise<Buffer> => {
  const chunks: Array<Buffer> = []
  let size = 0
  // A stream that has no encoding set gives buffers.
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > MAX_BYTES) throw new Error("it is larger than 8 MB, which is the limit")
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/**
 * The text of a file of at most 8 MB, or of standard input if the path is `-`. It may be UTF-8 or UTF-16, with or
 * without a BOM, or Latin-1.
 *
 * @category files
 */
export const readText = (path: string): Effect.Effect<string, UnreadableFile> =>
  Effect.tryPromise({
    try: async (signal) =>
      decodeText(await readAll(addAbortSignal(signal, path === "-" ? process.stdin : createReadStream(path)))),
    catch: (cause) => {
      const reason = hasProperty(cause, "code") ? REASONS[String(cause.code)] : undefined
      return new UnreadableFile({
        message: `Cannot read ${inputName(path)}: ${reason ?? printable(messageOf(cause))}.`,
      })
    },
  })
