// The threads on which a host's bots think. They start when they are needed, and end when they have been idle a while.
import * as Effect from "effect/Effect"
import * as Pool from "effect/Pool"
import type { Scope } from "effect/Scope"
import { availableParallelism } from "node:os"
import { Worker } from "node:worker_threads"
import { messageOf } from "../core/text/wording.js"
import { WorkerFailed } from "../node/errors.js"
import type { GameSource } from "../node/games/gameSource.js"
import type { Answer, Question } from "../web/table/thinking.js"

/** A position, and the bot that is to move in it. */
export interface Errand extends Question {
  readonly source: GameSource
}

/** Gives a bot's move. Questions wait in line for a thread. */
export type Think = (errand: Errand) => Effect.Effect<string, WorkerFailed>

/** Seconds after which a thread is taken to be caught in a rule that never ends. */
const PATIENCE = 60

const spawn = Effect.acquireRelease(
  Effect.sync(() => {
    // A worker inherits Node's flags, and under `--input-type` its entry point may not be a file.
    const entry = `import ${JSON.stringify(new URL("./botWorker.js", import.meta.url))}`
    return new Worker(new URL(`data:text/javascript,${encodeURIComponent(entry)}`)).on("error", () => undefined)
  }),
  (worker) => Effect.promise(() => worker.terminate()),
)

const ask = (worker: Worker, errand: Errand): Effect.Effect<Answer, WorkerFailed> =>
  Effect.async<Answer, WorkerFailed>((resume) => {
    const died = (cause: unknown): void => resume(new WorkerFailed({ message: `A bot died: ${messageOf(cause)}` }))
    worker.removeAllListeners("message").removeAllListeners("error")
    worker.on("error", died).once("message", (answer: Answer) => resume(Effect.succeed(answer)))
    worker.postMessage(errand)
  }).pipe(
    Effect.timeoutFail({
      duration: `${PATIENCE} seconds`,
      onTimeout: () => new WorkerFailed({ message: `A bot gave no move in ${PATIENCE} seconds.` }),
    }),
  )

export const makeBots: Effect.Effect<Think, never, Scope> = Effect.gen(function* () {
  const max = Math.max(1, Math.min(4, availableParallelism() - 1))
  const threads = yield* Pool.makeWithTTL({ acquire: spawn, min: 0, max, timeToLive: "2 minutes" })
  return (errand) =>
    Effect.flatMap(threads, (worker) => Effect.onError(ask(worker, errand), () => threads.invalidate(worker))).pipe(
      Effect.scoped,
      Effect.flatMap(({ moves, words }) =>
        moves.length > 0 ? Effect.succeed(moves[0]) : new WorkerFailed({ message: words }),
      ),
    )
})
