import type * as Effect from "effect/Effect"
import type { Status } from "../core/game/State.js"
import type { GameRecord } from "../session/records/GameRecord.js"
import { nameKey, tidyName } from "../session/records/names.js"
import { resultFor, type Standing } from "../session/series/standings.js"
import type { StoreError } from "./errors.js"
import type { BestScore, Filter, HistoryFilter, Rooms, StoredGame } from "./model.js"

export type Query<A> = Effect.Effect<A, StoreError>

/**
 * The little that differs between SQLite and memory. Players are named by their `nameKey` here, and limits are whole.
 */
export interface Tables {
  /** Runs reads and writes with no other writer between them. */
  readonly exclusively: <A, E>(work: Effect.Effect<A, E>) => Effect.Effect<A, E | StoreError>
  /** Runs reads between the writes, never in the middle of one. */
  readonly reading: <A, E>(work: Effect.Effect<A, E>) => Effect.Effect<A, E | StoreError>
  readonly read: (id: string) => Query<StoredGame | undefined>
  readonly write: (game: StoredGame) => Query<void>
  /** Adds moves to an unfinished game without reading it, if it is known to have taken so many steps. It takes the lock itself. */
  readonly extend: (id: string, steps: number, more: Pick<GameRecord, "moves" | "result">) => Query<boolean>
  /** The last round of each series that has an id with this beginning. Two series are enough to tell. */
  readonly lastRounds: (prefix: string) => Query<ReadonlyArray<string>>
  readonly history: (filter: HistoryFilter) => Query<Array<StoredGame>>
  /** In any order. */
  readonly standings: (filter: Omit<Filter, "limit"> & { readonly opponent?: string }) => Query<Array<Standing>>
  readonly bestScores: (filter: Filter) => Query<Array<BestScore>>
  readonly rooms: Rooms
}

/** How many moves were made or taken back. A stored record only goes on, so this tells its versions apart. */
export const stepsOf = ({ moves, takenBack }: GameRecord): number => moves.length + 2 * takenBack.length

/** One player's part in one game. */
export interface SeatRow {
  readonly key: string
  readonly name: string
  readonly result: Status
  /** Only once the game is over. */
  readonly score: number | null
}

export const seatRows = ({ players, result }: GameRecord): Array<SeatRow> =>
  players.map(({ name, mark }, seat) => ({
    key: nameKey(name),
    name: tidyName(name),
    result: resultFor(result, mark),
    score: result.status === "playing" ? null : (result.scores.at(seat) ?? null),
  }))
