// The solver's work, apart from Effect's runtime, which a page does not carry.
import * as Either from "effect/Either"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Move } from "../../core/data/declarations/Move.js"
import { Random } from "../../core/engine/draft/Random.js"
import { machineFor } from "../../core/game/machines.js"
import { unsafePlayAll } from "../../core/game/play.js"
import { score } from "../../core/game/State.js"
import type { State } from "../../core/game/stateModel.js"
import { quote } from "../../core/text/wording.js"
import { AlphaBeta, WIN } from "./AlphaBeta.js"
import { decide, LEAST_BYTES } from "../bots/decide.js"
import { DuelSearch } from "./DuelSearch.js"
import { checkPlaying, checkState, checkTrue, Unsuitable } from "../errors.js"
import { SoloSearch } from "./SoloSearch.js"
import type { Duel, Options, Progress, Solo, Solution, SolveError } from "./solutionModel.js"
import { Walker } from "../walking/Walker.js"
import { bytesOf, checkLimits, deadlineOf, until, type Work } from "../work.js"

const movesOf = ({ machine }: Walker, line: ReadonlyArray<number>): Array<Move> =>
  line.map((move) => machine.view.moveOf(move))

export interface Bounds {
  readonly lower: number
  readonly upper: number
  readonly line: ReadonlyArray<number>
  readonly isComplete: boolean
}

export const duelOf = (search: AlphaBeta, { lower, upper, line, isComplete }: Bounds, nodes: number): Duel => {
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
    ...(search.walker.draft.layout.hasSecrets && { peeks: true }),
    value,
    plies: known && sign !== 0 ? plies : null,
    ...(known && search.forMargin ? { margin: lower - (sign * WIN) / 2 } : {}),
    line: movesOf(search.walker, line),
    nodes,
  }
}

/** Runs a search within its limits. */
export const limited = (work: Work<void>, limits: Options, deadline: number, walker: Walker): Work<void> =>
  until(work, () => walker.isStale || limits.signal?.aborted === true || performance.now() >= deadline)

/** Solves a game of two players. For a win, it stops once the result is known, however long that may take to come. */
export const settling = (duel: DuelSearch, options: Options): Work<void> =>
  until(duel.solve(), () => options.for === "win" && duelOf(duel.search, duel, 0).value !== "unknown")

/** Says of a solution what it was searched for. */
export const aimed = <S extends Solution>(solution: S, options: Options): S =>
  options.for === "win"
    ? { ...solution, exact: solution._tag === "Duel" ? solution.value !== "unknown" : solution.exact, for: "win" }
    : solution

export const restOf = (limits: Options, deadline: number): Options =>
  deadline === Infinity ? limits : { ...limits, seconds: Math.max(1, deadline - performance.now()) / 1000 }

export const check = (state: State, limits: Options, fewest: number): Either.Either<void, SolveError> =>
  Either.gen(function* () {
    yield* checkState(state)
    yield* checkTrue(state)
    const { name, parts } = state.game
    if (parts.players.length < fewest || parts.players.length > 2) {
      const suits = fewest === 1 ? "The solver is for one or two players" : "Moves are rated only for two players"
      const message = `${suits}, and ${name} has ${parts.players.length}. Let bots play it instead.`
      return yield* Either.left(new Unsuitable({ message }))
    }
    yield* checkLimits(limits)
    if (![undefined, "score", "win"].includes(limits.for))
      yield* invalidOption(`A game is solved for "score" or for "win", not for ${quote(String(limits.for))}.`)
    if (parts.players.length > 1) yield* checkPlaying(state)
  })

function* searching(state: State, limits: Options, watch: (search: Progress) => void): Work<Solution> {
  const deadline = deadlineOf(limits.seconds)
  const walker = new Walker(machineFor(state))
  const { players, hasScore, hasChance } = state.game.parts
  if (players.length === 2) {
    const duel = new DuelSearch(new AlphaBeta(walker, bytesOf(limits)))
    // The last tenth of the time is kept for a guess, in case nothing is proven.
    const reserve = (limits.seconds ?? 1) / 10
    watch(duel.search)
    yield* limited(settling(duel, limits), limits, deadline - 1000 * reserve, walker)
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
  const solo = new SoloSearch(walker, bytesOf(limits), limits.for === "win" ? "anyWin" : "score")
  const left = (): number => deadline - performance.now()
  watch(solo)
  yield* limited(solo.solve(left), limits, deadline, walker)
  if (walker.isStale) return yield* searching(state, restOf(limits, deadline), watch)
  const line = movesOf(walker, solo.line)
  const end = unsafePlayAll(state, line)
  const peeks = state.pool.layout.hasSecrets && ({ peeks: true } as const)
  const found = { exact: solo.isExact, seeded: hasChance, ...peeks, line, nodes: solo.nodes }
  return { _tag: "Solo", ...found, score: hasScore ? score(end) : null, status: end.status } satisfies Solo
}

/** The work of `Solver.solve`. `watch` is given each search as it begins. */
export const solving = (
  state: State,
  limits: Options,
  watch: (search: Progress) => void = () => undefined,
): Either.Either<Work<Solution>, SolveError> =>
  Either.map(check(state, limits, 1), function* () {
    return aimed(yield* searching(state, limits, watch), limits)
  })

/** `solving`, for what a player means by the best line: in a solo game with goals, one that wins. */
export const solvingToPlay = (state: State, limits: Options): Either.Either<Work<Solution>, SolveError> => {
  const { players, counters } = state.game.parts
  const hasGoals = players.length === 1 && counters.some(({ role }) => role === "goal")
  return solving(state, { ...limits, for: hasGoals ? "win" : "score" })
}
