// What the rules make of a level.
import * as Either from "effect/Either"
import * as Struct from "effect/Struct"
import type { Refusal } from "../../../core/data/errors.js"
import * as Position from "../../../core/data/board/Position.js"
import { warningsAt } from "../../../core/game/play.js"
import { setupOf } from "../../../core/game/setupOf.js"
import { type Setup, start } from "../../../core/game/start.js"
import type { State } from "../../../core/game/stateModel.js"
import type { Kit } from "./Kit.js"
import type { Fields } from "../protocol.js"
import { ordered } from "./writing.js"

export interface Note {
  readonly message: string
  /** The names of the cells that it is about. */
  readonly cells: ReadonlyArray<string>
}

/** A level that starts. */
export interface Playable {
  /** They have the lowest version that will do, and never a lower one than before. */
  readonly fields: Fields
  readonly setup: Setup
  readonly state: State
}

export type Verdict = Either.Either<Playable, Refusal>

export const judge = (kit: Kit, given: Fields): Verdict => {
  const attempt = (fields: Fields): Verdict =>
    Either.flatMap(setupOf(Struct.omit(fields, "$schema")), (setup) =>
      Either.map(start(kit.game, setup), (state) => ({ fields, setup, state })),
    )
  return kit.versions
    .filter((version) => version > Number(given.version ?? kit.game.options.version))
    .reduce(
      (verdict, version) => Either.orElse(verdict, () => attempt(ordered(kit, { ...given, version }))),
      attempt(given),
    )
}

/** A rule that has only a sentence to give still names its cells there. */
const namedIn = (message: string): Array<string> => message.match(/(?<!such as "?)\b[a-z]{1,2}\d{1,3}\b/g) ?? []

/** Why the level cannot be played, or else its warnings. */
export const notesOf = (verdict: Verdict): Array<Note> =>
  Either.match(verdict, {
    onLeft: ({ message }) => [{ message, cells: namedIn(message) }],
    onRight: ({ state }) =>
      warningsAt(state).map(({ message, cells }) => ({
        message,
        cells: cells.length > 0 ? cells.map(Position.toText) : namedIn(message),
      })),
  })
