/**
 * Rounds of one game between named players, who keep their marks. After every game the next player starts. A series is
 * plain JSON data, and its functions are pure.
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
import { InvalidOption } from "../core/data/errors.js"
import type { Game } from "../core/game/definition.js"
import { playerNamed } from "../core/game/start.js"
import type { Status } from "../core/game/stateModel.js"
import { counted, listed, quote } from "../core/text/wording.js"
import { InvalidPlayers } from "./errors.js"
import { isBot, LONGEST_NAME, nameKey, tidyName } from "./names.js"
import { type GameRecord, outcomeFields, type Result, type Seat, SeatSchema, SeriesId } from "./recordModel.js"

export type { Seat }

/**
 * How one round ended. A record's `result` is one.
 *
 * @category models
 */
export type RoundResult = Omit<Result, "board">

/**
 * The players, and the rounds that they have finished.
 *
 * @category models
 */
export interface Series {
  /** Its rounds' records have this id, a hyphen and their round as theirs. */
  readonly id: string
  /** Who plays, in the order of the game's marks. */
  readonly seats: ReadonlyArray<Seat>
  /** How many rounds were agreed. More may be played. */
  readonly rounds: number
  /** The first round that is not finished, counted from 1. */
  readonly round: number
  /** The mark that starts that round. */
  readonly starter: string
  /** How the finished rounds ended. */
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
 * A player's games, by how they ended. A solo game that ends with no win or loss counts only as played.
 *
 * @category models
 */
export interface Standing {
  /** The player. */
  readonly name: string
  /** Finished games. */
  readonly played: number
  /** Games won. */
  readonly won: number
  /** Games drawn. */
  readonly drawn: number
  /** Games lost. */
  readonly lost: number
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

// No letter here can be taken for a digit.
const ID_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"

/** @internal */
export const drawId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("")

const problemWith = (names: ReadonlyArray<string>): string | undefined => {
  const keys = names.map(nameKey)
  if (keys.includes("")) return "A player's name is empty. Give each player a name."
  const long = names.find((name) => name.length > LONGEST_NAME)
  if (long !== undefined) return `The name ${quote(long)} is too long: the most is ${LONGEST_NAME} characters.`
  const twice = names.find((name, i) => keys.indexOf(keys[i]) < i && !isBot(name))
  return twice && `${quote(twice)} is named twice. Letter case and spaces do not tell players apart.`
}

/** @internal */
export const seatsOf = (game: Game, given: Terms["players"]): Either.Either<Array<Seat>, InvalidPlayers> => {
  const marks = game.parts.players
  const players = given ?? marks
  const refuse = (message: string): Either.Either<never, InvalidPlayers> => Either.left(new InvalidPlayers({ message }))
  if (players.length !== marks.length) {
    const named = `${players.length} ${players.length === 1 ? "is" : "are"} named`
    return refuse(`${game.name} is for ${counted(marks.length, "player")}, but ${named}.`)
  }
  const chosen = new Map<number, string>()
  for (const { name, mark } of players.filter((it) => typeof it !== "string")) {
    const index = playerNamed(game, mark)
    if (index < 0) return refuse(`${quote(name)} cannot take ${quote(mark)}. Choose ${listed(marks, "or")}.`)
    if (chosen.has(index)) return refuse(`Two players have chosen ${marks[index]}. Each needs a mark of their own.`)
    chosen.set(index, name)
  }
  const rest = players.filter((it) => typeof it === "string")
  const names = marks.map((mark, i) => tidyName(chosen.get(i) ?? rest.shift() ?? mark))
  const problem = problemWith(names)
  return problem ? refuse(problem) : Either.right(marks.map((mark, i) => ({ name: names[i], mark })))
}

/**
 * A series with no round played yet.
 *
 * @category constructors
 */
export const make = (game: Game, terms: Terms = {}): Either.Either<Series, InvalidPlayers | InvalidOption> => {
  const { players, rounds = 1, first, id = drawId() } = terms
  const marks = game.parts.players
  const starter = first === undefined ? 0 : playerNamed(game, first)
  const refuse = (message: string): Either.Either<never, InvalidOption> => Either.left(new InvalidOption({ message }))
  if (starter < 0) return refuse(`${quote(first ?? "")} cannot start. Choose ${listed(marks, "or")}.`)
  if (!Number.isSafeInteger(rounds) || rounds < 1)
    return refuse(`A series cannot have ${rounds} rounds. Give 1 or more.`)
  if (!Schema.is(SeriesId)(id)) {
    return refuse(`${quote(id)} cannot be an id. Use up to 40 small letters, digits and hyphens.`)
  }
  return Either.map(seatsOf(game, players), (seats) => ({
    id,
    seats,
    rounds,
    round: 1,
    starter: marks[starter],
    results: [],
  }))
}

/**
 * The series after its present round has ended. A result that is still `playing` changes nothing.
 *
 * @category combinators
 */
export const add: {
  (result: RoundResult): (self: Series) => Series
  (self: Series, result: RoundResult): Series
} = dual(2, (self: Series, { status, winner, scores }: RoundResult): Series => {
  if (status === "playing") return self
  const { seats } = self
  const next = seats[(seats.findIndex(({ mark }) => mark === self.starter) + 1) % seats.length]
  return { ...self, round: self.round + 1, starter: next.mark, results: [...self.results, { status, winner, scores }] }
})

/**
 * The series as it stands with a record. Of the other records, those of its earlier rounds give the tally.
 *
 * @category constructors
 */
export const fromRecords = (latest: GameRecord, others: ReadonlyArray<GameRecord> = []): Series => {
  const { id, round, rounds } = latest.series
  const finished = others
    .filter(({ series, result }) => series.id === id && series.round < round && result.status !== "playing")
    .toSorted((a, b) => a.series.round - b.series.round)
  const byRound = new Map(finished.map(({ series, result }) => [series.round, result]))
  const results = Array.from(byRound.values(), ({ status, winner, scores }) => ({ status, winner, scores }))
  return add({ id, seats: latest.players, rounds, round, starter: latest.start.first, results }, latest.result)
}

/**
 * Whether all the agreed rounds are finished.
 *
 * @category getters
 */
export const isOver = (self: Series): boolean => self.round > self.rounds

/**
 * How a round stands for one mark: a game that another has won is `lost`.
 *
 * @internal
 */
export const resultFor = ({ status, winner }: RoundResult, mark: string): Status =>
  status === "won" && winner !== mark ? "lost" : status

/** @internal */
export const standingOf = (name: string, results: ReadonlyArray<Status>): Standing => {
  const count = (wanted: Status): number => results.filter((result) => result === wanted).length
  return {
    name,
    played: results.length - count("playing"),
    won: count("won"),
    drawn: count("draw"),
    lost: count("lost"),
  }
}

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
  rounds: Schema.Int.pipe(Schema.positive()),
  round: Schema.Int.pipe(Schema.positive()),
  starter: Schema.String,
  results: Schema.Array(Schema.Struct(outcomeFields)),
}).annotations({ identifier: "Series" })
