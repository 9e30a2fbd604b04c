// The entry point of a worker thread: a thin shell around the same runner that `Simulation.simulate` uses.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { parentPort, workerData } from "node:worker_threads"
import type { Refusal } from "../../core/data/errors.js"
import { isRuleError } from "../../core/engine/Chain.js"
import { catchingFaults } from "../../core/game/machines.js"
import type { Answer } from "../../search/bots/consulting.js"
import { planOf } from "../../search/simulation/plan.js"
import { Runner } from "../../search/simulation/Runner.js"
import type { Work } from "../../search/work.js"
import { resolveSource } from "../games/gameSource.js"
import type { Batch, Done, Job, Order, Reply } from "./workerMessages.js"

/** A message keeps only plain data, so an error is taken apart, and of what a rule threw only the stack is kept. */
const failure = (error: Refusal): Reply => {
  const { _tag, message } = error
  if (!isRuleError(error) || error._tag !== "RuleFailed") return { _tag: "Failed", error: { _tag, message } }
  const stack = error.cause instanceof Error ? error.cause.stack : undefined
  return { _tag: "Failed", error: { _tag, message, rule: error.rule, cause: { stack } } }
}

function* playing(runner: Runner, { first, end, pairing }: Batch): Work<Done> {
  const [tally, story] = [runner.newTally(), pairing && runner.pair(pairing)]
  yield* runner.run(first, end, tally)
  return { _tag: "Done", tally, story: story && { first: story.first, moves: story.moves } }
}

/** Works until a batch is done, or a user's bot has to be asked. */
const replier = (runner: Runner): ((order: Batch | Answer) => Reply) => {
  let work: Work<Done>
  return (order) => {
    if ("first" in order) work = playing(runner, order)
    else runner.answer(order)
    const goOn = (): Reply => {
      for (;;) {
        const next = work.next()
        if (next.done) return next.value
        if (runner.errand !== undefined) return { _tag: "Asks", ...runner.errand }
      }
    }
    return Either.getOrElse(
      catchingFaults(() => Either.right(goOn())),
      failure,
    )
  }
}

// `hire` is the only one to start this file.
const { source, options } = workerData as Job
const game = await Effect.runPromise(Effect.either(resolveSource(source)))
let replyTo: ReturnType<typeof replier>

const prepare = (given: Job["options"]): Reply => {
  const plan = Either.flatMap(game, (it) => planOf(it, given))
  if (Either.isLeft(plan)) return failure(plan.left)
  replyTo = replier(new Runner(plan.right))
  return replyTo({ first: 0, end: 0 })
}

parentPort?.on("message", (order: Order) =>
  parentPort?.postMessage("options" in order ? prepare(order.options) : replyTo(order)),
)
parentPort?.postMessage(prepare(options))
