/**
 * Stored games, in a SQLite file or in memory.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { GameStore } from "gridrules/store"
 *
 * const history = Effect.flatMap(GameStore.GameStore, (store) => store.history({ player: "Ann", limit: 20 }))
 * const games = await Effect.runPromise(Effect.provide(history, GameStore.layerMemory))
 * games // => []
 * ```
 *
 * @module gridrules/store
 */
export * from "./errors.js"
export * as GameStore from "./GameStore.js"
