// How a page begins its rounds. It is pure, so that input can be judged at once.
import * as Either from "effect/Either"
import type { Refusal } from "../../core/data/errors.js"
import type * as Game from "../../core/game/Game.js"
import * as Bot from "../../search/Bot.js"
import { arrival, type Change, firstRound, nextSeed, round } from "../../session/changes.js"
import * as GameRecord from "../../session/records/GameRecord.js"
import { drawId } from "../../session/records/ids.js"
import { isBot } from "../../session/records/names.js"
import { firstSeats } from "../../session/series/rotation.js"
import type * as Series from "../../session/series/Series.js"
import { seatsOf } from "../../session/series/seats.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { same, type Sitting } from "./losses.js"

/** How a series begins. */
export interface Opening extends Game.Setup, Pick<Series.Terms, "players"> {
  readonly moves?: Game.Moves | undefined
}

/** A change, or why it is refused. */
export type Attempt = Either.Either<Change, Refusal>

/** The first round of a new series. Without a seed, one is drawn. */
export const begin = (game: Game.Game, opening: Opening): Attempt =>
  Either.map(firstRound(game, { ...opening, seed: opening.seed ?? Math.floor(Math.random() * 1_000_000) }), arrival)

/** Another game with the same set-up and tally: with the next seed, or with the same one again. */
export const again = ({ state, record, series }: Snapshot, deal: "next" | "same"): Attempt => {
  const seed = deal === "same" ? record.seed : nextSeed(record)
  // A round that is left unfinished keeps its record's id, which a store would not give to a second game.
  const id = state.status === "playing" ? drawId() : series.id
  return Either.map(round(state.game, { ...series, id }, { ...GameRecord.setup(record), seed }), arrival)
}

/** A kept game under today's rules. Its moves must lead to the same board and result, but scores may differ. */
export const resume = (game: Game.Game, { record, series }: Sitting): Either.Either<Snapshot, Refusal> => {
  const misfit = (why: string, reason?: Refusal): Refusal & { readonly reason: Refusal | undefined } => ({
    _tag: "UnusableSave",
    message: `The saved game does not fit the rules as they are now. ${why.replace(/(?<![.?])$/, ".")}`,
    reason,
  })
  const itsRound = {
    ...record.series,
    seats: firstSeats(record.players, record.series),
    starter: record.start.first,
    results: [],
  }
  return GameRecord.make(game, { ...GameRecord.setup(record), series: itsRound, moves: record.moves }).pipe(
    Either.mapLeft((reason) => misfit(reason.message, reason)),
    Either.flatMap((replay) => {
      const { moves, players, result } = replay.record
      return same({ ...result, scores: [] }, { ...record.result, scores: [] })
        ? Either.right({
            ...replay,
            record: { ...record, moves, players, result },
            series: { ...series, seats: firstSeats(players, record.series) },
          })
        : Either.left(misfit("Its moves lead to another position"))
    }),
  )
}

/** A new game in place of one that cannot be resumed, with that one's players and tally if they still fit. */
export const inPlaceOf = (old: Sitting | undefined, fresh: Change): Change => {
  if (old === undefined) return fresh
  const [{ state, record }] = fresh
  const series = { ...old.series, id: drawId() }
  const beginning = { ...GameRecord.setup(record), moves: record.moves }
  return Either.match(round(state.game, series, beginning), { onLeft: () => fresh, onRight: arrival })
}

/**
 * The same game with other players. People who only change their names keep the tally. Another bot, or a person in a
 * bot's place, begins a new tally, and does not take over a finished game: a new one begins.
 */
export const reseat = (snapshot: Snapshot, names: ReadonlyArray<string>): Attempt =>
  Either.gen(function* () {
    const { state, record, series } = snapshot
    const players = yield* seatsOf(state.game, names)
    yield* Either.all(names.filter(isBot).map(Bot.parse))
    const botsOf = (seats: typeof record.players): unknown => seats.map(({ name }) => isBot(name) && name)
    if (same(botsOf(players), botsOf(record.players)))
      return arrival({
        ...snapshot,
        record: { ...record, players },
        series: { ...series, seats: firstSeats(players, record.series) },
      })
    const rest = state.status === "playing" ? { moves: record.moves } : { seed: undefined }
    return yield* begin(state.game, { ...GameRecord.setup(record), players, ...rest })
  })

/** The seat whose opponents the page lets one choose: the first person's. */
export const ownSeat = ({ record }: Snapshot): number =>
  Math.max(
    0,
    record.players.findIndex(({ name }) => !isBot(name)),
  )

/** The same game with a bot in all the other seats, or with people. */
export const oppose = (snapshot: Snapshot, bot: string | undefined): Attempt =>
  reseat(
    snapshot,
    snapshot.record.players.map(({ name, mark }, i) =>
      i === ownSeat(snapshot) ? name : (bot ?? (isBot(name) ? mark : name)),
    ),
  )
