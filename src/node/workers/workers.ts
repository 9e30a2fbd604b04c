import * as Effect from "effect/Effect"
import * as Scope from "effect/Scope"
import type { RuleFailed } from "../../core/data/errors.js"
import type { Any } from "../../search/bots/botModel.js"
import { type Controls, type Options, type Report, simulate, type SimulateError } from "../../search/Simulation.js"
import { type Plan, planOf, seated } from "../../search/simulation/plan.js"
import { Runner } from "../../search/simulation/Runner.js"
import { summarize } from "../../search/simulation/summarize.js"
import { gamesIn, mergeTally, type Tally } from "../../search/simulation/Tally.js"
import { type BotFile, isBotFile } from "../bots/botFile.js"
import { aborted, crewSize, type Hand, hire } from "./crew.js"
import type { InvalidBotFile, WorkerFailed } from "../errors.js"
import { type GameSource, type LoadError, resolveSource } from "../games/gameSource.js"
import type { Threads } from "./threads.js"

/** Long enough that messages cost nothing, and short enough for a smooth progress bar. */
const BATCH_MS = 100

/** Shares out the games of a plan, and adds what they come to to `total`. */
const playOn = (
  crew: ReadonlyArray<Hand>,
  plan: Plan,
  total: Tally,
  { signal, onProgress }: Controls,
): Effect.Effect<Report, RuleFailed | WorkerFailed> =>
  Effect.gen(function* () {
    const [{ games }, started] = [plan, performance.now()]
    let next = 0
    const feed = ({ play }: Hand): Effect.Effect<void, RuleFailed | WorkerFailed> =>
      Effect.gen(function* () {
        for (let size = 1; next < games;) {
          // Batches shrink toward the end, so that the workers finish together.
          const batch = { first: next, end: (next += Math.min(size, Math.ceil((games - next) / (2 * crew.length)))) }
          const sent = performance.now()
          mergeTally(total, (yield* play(batch)).tally)
          if (performance.now() - sent < BATCH_MS) size = Math.min(games, 2 * size)
          yield* onProgress?.({ done: gamesIn(total), games }) ?? Effect.void
        }
      })
    const all = Effect.forEach(crew, feed, { concurrency: "unbounded", discard: true })
    yield* Effect.raceFirst(all, aborted(signal))
    return summarize(plan, total, (performance.now() - started) / 1000)
  })

/** @internal */
export type SimulatorError = SimulateError | WorkerFailed | InvalidBotFile

/**
 * Runs simulations of one game and one line-up, one at a time. After one has failed or been stopped, it takes no more.
 *
 * @internal
 */
export type Simulator = (options: Omit<Options, "bots" | "memory"> & Controls) => Effect.Effect<Report, SimulatorError>

/**
 * Its workers start with the first simulation, and stay warm for the others until the scope closes.
 *
 * @internal
 */
export const openSimulator = (
  source: GameSource,
  terms: Pick<Options<Any | BotFile>, "bots" | "memory"> & Threads,
): Effect.Effect<Simulator, LoadError, Scope.Scope> =>
  Effect.gen(function* () {
    const [game, scope, { bots: given = [], memory }] = [yield* resolveSource(source), yield* Effect.scope, terms]
    const builtIn = given.flatMap((bot) => (isBotFile(bot) ? [] : bot))
    let crew: ReadonlyArray<Hand> | undefined
    return (asked) =>
      Effect.gen(function* () {
        const plan = yield* planOf(game, { ...asked, memory, bots: seated(given, isBotFile) })
        // Each seat gets a process of its own, also where one file plays them all.
        const entrants = given.length === 1 ? plan.bots.map(() => given[0]) : given
        const options = { ...asked, memory, bots: seated(entrants, isBotFile) }
        if (crew !== undefined) {
          const reassigned = crew.map(({ reassign }) => reassign(plan.sample.game, options))
          const [empty] = yield* Effect.all(reassigned, { concurrency: "unbounded" })
          return yield* playOn(crew, plan, empty, asked)
        }
        const count = yield* crewSize(terms, plan.bots, plan.games)
        if (count === 1 && builtIn.length === given.length)
          return yield* simulate(game, { ...asked, memory, bots: builtIn })
        const hiring = Scope.extend(hire({ source, game: plan.sample.game, options, entrants }, count), scope)
        crew = yield* Effect.raceFirst(hiring, Effect.as(aborted(asked.signal), undefined))
        return crew ? yield* playOn(crew, plan, crew[0].empty, asked) : summarize(plan, new Runner(plan).newTally(), 0)
      })
  })

const onWorkers = (
  source: GameSource,
  options: Options<Any | BotFile> & Controls & Threads,
): Effect.Effect<Report, SimulatorError | LoadError> =>
  Effect.scoped(Effect.flatMap(openSimulator(source, options), (run) => run(options)))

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
