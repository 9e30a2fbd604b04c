// Saving a record. One that only adds moves to the last that we saved of its game is neither read nor written whole.
import * as Effect from "effect/Effect"
import type * as Either from "effect/Either"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { quote } from "../core/text/wording.js"
import type { InvalidRecord } from "../session/errors.js"
import * as GameRecord from "../session/records/GameRecord.js"
import { outcomeFields } from "../session/records/recordModel.js"
import { RecordConflict } from "./errors.js"
import type { GameStore } from "./model.js"
import { stepsOf, type Tables } from "./Tables.js"

type Record = GameRecord.GameRecord
type Saving = ReturnType<GameStore["save"]>

/** What could not be read back must not get in. */
const checked = (record: Record): Either.Either<Record, InvalidRecord> => GameRecord.fromText(JSON.stringify(record))

const checkedMoves = Schema.decodeOption(
  Schema.Struct({
    moves: Schema.Array(Schema.String),
    result: Schema.Struct({ ...outcomeFields, board: Schema.Array(Schema.String) }),
  }),
)

const conflict = (stored: Record, given: Record): RecordConflict => {
  const at = stored.moves.findIndex((move, i) => i < given.moves.length && move !== given.moves[i])
  const where =
    at < 0
      ? "its start, its players or its result differ"
      : `move ${at + 1} is ${quote(given.moves[at])}, where ${quote(stored.moves[at])} is stored`
  return new RecordConflict({
    message: `The record departs from the stored game ${stored.id}: ${where}. The stored game is kept as it was.`,
  })
}

const saveWhole = (tables: Tables, given: Record, givenFile: string | undefined): Saving =>
  Effect.flatMap(checked(given), (record) =>
    Effect.gen(function* () {
      const stored = yield* tables.read(record.id)
      const file = givenFile ?? stored?.file ?? null
      if (stored === undefined) return yield* Effect.as(tables.write({ record, file }), "created" as const)
      if (GameRecord.continues(stored.record, record)) {
        if (file !== stored.file) yield* tables.write({ ...stored, file })
        return "unchanged" as const
      }
      if (!GameRecord.continues(record, stored.record)) return yield* conflict(stored.record, record)
      const { moves, takenBack, forfeit, result } = record
      yield* tables.write({ record: { ...stored.record, moves, takenBack, ...(forfeit && { forfeit }), result }, file })
      return "extended" as const
    }).pipe(tables.exclusively),
  )

/** A record that the store holds, or has gone past. */
interface Known {
  readonly header: string
  readonly moves: Array<string>
  readonly takenBack: Record["takenBack"]
  steps: number
}

/** All that moves leave alone. */
const headerOf = (record: Record, file: string | undefined): string =>
  JSON.stringify({ ...record, moves: null, takenBack: record.takenBack.length, result: null, file })

const onlyAddsMoves = (record: Record, file: string | undefined, known: Known): boolean => {
  const { moves, takenBack, result } = record
  if (result.status !== "playing" || moves.length <= known.moves.length || takenBack !== known.takenBack) return false
  for (let i = 0; i < known.moves.length; i++) if (moves[i] !== known.moves[i]) return false
  return headerOf(record, file) === known.header
}

/** A store's `save`. */
export const saveOver = (tables: Tables): GameStore["save"] => {
  // All the records of a game in progress share their `start`, so an entry lasts as long as its game is in use.
  const lastSaved = new WeakMap<Record["start"], Known>()

  return (record, file) =>
    Effect.gen(function* () {
      const known = lastSaved.get(record.start)
      if (known !== undefined && onlyAddsMoves(record, file, known)) {
        const { steps } = known
        const added = record.moves.slice(known.moves.length)
        // What is wrong with them is said as the whole record is checked.
        const more = checkedMoves({ moves: added, result: record.result })
        if (Option.isSome(more) && (yield* tables.extend(record.id, steps, more.value))) {
          for (const move of added) known.moves.push(move)
          known.steps = steps + added.length
          return "extended" as const
        }
      }
      const saved = yield* saveWhole(tables, record, file)
      const { moves, takenBack, start } = record
      lastSaved.set(start, { header: headerOf(record, file), moves: [...moves], takenBack, steps: stepsOf(record) })
      return saved
    })
}
