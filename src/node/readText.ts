import * as Effect from "effect/Effect"
import { hasProperty } from "effect/Predicate"
import { createReadStream } from "node:fs"
import { addAbortSignal } from "node:stream"
import { setTimeout as delay } from "node:timers/promises"
import { messageOf, printable } from "../core/text/wording.js"
import { decodeText, wideEncoding } from "./decodeText.js"
import { UnreadableFile } from "./errors.js"

const MAX_BYTES = 8 * 1024 * 1024
const PAUSE_MILLIS = 50

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you have no permission to read it",
  ENAMETOOLONG: "its name is too long",
}

/** What a message calls an input. */
export const inputName = (path: string): string => (path === "-" ? "standard input" : printable(path.slice(-200)))

async function* chunksOf(path: string, signal: AbortSignal): AsyncGenerator<Buffer, void> {
  // A stream that has no encoding set gives buffers.
  const stream = addAbortSignal(signal, path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    if (size > MAX_BYTES) throw new Error("it is larger than 8 MB, which is the limit")
    yield chunk
  }
}

const unreadable = (path: string, cause: unknown): UnreadableFile => {
  const reason = hasProperty(cause, "code") ? REASONS[String(cause.code)] : undefined
  return new UnreadableFile({ message: `Cannot read ${inputName(path)}: ${reason ?? printable(messageOf(cause))}.` })
}

/**
 * The text of a file of at most 8 MB, or of standard input if the path is `-`. It may be UTF-8 or UTF-16, with or
 * without a BOM, or Latin-1.
 *
 * @category files
 */
export const readText = (path: string): Effect.Effect<string, UnreadableFile> =>
  Effect.tryPromise({
    try: async (signal) => {
      const chunks: Array<Buffer> = []
      for await (const chunk of chunksOf(path, signal)) chunks.push(chunk)
      return decodeText(Buffer.concat(chunks))
    },
    catch: (cause) => unreadable(path, cause),
  })

/** Reads on while input keeps coming, so that too much of it is refused at once, and yields whole lines in a pause. */
async function* batchesOf(chunks: AsyncGenerator<Buffer, void>): AsyncGenerator<string, void> {
  let held: Array<Buffer> = []
  for (;;) {
    const coming = chunks.next()
    if ((await Promise.race([coming, delay(PAUSE_MILLIS, "pause", { ref: false })])) === "pause") {
      const bytes = Buffer.concat(held)
      // In UTF-16, a byte alone does not tell where a line ends.
      const end = wideEncoding(bytes) === undefined ? bytes.lastIndexOf("\n") + 1 : 0
      held = [bytes.subarray(end)]
      if (end > 0) yield decodeText(bytes.subarray(0, end))
    }
    const { done, value } = await coming
    if (done) break
    held.push(value)
  }
  yield decodeText(Buffer.concat(held))
}

/** Like `readText`, but hands over whole lines whenever their writer pauses, who may be waiting for the answers. */
export const readInBatches = <E, R>(
  path: string,
  use: (text: string) => Effect.Effect<void, E, R>,
): Effect.Effect<void, E | UnreadableFile, R> =>
  Effect.suspend(() => {
    const closing = new AbortController()
    const batches = batchesOf(chunksOf(path, closing.signal))
    const rest: Effect.Effect<void, E | UnreadableFile, R> = Effect.flatMap(
      Effect.tryPromise({ try: () => batches.next(), catch: (cause) => unreadable(path, cause) }),
      ({ done, value }) => (done ? Effect.void : Effect.zipRight(use(value), rest)),
    )
    return Effect.ensuring(
      rest,
      Effect.sync(() => closing.abort()),
    )
  })
