import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type { Status } from "../core/game/State.js"
import type { InvalidRecord } from "../session/errors.js"
import type { GameRecord } from "../session/records/GameRecord.js"
import type { Standing } from "../session/series/Series.js"
import type { GameNotFound, RecordConflict, StoreError } from "./errors.js"

/**
 * A record, and where its rules are.
 *
 * @category models
 */
export interface StoredGame {
  /** The record. */
  readonly record: GameRecord
  /** The user's file that defines the game, or `null`. It is no part of the record, so an import cannot set it. */
  readonly file: string | null
}

/**
 * What saving did. A record that the stored game has already gone past leaves it `unchanged`.
 *
 * @category models
 */
export type Saved = "created" | "extended" | "unchanged"

/**
 * Narrows a query. Names match in any letter case and spacing.
 *
 * @category queries
 */
export interface Filter {
  /** Only this player. */
  readonly player?: string | undefined
  /** Only the game of this name. */
  readonly game?: string | undefined
  /** At most so many answers. By default all. */
  readonly limit?: number | undefined
}

/**
 * Narrows a query for games.
 *
 * @category queries
 */
export interface HistoryFilter extends Filter {
  /** Only games that stand so. With `player` it is their own result: the loser of a game finds it under `lost`. */
  readonly result?: Status | undefined
  /** Only the rounds of this series. */
  readonly series?: string | undefined
  /** Only the games that are listed after the one with this whole id. With `limit`, it reads a long history in pages. */
  readonly olderThan?: string | undefined
}

/**
 * A score in a finished game.
 *
 * @category models
 */
export interface BestScore {
  /** The player. */
  readonly name: string
  /** The score. */
  readonly score: number
  /** The game's id. */
  readonly id: string
}

/**
 * Keeps the rooms of a host, each as a text that only the host reads.
 *
 * @category models
 */
export interface Rooms {
  /** The text of a room, if there is one with this id. */
  readonly get: (id: string) => Effect.Effect<string | undefined, StoreError>
  /** Stores the text of a room, in place of any that it had. */
  readonly put: (id: string, text: string) => Effect.Effect<void, StoreError>
}

/**
 * Keeps games. Nothing in it is ever lost: a stored record is only replaced by one that continues it.
 *
 * @category models
 */
export interface GameStore {
  /** Stores a record, wholly or not at all. It is not replayed: use `importRecord` for one from outside. */
  readonly save: (
    record: GameRecord,
    file?: string,
  ) => Effect.Effect<Saved, InvalidRecord | RecordConflict | StoreError>
  /** The game with an id. The first letters will do if they fit one series, and then mean its last round. */
  readonly get: (id: string) => Effect.Effect<StoredGame, GameNotFound | StoreError>
  /** Games, the most recently started first. */
  readonly history: (filter?: HistoryFilter) => Effect.Effect<Array<StoredGame>, StoreError>
  /** Players, with the most wins first, each under the spelling that was stored first. */
  readonly standings: (filter?: Filter) => Effect.Effect<Array<Standing>, StoreError>
  /** How one player has done in the games in which another also played. */
  readonly headToHead: (player: string, opponent: string, game?: string) => Effect.Effect<Standing, StoreError>
  /** The scores in finished games of one game, highest first. Of equal scores the earlier comes first. */
  readonly bestScores: (game: string, filter?: Omit<Filter, "game">) => Effect.Effect<Array<BestScore>, StoreError>
  /** Who sits in which room. Only a host needs it. */
  readonly rooms?: Rooms | undefined
}

/**
 * The tag of the service.
 *
 * @category tags
 */
export const GameStore: Context.Tag<GameStore, GameStore> = Context.GenericTag("gridrules/GameStore")
