import type { Move } from "../../data/declarations/Move.js"
import type { Trace } from "../play.js"
import type { State } from "../stateModel.js"

/**
 * All that one player, or a watcher, has seen of a game. Its states are drawn and read as any others are, but have no
 * chance, and show a cover, or 0, for whatever is hidden.
 *
 * @category models
 */
export interface PlayerView<out S extends State = State> {
  /** The player, or `undefined` for a watcher. */
  readonly viewer: string | undefined
  /** The position before the first move. */
  readonly start: S
  /** Each move, with its events and the position after it. A move that was hidden is written `?`. */
  readonly traces: ReadonlyArray<Trace>
  /** The present position. */
  readonly state: S
  /** The viewer's legal moves. There are none unless it is their turn. */
  readonly legalMoves: ReadonlyArray<Move>
}
