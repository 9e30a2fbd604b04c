// A game's moves as its players would list them, for the page and the terminal.
import * as Equal from "effect/Equal"
import { notateMove } from "../../core/game/play.js"
import type { State } from "../../core/game/stateModel.js"
import type { Replay } from "../records/GameRecord.js"

/** The state after some of a game's moves. */
export const stateAt = ({ start, traces }: Replay, ply: number): State => (ply === 0 ? start : traces[ply - 1].state)

/** One of a game's moves, counted from 1, as its players would write it. */
export const spokenMove = (replay: Replay, ply: number): string =>
  notateMove(stateAt(replay, ply - 1), replay.traces[ply - 1].move)

/** Whether a move gets a number of its own: each does in a solo game, and otherwise the first of each round of turns. */
export const isNumbered = (replay: Replay, ply: number): boolean => {
  const isStarters = (it: number): boolean => it > 0 && Equal.equals(stateAt(replay, it - 1).turn, replay.start.turn)
  return replay.record.players.length === 1 || (isStarters(ply) && !isStarters(ply - 1))
}
