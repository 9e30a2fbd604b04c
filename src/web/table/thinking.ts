// Bots, hints and the solver: in a Web Worker if there is one, and otherwise in this thread, where they yield often.
import * as Effect from "effect/Effect"
import type * as Game from "../../core/game/Game.js"
import { isGameOf } from "../../core/game/options.js"
import { writeMove } from "../../core/game/play.js"
import { messageOf, quote } from "../../core/text/wording.js"
import * as Bot from "../../search/Bot.js"
import * as Solver from "../../search/Solver.js"
import * as GameRecord from "../../session/GameRecord.js"

/** A position, and what is wanted: the name of a bot for its move, a hint, or the best line. */
export interface Question {
  readonly record: GameRecord.GameRecord
  readonly task: string
}

/** Some moves in notation. With none, `words` says why. */
export interface Answer {
  readonly moves: ReadonlyArray<string>
  readonly words: string
}

const HINT: Bot.Bot = { name: "perfect", seconds: 1 }
/** Few will wait longer, and a phone has little memory to spare. */
const SOLVING = { seconds: 3, memory: 128 }

const describe = (solution: Solver.Solution, mover: string): string => {
  const seeded = solution.seeded ? " This line knows what chance will bring." : ""
  if (solution._tag === "Solo") {
    return `${solution.exact ? "The best line" : "The best line found"} ${Solver.toText(solution)}.${seeded}`
  }
  if (solution.value === "unknown")
    return `Too deep to solve in ${SOLVING.seconds} seconds. This is the best line found.`
  return `With best play, ${mover} ${Solver.toText(solution)}.${seeded}`
}

const answer = (games: ReadonlyArray<Game.Game>, { record, task }: Question): Effect.Effect<Answer> =>
  Effect.gen(function* () {
    const game = games.find((it) => isGameOf(it, record))
    if (game === undefined) return { moves: [], words: `The worker was not given the game ${quote(record.game)}.` }
    const { state } = yield* GameRecord.replay(record, game)
    if (task === "line") {
      const solution = yield* Solver.solve(state, SOLVING)
      return {
        moves: solution.line.map((move) => writeMove(state, move)),
        words: describe(solution, yield* state.turn),
      }
    }
    const bot = task === "hint" ? HINT : yield* Bot.fromText(task)
    const { move } = yield* Bot.choose(state, bot, { seed: record.seed, ply: record.moves.length })
    return { moves: [writeMove(state, move)], words: "" }
  }).pipe(
    Effect.catchAll(({ message }) => Effect.succeed({ moves: [], words: message })),
    Effect.catchAllDefect((thrown) => Effect.succeed({ moves: [], words: messageOf(thrown) })),
  )

/**
 * Makes this Web Worker run the bots, hints and solver of some games. Call it in the module that `mount`'s `worker`
 * option starts.
 *
 * @category mounting
 */
export const runWorker = (...games: ReadonlyArray<Game.Game>): void => {
  addEventListener("message", ({ data }: MessageEvent<Question>) => {
    void Effect.runPromise(answer(games, data)).then((reply) => postMessage(reply))
  })
}

/** Works on one question at a time. */
export class Thinker {
  private worker: Worker | undefined
  private abandon: (() => void) | undefined

  constructor(
    private readonly game: Game.Game,
    private makeWorker: (() => Worker) | undefined,
  ) {}

  /** Asks, in place of any earlier question, whose reply then never comes. */
  ask(question: Question, reply: (answer: Answer) => void): void {
    this.cancel()
    const done = (found: Answer): void => {
      this.abandon = undefined
      reply(found)
    }
    const here = (): void => {
      this.makeWorker = undefined
      this.dismiss()
      // The pause lets the page be drawn first.
      this.abandon = Effect.runCallback(Effect.map(Effect.delay(answer([this.game], question), 20), done))
    }
    try {
      this.worker ??= this.makeWorker?.()
    } catch {
      // A page that was opened as a file may not start a worker.
    }
    if (this.worker === undefined) return here()
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => done(data)
    this.worker.onerror = here
    this.worker.postMessage(question)
    this.abandon = () => this.dismiss()
  }

  /** Stops work on the present question, if there is one. */
  cancel(): void {
    this.abandon?.()
    this.abandon = undefined
  }

  /** Ends the worker. Another is started when it is needed. */
  dismiss(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null
    this.worker?.terminate()
    this.worker = undefined
  }
}
