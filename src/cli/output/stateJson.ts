import * as Option from "effect/Option"
import type { GameEvent } from "../../core/data/declarations/GameEvent.js"
import * as Position from "../../core/data/board/Position.js"
import { cause, legalMoves, writeMove, writePosition } from "../../core/game/play.js"
import { seenCount } from "../../core/game/views/secrecy.js"
import * as State from "../../core/game/State.js"
import { underlayRows } from "./draw.js"

/** A position as `run --json` prints it. Counters and underlays stand under their own names. */
export const stateJson = (state: State.State): Record<string, unknown> => {
  const { players, counters, underlays, hasScore } = state.game.parts
  const each = (value: (player: string) => number | null): unknown =>
    players.length === 1 ? value(players[0]) : Object.fromEntries(players.map((player) => [player, value(player)]))
  const position = writePosition(state)
  const fixed = {
    game: state.game.name,
    board: State.toRows(state),
    ...(position !== undefined && { position }),
    status: state.status,
    turn: Option.getOrNull(state.turn),
    winner: Option.getOrNull(State.winner(state)),
    legalMoves: legalMoves(state).map((move) => writeMove(state, move)),
    ...(hasScore && { score: each((player) => State.score(state, player)) }),
  }
  const declared = [
    ...counters.map(
      (it) => [it.name, it.perPlayer ? each((who) => seenCount(state, it, who)) : seenCount(state, it)] as const,
    ),
    ...underlays.map((it) => [it.name, underlayRows(State.underlay(state, it))] as const),
  ]
  const why = Option.getOrUndefined(Option.map(cause(state), ({ name }) => ({ cause: name })))
  return { ...fixed, ...why, ...Object.fromEntries(declared.filter(([name]) => !(name in fixed))) }
}

/** An event with its cells by name, and its piece as a symbol. */
export const eventJson = (state: State.State, event: GameEvent): Record<string, unknown> => ({
  _tag: event._tag,
  action: event.action,
  ...("at" in event
    ? { at: Position.toText(event.at) }
    : { from: Position.toText(event.from), to: Position.toText(event.to) }),
  cell: State.kindOf(state, event.cell).symbol,
  step: event.step,
  amount: event.amount,
})
