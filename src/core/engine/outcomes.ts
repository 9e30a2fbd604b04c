// Between an `Ending`, which the hooks speak, and an `Outcome`, which users do.
import type { Position } from "../data/board/coordinates.js"
import * as Outcome from "../data/Outcome.js"
import { DRAW, ENDED, type Ending, LOST, winner, wonBy } from "./Ending.js"
import type { Layout } from "./draft/Layout.js"

export const fromOutcome = (outcome: Outcome.Outcome, layout: Layout): Ending => {
  if (outcome._tag === "Won") return wonBy(layout.player(outcome.winner))
  const ending: Ending | undefined = { Draw: DRAW, Lost: LOST, Ended: ENDED }[outcome._tag]
  if (!ending) throw new Error("it gave something that is no outcome. Use Outcome.won, draw, lost or ended.")
  if (ending !== DRAW && layout.parts.players.length > 1) {
    throw new Error("Outcome.lost and Outcome.ended are for solo games. Use Outcome.won(player) or Outcome.draw.")
  }
  return ending
}

export const toOutcome = (self: Ending, layout: Layout, cells: ReadonlyArray<Position> = []): Outcome.Outcome =>
  winner(self) >= 0
    ? Outcome.won(layout.parts.players[winner(self)], cells)
    : self === DRAW
      ? Outcome.draw
      : self === LOST
        ? Outcome.lost
        : Outcome.ended
