import * as Either from "effect/Either"
import { isNumber, isRecord, isString } from "effect/Predicate"
import type { InvalidOption } from "../data/errors.js"
import { invalidOption } from "../data/invalidOption.js"
import { quote } from "../text/wording.js"
import type { Setup } from "./start.js"

const isBoard = (value: unknown): value is string | ReadonlyArray<string> =>
  isString(value) || (Array.isArray(value) && value.every(isString))

const isSize = (value: unknown): value is NonNullable<Setup["size"]> =>
  isString(value) || (isRecord(value) && isNumber(value.rows) && isNumber(value.columns))

/** Sorts named values into those that every game takes and the game's own options. */
export const setupOf = (fields: Readonly<Record<string, unknown>>): Either.Either<Setup, InvalidOption> => {
  const { board: _board, size: _size, first: _first, seed, ...options } = fields
  const typed: typeof fields = { ...fields, seed: isString(seed) && /^\d+$/.test(seed) ? Number(seed) : seed }
  const field = <A>(
    name: string,
    is: (value: unknown) => value is A,
    expected: string,
  ): Either.Either<A | undefined, InvalidOption> => {
    const value = typed[name] ?? undefined
    if (value === undefined || is(value)) return Either.right(value)
    const got = quote(isString(value) ? value : JSON.stringify(value))
    return invalidOption(`The option "${name}" must be ${expected}, not ${got}.`)
  }
  return Either.all({
    board: field("board", isBoard, "a list of rows, each as text"),
    size: field("size", isSize, 'rows x columns, such as "8x8"'),
    first: field("first", isString, "a player's name"),
    seed: field("seed", isNumber, "a whole number"),
    options: Either.right(options),
  })
}
