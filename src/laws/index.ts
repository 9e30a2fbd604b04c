/**
 * Property tests for any game: the laws that every game must keep, the laws that its rules bring, and fast-check
 * arbitraries for tests of your own. It needs no test runner.
 *
 * @example
 * ```ts
 * import { Either } from "effect"
 * import { connectFour } from "gridrules/games"
 * import { Laws } from "gridrules/laws"
 *
 * Either.getOrThrow(Laws.check(connectFour, { runs: 3 })).passed // => true
 * ```
 *
 * @module gridrules/laws
 */
export * as Arbitraries from "./Arbitraries.js"
export * as Laws from "./Laws.js"
