// A session as one viewer sees it, in the shape that the terminal and the page draw.
import { written } from "../../core/data/declarations/written.js"
import { type Played, of as viewOf } from "../../core/game/views/PlayerView.js"
import type { Replay } from "../records/GameRecord.js"
import { resultOf } from "../records/result.js"

/**
 * Puts a view in the place of a game's own states, and takes out of its record all that the view lacks. That record cannot
 * be replayed.
 */
export const showing = <R extends Pick<Replay, "record">>(rest: R, { start, traces, state }: Played): R & Replay => ({
  ...rest,
  record: {
    ...rest.record,
    start: { ...rest.record.start, board: null },
    seed: 0,
    moves: traces.map(({ move }) => written(state.game.parts, move)),
    takenBack: [],
    result: resultOf(state),
  },
  start,
  traces,
  state,
})

/** A game with secrets as a player sees it, or else a watcher. Any other game, and a view, stay as they are. */
export const seenBy = <R extends Replay>(replay: R, viewer: string | undefined): R =>
  replay.state.pool.layout.hasSecrets && !replay.state.origin?.seen ? showing(replay, viewOf(replay, viewer)) : replay
