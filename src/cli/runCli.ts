import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { type Catalogue, CurrentCatalogue, type LazyCatalogue } from "./Catalogue.js"
import { onCtrlC } from "./running/ctrlC.js"
import { dispatch } from "./running/dispatch.js"
import { hasPrinted, printJson } from "./output/output.js"
import { reportError } from "./running/reportError.js"
import { makeScheduler } from "./running/scheduler.js"

/** As a shell reports a process that SIGINT ended. */
const INTERRUPTED = 130

/**
 * Runs the command line over a catalogue of games, as the main program of this process. It prints results and errors,
 * handles Ctrl-C and closed pipes, and sets `process.exitCode`. The promise never rejects.
 *
 * @param catalogue - The games that it knows by name.
 * @param words - The words after the program's name. By default, those of this process.
 * @category running
 */
export const runCli = async (
  catalogue: Catalogue | LazyCatalogue,
  words: ReadonlyArray<string> = process.argv.slice(2),
): Promise<void> => {
  const stop = new AbortController()
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED
    stop.abort()
  }
  const cannotWrite = (error: NodeJS.ErrnoException): void => {
    // A reader that has had enough, such as `head`, is no failure.
    if (error.code !== "EPIPE" && !stop.signal.aborted) {
      process.exitCode = 1
      process.stderr.write(`The output could not be written: ${error.message}\n`)
    }
    stop.abort()
  }
  process.stdout.on("error", cannotWrite)
  process.stderr.on("error", cannotWrite)

  const lazy = "games" in catalogue ? { ...catalogue, load: () => Promise.resolve(catalogue.games) } : catalogue
  const json = words.includes("--json") || words.includes("--json=true")
  const program = onCtrlC(interrupt).pipe(
    Effect.zipRight(Effect.suspend(() => Effect.scoped(dispatch(words)))),
    Effect.scoped,
    Effect.provideService(CurrentCatalogue, lazy),
    Effect.withScheduler(makeScheduler()),
    Effect.catchAllCause((cause) =>
      Cause.isInterruptedOnly(cause) ? Effect.sync(interrupt) : reportError(Cause.squash(cause), json),
    ),
  )
  await Effect.runPromiseExit(program, { signal: stop.signal })
  if (process.exitCode === INTERRUPTED && json && !hasPrinted()) {
    await Effect.runPromise(
      printJson({ error: { _tag: "Interrupted", message: "It was stopped before it had an answer." } }),
    )
  }
}
