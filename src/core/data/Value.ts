import * as Equal from "effect/Equal"
import * as Hash from "effect/Hash"
import * as Inspectable from "effect/Inspectable"
import { type Pipeable, pipeArguments } from "effect/Pipeable"

/**
 * Immutable Effect data: it is compared by `Equal.equals`, can key a `HashMap`, prints readably and has `pipe`.
 *
 * @category models
 */
export interface Value extends Equal.Equal, Inspectable.Inspectable, Pipeable {}

/** @internal */
export abstract class BaseValue extends Inspectable.Class implements Value {
  abstract [Equal.symbol](that: Equal.Equal): boolean
  abstract [Hash.symbol](): number

  pipe(...steps: ReadonlyArray<unknown>): never {
    // Pipeable's overloads type the result, and pipeArguments reads only the length and the indices.
    return pipeArguments(this, steps as unknown as IArguments) as never
  }
}

/**
 * Adds one more number to a hash. Unlike `Hash.combine`, it keeps boards that differ in one cell apart.
 *
 * @internal
 */
export const stir = (hash: number, next: number): number => {
  const mixed = Math.imul(hash ^ next, 0x9e3779b1)
  return mixed ^ (mixed >>> 15)
}
