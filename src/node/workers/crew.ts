// Worker threads that play games, each with a process for every bot of a user's.
import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { availableParallelism } from "node:os"
import { Worker } from "node:worker_threads"
import { type InvalidOption, RuleFailed } from "../../core/data/errors.js"
import type { Game } from "../../core/game/definition.js"
import { givenRows } from "../../core/game/start.js"
import { messageOf } from "../../core/text/wording.js"
import type { Any } from "../../search/bots/botModel.js"
import { memoryOf } from "../../search/bots/decide.js"
import type { Options } from "../../search/simulation/Options.js"
import type { Contender } from "../../search/simulation/plan.js"
import type { Tally } from "../../search/simulation/Tally.js"
import { bytesOf, checkWhole, DEFAULT_MEMORY } from "../../search/work.js"
import { type BotFile, isBotFile } from "../bots/botFile.js"
import { startBot } from "../bots/botHost.js"
import { type InvalidBotFile, WorkerFailed } from "../errors.js"
import type { GameSource } from "../games/gameSource.js"
import type { Threads } from "./threads.js"
import type { Batch, Done, Job, Order, Reply } from "./workerMessages.js"

/** Games make little garbage, and V8's default young generation would take most of a worker's 50 MB. */
const YOUNG_GENERATION_MB = 8

const EAGERLY = { concurrency: "unbounded" } as const
const NOBODY = Effect.dieMessage("A worker asked a bot that has no file.")

/** Sends an order, if there is one, and waits for the worker's next reply. */
const ask = (
  worker: Worker,
  order?: Order,
): Effect.Effect<Exclude<Reply, { _tag: "Failed" }>, RuleFailed | WorkerFailed> =>
  Effect.async((resume) => {
    const died = (cause: unknown): void =>
      resume(new WorkerFailed({ message: `A worker thread failed: ${messageOf(cause)} Try with one worker.` }))
    worker.removeAllListeners("message").removeAllListeners("error").removeAllListeners("exit")
    worker.on("error", died).once("exit", (code) => died(`it exited with the code ${code}.`))
    worker.once("message", (reply: Reply) => {
      if (reply._tag !== "Failed") return resume(Effect.succeed(reply))
      const { message, rule, cause } = reply.error
      return rule === undefined ? died(message) : resume(new RuleFailed({ message, rule, cause }))
    })
    if (order !== undefined) worker.postMessage(order)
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

export const aborted = (signal: AbortSignal | undefined): Effect.Effect<void> =>
  Effect.async((resume, interrupted) => {
    if (signal?.aborted) resume(Effect.void)
    signal?.addEventListener("abort", () => resume(Effect.void), { signal: interrupted })
  })

/** The options as plain data, with one worker's share of the memory. */
const portable = (game: Game, options: Options<Contender>, workers: number): Options<Contender> => {
  const { games, seed, moves, bots, playOn, maxMoves, fixedDeal, listsWins, setup = {} } = options
  const board = givenRows(game, setup)
  const size = typeof setup.size === "object" ? { rows: setup.size.rows, columns: setup.size.columns } : setup.size
  const memory = Math.max(1, (options.memory ?? DEFAULT_MEMORY) / workers)
  return { games, seed, moves, bots, playOn, maxMoves, fixedDeal, listsWins, setup: { ...setup, board, size }, memory }
}

/** How many workers to use for some games. */
export const crewSize = (
  options: Threads & Pick<Options, "memory">,
  bots: ReadonlyArray<Contender>,
  games: number,
): Effect.Effect<number, InvalidOption> => {
  const { workers: wanted = Math.min(256, availableParallelism()) } = options
  const bytes = bytesOf(options)
  // A bot on the clock takes what it is given. Any other needs the same on every thread, or it would play differently.
  const needs = bots.map((bot) => (bot.name !== "own" && bot.seconds === undefined ? memoryOf(bot, bytes) : 0))
  const count = Math.min(wanted, games, Math.floor(bytes / Math.max(...needs)))
  return Effect.as(checkWhole("The number of workers", wanted, 1, 256), count)
}

/** A worker that is ready. */
export interface Hand {
  /** A tally of no games. */
  readonly empty: Tally
  readonly play: (batch: Batch) => Effect.Effect<Done, RuleFailed | WorkerFailed>
  /** Gives it other games of the same source and entrants to play, and gives a tally of none of those. */
  readonly reassign: (game: Game, options: Options<Contender>) => Effect.Effect<Tally, RuleFailed | WorkerFailed>
}

/** What a crew is to play. A guest's number is its place in `entrants`. */
export interface Hiring {
  readonly source: GameSource
  readonly game: Game
  readonly options: Options<Contender>
  readonly entrants: ReadonlyArray<Any | BotFile>
}

/** Starts some workers, which end with the scope. Bots' processes belong to this thread, which outlives them all. */
export const hire = (
  { source, game, options, entrants }: Hiring,
  count: number,
): Effect.Effect<Array<Hand>, RuleFailed | WorkerFailed | InvalidBotFile, Scope> => {
  const job = { source, options: portable(game, options, count) }
  const one = Effect.gen(function* () {
    const worker = yield* spawn(job)
    const starting = entrants.map((bot) => (isBotFile(bot) ? startBot(bot, source) : Effect.succeed(undefined)))
    const [greeting, guests] = yield* Effect.all([ask(worker), Effect.all(starting, EAGERLY)], EAGERLY)
    const finish = (first: Effect.Effect.Success<ReturnType<typeof ask>>): ReturnType<Hand["play"]> =>
      Effect.gen(function* () {
        let reply = first
        while (reply._tag === "Asks") reply = yield* ask(worker, yield* guests[reply.guest]?.(reply.question) ?? NOBODY)
        return reply
      })
    const { tally: empty } = yield* finish(greeting)
    const play = (order: Order): ReturnType<Hand["play"]> => Effect.flatMap(ask(worker, order), finish)
    const reassign: Hand["reassign"] = (other, given) =>
      Effect.map(play({ options: portable(other, given, count) }), ({ tally }) => tally)
    return { empty, play, reassign }
  })
  return Effect.replicateEffect(one, count, EAGERLY)
}
