// How a game goes from one snapshot to the next. It is pure, so a page can use it without a session's fibers and
// streams.
import * as Either from "effect/Either"
import * as Struct from "effect/Struct"
import { GameOver, type MoveRefused, type Refusal, type StartError } from "../core/data/errors.js"
import type { Move } from "../core/data/declarations/Move.js"
import type { Game } from "../core/game/definition.js"
import { configure } from "../core/game/options.js"
import { trace } from "../core/game/play.js"
import { starterOf } from "../core/game/start.js"
import { quote } from "../core/text/wording.js"
import * as announce from "./announce.js"
import { type CannotUndo, InvalidPlayers } from "./errors.js"
import * as GameRecord from "./records/GameRecord.js"
import * as Series from "./series/Series.js"
import type { Event, Snapshot } from "./sessionModel.js"

/** A snapshot, and the events that tell how it came about. */
export type Change = readonly [after: Snapshot, events: ReadonlyArray<Event>]

/** A round's snapshot. A finished round is counted in its series. */
const within = (series: Series.Series, replay: GameRecord.Replay): Snapshot => ({
  ...replay,
  series: Series.add(series, replay.record.result),
})

type Begun = Either.Either<Snapshot, StartError | InvalidPlayers | MoveRefused>

/** The present round of a series. */
export const round = (game: Game, series: Series.Series, beginning: GameRecord.Beginning): Begun =>
  Either.map(GameRecord.make(game, { ...beginning, series }), (replay) => within(series, replay))

/** The first round of a new series. */
export const firstRound = (game: Game, beginning: GameRecord.Beginning & Series.Terms): Begun =>
  Either.gen(function* () {
    const configured = yield* configure(game, beginning.options ?? {})
    const setup = { ...beginning, options: undefined }
    const series = yield* Series.make(configured, { ...setup, first: starterOf(configured, setup) })
    return yield* round(configured, series, Struct.omit(setup, "players", "rounds", "id"))
  })

/** The change that brings a snapshot to someone who has seen nothing yet. */
export const arrival = (snapshot: Snapshot): Change => [snapshot, [{ _tag: "RoundBegan", snapshot }]]

/** The seed of the round after one. */
export const nextSeed = ({ seed }: GameRecord.GameRecord): number => (seed + 1) % 2 ** 53

/** Makes a move. */
export const play = (before: Snapshot, move: Move | string): Either.Either<Change, Refusal> =>
  Either.map(trace(before.state, move), (made) => {
    const after = within(before.series, GameRecord.append(before, made))
    return [after, announce.ofMove(before, made, after)]
  })

/** Ends the game against the player to move. */
export const forfeit = (before: Snapshot, reason: string): Change => [
  within(before.series, GameRecord.forfeit(before, reason)),
  [],
]

/** Ends the game against any player. */
export const resign = (before: Snapshot, mark: string): Either.Either<Change, GameOver | InvalidPlayers> => {
  if (before.state.status !== "playing") return Either.left(new GameOver({ message: "The round is over." }))
  const after = GameRecord.resign(before, mark)
  return after === before
    ? Either.left(new InvalidPlayers({ message: `No player has the mark ${quote(mark)}.` }))
    : Either.right([within(before.series, after), []])
}

const rewound = (before: Snapshot, replay: GameRecord.Replay): Change => {
  const snapshot = within(before.series, replay)
  const undone = before.traces.slice(replay.record.moves.length).reverse()
  return [snapshot, undone.map(({ move }) => ({ _tag: "MoveUndone", snapshot, move }))]
}

/** Takes back the last move of a solo game. */
export const undo = (before: Snapshot): Either.Either<Change, CannotUndo | GameOver> =>
  Either.map(GameRecord.undo(before), (replay) => rewound(before, replay))

/** Takes back the person's last move, and the bots' replies. */
export const takeBack = (before: Snapshot): Either.Either<Change, CannotUndo | GameOver> =>
  Either.map(GameRecord.takeBack(before), (replay) => rewound(before, replay))
