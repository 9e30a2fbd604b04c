import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { isNumber, isRecord, isString } from "effect/Predicate"
import { InvalidOption } from "../core/data/errors.js"
import { invalidOption } from "../core/data/invalidOption.js"
import type { Setup } from "../core/game/start.js"
import { quote } from "../core/text/wording.js"
import { InvalidLevel, type UnreadableFile } from "./errors.js"
import { parseLooseJson } from "./looseJson.js"
import { inputName, readText } from "./readText.js"

/** The largest board and its jelly, written cell by cell, have 32,768. */
const MOST_VALUES = 40_000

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

/** The set-up in a level's text. `name` is what messages call it. */
export const parseLevel = (text: string, name: string): Either.Either<Setup, InvalidLevel | InvalidOption> =>
  Either.gen(function* () {
    const shape = 'A level is one JSON object, such as { "size": "8x8" }.'
    if (text.trim() === "") return yield* Either.left(new InvalidLevel({ message: `${name} is empty. ${shape}` }))
    const value = yield* Either.mapLeft(
      parseLooseJson(text, MOST_VALUES),
      ({ line, column, reason }) =>
        new InvalidLevel({ message: `${name}, line ${line}, column ${column}: ${reason}.` }),
    )
    if (!isRecord(value)) return yield* Either.left(new InvalidLevel({ message: `${name} is no level. ${shape}` }))
    const { $schema: _, ...fields } = value
    return yield* Either.mapLeft(
      setupOf(fields),
      ({ message }) => new InvalidOption({ message: `${name}: ${message}` }),
    )
  })

/**
 * The set-up in a level file, ready for `Game.start`. The file is a JSON object, in which comments and trailing commas
 * are allowed. Its `board`, `size`, `first` and `seed` are those of the set-up, and the rest are the game's options.
 *
 * @category files
 */
export const readLevel = (path: string): Effect.Effect<Setup, UnreadableFile | InvalidLevel | InvalidOption> =>
  Effect.flatMap(readText(path), (text) => parseLevel(text, inputName(path)))
