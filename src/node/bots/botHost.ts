// Runs a user's bot in a process of its own, since only a process can be stopped whatever it does, together with the
// engines that it has started.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Queue from "effect/Queue"
import type { Scope } from "effect/Scope"
import { spawn } from "node:child_process"
import { fileURLToPath } from "node:url"
import { messageOf } from "../../core/text/wording.js"
import { type Answer, type Consultant, DEFAULT_SECONDS, type Question } from "../../search/bots/consulting.js"
import type { BotFile } from "./botFile.js"
import type { BotJob, BotReport } from "./botMessages.js"
import { InvalidBotFile } from "../errors.js"
import { shortPath } from "../games/faults.js"
import { absolute, type GameSource } from "../games/gameSource.js"

const LOADING_SECONDS = 30
const MOST_SECONDS = 86_400
const HAS_GROUPS = process.platform !== "win32"

/** An engine that keeps to its time must not lose because the machine is busy. */
const limitOf = (seconds: number): number => Number((2 * seconds + 2).toFixed(3))

interface Running {
  readonly ask: (question: Question) => void
  /** Its next report, or `undefined` if none comes in time. */
  readonly hear: (seconds: number) => Effect.Effect<BotReport | undefined>
  readonly end: Effect.Effect<void>
}

/** Real time, which no test clock holds up. A report that came while this process was held up is heard first. */
const after = (seconds: number): Effect.Effect<undefined> =>
  Effect.async((resume) => {
    const timer = setTimeout(() => setImmediate(() => resume(Effect.succeed(undefined))), 1000 * seconds)
    return Effect.sync(() => clearTimeout(timer))
  })

const launch = (job: BotJob): Effect.Effect<Running> =>
  Effect.map(Queue.unbounded<BotReport>(), (reports) => {
    const entry = fileURLToPath(new URL("./botProcess.js", import.meta.url))
    // In a group of its own it does not hear Ctrl-C, which would look like its fault. What it prints must spoil no result.
    const child = spawn(process.execPath, [entry, JSON.stringify(job)], {
      detached: HAS_GROUPS,
      serialization: "advanced",
      stdio: ["ignore", 2, 2, "ipc", "pipe"],
    })
    let isGone = false
    const kill = (): void => {
      const { pid } = child
      if (pid !== undefined && !isGone) Either.try(() => process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL"))
    }
    const gone = new Promise<void>((resolve) => {
      const mourn = (reason: string): void => {
        kill()
        isGone = true
        child.stdio[4]?.destroy()
        reports.unsafeOffer({ _tag: "Broken", reason })
        resolve()
      }
      child.on("error", (error) => mourn(`Its process failed: ${messageOf(error)}.`))
      child.on("exit", (code, signal) => mourn(`Its process ended, with ${signal ?? `the status ${String(code)}`}.`))
    })
    child.on("message", (report: BotReport) => reports.unsafeOffer(report))
    return {
      ask: (question) => void child.send(question, () => undefined),
      hear: (seconds) => Effect.raceFirst(Queue.take(reports), after(seconds)),
      end: Effect.promise(() => (kill(), gone)),
    }
  })

/** Loads a bot, and ends it with the scope. After it has hung or crashed, it is loaded afresh for its next question. */
export const startBot = (
  { file, seconds = DEFAULT_SECONDS }: BotFile,
  source: GameSource,
): Effect.Effect<Consultant, InvalidBotFile, Scope> =>
  Effect.gen(function* () {
    const path = absolute(file)
    const refuse = (reason: string): InvalidBotFile =>
      new InvalidBotFile({ message: reason.includes(shortPath(path)) ? reason : `${shortPath(path)}: ${reason}` })
    if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
      return yield* refuse(`A bot's time must be above 0 seconds, and at most ${MOST_SECONDS}.`)
    }
    let running: Running | undefined
    const end = Effect.suspend(() => {
      const ending = running
      running = undefined
      return ending?.end ?? Effect.void
    }).pipe(Effect.uninterruptible)
    yield* Effect.addFinalizer(() => end)

    const ready: Effect.Effect<Running, InvalidBotFile> = Effect.gen(function* () {
      if (running !== undefined) return running
      const launched = yield* Effect.uninterruptible(
        Effect.tap(launch({ path, source, seconds }), (it) => (running = it)),
      )
      const report = yield* launched.hear(LOADING_SECONDS)
      if (report?._tag === "Ready") return launched
      yield* end
      return yield* refuse(report?._tag === "Broken" ? report.reason : `It did not load in ${LOADING_SECONDS} seconds.`)
    })
    yield* ready

    const oneAtATime = (yield* Effect.makeSemaphore(1)).withPermits(1)
    return (question) =>
      Effect.gen(function* () {
        const { ask, hear } = yield* ready
        ask(question)
        const report = yield* hear(limitOf(seconds))
        if (report?._tag === "Answered") return report.answer
        yield* end
        const late = `It ran out of time: it was given ${seconds} s, and had not moved after ${limitOf(seconds)} s.`
        return { fault: report?._tag === "Broken" ? report.reason : late }
      }).pipe(
        Effect.catchAll(({ message }) => Effect.succeed<Answer>({ fault: message })),
        // Its answer would be taken for that of the next question.
        Effect.onInterrupt(() => end),
        oneAtATime,
      )
  })
