import * as Either from "effect/Either"
import * as ParseResult from "effect/ParseResult"
import * as Schema from "effect/Schema"
import type { Explained } from "./errors.js"

/** The value of an `unsafe` constructor, or its own typed error thrown. */
export const orThrow = <A, E>(result: Either.Either<A, E>): A => Either.getOrThrowWith(result, (error) => error)

/**
 * A Schema for a value that has a checking constructor, which so stays the one place that says what is valid.
 *
 * @category schemas
 */
export const schemaOf = <A, From, Encoded, R>(
  from: Schema.Schema<From, Encoded, R>,
  options: {
    /** The name that messages give the type. */
    readonly identifier: string
    /** Recognises a finished value. */
    readonly is: (value: unknown) => value is A
    /** The checking constructor. */
    readonly decode: (from: From) => Either.Either<A, Explained>
    /** Its inverse. */
    readonly encode: (value: A) => From
  },
): Schema.Schema<A, Encoded, R> =>
  Schema.transformOrFail(from, Schema.declare(options.is, { identifier: options.identifier }), {
    decode: (input, _, ast) =>
      Either.mapLeft(options.decode(input), ({ message }) => new ParseResult.Type(ast, input, message)),
    encode: (value) => Either.right(options.encode(value)),
  })
