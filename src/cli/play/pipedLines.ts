import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { messageOf } from "../../core/text/wording.js"
import { wideEncoding } from "../../node/decodeText.js"
import { UnreadableFile } from "../../node/errors.js"

const LONGEST_LINE = 8 * 1024 * 1024

/** Not `node:readline`, which would hold a line of any length, and reads only UTF-8. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string, undefined> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  let rest = ""
  for await (const chunk of input) {
    decoder ??= new TextDecoder(wideEncoding(chunk) ?? "utf-8")
    const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]/)
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ""
    yield* lines
    if (rest.length > LONGEST_LINE) throw new Error("a line is longer than 8 MB, which is the limit")
  }
  yield rest
}

/** Gives the lines of standard input one by one, as they come, and then `undefined`. */
export const pipedLines: Effect.Effect<Effect.Effect<string | undefined, UnreadableFile>, never, Scope> = Effect.gen(
  function* () {
    const { stdin } = process
    // A flag such as `--moves-file -` may have read it all.
    if (stdin.destroyed) return Effect.succeed(undefined)
    // A pipe that stays open would keep the process alive.
    yield* Effect.addFinalizer(() => Effect.sync(() => stdin.destroy()))
    const lines = linesOf(stdin)
    return Effect.tryPromise({
      try: async () => (await lines.next()).value,
      catch: (cause) => new UnreadableFile({ message: `Cannot read standard input: ${messageOf(cause)}.` }),
    })
  },
)
