/**
 * Rounds of one game between named players. After every game the next player starts: with the same mark as before, or,
 * where the sides are not alike, as in chess, by changing seats. A series is plain JSON data, and its functions are pure.
 *
 * @example
 * ```ts
 * import { Either } from "effect"
 * import { Series } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const fresh = Either.getOrThrow(Series.make(ticTacToe, { players: ["Ann", "Bob"], rounds: 3 }))
 * const series = Series.add(fresh, { status: "won", winner: "X", scores: [] })
 * series.starter // => "O"
 * Series.leaders(series).map(({ name }) => name) // => ["Ann"]
 * ```
 *
 * @module
 */
import * as Either from "effect/Either"
import { dual } from "effect/Function"
import * as Schema from "effect/Schema"
import * as Declare from "../../core/data/declarations/Declare.js"
import type { InvalidOption } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Game } from "../../core/game/definition.js"
import { firstOf } from "../../core/game/start.js"
import { quote } from "../../core/text/wording.js"
import type { InvalidPlayers } from "../errors.js"
import { drawId } from "../records/ids.js"
import {
  ChangesSeats,
  type GameRecord,
  outcomeFields,
  type Seat,
  SeatSchema,
  SeriesId,
} from "../records/recordModel.js"
import { firstSeats, reseated, rotated, shiftIn } from "./rotation.js"
import { seatsOf } from "./seats.js"
import { canTurn } from "../shown/sides.js"
import { resultFor, type RoundResult, type Standing, standingOf } from "./standings.js"

export type { RoundResult, Seat, Standing }

/**
 * The players, and the rounds that they have finished.
 *
 * @category models
 */
export interface Series {
  /** Its rounds' records have this id, a hyphen and their round as theirs. */
  readonly id: string
  /** Who plays, in the order of the game's marks in the first round. */
  readonly seats: ReadonlyArray<Seat>
  /** Only where the players change seats after every round. {@link seatsIn} says who sits where. */
  readonly changesSeats?: true
  /** How many rounds were agreed. More may be played. */
  readonly rounds: number
  /** The first round that is not finished, counted from 1. */
  readonly round: number
  /** The mark that starts that round. */
  readonly starter: string
  /** How the finished rounds ended. The winner and the scores go by `seats`, wherever the players then sat. */
  readonly results: ReadonlyArray<RoundResult>
}

/**
 * What the players agree on.
 *
 * @category models
 */
export interface Terms {
  /** A name for each mark. Plain names take the marks that are left, in order. By default the marks are the names. */
  readonly players?: ReadonlyArray<string | Seat> | undefined
  /** How many rounds. By default 1. */
  readonly rounds?: number | undefined
  /** The mark that starts the first round. By default the game's first. */
  readonly first?: string | undefined
  /** Up to 40 small letters, digits and hyphens. By default one is drawn at random. */
  readonly id?: string | undefined
}

/**
 * A line of the tally.
 *
 * @category models
 */
export interface TallyLine extends Standing, Seat {
  /** The highest score in a round, or `null` if there is none. */
  readonly best: number | null
}

/**
 * The facet in which a rule says whether the sides of a game differ, so that the same side must open every round. The
 * last answer holds. With none, they differ if they face each other and have names, such as White, and not mere symbols.
 *
 * @category facets
 */
export const sidesDiffer: Declare.Facet<boolean> = Declare.facet("sidesDiffer")

const changesSeats = ({ parts }: Game): boolean =>
  sidesDiffer.in(parts.facts).at(-1) ?? (canTurn(parts) && parts.players.every((mark) => Array.from(mark).length > 1))

/**
 * A series with no round played yet.
 *
 * @category constructors
 */
export const make = (game: Game, terms: Terms = {}): Either.Either<Series, InvalidPlayers | InvalidOption> => {
  const { players, rounds = 1, first, id = drawId() } = terms
  const marks = game.parts.players
  const starter = firstOf(game, first)
  if (Either.isLeft(starter)) return Either.left(starter.left)
  if (!Number.isSafeInteger(rounds) || rounds < 1)
    return invalidOption(`A series cannot have ${rounds} rounds. Give 1 or more.`)
  if (!Schema.is(SeriesId)(id)) {
    return invalidOption(`${quote(id)} cannot be an id. Use up to 40 small letters, digits and hyphens.`)
  }
  return Either.map(seatsOf(game, players), (seats) => ({
    id,
    seats,
    ...(changesSeats(game) && { changesSeats: true }),
    rounds,
    round: 1,
    starter: marks[starter.right],
    results: [],
  }))
}

