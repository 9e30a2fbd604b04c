import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js"
import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { declaredEncoding, decodeNarrow, wideEncoding } from "./decodeText.js"
import type { UnreadableFile } from "../errors.js"
import { chunksOf, MAX_BYTES, unreadable } from "./readText.js"

/** Not `node:readline`, which would hold a line of any length, and reads only UTF-8. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string, undefined> {
  /** With `null`, lines are cut as bytes and decoded one by one, since their first accent may come at any time. */
  let decoder: TextDecoder | null | undefined
  let declared: string | undefined
  const decoded = (line: string): string => {
    if (decoder) return line
    declared = declaredEncoding(line) ?? declared
    return decodeNarrow(Buffer.from(line, "latin1"), declared)
  }
  let [rest, followsReturn] = ["", false]
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const encoding = getBOMEncoding(chunk) ?? wideEncoding(chunk)
      decoder = encoding === undefined ? null : new TextDecoder(encoding)
    }
    const text = decoder?.decode(chunk, { stream: true }) ?? chunk.toString("latin1")
    const lines = text.slice(followsReturn && text.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/)
    followsReturn = text.endsWith("\r")
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ""
    for (const line of lines) yield decoded(line)
    if (rest.length > MAX_BYTES) throw new Error("a line is longer than 8 MB, which is the limit")
  }
  if (rest !== "") yield decoded(rest)
}

/** Gives the next line as soon as it is whole, and after the last one `undefined`. */
export type NextLine = Effect.Effect<string | undefined, UnreadableFile>

/** The lines of a file of any length, or of standard input if the path is `-`. */
export const readLines = (path: string): Effect.Effect<NextLine, never, Scope> =>
  Effect.gen(function* () {
    // A flag such as `--moves-file -` may have read it all.
    if (path === "-" && process.stdin.destroyed) return Effect.succeed(undefined)
    // A pipe that stays open would keep the process alive.
    const closing = new AbortController()
    yield* Effect.addFinalizer(() => Effect.sync(() => closing.abort()))
    const lines = linesOf(chunksOf(path, closing.signal))
    return Effect.tryPromise({ try: async () => (await lines.next()).value, catch: (cause) => unreadable(path, cause) })
  })
