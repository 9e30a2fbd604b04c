// The entry point of a worker thread: a thin shell around the same runner that `Simulation.simulate` uses.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { parentPort, workerData } from "node:worker_threads"
import type { Refusal } from "../core/data/errors.js"
import { isRuleError } from "../core/engine/Chain.js"
import { catchingFaults } from "../core/game/machines.js"
import { planOf } from "../search/simulation/plan.js"
import { Runner } from "../search/simulation/Runner.js"
import { finish } from "../search/work.js"
import { resolveSource } from "./gameSource.js"
import type { Batch, Job, Reply } from "./workerMessages.js"

/** A message keeps only plain data, so an error is taken apart, and of what a rule threw only the stack is kept. */
const failure = (error: Refusal): Reply => {
  const { _tag, message } = error
  if (!isRuleError(error) || error._tag !== "RuleFailed") return { _tag: "Failed", error: { _tag, message } }
  const stack = error.cause instanceof Error ? error.cause.stack : undefined
  return { _tag: "Failed", error: { _tag, message, rule: error.rule, cause: { stack } } }
}

const answer = (runner: Runner, { first, end }: Batch): Reply =>
  Either.getOrElse(
    catchingFaults(() => {
      const tally = runner.newTally()
      finish(runner.run(first, end, tally))
      return Either.right<Reply>({ _tag: "Done", tally })
    }),
    failure,
  )

// `simulateOnWorkers` is the only one to start this file.
const { source, options } = workerData as Job
const planned = Effect.flatMap(resolveSource(source), (game) => planOf(game, options))
const plan = await Effect.runPromise(Effect.either(planned))
if (Either.isLeft(plan)) parentPort?.postMessage(failure(plan.left))
else {
  const runner = new Runner(plan.right)
  parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(answer(runner, batch)))
  parentPort?.postMessage(answer(runner, { first: 0, end: 0 }))
}
