import * as GameEvent from "../../core/data/declarations/GameEvent.js"
import * as Move from "../../core/data/declarations/Move.js"
import type { Position } from "../../core/data/board/Position.js"
import type { Trace } from "../../core/game/play.js"

/**
 * The cells that show a move to the other players: the way that its piece went, or where new pieces came to rest. A
 * piece that was only copied has gone nowhere.
 */
export const tracksOf = ({ move, events, state }: Trace): Array<Position> => {
  if (state.game.parts.players.length === 1) return []
  const touched = events.filter(({ action }) => action === "put" || action === "move").flatMap(GameEvent.cells)
  if (move.gesture === "fromTo") return Move.cells(move).filter((at) => touched.includes(at))
  return events.some(({ action }) => action === "move") ? touched.slice(-1) : touched
}
