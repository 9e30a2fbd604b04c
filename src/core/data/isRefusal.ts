import { hasProperty, isString } from "effect/Predicate"
import type { Refusal } from "./errors.js"

/** Whether a value has the two fields of a refusal. */
export const isRefusal = (value: unknown): value is Refusal =>
  ["_tag", "message"].every((field) => hasProperty(value, field) && isString(value[field]))
