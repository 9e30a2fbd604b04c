// The entry point of a thread on which a host's bots think.
import * as Effect from "effect/Effect"
import { parentPort } from "node:worker_threads"
import { resolveSource } from "../node/games/gameSource.js"
import { finish } from "../search/work.js"
import { explain } from "../web/faults.js"
import { type Answer, answering } from "../web/table/thinking.js"
import type { Errand } from "./bots.js"

// A bot keeps its tree only within one and the same game, and a file is compiled anew each time that it is loaded.
const gameOf = Effect.runSync(
  Effect.cachedFunction((source: string) => resolveSource(JSON.parse(source) as Errand["source"])),
)

parentPort?.on("message", ({ source, ...question }: Errand) => {
  gameOf(JSON.stringify(source)).pipe(
    Effect.map((game) => finish(answering(game, question))),
    Effect.catchAllDefect(Effect.fail),
    Effect.catchAll((problem) => Effect.succeed<Answer>({ moves: [], words: explain(problem) })),
    Effect.map((answer) => parentPort?.postMessage(answer)),
    Effect.runFork,
  )
})
