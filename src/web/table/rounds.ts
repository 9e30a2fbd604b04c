// How the game on a page goes from one snapshot to the next. It is pure, so that input can be judged at once.
import * as Either from "effect/Either"
import type { Refusal } from "../../core/data/errors.js"
import type { Move } from "../../core/data/Move.js"
import * as Game from "../../core/game/Game.js"
import * as announce from "../../session/announce.js"
import * as GameRecord from "../../session/GameRecord.js"
import * as Series from "../../session/Series.js"
import type { Event, Snapshot } from "../../session/sessionModel.js"

/** How a series begins. */
export interface Opening extends Game.Setup, Pick<Series.Terms, "players"> {
  readonly moves?: Game.Moves | undefined
}

/** A snapshot, and the events that tell how it came about. */
export type Change = readonly [after: Snapshot, events: ReadonlyArray<Event>]

type Attempt = Either.Either<Change, Refusal>

const within = (series: Series.Series, replay: GameRecord.Replay): Snapshot => ({
  ...replay,
  series: Series.add(series, replay.record.result),
})

/** The change that brings a snapshot to someone who has seen nothing yet. */
export const arrival = (snapshot: Snapshot): Change => [snapshot, [{ _tag: "RoundBegan", snapshot }]]

const round = (game: Game.Game, series: Series.Series, opening: Opening): Attempt =>
  Either.map(GameRecord.make(game, { ...opening, series }), (replay) => arrival(within(series, replay)))

/** The first round of a new series. Without a seed, one is drawn. */
export const begin = (game: Game.Game, opening: Opening): Attempt =>
  Either.gen(function* () {
    const series = yield* Series.make(yield* Game.configure(game, opening.options ?? {}), opening)
    return yield* round(game, series, { ...opening, seed: opening.seed ?? Math.floor(Math.random() * 1_000_000) })
  })

/** Another game with the same set-up and tally: with the next seed, or with the same one again. */
export const again = ({ state, record, series }: Snapshot, deal: "next" | "same"): Attempt => {
  const seed = deal === "same" ? record.seed : (record.seed + 1) % 2 ** 53
  // A round that is left unfinished keeps its record's id, which a store would not give to a second game.
  const id = state.status === "playing" ? Series.drawId() : series.id
  return round(state.game, { ...series, id }, { ...GameRecord.setup(record), seed })
}

/** The same game with other players, and a new tally. A finished game is not counted again: a new one begins. */
export const reseat = ({ state, record }: Snapshot, players: ReadonlyArray<string>): Attempt =>
  begin(state.game, {
    ...GameRecord.setup(record),
    players,
    ...(state.status === "playing" ? { moves: record.moves } : { seed: undefined }),
  })

/** Makes a move. */
export const play = (before: Snapshot, move: Move | string): Attempt =>
  Either.map(Game.trace(before.state, move), (trace) => {
    const after = within(before.series, GameRecord.append(before, trace))
    return [after, announce.ofMove(before, trace, after)]
  })

/** Takes back the last move. */
export const undo = (before: Snapshot): Attempt =>
  Either.map(GameRecord.undo(before), (replay) => {
    const snapshot = within(before.series, replay)
    return [snapshot, [{ _tag: "MoveUndone", snapshot, move: before.traces[replay.traces.length].move }]]
  })
