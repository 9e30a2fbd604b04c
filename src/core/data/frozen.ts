import * as Data from "effect/Data"
import * as Hash from "effect/Hash"

const isData = (value: object): boolean => Object.getPrototypeOf(value) === Data.Structural.prototype

/** Freezes a value that many games share. Effect data stores its hash in itself when first asked, so it is asked now. */
export const frozen = <A extends object>(value: A): A => {
  if (Hash.isHash(value)) Hash.hash(value)
  return Object.freeze(value)
}

/** Freezes a user's value if it is Effect data, which promises not to change. Anything else is left alone. */
export const frozenIfData = <A>(value: A): A =>
  typeof value === "object" && value !== null && isData(value) ? frozen(value) : value

/** A frozen copy of plain objects and arrays, to any depth. */
export const frozenCopy = <A>(value: A): A => {
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as A
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, field]) => [key, frozenCopy(field)]))) as A
}
