/**
 * A level of `match3`: its options, as a level file gives them. The file's `board` is the ordinary board of a set-up.
 * `schema` reads version 1, and `schemaV2` both versions.
 *
 * @example
 * ```ts
 * import { Schema } from "effect"
 * import { Level } from "gridrules/rules"
 *
 * const level = Schema.decodeSync(Level.schema)({ colors: 4, goals: [{ collect: "o", count: 30 }] })
 * level.moves // => 20
 * Level.size(level) // => { rows: 9, columns: 9 }
 * ```
 *
 * @module
 */
export type { Goal, GoalEncoded, GoalV2 } from "./goalSchema.js"
export type { JellyEncoded } from "./layersSchema.js"
export { goals, type Mechanic, mechanics } from "./levelRules.js"
export { type Encoded, type EncodedV2, type Level, schema, schemaV2, size, type V2 } from "./levelSchema.js"
export type { Mechanics } from "./mechanicFields.js"
