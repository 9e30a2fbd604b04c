import * as Either from "effect/Either"
import { InvalidOption } from "./errors.js"

/** Refuses an option or a flag. */
export const invalidOption = (message: string): Either.Either<never, InvalidOption> =>
  Either.left(new InvalidOption({ message }))
