/**
 * The questions that the built-in rules ask each other, such as which way pieces fall. No rule knows another by name, so a
 * rule of your own joins in by listing its answers under `says`.
 *
 * @example
 * ```ts
 * import { connectFour } from "gridrules/games"
 * import { Facets } from "gridrules/rules"
 *
 * Facets.Pull.in(connectFour.parts.facts) // => ["down"]
 * ```
 *
 * @module
 */
export { Free, Reprieve } from "../endings/moveBudget.js"
export { type Catch, Catches, type Passage, Passages } from "../falling/flow.js"
export { Pull } from "../falling/gravity.js"
export { Rarity } from "../falling/refill.js"
export { Rank, type Ranking } from "../match3/specials/order.js"
export { type Troop, Troops } from "../pieces/troops.js"
export { DealtAs, type Weight, Weights } from "./dealer.js"
export { Does, type Effect } from "./effects.js"
export { type Aim, Aims, Brings, type Supply } from "./goals.js"
export { Belts, Holds } from "./places.js"
