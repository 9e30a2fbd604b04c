import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { isRecord } from "effect/Predicate"
import { InvalidOption } from "../../core/data/errors.js"
import { setupOf } from "../../core/game/setupOf.js"
import type { Setup } from "../../core/game/start.js"
import { InvalidLevel, type UnreadableFile } from "../errors.js"
import { parseLooseJson } from "./looseJson.js"
import { inputName, readText } from "./readText.js"

/** The largest board and its jelly, written cell by cell, have 32,768. */
const MOST_VALUES = 40_000

export { setupOf }

/** The fields in a level's text, as they stand. `name` is what messages call it. */
export const parseFields = (text: string, name: string): Either.Either<Record<string, unknown>, InvalidLevel> =>
  Either.gen(function* () {
    const shape = 'A level is one JSON object, such as { "size": "8x8" }.'
    if (text.trim() === "") return yield* Either.left(new InvalidLevel({ message: `${name} is empty. ${shape}` }))
    const value = yield* Either.mapLeft(
      parseLooseJson(text, MOST_VALUES),
      ({ line, column, reason }) =>
        new InvalidLevel({ message: `${name}, line ${line}, column ${column}: ${reason}.` }),
    )
    return isRecord(value) ? value : yield* Either.left(new InvalidLevel({ message: `${name} is no level. ${shape}` }))
  })

/** The set-up in a level's text. */
export const parseLevel = (text: string, name: string): Either.Either<Setup, InvalidLevel | InvalidOption> =>
  Either.flatMap(parseFields(text, name), ({ $schema: _, ...fields }) =>
    Either.mapLeft(setupOf(fields), ({ message }) => new InvalidOption({ message: `${name}: ${message}` })),
  )

/**
 * The set-up in a level file, ready for `Game.start`. The file is a JSON object, in which comments and trailing commas
 * are allowed. Its `board`, `size`, `first` and `seed` are those of the set-up, and the rest are the game's options.
 *
 * @category files
 */
export const readLevel = (path: string): Effect.Effect<Setup, UnreadableFile | InvalidLevel | InvalidOption> =>
  Effect.flatMap(readText(path), (text) => parseLevel(text, inputName(path)))
