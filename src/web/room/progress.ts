// How a game gets from a host to a page: as one viewer's view, and nothing else of the game.
import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import { sizeName } from "../../core/data/board/coordinates.js"
import type { InvalidBoard } from "../../core/data/errors.js"
import type { Game } from "../../core/game/definition.js"
import * as PlayerView from "../../core/game/views/PlayerView.js"
import * as announce from "../../session/announce.js"
import { arrival, type Change } from "../../session/changes.js"
import type { GameRecord } from "../../session/records/GameRecord.js"
import { resultOf } from "../../session/records/result.js"
import { ChangesSeats, SeatSchema } from "../../session/records/recordModel.js"
import { showing } from "../../session/shown/seen.js"
import * as Series from "../../session/series/Series.js"
import type { Snapshot } from "../../session/sessionModel.js"

/** A moment in a room: the round, and how many of its moves have been made. */
export const Place = Schema.Struct({ round: Schema.NonNegativeInt, ply: Schema.NonNegativeInt })
export type Place = typeof Place.Type

export const placeOf = ({ record, traces }: Snapshot): Place => ({ round: record.series.round, ply: traces.length })

/** What moves leave alone. */
const Heading = Schema.Struct({
  id: Schema.String,
  first: Schema.String,
  players: Schema.Array(SeatSchema),
  series: Schema.Struct({ id: Schema.String, round: Schema.Int, rounds: Schema.Int, changesSeats: ChangesSeats }),
  startedAt: Schema.String,
  forfeit: Schema.optionalWith(Schema.Struct({ mark: Schema.String, reason: Schema.String }), { exact: true }),
  tally: Series.schema,
})

export const Progress = Schema.TaggedStruct("Progress", {
  /** Only with the start of a round, and with its end. */
  heading: Schema.optional(Heading),
  view: PlayerView.Encoded,
})
export type Progress = typeof Progress.Type

/** What a player, or else a watcher, has yet to be told. */
export const progressOf = (snapshot: Snapshot, mark: string | undefined, seen: Place | undefined): Progress => {
  const { id, start, players, series, startedAt, forfeit } = snapshot.record
  const known = seen?.round === series.round && seen.ply <= snapshot.traces.length ? seen.ply : undefined
  const view = PlayerView.encode(PlayerView.of(snapshot, mark), known)
  if (known !== undefined && snapshot.state.status === "playing") return { _tag: "Progress", view }
  const heading = { id, first: start.first, players, series, startedAt, ...(forfeit && { forfeit }) }
  return { _tag: "Progress", heading: { ...heading, tally: snapshot.series }, view }
}

/** A game as a page has followed it. */
export interface Followed {
  readonly heading: typeof Heading.Type
  readonly view: PlayerView.PlayerView
  /** The snapshot's record holds only what the view does, and cannot be replayed. */
  readonly change: Change
}

const snapshotOf = ({ tally, first, ...heading }: Followed["heading"], view: PlayerView.PlayerView): Snapshot => {
  const { game, board } = view.state
  const record: GameRecord = {
    format: "gridrules-game",
    version: 1,
    ...heading,
    game: game.name,
    options: game.options,
    start: { size: sizeName(board.size), first, board: null },
    seed: 0,
    moves: [],
    takenBack: [],
    result: resultOf(view.state),
  }
  return showing({ record, series: tally }, view)
}

/** The game after some progress. It is the same value as before if nothing has happened. */
export const follow = (
  game: Game,
  before: Followed | undefined,
  progress: Progress,
): Either.Either<Followed | undefined, InvalidBoard> =>
  Either.map(PlayerView.decode(game, progress.view, before?.view), (view) => {
    const heading = progress.heading ?? before?.heading
    if (heading === undefined) return before
    const after = snapshotOf(heading, view)
    if (before === undefined || typeof progress.view.start !== "number")
      return { heading, view, change: arrival(after) }
    const [[was], made] = [before.change, view.traces.slice(before.view.traces.length)]
    if (made.length === 0 && view.state.status === was.state.status) return before
    if (made.length > 1) return { heading, view, change: arrival(after) }
    return { heading, view, change: [after, made.flatMap((trace) => announce.ofMove(was, trace, after))] }
  })
