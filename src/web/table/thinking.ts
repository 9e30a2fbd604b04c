// Bots, hints and the solver: in a Web Worker if there is one, and otherwise in this thread, where they yield often.
import * as Either from "effect/Either"
import { identity } from "effect/Function"
import * as Option from "effect/Option"
import type * as Game from "../../core/game/Game.js"
import { isGameOf } from "../../core/game/options.js"
import { writeMove } from "../../core/game/play.js"
import type { State } from "../../core/game/stateModel.js"
import * as Bot from "../../search/Bot.js"
import { choosing } from "../../search/bots/choosing.js"
import * as Solver from "../../search/Solver.js"
import { solvingToPlay } from "../../search/solving/solving.js"
import { slice, type Work } from "../../search/work.js"
import * as GameRecord from "../../session/records/GameRecord.js"
import { explain } from "../faults.js"
import { nameOf } from "../panel/narration.js"
import { same } from "./losses.js"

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

const HINT: Bot.Any = { name: "strong", seconds: 1 }
/** Few will wait longer, and a phone has little memory to spare. */
const SOLVING = { seconds: 3, memory: 128 }
/** A worker that has not taken up a question after this many milliseconds never will: it does not call `runWorker`. */
const PATIENCE = 5000

const describe = (solution: Solver.Solution, mover: string): string => {
  const seeded = solution.seeded ? " This line knows what chance will bring." : ""
  if (solution._tag === "Solo") {
    const { exact, status, line } = solution
    if (solution.for === "win" && status === "won") return `This line ${Solver.toText(solution)}.${seeded}`
    if (solution.for === "win" && line.length === 0) {
      return exact ? "No line wins from here." : `No win was found in ${SOLVING.seconds} seconds, but there may be one.`
    }
    const loses = status === "lost" && solution.score !== null ? ", and loses" : ""
    return `${exact ? "The best line" : "The best line found"} ${Solver.toText(solution)}${loses}.${seeded}`
  }
  if (solution.value === "unknown")
    return `Too deep to solve in ${SOLVING.seconds} seconds. This is the best line found.`
  return `With best play, ${mover} ${Solver.toText(solution)}.${seeded}`
}

const orThrow = <A>(result: Either.Either<A, unknown>): A => Either.getOrThrowWith(result, identity)

/** Each game with the options that it was last asked about. A bot keeps its tree only within one and the same game. */
const lastAsked = new WeakMap<Game.Game, Game.Game>()

/** The position of a record. */
export const positionOf = (base: Game.Game, record: GameRecord.GameRecord): State => {
  const last = lastAsked.get(base)
  const isSame = last !== undefined && same(last.options, record.options)
  const { state } = orThrow(
    isSame ? GameRecord.replay({ ...record, options: last.options }, last) : GameRecord.replay(record, base),
  )
  lastAsked.set(base, state.game)
  return state
}

/** The work of answering a question. */
export function* answering(game: Game.Game, { record, task }: Question): Work<Answer> {
  const state = positionOf(game, record)
  if (task === "line") {
    const solution = yield* orThrow(solvingToPlay(state, SOLVING))
    const { parts } = state.game
    const mover = record.players[parts.players.indexOf(Option.getOrThrow(state.turn))]
    return {
      moves: solution.line.map((move) => writeMove(state, move)),
      words: describe(solution, nameOf(parts, mover)),
    }
  }
  const bot = task === "hint" ? HINT : orThrow(Bot.parse(task))
  // A bot on the clock takes all the memory that it is given.
  const memory = bot.seconds === undefined ? undefined : SOLVING.memory
  const { move } = yield* choosing(state, bot, { seed: record.seed, ply: record.moves.length, memory })
  return { moves: [writeMove(state, move)], words: "" }
}

/**
 * Answers in slices, after a pause in milliseconds, and gives the way to give up. The slices are run by timers, since
 * Effect's runtime would be a fifth of a page.
 */
const answer = (game: Game.Game, question: Question, pause: number, reply: (answer: Answer) => void): (() => void) => {
  const work = answering(game, question)
  const goOn = (): void => {
    const next = Either.try({ try: () => slice(work), catch: explain })
    if (Either.isLeft(next)) reply({ moves: [], words: next.left })
    else if (next.right.done) reply(next.right.value)
    else timer = setTimeout(goOn)
  }
  let timer = setTimeout(goOn, pause)
  return () => clearTimeout(timer)
}

/**
 * Makes this Web Worker run the bots, hints and solver of some games. Call it in the module that `mount`'s `worker`
 * option starts.
 *
 * @category mounting
 */
export const runWorker = (...games: ReadonlyArray<Game.Game>): void => {
  addEventListener("message", ({ data }: MessageEvent<Question>) => {
    const game = games.find((it) => isGameOf(it, data.record))
    // The first reply is whether an answer will follow.
    postMessage(game !== undefined)
    if (game) answer(game, data, 0, (reply) => postMessage(reply))
  })
}

/** Works on one question at a time. What a worker cannot or will not answer is answered in this thread. */
export class Thinker {
  private worker: Worker | undefined
  private waiting: ReturnType<typeof setTimeout> | undefined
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
      this.abandon = answer(this.game, question, 20, done)
    }
    try {
      this.worker ??= this.makeWorker?.()
    } catch {
      // A page that was opened as a file may not start a worker.
    }
    if (this.worker === undefined) return here()
    this.waiting = setTimeout(here, PATIENCE)
    this.worker.onmessage = ({ data }: MessageEvent<Answer | boolean>) => {
      clearTimeout(this.waiting)
      if (data === false) here()
      else if (data !== true) done(data)
    }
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
    clearTimeout(this.waiting)
    if (this.worker) this.worker.onmessage = this.worker.onerror = null
    this.worker?.terminate()
    this.worker = undefined
  }
}
