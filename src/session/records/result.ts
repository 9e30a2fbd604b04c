import * as Option from "effect/Option"
import * as State from "../../core/game/State.js"
import type { Result } from "./recordModel.js"

/** What a record keeps of its last state. */
export const resultOf = (state: State.State): Result => ({
  status: state.status,
  winner: Option.getOrNull(State.winner(state)),
  scores: state.game.parts.hasScore ? state.game.parts.players.map((mark) => State.score(state, mark)) : [],
  board: State.toRows(state),
})
