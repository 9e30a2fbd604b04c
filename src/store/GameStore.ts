/**
 * Stored games and players: a service, with one layer on SQLite and one in memory.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Session } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 * import { GameStore } from "gridrules/store"
 *
 * const program = Effect.gen(function* () {
 *   const { save } = yield* GameStore.keeper({ tell: Effect.logWarning })
 *   const session = yield* Session.make(ticTacToe, { players: ["Ann", "Bob"], save })
 *   for (const move of ["a1", "a2", "b1", "b2", "c1"]) yield* Session.play(session, move)
 *   const store = yield* GameStore.GameStore
 *   return yield* store.headToHead("ann", "bob")
 * })
 * const standing = await Effect.runPromise(Effect.provide(program, GameStore.layerMemory))
 * standing // => { name: "Ann", played: 1, won: 1, drawn: 0, lost: 0 }
 * ```
 *
 * @module
 */
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Game } from "../core/game/Game.js"
import type { InvalidRecord, RecordMismatch } from "../session/errors.js"
import * as GameRecord from "../session/records/GameRecord.js"
import type { GameNotFound, RecordConflict, StoreError } from "./errors.js"
import { type Keeper, keeperOf, type KeeperOptions } from "./keeper.js"
import { memoryTables } from "./memoryTables.js"
import { GameStore, type Saved, type StoredGame } from "./model.js"
import { storeOver } from "./storeOver.js"

export type { BestScore, Filter, HistoryFilter, Rooms, Saved, StoredGame } from "./model.js"
export { GameStore, type Keeper, type KeeperOptions }

/**
 * A store that starts empty, and is gone with its layer.
 *
 * @category layers
 */
export const layerMemory: Layer.Layer<GameStore> = Layer.effect(GameStore, Effect.map(memoryTables, storeOver))

/**
 * A store in a SQLite file, which is created with its folder if need be. Many processes may use it at once. SQLite
 * itself is loaded only when this layer is built.
 *
 * @category layers
 */
export const layerSqlite = (file: string): Layer.Layer<GameStore, StoreError> =>
  Layer.scoped(
    GameStore,
    Effect.promise(() => import("./sqliteTables.js")).pipe(
      Effect.flatMap(({ sqliteTables }) => sqliteTables(file)),
      Effect.map(storeOver),
    ),
  )

/**
 * What stores each move of a session as it is made. If storing fails the player is told once, the game goes on, and
 * every later move tries again.
 *
 * @category sessions
 */
export const keeper = (options: KeeperOptions): Effect.Effect<Keeper, never, GameStore> =>
  Effect.map(GameStore, (store) => keeperOf(store, options))

/**
 * Where a stored series stands: the arguments of `Session.resume`.
 *
 * @category models
 */
export interface Resumable extends StoredGame {
  /** The records of the rounds before this one. */
  readonly earlier: ReadonlyArray<GameRecord.GameRecord>
}

/**
 * The game to carry on with: the one with this id if it is unfinished, and otherwise the last round of its series.
 *
 * @category sessions
 */
export const resumable = (id: string): Effect.Effect<Resumable, GameNotFound | StoreError, GameStore> =>
  Effect.gen(function* () {
    const store = yield* GameStore
    const named = yield* store.get(id)
    const rounds = yield* store.history({ series: named.record.series.id, game: named.record.game })
    const roundOf = ({ record }: StoredGame): number => record.series.round
    const last =
      named.record.result.status === "playing"
        ? named
        : rounds.reduce((a, b) => (roundOf(b) > roundOf(a) ? b : a), named)
    return { ...last, earlier: rounds.filter((it) => roundOf(it) < roundOf(last)).map(({ record }) => record) }
  })

/**
 * Stores a record from outside, if it replays to its result under the rules of `game`. `file` is where those rules are,
 * unless they are built in.
 *
 * @category importing
 */
export const importRecord = (
  record: GameRecord.GameRecord,
  game: Game,
  file?: string,
): Effect.Effect<Saved, RecordMismatch | InvalidRecord | RecordConflict | StoreError, GameStore> =>
  Effect.gen(function* () {
    const replayed = yield* GameRecord.replay(record, game)
    return yield* (yield* GameStore).save(replayed.record, file)
  })
