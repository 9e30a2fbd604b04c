/**
 * Lets bots play many games, in constant memory, and reports win rates, lengths, scores and, for a level, how hard it
 * is. `simulateOnWorkers` in `gridrules/node` does the same on all cores.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Simulation } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const bots = [{ name: "random" }, { name: "perfect" }] as const
 * const report = await Effect.runPromise(Simulation.simulate(ticTacToe, { games: 20, bots }))
 * report.wins.X // => 0
 * ```
 *
 * @module
 */
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { isFunction } from "effect/Predicate"
import { deriveSeed } from "../core/engine/draft/Random.js"
import type { Game } from "../core/game/definition.js"
import type { Any } from "./bots/botModel.js"
import { consultantOf } from "./bots/consulting.js"
import type { OwnBot } from "./bots/ownBotModel.js"
import type { Options, SimulateError } from "./simulation/Options.js"
import { planOf, seated } from "./simulation/plan.js"
import type { BudgetRate, Report } from "./simulation/Report.js"
import { Runner } from "./simulation/Runner.js"
import { summarize } from "./simulation/summarize.js"
import { gamesIn } from "./simulation/Tally.js"
import { inSlices, type Limits, until } from "./work.js"

export type { Options, SimulateError }
export type * from "./simulation/Report.js"

/**
 * What a simulation reports while it runs.
 *
 * @category models
 */
export interface Progress {
  /** How many games have been played. */
  readonly done: number
  /** How many were asked for. */
  readonly games: number
}

/**
 * Who hears of a simulation, and can stop it early, with a report of the games so far.
 *
 * @category models
 */
export type Controls = Pick<Limits<Progress>, "signal" | "onProgress">

const PAUSE_MS = 30

/**
 * Plays the games on this thread, in short slices. A bot may be a function of one's own.
 *
 * @category simulating
 */
export const simulate = (game: Game, options: Options<Any | OwnBot> & Controls): Effect.Effect<Report, SimulateError> =>
  Effect.gen(function* () {
    const bots = options.bots ?? []
    const plan = yield* planOf(game, { ...options, bots: seated(bots, (bot): bot is OwnBot => isFunction(bot)) })
    const runner = new Runner(plan)
    const tally = runner.newTally()
    const started = performance.now()
    const work = runner.run(0, plan.games, tally)
    const isStopped = (): boolean => options.signal?.aborted === true
    const tell = (): Effect.Effect<void> =>
      options.onProgress?.({ done: gamesIn(tally), games: plan.games }) ?? Effect.void
    for (let due = started + PAUSE_MS; ;) {
      yield* inSlices(
        until(work, () => isStopped() || runner.errand !== undefined),
        tell,
      )
      const { errand } = runner
      if (errand === undefined || isStopped()) break
      // Only a function is given a guest's number.
      runner.answer(yield* consultantOf(bots[errand.guest] as OwnBot, plan.sample.pool)(errand.question))
      if (performance.now() < due) continue
      // A bot that answers at once keeps every slice short, and the thread would never be let go.
      yield* Effect.zipRight(
        tell(),
        Effect.promise(() => new Promise((resume) => setTimeout(resume))),
      )
      due = performance.now() + PAUSE_MS
    }
    return summarize(plan, tally, (performance.now() - started) / 1000)
  })

/**
 * The seed of one game of a simulation. Starting from it, the same bots play the same game.
 *
 * @category getters
 */
export const seedOf = (seed: number, game: number): number => deriveSeed(seed, game)

/**
 * The smallest budget of moves that gives at least a win rate, if any on the report's curve does.
 *
 * @category getters
 */
export const budgetFor = (report: Report, winRate: number): Option.Option<BudgetRate> =>
  Option.fromNullable(report.solo?.curve.find(({ rate }) => rate >= winRate))
