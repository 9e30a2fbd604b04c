import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { availableParallelism } from "node:os"
import { Worker } from "node:worker_threads"
import { type Explained, RuleFailed } from "../core/data/errors.js"
import type { Game } from "../core/game/definition.js"
import { givenRows } from "../core/game/start.js"
import { messageOf } from "../core/text/wording.js"
import { memoryOf } from "../search/decide.js"
import { type Controls, type Options, type Report, simulate, type SimulateError } from "../search/Simulation.js"
import { planOf } from "../search/simulation/plan.js"
import { summarize } from "../search/simulation/summarize.js"
import { gamesIn, mergeTally, type Tally } from "../search/simulation/Tally.js"
import { checkWhole, DEFAULT_MEMORY } from "../search/work.js"
import { type GameSource, type LoadError, resolveSource } from "./gameSource.js"
import type { Batch, Job, Reply } from "./workerMessages.js"

/**
 * A worker thread that could not start, or that died.
 *
 * @category errors
 */
export class WorkerFailed extends Data.TaggedError("WorkerFailed")<Explained> {}

/**
 * How many threads to use.
 *
 * @category workers
 */
export interface Threads {
  /**
   * From 1 to 256. By default one for each core. Fewer are used if their bots would not all fit in `memory`. With 1,
   * the games are played on this thread.
   */
  readonly workers?: number | undefined
}

/** Long enough that messages cost nothing, and short enough for a smooth progress bar. */
const BATCH_MS = 100
/** Games make little garbage, and V8's default young generation would take most of a worker's 50 MB. */
const YOUNG_GENERATION_MB = 8

/** Sends a batch, if there is one, and waits for the worker's next reply. */
const ask = (worker: Worker, batch?: Batch): Effect.Effect<Tally, RuleFailed | WorkerFailed> =>
  Effect.async((resume) => {
    const died = (cause: unknown): void =>
      resume(new WorkerFailed({ message: `A worker thread failed: ${messageOf(cause)} Try with one worker.` }))
    worker.removeAllListeners("message").removeAllListeners("error").removeAllListeners("exit")
    worker.on("error", died).once("exit", (code) => died(`it exited with the code ${code}.`))
    worker.once("message", (reply: Reply) => {
      if (reply._tag === "Done") return resume(Effect.succeed(reply.tally))
      const { message, rule, cause } = reply.error
      return rule === undefined ? died(message) : resume(new RuleFailed({ message, rule, cause }))
    })
    if (batch !== undefined) worker.postMessage(batch)
  })

const spawn = (workerData: Job): Effect.Effect<Worker, never, Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => {
      const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB }
      // A worker inherits Node's flags, and under `--input-type` its entry point may not be a file.
      const entry = `import ${JSON.stringify(new URL("./simulationWorker.js", import.meta.url))}`
      return new Worker(new URL(`data:text/javascript,${encodeURIComponent(entry)}`), { workerData, resourceLimits })
    }),
    (worker) => Effect.promise(() => worker.terminate()),
  )

const aborted = (signal: AbortSignal | undefined): Effect.Effect<void> =>
  Effect.async((resume, interrupted) => {
    if (signal?.aborted) resume(Effect.void)
    signal?.addEventListener("abort", () => resume(Effect.void), { signal: interrupted })
  })

/** The options as plain data, with one worker's share of the memory. */
const portable = (game: Game, options: Options, workers: number): Options => {
  const { games, seed, moves, bots, playOn, maxMoves, setup = {}, memory = DEFAULT_MEMORY } = options
  const board = givenRows(game, setup)
  const size = typeof setup.size === "object" ? { rows: setup.size.rows, columns: setup.size.columns } : setup.size
  const share = Math.max(1, memory / workers)
  return { games, seed, moves, bots, playOn, maxMoves, setup: { ...setup, board, size }, memory: share }
}

/**
 * `Simulation.simulate` on several threads, with the same report. Rules are closures and cannot be sent to a thread, so
 * it takes the game's source, and each thread loads that.
 *
 * @category workers
 */
export const simulateOnWorkers = (
  source: GameSource,
  options: Options & Controls & Threads,
): Effect.Effect<Report, SimulateError | LoadError | WorkerFailed> =>
  Effect.gen(function* () {
    const { games, workers: wanted = Math.min(256, availableParallelism()) } = options
    yield* checkWhole("The number of workers", wanted, 1, 256)
    const game = yield* resolveSource(source)
    const plan = yield* planOf(game, options)
    // A bot on the clock takes what it is given. Any other needs the same on every thread, or it would play
    // differently.
    const needed = Math.max(...plan.bots.map((bot) => (bot.seconds === undefined ? memoryOf(bot, plan.bytes) : 0)))
    const count = Math.min(wanted, games, Math.floor(plan.bytes / needed))
    if (count === 1) return yield* simulate(game, options)

    const job = { source, options: portable(plan.sample.game, options, count) }
    const start = Effect.flatMap(spawn(job), (worker) => Effect.map(ask(worker), (empty) => ({ worker, empty })))
    const starting = Effect.replicateEffect(start, count, { concurrency: "unbounded" })
    const ready = yield* Effect.raceFirst(starting, Effect.as(aborted(options.signal), undefined))
    // Stopped already, it gives its report at once.
    if (ready === undefined) return yield* simulate(game, options)
    const total = ready[0].empty
    const started = performance.now()

    let next = 0
    const feed = (worker: Worker): Effect.Effect<void, RuleFailed | WorkerFailed> =>
      Effect.gen(function* () {
        for (let size = 1; next < games;) {
          // Batches shrink toward the end, so that the workers finish together.
          const batch = { first: next, end: (next += Math.min(size, Math.ceil((games - next) / (2 * count)))) }
          const sent = performance.now()
          mergeTally(total, yield* ask(worker, batch))
          if (performance.now() - sent < BATCH_MS) size = Math.min(games, 2 * size)
          yield* options.onProgress?.({ done: gamesIn(total), games }) ?? Effect.void
        }
      })
    const all = Effect.forEach(ready, ({ worker }) => feed(worker), { concurrency: "unbounded", discard: true })
    yield* Effect.raceFirst(all, aborted(options.signal))
    return summarize(plan, total, (performance.now() - started) / 1000)
  }).pipe(Effect.scoped)
