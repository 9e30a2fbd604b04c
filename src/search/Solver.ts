/**
 * Exact answers for any game of one or two players, from its rules alone. Past a limit of time or memory, it gives the
 * best that it has found, and says that it is not exact.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Game, Solver } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const solution = await Effect.runPromise(Solver.solve(Game.unsafeStart(ticTacToe, { size: "4x5" })))
 * Solver.toText(solution) // => "wins in 5"
 * ```
 *
 * @module
 */
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { GameOver, InvalidOption, RuleError } from "../core/data/errors.js"
import type { Move } from "../core/data/Move.js"
import * as Ending from "../core/engine/Ending.js"
import { Random } from "../core/engine/Random.js"
import { machineFor } from "../core/game/machines.js"
import { unsafePlayAll } from "../core/game/play.js"
import { score } from "../core/game/State.js"
import type { State, Status } from "../core/game/stateModel.js"
import { counted } from "../core/text/wording.js"
import { AlphaBeta, WIN } from "./AlphaBeta.js"
import { decide, LEAST_BYTES } from "./decide.js"
import { DuelSearch } from "./DuelSearch.js"
import { checkPlaying, checkState, Unsuitable } from "./errors.js"
import { SoloSearch } from "./SoloSearch.js"
import { Walker } from "./Walker.js"
import { bytesOf, checkLimits, deadlineOf, inSlices, type Limits, until, type Work } from "./work.js"

/**
 * What every solution says.
 *
 * @category models
 */
export interface Found<out M extends Move = Move> {
  /** Whether it is proven. If not, it is the best that was found within the limits. */
  readonly exact: boolean
  /** Whether the game has chance, so that the answer holds only for this seed, whose future the solver has seen. */
  readonly seeded: boolean
  /**
   * A best line. When exact, it goes to the end of the game. If two players' game is not decided, it is `mcts`'s move.
   */
  readonly line: ReadonlyArray<M>
  /** How many positions were searched, which is to say had their moves listed and tried. */
  readonly nodes: number
}

/**
 * The solution of a game of two players, for the player to move. The winner hurries, and the loser delays.
 *
 * @category models
 */
export interface Duel<out M extends Move = Move> extends Found<M> {
  /** Tells solutions apart. */
  readonly _tag: "Duel"
  /** The result of best play. Even when the solution is not exact, anything but `unknown` is certain. */
  readonly value: "win" | "draw" | "loss" | "unknown"
  /** How many moves of both players that takes. It is `null` in a draw, and when it is not known. */
  readonly plies: number | null
  /** In a game that is played for the difference between the scores: that difference, once it is known. */
  readonly margin?: number
}

/**
 * The solution of a solo game: the highest score, and among those the fewest moves. With no score, the quickest win.
 *
 * @category models
 */
export interface Solo<out M extends Move = Move> extends Found<M> {
  /** Tells solutions apart. */
  readonly _tag: "Solo"
  /** The score at the end of the line, or `null` in a game that has none. */
  readonly score: number | null
  /** How the game stands at the end of the line. */
  readonly status: Status
}

/**
 * The solution of a game.
 *
 * @category models
 */
export type Solution<M extends Move = Move> = Duel<M> | Solo<M>

/**
 * What a search reports while it runs.
 *
 * @category models
 */
export interface Progress {
  /** How many positions have been searched. */
  readonly nodes: number
}

/**
 * Why there is no solution.
 *
 * @category errors
 */
export type SolveError = Unsuitable | GameOver | InvalidOption | RuleError

const movesOf = ({ machine }: Walker, line: ReadonlyArray<number>): Array<Move> =>
  line.map((move) => machine.view.moveOf(move))

interface Bounds {
  readonly lower: number
  readonly upper: number
  readonly line: ReadonlyArray<number>
  readonly isComplete: boolean
}

