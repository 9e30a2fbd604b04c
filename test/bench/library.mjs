// The built library, as its users get it.
import { runPromise } from "effect/Effect"
import { fileURLToPath } from "node:url"
import { loadGame } from "../../dist/src/node/index.js"

export * from "../../dist/src/index.js"
export * as games from "../../dist/examples/index.js"
export { readLevel } from "../../dist/src/node/index.js"
export { runPromise }

/** The game in a file, by its path from the project's root. */
export const gameIn = async (path) =>
  (await runPromise(loadGame(fileURLToPath(new URL(`../../${path}`, import.meta.url))))).game
