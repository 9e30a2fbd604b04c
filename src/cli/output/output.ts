import * as Effect from "effect/Effect"

const write = (stream: NodeJS.WriteStream, text: string): Effect.Effect<void> =>
  Effect.async((resume) => {
    // A failed write is not the command's concern: the stream's error event ends the program.
    stream.write(text, () => {
      resume(Effect.void)
    })
  })

let printed = false

/** Writes text to standard output, with no line end. */
export const printPart = (text: string): Effect.Effect<void> =>
  Effect.suspend(() => {
    printed = true
    return write(process.stdout, text)
  })

/** Writes some lines to standard output. */
export const print = (lines: string | ReadonlyArray<string>): Effect.Effect<void> =>
  printPart(`${[lines].flat().join("\n")}\n`)

/** Whether standard output has had anything yet. */
export const hasPrinted = (): boolean => printed

/** Writes a value to standard output, as one line of JSON. */
export const printJson = (value: unknown): Effect.Effect<void> => print(JSON.stringify(value))

/** Writes a line to standard error, where it cannot spoil a result. */
export const printNote = (line: string): Effect.Effect<void> => write(process.stderr, `${line}\n`)

/** Makes the exit status non-zero, for a command that has already said why. */
export const markFailed: Effect.Effect<void> = Effect.sync(() => {
  process.exitCode = 1
})

/** Whether a stream is a terminal on which the cursor can be moved. */
export const isTerminal = (stream: NodeJS.WriteStream): boolean => stream.isTTY && process.env.TERM !== "dumb"

/** Whether standard output takes colour. `NO_COLOR` and `FORCE_COLOR` are honoured. */
export const hasColor = (): boolean => {
  const { NO_COLOR, FORCE_COLOR } = process.env
  if (NO_COLOR) return false
  return FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : isTerminal(process.stdout)
}