/**
 * Who has which mark in a round, by default the first that is not finished.
 *
 * @category getters
 */
export const seatsIn = (self: Series, round: number = self.round): Array<Seat> =>
  reseated(self.seats, shiftIn({ ...self, round }))

/** A round's result, as if everyone had had their first mark. */
const bySeats = (seats: ReadonlyArray<Seat>, shift: number, { status, winner, scores }: RoundResult): RoundResult => ({
  status,
  winner: rotated(seats, shift).find((_, i) => seats[i].mark === winner)?.mark ?? winner,
  scores: rotated(scores, -shift),
})

/**
 * The series after its present round has ended. A result that is still `playing` changes nothing.
 *
 * @category combinators
 */
export const add: {
  (result: RoundResult): (self: Series) => Series
  (self: Series, result: RoundResult): Series
} = dual(2, (self: Series, result: RoundResult): Series => {
  if (result.status === "playing") return self
  const { seats } = self
  const next = seats[(seats.findIndex(({ mark }) => mark === self.starter) + 1) % seats.length]
  const results = [...self.results, bySeats(seats, shiftIn(self), result)]
  return { ...self, round: self.round + 1, starter: self.changesSeats ? self.starter : next.mark, results }
})

/**
 * The series as it stands with a record. Of the other records, those of its earlier rounds give the tally.
 *
 * @category constructors
 */
export const fromRecords = (latest: GameRecord, others: ReadonlyArray<GameRecord> = []): Series => {
  const { id, round } = latest.series
  const seats = firstSeats(latest.players, latest.series)
  const finished = others
    .filter(({ series, result }) => series.id === id && series.round < round && result.status !== "playing")
    .toSorted((a, b) => a.series.round - b.series.round)
  const byRound = new Map(finished.map((record) => [record.series.round, record]))
  const results = Array.from(byRound.values(), ({ series, result }) => bySeats(seats, shiftIn(series), result))
  return add({ ...latest.series, seats, starter: latest.start.first, results }, latest.result)
}

/**
 * Whether all the agreed rounds are finished.
 *
 * @category getters
 */
export const isOver = (self: Series): boolean => self.round > self.rounds

/**
 * A line for each seat, in order.
 *
 * @category getters
 */
export const tally = ({ seats, results }: Series): Array<TallyLine> =>
  seats.map(({ name, mark }, seat) => {
    const own = results.map((result) => resultFor(result, mark))
    const scores = results.flatMap((result) => result.scores.at(seat) ?? [])
    return {
      ...standingOf(name, own),
      mark,
      best: scores.length === 0 ? null : scores.reduce((a, b) => Math.max(a, b)),
    }
  })

/**
 * {@link tally}, in the order and with the marks of one round.
 *
 * @category getters
 */
export const tallyIn = (self: Series, round: number): Array<TallyLine> => {
  const seats = seatsIn(self, round)
  return rotated(tally(self), shiftIn({ ...self, round })).map((line, i) => ({ ...line, ...seats[i] }))
}

/**
 * Who has won most: several players in a tie, and nobody until a round has been won.
 *
 * @category getters
 */
export const leaders = (self: Series): Array<TallyLine> => {
  const lines = tally(self)
  const most = Math.max(1, ...lines.map(({ won }) => won))
  return lines.filter(({ won }) => won === most)
}

/**
 * Checks a series that was kept as JSON.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Series> = Schema.Struct({
  id: SeriesId,
  seats: Schema.Array(SeatSchema).pipe(Schema.minItems(1)),
  changesSeats: ChangesSeats,
  rounds: Schema.Int.pipe(Schema.positive()),
  round: Schema.Int.pipe(Schema.positive()),
  starter: Schema.String,
  results: Schema.Array(Schema.Struct(outcomeFields)),
}).annotations({ identifier: "Series" })
