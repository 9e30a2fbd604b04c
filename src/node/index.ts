/**
 * What needs Node: games, levels and bots from files, worker threads, and the arena.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Game } from "gridrules"
 * import { mnk } from "gridrules/games"
 * import { readLevel } from "gridrules/node"
 * import { writeFileSync } from "node:fs"
 *
 * writeFileSync("wide.json", '{ "size": "4x9", "line": 3 }')
 * const state = await Effect.runPromise(Effect.flatMap(readLevel("wide.json"), (setup) => Game.start(mnk, setup)))
 * state.board.size.columns // => 9
 * ```
 *
 * @module gridrules/node
 */
export * from "./errors.js"
export type { BuiltInSource, FileSource, GameSource, LoadedGame, LoadError } from "./games/gameSource.js"
export { loadGame, resolveSource } from "./games/gameSource.js"
export { readLevel } from "./files/level.js"
export { readText } from "./files/readText.js"
export { arena, type ArenaError, type ArenaOptions } from "./workers/arena.js"
export type { ArenaPair, ArenaReport, ArenaRow } from "../search/arena/ArenaReport.js"
export type { BotFile } from "./bots/botFile.js"
export { loadBot } from "./bots/loadBot.js"
export type { Sections } from "../drawing/sections.js"
export type { Threads } from "./workers/threads.js"
export { simulateOnWorkers } from "./workers/workers.js"
export { buildPage } from "./page/buildPage.js"
export type { GalleryPage, GamePage, Page } from "./page/bundle.js"
export * from "./page/errors.js"
export { type ServeOptions, servePage } from "./page/servePage.js"
export { readSkin, type SkinFolder } from "./skin/readSkin.js"
