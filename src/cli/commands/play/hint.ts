import * as Effect from "effect/Effect"
import * as Equal from "effect/Equal"
import type { Refusal } from "../../../core/data/errors.js"
import * as Move from "../../../core/data/declarations/Move.js"
import * as Position from "../../../core/data/board/Position.js"
import { legalMoves, movesForBots, writeMove } from "../../../core/game/play.js"
import type { State } from "../../../core/game/stateModel.js"
import { printable } from "../../../core/text/wording.js"
import * as Bot from "../../../search/Bot.js"
import * as Solver from "../../../search/Solver.js"
import type { Snapshot } from "../../../session/sessionModel.js"
import { routesAlong, targetsAfter } from "../../../web/input/routes.js"
import { wrap } from "./Dialog.js"
import * as scenes from "./scenes.js"

const MOST_LISTED = 100
const MOST_RATED = 30
const BUDGET = { seconds: 1, memory: 64 }

const listing = (state: State, label: string, moves: ReadonlyArray<Move.Move>): Array<string> => {
  const more = moves.length > MOST_LISTED ? ` and ${moves.length - MOST_LISTED} more` : ""
  const shown = moves.slice(0, MOST_LISTED).map((move) => writeMove(state, move))
  return wrap(printable(`${label}: ${shown.join(" ")}${more}`))
}

/**
 * What is known of the value of some moves, a line for each value. The solver sees chance and secrets, so it is not
 * asked there.
 */
const values = (state: State, moves: ReadonlyArray<Move.Move>): Effect.Effect<Array<string>, Refusal> =>
  Effect.gen(function* () {
    const { players, hasChance } = state.game.parts
    if (players.length !== 2 || hasChance || state.pool.layout.hasSecrets || legalMoves(state).length > MOST_RATED)
      return []
    const order = ["win", "draw", "loss"]
    const known = (yield* Solver.rateMoves(state, BUDGET))
      .filter(({ move, solution }) => solution.value !== "unknown" && moves.some(Equal.equals(move)))
      .sort((a, b) => order.indexOf(a.solution.value) - order.indexOf(b.solution.value))
    const groups = new Map<string, Array<Move.Move>>()
    for (const { move, solution } of known) {
      const text = Solver.toText(solution)
      groups.set(text, [...(groups.get(text) ?? []), move])
    }
    return Array.from(groups, ([text, its]) => listing(state, text, its).map((line) => `  ${line}`)).flat()
  })

/** The legal moves, what they are worth, and one to try. */
export const hint = ({ state, record }: Snapshot): Effect.Effect<Array<string>, Refusal> =>
  Effect.gen(function* () {
    const moves = movesForBots(state)
    const options = { seed: record.seed, ply: record.moves.length, memory: BUDGET.memory }
    const { move, exact } = yield* Bot.choose(state, { name: "strong", seconds: BUDGET.seconds }, options)
    const advice = `Try ${printable(writeMove(state, move))}${exact ? ": no move is better." : ", which looks good."}`
    return [...listing(state, "Legal moves", moves), ...(yield* values(state, moves)), advice]
  })

/** Where a piece can go, on the board and in words. Shots are left out, since each of its moves may have dozens. */
export const reachOf = (turn: Snapshot, at: Position.Position, viewpoint: scenes.Viewpoint): Array<string> => {
  const { state } = turn
  const [scene, name] = [{ state, legal: legalMoves(state) }, Position.toText(at)]
  const moves = routesAlong(scene, [at]).map(({ move }) => writeMove(state, move).replace(/\/.*/, "/…"))
  if (moves.length === 0) return [`${name} has no legal move.`]
  const board = scenes.reach(turn, at, targetsAfter(scene, [at]), viewpoint)
  return ["", ...board, ...wrap(printable(`Moves of ${name}: ${[...new Set(moves)].join(" ")}`))]
}

/** The legal moves of one cell. */
export const hintAt = ({ state }: Snapshot, cell: string): Effect.Effect<Array<string>, Refusal> =>
  Effect.gen(function* () {
    const at = yield* Position.fromText(state.board.size, cell)
    const moves = legalMoves(state).filter((move) =>
      move.gesture === "column" ? move.column === at.column : Move.cells(move).some(Equal.equals(at)),
    )
    const name = Position.toText(at)
    if (moves.length === 0) return [`${name} has no legal move.`]
    return [...listing(state, `Moves of ${name}`, moves), ...(yield* values(state, moves))]
  })
