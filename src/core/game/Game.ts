/**
 * Games: made from rules, started, and played. All of it is pure and synchronous, and a refusal is an `Either`, which
 * an `Effect.gen` can yield.
 *
 * @example
 * ```ts
 * import { Either } from "effect"
 * import { Game } from "gridrules"
 * import { alternate, drawWhenStuck, line, place } from "gridrules/rules"
 *
 * const game = Game.make({
 *   name: "noughts",
 *   size: { rows: 3, columns: 3 },
 *   rules: [alternate("X", "O"), place(), line(3), drawWhenStuck],
 * })
 * const state = Game.unsafePlayAll(Game.unsafeStart(game), "b2 a1")
 * Game.legalMoves(state).length // => 7
 * Either.merge(Either.mapBoth(Game.play(state, "b2"), { onLeft: (e) => e._tag, onRight: () => "" })) // => "CellOccupied"
 * ```
 *
 * @module
 */
export {
  type Carried,
  type Chosen,
  type Values,
  type Game,
  type Header,
  isGame,
  make,
  type Of,
  type Options,
} from "./definition.js"
export { configure, family, optionSchemas, type WithOptions } from "./options.js"
export type { Parts } from "../data/declarations/Parts.js"
export type { Moves, Trace } from "./play.js"
export {
  alerts,
  cause,
  describeNotation,
  legalMoves,
  notateMove,
  play,
  playAll,
  readMove,
  trace,
  traceAll,
  unsafePlayAll,
  warnings,
  warningsAt,
  writeMove,
  writePosition,
} from "./play.js"
export { type Setup, start, unsafeStart } from "./start.js"
export { type Added, type Differences, type EventShape, variant, type Varied } from "./variant.js"