const duelOf = (search: AlphaBeta, { lower, upper, line, isComplete }: Bounds, nodes: number): Duel => {
  const known = lower >= upper && !search.wasCutOff
  // A line that is cut off counts as a draw, so it can spoil only a draw.
  const decisive = search.forMargin ? WIN / 4 : 0
  const value = lower > decisive ? "win" : upper < -decisive ? "loss" : known ? "draw" : "unknown"
  const sign = { win: 1, loss: -1, draw: 0, unknown: 0 }[value]
  const plies = search.forMargin ? (isComplete ? line.length : null) : WIN - Math.abs(lower)
  return {
    _tag: "Duel",
    exact: known && isComplete,
    seeded: search.walker.draft.layout.parts.hasChance,
    value,
    plies: known && sign !== 0 ? plies : null,
    ...(known && search.forMargin ? { margin: lower - (sign * WIN) / 2 } : {}),
    line: movesOf(search.walker, line),
    nodes,
  }
}

/** Runs a search within its limits. */
const limited = (work: Work<void>, limits: Limits<Progress>, deadline: number, walker: Walker): Work<void> =>
  until(work, () => walker.isStale || limits.signal?.aborted === true || performance.now() >= deadline)

const reporting = (limits: Limits<Progress>, { nodes }: Progress): Effect.Effect<void> =>
  limits.onProgress?.({ nodes }) ?? Effect.void

const restOf = (limits: Limits<Progress>, deadline: number): Limits<Progress> =>
  deadline === Infinity ? limits : { ...limits, seconds: Math.max(1, deadline - performance.now()) / 1000 }

const check = (state: State, limits: Limits<Progress>, fewest: number): Either.Either<void, SolveError> =>
  Either.gen(function* () {
    yield* checkState(state)
    const { name, parts } = state.game
    if (parts.players.length < fewest || parts.players.length > 2) {
      const suits = fewest === 1 ? "The solver is for one or two players" : "Moves are rated only for two players"
      const message = `${suits}, and ${name} has ${parts.players.length}. Let bots play it instead.`
      return yield* Either.left(new Unsuitable({ message }))
    }
    yield* checkLimits(limits)
    if (parts.players.length > 1) yield* checkPlaying(state)
  })

function* searching(state: State, limits: Limits<Progress>, watch: (search: Progress) => void): Work<Solution> {
  const deadline = deadlineOf(limits.seconds)
  const walker = new Walker(machineFor(state))
  const { players, hasScore, hasChance } = state.game.parts
  if (players.length === 2) {
    const duel = new DuelSearch(new AlphaBeta(walker, bytesOf(limits)))
    // The last tenth of the time is kept for a guess, in case nothing is proven.
    const reserve = (limits.seconds ?? 1) / 10
    watch(duel.search)
    yield* limited(duel.solve(), limits, deadline - 1000 * reserve, walker)
    if (walker.isStale) return yield* searching(state, restOf(limits, deadline), watch)
    if (!duel.isKnown && duel.lower <= 0) {
      const guess = function* (seconds: number, shouldStop: () => boolean): Work<Move | undefined> {
        const machine = machineFor(state)
        const found = yield* until(decide(machine, { name: "mcts", seconds }, new Random(), LEAST_BYTES), shouldStop)
        return found && machine.view.moveOf(found.move)
      }
      const patient = yield* guess(reserve, () => limits.signal?.aborted === true)
      const move = patient ?? (yield* guess(Math.min(reserve, 0.1), () => false))
      return { ...duelOf(duel.search, duel, duel.search.nodes), line: move ? [move] : [] }
    }
    return duelOf(duel.search, duel, duel.search.nodes)
  }
  const solo = new SoloSearch(walker, bytesOf(limits))
  const left = (): number => deadline - performance.now()
  watch(solo)
  yield* limited(solo.solve(left), limits, deadline, walker)
  if (walker.isStale) return yield* searching(state, restOf(limits, deadline), watch)
  const line = movesOf(walker, solo.line)
  const end = unsafePlayAll(state, line)
  const found = { exact: solo.isExact, seeded: hasChance, line, nodes: solo.nodes }
  return { _tag: "Solo", ...found, score: hasScore ? score(end) : null, status: end.status } satisfies Solo
}

