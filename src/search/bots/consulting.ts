// Asking a user's bot for a move. The question and the answer are plain data, since the game and the bot may each be on
// a thread or in a process of their own.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { hasProperty, isNullable, isString, isTagged } from "effect/Predicate"
import { orThrow } from "../../core/data/codec.js"
import type { Dimensions } from "../../core/data/board/coordinates.js"
import type { RuleError } from "../../core/data/errors.js"
import { isRuleError } from "../../core/engine/Chain.js"
import { deriveSeed } from "../../core/engine/draft/Random.js"
import type { Snapshot } from "../../core/engine/draft/Scratch.js"
import type { Options } from "../../core/game/definition.js"
import { borrow, commit, handBack } from "../../core/game/machines.js"
import { movesForBots, trace, type Trace, writeMove } from "../../core/game/play.js"
import * as PlayerView from "../../core/game/views/PlayerView.js"
import { usualViewer } from "../../core/game/views/secrecy.js"
import type { Pool, State } from "../../core/game/stateModel.js"
import { messageOf, printable, quote } from "../../core/text/wording.js"
import { guessingIn } from "./choosing.js"
import { Forfeit, type OwnBot } from "./ownBotModel.js"

export interface Question {
  readonly options: Options
  readonly size: Dimensions
  readonly start: Snapshot
  readonly now: Snapshot
  readonly moves: ReadonlyArray<string>
  /** The game's seed, which the bot is not told. */
  readonly seed: number
  /** In a game with secrets, the mover's view. The other fields then hold no more than it does. */
  readonly view?: PlayerView.Encoded
}

/** A move in notation, which may be illegal, or a sentence that says why there is none. */
export type Answer = { readonly move: string } | { readonly fault: string }

/** A user's bot, wherever it runs. */
export type Consultant = (question: Question) => Effect.Effect<Answer>

export const DEFAULT_SECONDS = 1
const LONGEST_FAULT = 300

export const snapshotOf = (state: State): Snapshot => {
  const machine = borrow(state.pool, state)
  const snapshot = machine.draft.snapshot()
  handBack(state.pool, machine, state)
  return snapshot
}

export const questionOf = ({ game, size }: Pool, about: Omit<Question, "options" | "size">): Question => ({
  ...about,
  options: game.options,
  size: { rows: size.rows, columns: size.columns },
})

/** The question for the player to move in a game with secrets. */
export const secretQuestion = (present: State, seed: number): Question => {
  const view = PlayerView.of(present, usualViewer(present))
  const { start, state, traces } = view
  return questionOf(present.pool, {
    start: snapshotOf(start),
    now: snapshotOf(state),
    moves: traces.map(({ move }) => writeMove(state, move)),
    seed: guessingIn(state.game)?.seedFor(state, seed) ?? seed,
    view: PlayerView.encode(view),
  })
}

const stateOf = (pool: Pool, snapshot: Snapshot, seed: number): State => {
  const machine = borrow(pool)
  machine.draft.restore(snapshot)
  if (pool.game.parts.hasChance) machine.draft.chance.seed(seed)
  const state = commit(pool, machine)
  handBack(pool, machine, state)
  return state
}

/** Says what a bot threw, and at which `file:line` if that is known. A `Forfeit` speaks for itself. */
export const threw = (thrown: unknown, place?: string): { readonly fault: string } => {
  const words = Either.getOrElse(
    Either.try(() => messageOf(thrown)),
    () => "",
  )
  const told = printable(words.slice(0, LONGEST_FAULT).replace(/\s+/g, " ").trim()).replace(/(?<![.?!])$/, ".")
  if (isTagged(thrown, "Forfeit")) return { fault: told }
  return { fault: `It threw an error${place === undefined ? "" : ` at ${place}`}: ${told}` }
}

/** Calls the bot. What that throws, this throws too. */
export const answerOf = async (bot: OwnBot, pool: Pool, question: Question, seconds: number): Promise<Answer> => {
  const seed = deriveSeed(deriveSeed(question.seed, -1), question.moves.length)
  const view = question.view && orThrow(PlayerView.decode(pool.game, question.view))
  const [start, state] = view
    ? [view.start, Option.getOrElse(PlayerView.imagine(view, seed), () => view.state)]
    : [question.start, question.now].map((it) => stateOf(pool, it, seed))
  const turn = {
    state,
    legalMoves: movesForBots(view?.state ?? state),
    start,
    moves: [...question.moves],
    seed,
    seconds,
  }
  const chosen = await bot({ ...turn, ...(view && { view }) })
  if (isString(chosen)) return { move: chosen }
  const written = Either.getOrUndefined(Either.try(() => writeMove(state, chosen)))
  if (hasProperty(chosen, "gesture") && isString(written)) return { move: written }
  // Types promise nothing of a file that was never checked.
  const kind = typeof (chosen as unknown)
  const shown = isNullable(chosen) ? "nothing" : kind === "object" ? "an object" : `a ${kind}`
  return { fault: `It returned ${shown}, which is no move. Return one of legalMoves, or its text.` }
}

/** A bot that runs on this thread, where nothing can stop it. */
export const consultantOf =
  (bot: OwnBot, pool: Pool): Consultant =>
  (question) =>
    Effect.promise(() => answerOf(bot, pool, question, DEFAULT_SECONDS).catch(threw))

/** The move that an answer stands for. A rule that fails on it is not the bot's fault. */
export const judge = (state: State, answer: Answer): Either.Either<Trace, Forfeit | RuleError> =>
  "fault" in answer
    ? Either.left(new Forfeit({ message: answer.fault }))
    : Either.mapLeft(trace(state, answer.move), (error) =>
        isRuleError(error) ? error : new Forfeit({ message: `It played ${quote(answer.move)}. ${error.message}` }),
      )
