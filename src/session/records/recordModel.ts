import * as Schema from "effect/Schema"
import type { Options } from "../../core/game/definition.js"
import type { Status } from "../../core/game/stateModel.js"

/**
 * A named player, and their mark.
 *
 * @category models
 */
export interface Seat {
  /** The name of a person, or of a bot. */
  readonly name: string
  /** What the rules call this player: one of `game.parts.players`. */
  readonly mark: string
}

/**
 * Where a game stands after the moves of its record.
 *
 * @category models
 */
export interface Result {
  /** Whether it goes on, or how it ended. */
  readonly status: Status
  /** The winner's mark, or `null`. */
  readonly winner: string | null
  /** Each seat's score, if the game has one. */
  readonly scores: ReadonlyArray<number>
  /** The rows of the board. */
  readonly board: ReadonlyArray<string>
}

/**
 * One game, finished or not, as plain JSON data.
 *
 * @category models
 */
export interface GameRecord {
  /** Tells a record from other JSON. */
  readonly format: "gridrules-game"
  /** The version of the format. */
  readonly version: 1
  /** Names this game in every store that holds it. */
  readonly id: string
  /** The game's name. It is never a path, and never causes code to be loaded. */
  readonly game: string
  /** The game's own options, defaults included. */
  readonly options: Options
  /** How it started. */
  readonly start: {
    /** Rows by columns, as in `6x7`. */
    readonly size: string
    /** The mark that was to start. */
    readonly first: string
    /** The rows of the board that was given, or `null` if the rules set it up. */
    readonly board: ReadonlyArray<string> | null
  }
  /** Fixes all chance. */
  readonly seed: number
  /** Who plays, in the order of the game's marks. */
  readonly players: ReadonlyArray<Seat>
  /** The series that it is a round of. */
  readonly series: {
    /** Shared by all of its rounds. */
    readonly id: string
    /** Which round this is, counted from 1. */
    readonly round: number
    /** How many rounds were agreed. */
    readonly rounds: number
    /** Only where the players change seats after every round. */
    readonly changesSeats?: true
  }
  /** When it started, as `Date.toISOString` writes it. */
  readonly startedAt: string
  /** The moves that stand, in notation. */
  readonly moves: ReadonlyArray<string>
  /** The moves that were undone, in the order of their undoing. */
  readonly takenBack: ReadonlyArray<{
    /** Which move of the game it was, counted from 1. */
    readonly number: number
    /** The move, in notation. */
    readonly move: string
  }>
  /** Only if a player resigned, or lost the game in place of moving. */
  readonly forfeit?: {
    /** That player. */
    readonly mark: string
    /** Why, in a sentence or two. */
    readonly reason: string
  }
  /** Where the moves lead. */
  readonly result: Result
}

const expecting = (what: string): { message: () => { message: string; override: true } } => ({
  message: () => ({ message: `expected ${what}`, override: true }),
})

const idOf = (longest: number): Schema.Schema<string> =>
  Schema.String.pipe(Schema.pattern(new RegExp(`^[a-z0-9][a-z0-9-]{0,${longest - 1}}$`))).annotations(
    expecting(`up to ${longest} small letters, digits and hyphens`),
  )

/** It leaves room for a round's number in a record's id. */
export const SeriesId: Schema.Schema<string> = idOf(40)
const Lines = Schema.Array(Schema.String)
const Count = Schema.Int.pipe(Schema.positive()).annotations(expecting("a whole number from 1"))

const ZONED_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/
const inUtc = (text: string): string => new Date(text.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2")).toJSON()
// Programs that pass JSON on rewrite its times. They are kept in one form, so that they sort as text.
const Time = Schema.String.pipe(
  Schema.filter((text) => ZONED_TIME.test(text) && ZONED_TIME.test(inUtc(text))),
  Schema.annotations(expecting("a time with its zone, such as 2030-01-31T12:00:00Z")),
  Schema.transform(Schema.String, { decode: inUtc, encode: (text) => text }),
)

export const SeatSchema: Schema.Schema<Seat> = Schema.Struct({ name: Schema.String, mark: Schema.String })

export const ChangesSeats = Schema.optionalWith(Schema.Literal(true), { exact: true })

export const outcomeFields = {
  status: Schema.Literal("playing", "won", "draw", "lost", "ended").annotations(
    expecting("playing, won, draw, lost or ended"),
  ),
  winner: Schema.NullOr(Schema.String),
  scores: Schema.Array(Schema.Finite),
}

export const RecordSchema: Schema.Schema<GameRecord> = Schema.Struct({
  format: Schema.Literal("gridrules-game"),
  version: Schema.Literal(1),
  id: idOf(64),
  game: Schema.String,
  options: Schema.Record({ key: Schema.String, value: Schema.Unknown }),
  start: Schema.Struct({ size: Schema.String, first: Schema.String, board: Schema.NullOr(Lines) }),
  seed: Schema.NonNegativeInt,
  players: Schema.Array(SeatSchema),
  series: Schema.Struct({ id: SeriesId, round: Count, rounds: Count, changesSeats: ChangesSeats }),
  startedAt: Time,
  moves: Lines,
  takenBack: Schema.Array(Schema.Struct({ number: Count, move: Schema.String })),
  forfeit: Schema.optionalWith(Schema.Struct({ mark: Schema.String, reason: Schema.String }), { exact: true }),
  result: Schema.Struct({ ...outcomeFields, board: Lines }),
}).pipe(
  Schema.filter(
    // Undoing move n leaves n - 1 standing, and only the next undo can make them fewer.
    ({ moves, takenBack }) =>
      takenBack.every(({ number }, i) => number <= (takenBack.at(i + 1)?.number ?? moves.length) + 1) || {
        path: ["takenBack"],
        message: "no game can have taken back these moves in this order",
      },
  ),
  Schema.annotations({ identifier: "GameRecord" }),
)
