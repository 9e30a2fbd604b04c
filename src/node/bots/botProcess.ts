// The entry point of the process that a user's bot runs in.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { isFunction } from "effect/Predicate"
import { Worker } from "node:worker_threads"
import * as BoardSize from "../../core/data/board/BoardSize.js"
import { poolOf } from "../../core/game/machines.js"
import { withOptions } from "../../core/game/options.js"
import { answerOf, type Question, threw } from "../../search/bots/consulting.js"
import type { OwnBot } from "../../search/bots/ownBotModel.js"
import { type BotJob, type BotReport, LIFELINE } from "./botMessages.js"
import { placeOf } from "../games/faults.js"
import { importDefault } from "../games/gameFile.js"
import { resolveSource } from "../games/gameSource.js"

// The bot may keep this thread busy for ever, so another watches. It ends the whole group, with the bot's engines.
const WATCH = `
  const end = () => process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL")
  new (require("node:net").Socket)({ fd: ${LIFELINE}, writable: false }).on("error", end).on("close", end).resume()`
new Worker(WATCH, { eval: true }).unref()

const report = (message: BotReport): void => void process.send?.(message, undefined, undefined, () => undefined)

process.on("uncaughtException", (thrown) => report({ _tag: "Broken", reason: threw(thrown, placeOf(thrown)).fault }))

// `startBot` is the only one to start this file.
const { path, source, seconds } = JSON.parse(process.argv[2]) as BotJob
const wanted = {
  is: (value: unknown): value is OwnBot => isFunction(value),
  what: "a function",
  sample: "({ legalMoves }) => legalMoves[0]",
}
const loaded = await Effect.runPromise(Effect.either(Effect.all([resolveSource(source), importDefault(path, wanted)])))
if (Either.isLeft(loaded)) report({ _tag: "Broken", reason: loaded.left.message })
else {
  const [base, bot] = loaded.right
  let game = base
  process.on("message", (question: Question) => {
    // The host has played with these options, on this size.
    game = Either.getOrThrow(withOptions(game, question.options))
    const pool = Either.getOrThrow(poolOf(game, BoardSize.unsafeMake(question.size.rows, question.size.columns)))
    void answerOf(bot, pool, question, seconds)
      .catch((thrown: unknown) => threw(thrown, placeOf(thrown)))
      .then((answer) => report({ _tag: "Answered", answer }))
  })
  report({ _tag: "Ready" })
}
