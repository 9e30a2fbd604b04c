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
import { deriveSeed } from "../core/engine/Random.js"
import type { Game } from "../core/game/definition.js"
import type { Options, SimulateError } from "./simulation/Options.js"
import { planOf } from "./simulation/plan.js"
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

/**
 * Plays the games on this thread, in short slices.
 *
 * @category simulating
 */
export const simulate = (game: Game, options: Options & Controls): Effect.Effect<Report, SimulateError> =>
  Effect.gen(function* () {
    const plan = yield* planOf(game, options)
    const runner = new Runner(plan)
    const tally = runner.newTally()
    const started = performance.now()
    yield* inSlices(
      until(runner.run(0, plan.games, tally), () => options.signal?.aborted === true),
      () => options.onProgress?.({ done: gamesIn(tally), games: plan.games }) ?? Effect.void,
    )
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
