import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { parseLooseJson } from "../../node/looseJson.js"
import { inputName, readText } from "../../node/readText.js"
import { InvalidRecord } from "../../session/errors.js"
import * as GameRecord from "../../session/GameRecord.js"
import * as GameStore from "../../store/GameStore.js"
import type { Action, Values } from "../command.js"
import type { exportFlags, importFlags } from "./storedFlags.js"
import { ctrlCKills } from "../ctrlC.js"
import { print, printJson } from "../output.js"
import { rulesOf } from "./lookUp.js"
import { fileOf, storeFile, withStore } from "./openStore.js"

export const exportGame = (values: Values<typeof exportFlags>): Action =>
  Effect.flatMap(GameStore.GameStore, (store) => store.get(values.id)).pipe(
    Effect.flatMap(({ record }) => print(GameRecord.toText(record).trimEnd())),
    withStore(values.db),
  )

/** Room for ten times the longest game that bots play. */
const MOST_VALUES = 400_000

const recordIn = (path: string, text: string): Either.Either<GameRecord.GameRecord, InvalidRecord> =>
  parseLooseJson(text, MOST_VALUES).pipe(
    Either.mapLeft(({ line, column, reason }) => ({
      message: `This is not a game record: at line ${line}, column ${column}, ${reason}.`,
    })),
    Either.flatMap(GameRecord.fromJson),
    Either.mapLeft(({ message }) => new InvalidRecord({ message: `${inputName(path)}: ${message}` })),
  )

export const importGame = (values: Values<typeof importFlags>): Action =>
  Effect.gen(function* () {
    const record = yield* recordIn(values.file, yield* readText(values.file))
    const { game, source } = yield* rulesOf({ record, file: null }, values.game)
    const saved = yield* Effect.provide(
      ctrlCKills(GameStore.importRecord(record, game, fileOf(source))),
      GameStore.layerSqlite(storeFile(values.db)),
    )
    const { id } = record
    const told = {
      created: `Imported the game ${id}.`,
      extended: `Added the new moves to the game ${id}.`,
      unchanged: `The game ${id} is already stored, with all of these moves.`,
    }
    yield* values.json ? printJson({ id, game: record.game, saved }) : print(told[saved])
  })
