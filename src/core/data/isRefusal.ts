import { hasProperty, isString } from "effect/Predicate"
import type { Refusal } from "./errors.js"

/** Whether what a rule refused a move with has a tag to match on, and something to tell the player. */
export const isRefusal = (value: unknown): value is Refusal =>
  ["_tag", "message"].every((field) => hasProperty(value, field) && isString(value[field]) && value[field] !== "")
