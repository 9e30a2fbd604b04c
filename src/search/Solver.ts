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
import type { Move } from "../core/data/declarations/Move.js"
import * as Ending from "../core/engine/Ending.js"
import { machineFor } from "../core/game/machines.js"
import type { State } from "../core/game/stateModel.js"
import { counted } from "../core/text/wording.js"
import { AlphaBeta } from "./solving/AlphaBeta.js"
import { DuelSearch } from "./solving/DuelSearch.js"
import type { Duel, Found, Options, Progress, Solo, Solution, SolveError } from "./solving/solutionModel.js"
import { aimed, type Bounds, check, duelOf, limited, restOf, settling, solving } from "./solving/solving.js"
import { Walker } from "./walking/Walker.js"
import { bytesOf, deadlineOf, inSlices } from "./work.js"

export type { Duel, Found, Options, Progress, Solo, Solution, SolveError }

const reporting = (limits: Options, { nodes }: Progress): Effect.Effect<void> =>
  limits.onProgress?.({ nodes }) ?? Effect.void

/**
 * The value of a position, and a best line. A game of two players is cut off at 1,000 plies, and a solo game at 10,000
 * moves; if that mattered, the answer is not exact.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Game, Solver } from "gridrules"
 * import { pegSolitaire } from "gridrules/games"
 *
 * const solution = await Effect.runPromise(Solver.solve(Game.unsafeStart(pegSolitaire), { for: "win" }))
 * Solver.toText(solution) // => "wins in 31 moves"
 * ```
 *
 * @category solving
 */
export const solve = <M extends Move>(
  state: State<unknown, M>,
  limits: Options = {},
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
  limits: Options = {},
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
          const work = limited(settling(duel, limits), limits, now + (deadline - now) / (moves.length - i), walker)
          yield* inSlices(work, () => reporting(limits, search))
        }
        const [lower, upper] = again ? [duel.lower, duel.upper] : [0 - duel.upper, 0 - duel.lower]
        bounds = { lower, upper, line: [move, ...duel.line], isComplete: duel.isComplete }
      }
      if (walker.isStale) return yield* rateMoves(state, restOf(limits, deadline))
      walker.rewind()
      const solution = aimed(duelOf(search, bounds, search.nodes - before), limits)
      ratings.push({ move: walker.machine.view.moveOf(move), solution })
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
    if (self.score !== null && self.for !== "win") return `scores ${self.score} in ${moves}`
    return self.status === "won" ? `wins in ${moves}` : self.exact ? "cannot win" : "finds no win"
  }
  if (self.value === "unknown") return "is not decided"
  if (self.value === "draw") return "draws"
  const verb = self.value === "win" ? "wins" : "loses"
  if (self.margin !== undefined) return `${verb} by ${Math.abs(self.margin)}`
  return self.plies === null ? verb : `${verb} in ${self.plies}`
}
