import * as Effect from "effect/Effect"
import type { RuleFailed } from "../core/data/errors.js"
import type { Any } from "../search/botModel.js"
import { type Controls, type Options, type Report, simulate, type SimulateError } from "../search/Simulation.js"
import { planOf, seated } from "../search/simulation/plan.js"
import { Runner } from "../search/simulation/Runner.js"
import { summarize } from "../search/simulation/summarize.js"
import { gamesIn, mergeTally } from "../search/simulation/Tally.js"
import { type BotFile, isBotFile } from "./botFile.js"
import { aborted, crewSize, type Hand, hire, type Threads, type WorkerFailed } from "./crew.js"
import type { InvalidBotFile } from "./errors.js"
import { type GameSource, type LoadError, resolveSource } from "./gameSource.js"

/** Long enough that messages cost nothing, and short enough for a smooth progress bar. */
const BATCH_MS = 100

const onWorkers = (
  source: GameSource,
  options: Options<Any | BotFile> & Controls & Threads,
): Effect.Effect<Report, SimulateError | LoadError | WorkerFailed | InvalidBotFile> =>
  Effect.gen(function* () {
    const { games, bots: given = [] } = options
    const game = yield* resolveSource(source)
    const plan = yield* planOf(game, { ...options, bots: seated(given, isBotFile) })
    // Each seat gets a process of its own, also where one file plays them all.
    const entrants = given.length === 1 ? plan.bots.map(() => given[0]) : given
    const planned = { ...options, bots: seated(entrants, isBotFile) }
    const count = yield* crewSize(options, plan.bots, games)
    const builtIn = given.flatMap((bot) => (isBotFile(bot) ? [] : bot))
    if (count === 1 && builtIn.length === given.length) return yield* simulate(game, { ...options, bots: builtIn })

    const hiring = hire({ source, game: plan.sample.game, options: planned, entrants }, count)
    const crew = yield* Effect.raceFirst(hiring, Effect.as(aborted(options.signal), undefined))
    if (crew === undefined) return summarize(plan, new Runner(plan).newTally(), 0)
    const total = crew[0].empty
    const started = performance.now()

    let next = 0
    const feed = ({ play }: Hand): Effect.Effect<void, RuleFailed | WorkerFailed> =>
      Effect.gen(function* () {
        for (let size = 1; next < games;) {
          // Batches shrink toward the end, so that the workers finish together.
          const batch = { first: next, end: (next += Math.min(size, Math.ceil((games - next) / (2 * count)))) }
          const sent = performance.now()
          mergeTally(total, (yield* play(batch)).tally)
          if (performance.now() - sent < BATCH_MS) size = Math.min(games, 2 * size)
          yield* options.onProgress?.({ done: gamesIn(total), games }) ?? Effect.void
        }
      })
    const all = Effect.forEach(crew, feed, { concurrency: "unbounded", discard: true })
    yield* Effect.raceFirst(all, aborted(options.signal))
    return summarize(plan, total, (performance.now() - started) / 1000)
  }).pipe(Effect.scoped)

/**
 * `Simulation.simulate` on several threads, with the same report. Rules are closures and cannot be sent to a thread, so
 * it takes the game's source, and each thread loads that. A bot of one's own is given as a file, for the same reason.
 *
 * @category workers
 */
export const simulateOnWorkers = onWorkers as <B extends Any | BotFile = Any>(
  source: GameSource,
  options: Options<B> & Controls & Threads,
) => Effect.Effect<Report, SimulateError | LoadError | WorkerFailed | (B extends BotFile ? InvalidBotFile : never)>
