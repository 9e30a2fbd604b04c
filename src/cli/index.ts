/**
 * The command line, over any catalogue of games. The `gridrules` program is this, over the built-in ones.
 *
 * @example
 * ```ts
 * import { runCli } from "gridrules/cli"
 * import { games } from "gridrules/games"
 *
 * await runCli({ games, module: import.meta.resolve("gridrules/games") }, ["run", "tic-tac-toe", "--moves", "b2"])
 * process.exitCode // => undefined
 * ```
 *
 * @module gridrules/cli
 */
export type { Catalogue, LazyCatalogue } from "./Catalogue.js"
export type { Dialect, Meaning } from "./commands/convert/Dialect.js"
export { runCli } from "./runCli.js"