/**
 * The work of `solve`, for a page, which carries no Effect runtime. `watch` is given each search as it begins.
 *
 * @internal
 */
export const solving = (
  state: State,
  limits: Limits<Progress>,
  watch: (search: Progress) => void = () => undefined,
): Either.Either<Work<Solution>, SolveError> =>
  Either.map(check(state, limits, 1), () => searching(state, limits, watch))

/**
 * The value of a position, and a best line. A game of two players is cut off at 1,000 plies, and a solo game at 10,000
 * moves; if that mattered, the answer is not exact.
 *
 * @category solving
 */
export const solve = <M extends Move>(
  state: State<unknown, M>,
  limits: Limits<Progress> = {},
): Effect.Effect<Solution<M>, SolveError> =>
  Effect.gen(function* () {
    let search: Progress = { nodes: 0 }
    const work = yield* solving(state, limits, (it) => (search = it))
    // The machine makes only moves of the game's own kinds.
    return (yield* inSlices(work, () => reporting(limits, search))) as Solution<M>
  })

/**
 * One legal move, and what it is worth.
 *
 * @category models
 */
export interface Rating<out M extends Move = Move> {
  /** The move. */
  readonly move: M
  /** The result of best play after it, for the player who makes it. Its line and its plies start with the move. */
  readonly solution: Duel<M>
}

/**
 * The value of every legal move in a game of two players, in the order of `Game.legalMoves`. The time is shared out
 * among the moves.
 *
 * @category solving
 */
export const rateMoves = <M extends Move>(
  state: State<unknown, M>,
  limits: Limits<Progress> = {},
): Effect.Effect<Array<Rating<M>>, SolveError> =>
  Effect.gen(function* () {
    yield* check(state, limits, 2)
    const deadline = deadlineOf(limits.seconds)
    const walker = new Walker(machineFor(state))
    const search = new AlphaBeta(walker, bytesOf(limits))
    const mover = walker.draft.turn
    const moves = walker.machine.legalMoves()
    const ratings: Array<Rating> = []
    for (const [i, move] of moves.entries()) {
      const before = search.nodes
      walker.play(move)
      const final = search.finalValue(mover, 1)
      let bounds: Bounds = { lower: final, upper: final, line: [move], isComplete: true }
      if (walker.draft.ending === Ending.NONE) {
        const [duel, again] = [new DuelSearch(search, 1), walker.draft.turn === mover]
        const now = performance.now()
        if (!limits.signal?.aborted && now < deadline) {
          const work = limited(duel.solve(), limits, now + (deadline - now) / (moves.length - i), walker)
          yield* inSlices(work, () => reporting(limits, search))
        }
        const [lower, upper] = again ? [duel.lower, duel.upper] : [0 - duel.upper, 0 - duel.lower]
        bounds = { lower, upper, line: [move, ...duel.line], isComplete: duel.isComplete }
      }
      if (walker.isStale) return yield* rateMoves(state, restOf(limits, deadline))
      walker.rewind()
      ratings.push({ move: walker.machine.view.moveOf(move), solution: duelOf(search, bounds, search.nodes - before) })
    }
    return ratings
    // The machine makes only moves of the game's own kinds.
  }) as Effect.Effect<Array<Rating<M>>, SolveError>

/**
 * A solution in a few words, such as `wins in 5`, `draws` or `scores 16 in 4 moves`.
 *
 * @category text
 */
export const toText = (self: Solution): string => {
  if (self._tag === "Solo") {
    const moves = counted(self.line.length, "move")
    if (self.score !== null) return `scores ${self.score} in ${moves}`
    return self.status === "won" ? `wins in ${moves}` : self.exact ? "cannot win" : "finds no win"
  }
  if (self.value === "unknown") return "is not decided"
  if (self.value === "draw") return "draws"
  const verb = self.value === "win" ? "wins" : "loses"
  if (self.margin !== undefined) return `${verb} by ${Math.abs(self.margin)}`
  return self.plies === null ? verb : `${verb} in ${self.plies}`
}
