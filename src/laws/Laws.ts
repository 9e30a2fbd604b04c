/**
 * Plays random games, and judges every law on them. A law that breaks is shrunk to a short game that shows it.
 *
 * @example
 * ```ts
 * import { Either } from "effect"
 * import { Change, Game, Rule } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 * import { Laws } from "gridrules/laws"
 *
 * const unfair = Rule.step("unfair", ({ positions }) => [Change.remove(positions[0])], {
 *   laws: [{ name: "no mark is lost", on: "step", holds: ({ events }) => events.length === 0 }],
 * })
 * const report = Either.getOrThrow(Laws.check(Game.variant(ticTacToe, { name: "unfair", add: [unfair] })))
 * report.laws.flatMap((law) => (law.passed ? [] : [law.name, ...law.moves])) // => ["no mark is lost", "a1"]
 * ```
 *
 * @module
 */
export { check, names, type Options } from "./check.js"
export { register } from "./register.js"
export { type Broken, explain, type Kept, type Report, toCommand, type Verdict } from "./Report.js"
