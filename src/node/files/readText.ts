import * as Effect from "effect/Effect"
import { hasProperty } from "effect/Predicate"
import { createReadStream } from "node:fs"
import { addAbortSignal } from "node:stream"
import { messageOf, printable } from "../../core/text/wording.js"
import { decodeText } from "./decodeText.js"
import { UnreadableFile } from "../errors.js"

export const MAX_BYTES = 8 * 1024 * 1024

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you have no permission to read it",
  ENAMETOOLONG: "its name is too long",
}

/** What a message calls an input. */
export const inputName = (path: string): string => (path === "-" ? "standard input" : printable(path.slice(-200)))

export async function* chunksOf(path: string, signal: AbortSignal): AsyncGenerator<Buffer, void> {
  // A stream that has no encoding set gives buffers.
  yield* addAbortSignal(signal, path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>
}

export const unreadable = (path: string, cause: unknown): UnreadableFile => {
  if (path === "") return new UnreadableFile({ message: "The name of a file is empty. Give its path." })
  const reason = hasProperty(cause, "code") ? REASONS[String(cause.code)] : undefined
  return new UnreadableFile({ message: `Cannot read ${inputName(path)}: ${reason ?? printable(messageOf(cause))}.` })
}

/**
 * The text of a file of at most 8 MB, or of standard input if the path is `-`. It may be UTF-8 or UTF-16, with or
 * without a BOM, or Latin-1, or in the encoding that it names as SGF does.
 *
 * @category files
 */
export const readText = (path: string): Effect.Effect<string, UnreadableFile> =>
  Effect.tryPromise({
    try: async (signal) => {
      const chunks: Array<Buffer> = []
      let size = 0
      for await (const chunk of chunksOf(path, signal)) {
        size += chunk.length
        if (size > MAX_BYTES) throw new Error("it is larger than 8 MB, which is the limit")
        chunks.push(chunk)
      }
      return decodeText(Buffer.concat(chunks))
    },
    catch: (cause) => unreadable(path, cause),
  })
