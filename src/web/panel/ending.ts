// Why a game ended as it did, where its result alone would puzzle a player. It goes by what the rules declare.
import * as Option from "effect/Option"
import { borrow, handBack } from "../../core/game/machines.js"
import { alerts, cause } from "../../core/game/play.js"
import * as State from "../../core/game/State.js"
import { counted, listed } from "../../core/text/wording.js"
import { isOutOfMoves } from "../../drawing/news.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { hasGesture } from "../board/surface.js"
import { nameOf, shownCounters, wordsOf } from "./narration.js"

/** Whether the next player would have no move. `legalMoves` cannot tell, since it lists none for any finished game. */
const isStuck = (state: State.State): boolean => {
  if (state.origin?.seen) return false
  const machine = borrow(state.pool, state)
  machine.draft.turn = (state.origin?.due ?? 0) % state.game.parts.players.length
  const hasMove = machine.hasMove()
  handBack(state.pool, machine, undefined)
  return !hasMove
}

const ofSolo = ({ state, record }: Snapshot): Array<string | false> => {
  const counters = shownCounters(state.game.parts).map((it) => ({ ...it, value: State.count(state, it) }))
  const unmet = counters.filter(({ role, value }) => role === "goal" && value > 0)
  const last = record.moves.at(-1)
  const otherwise = last !== undefined && `${last} ended the game.`
  return [
    Option.getOrUndefined(cause(state))?.message ??
      (isOutOfMoves(state) ? "The moves ran out." : isStuck(state) ? "No move is possible." : otherwise),
    unmet.length > 0 &&
      `Still needed: ${listed(
        unmet.map(({ label, value }) => `${label} ${value}`),
        "and",
      )}.`,
  ]
}

/** Scores that count pieces may count the empty cells too, or those that a player holds. */
const ofScores = ({ state, record }: Snapshot): Array<string | false> => {
  const { parts } = state.game
  const [kinds, held] = [Array.from(state.board, (cell) => State.kindOf(state, cell)), alerts(state)]
  const shares = record.players.map((seat) => {
    const pieces = kinds.filter(({ owner }) => owner === seat.mark).length
    const cells = held.filter(({ player }) => player === seat.mark).length
    const has = `${nameOf(parts, seat)} has ${counted(pieces, "piece")}`
    return { has, cells, more: State.score(state, seat.mark) - pieces - cells }
  })
  if (shares.some(({ cells }) => cells > 0)) {
    return shares.map(
      ({ has, cells, more }) =>
        `${has} and ${counted(cells, "empty cell")}${more === 0 ? "" : `, and started with ${more}`}.`,
    )
  }
  const given = shares.reduce((sum, { more }) => sum + more, 0)
  if (given !== kinds.filter((kind) => kind === parts.cells[0]).length || shares.some(({ more }) => more < 0)) return []
  return shares.map(({ has, more }) => more > 0 && `${has}, and gets ${counted(more, "empty cell")} too.`)
}

/** A line on the board may be the loser's. */
const ofLine = ({ state, start, traces, record }: Snapshot): string | false => {
  const isByLine = Option.exists(state.outcome, (it) => "cells" in it && it.cells.length > 0)
  const last = record.players.find(({ mark }) => Option.contains((traces.at(-2)?.state ?? start).turn, mark))
  if (!isByLine || last === undefined || last.mark === record.result.winner) return false
  return `${nameOf(state.game.parts, last)} lost by playing ${record.moves[traces.length - 1]}.`
}

/** Where pieces move, a board does not show at a glance that none can. */
const ofPieces = ({ state }: Snapshot): string | false => {
  if (!hasGesture(state.game.parts, "fromTo") || !isStuck(state)) return false
  const alert = alerts(state).at(0)
  return alert ? `${wordsOf(alert.label)}, and no move is possible.` : "No move is possible."
}

/** A sentence or two, or nothing. */
export const endingOf = (snapshot: Snapshot): string => {
  const { status, game } = snapshot.state
  const isSolo = game.parts.players.length === 1
  if (status === "playing" || (isSolo && status === "won")) return ""
  const resigner = snapshot.record.players.find(({ mark }) => mark === snapshot.record.forfeit?.mark)
  if (resigner) return `${isSolo ? "The player" : nameOf(game.parts, resigner)} resigned.`
  const reasons = isSolo
    ? ofSolo(snapshot)
    : [ofLine(snapshot), ofPieces(snapshot), ...(game.parts.hasScore ? ofScores(snapshot) : [])]
  return reasons.filter(Boolean).join(" ")
}
