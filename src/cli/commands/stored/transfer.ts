import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { writeGame } from "../../../core/game/formats/Format.js"
import { parseLooseJson } from "../../../node/files/looseJson.js"
import { inputName, readText } from "../../../node/files/readText.js"
import { InvalidRecord } from "../../../session/errors.js"
import * as GameRecord from "../../../session/records/GameRecord.js"
import * as GameStore from "../../../store/GameStore.js"
import type { Action, Values } from "../../running/command.js"
import type { exportFlags, importFlags } from "./storedFlags.js"
import { ctrlCKills } from "../../running/ctrlC.js"
import { print, printJson } from "../../output/output.js"
import { foreignGames } from "./foreignGames.js"
import { replayStored, rulesOf } from "./lookUp.js"
import { fileOf, storeFile, withStore } from "./openStore.js"

export const exportGame = (values: Values<typeof exportFlags>): Action =>
  Effect.gen(function* () {
    const stored = yield* (yield* GameStore.GameStore).get(values.id)
    const { format = "json" } = values
    if (format.toLowerCase() === "json") return yield* print(GameRecord.toText(stored.record).trimEnd())
    const { record, start, traces } = yield* replayStored(stored, values.game)
    const names = Object.fromEntries(record.players.map(({ mark, name }) => [mark, name]))
    const text = yield* writeGame({ start, traces, names, date: record.startedAt.slice(0, 10) }, format)
    yield* values.json ? printJson({ id: record.id, format, text }) : print(text)
  }).pipe(withStore(values.db))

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

const told = (id: string): Record<GameStore.Saved, string> => ({
  created: `Imported the game ${id}.`,
  extended: `Added the new moves to the game ${id}.`,
  unchanged: `The game ${id} is already stored, with all of these moves.`,
})

export const importGame = (values: Values<typeof importFlags>): Action =>
  Effect.gen(function* () {
    const text = yield* readText(values.file)
    const foreign = yield* ctrlCKills(foreignGames(text, values))
    const games = foreign?.games ?? [{ record: yield* recordIn(values.file, text), warnings: [] }]
    const { game, source } = foreign ?? (yield* rulesOf({ record: games[0].record, file: null }, values.game))
    const done = yield* Effect.forEach(games, ({ record, warnings }) =>
      Effect.map(GameStore.importRecord(record, game, fileOf(source)), (saved) => ({
        id: record.id,
        game: record.game,
        saved,
        ...(warnings.length > 0 && { warnings }),
      })),
    ).pipe(ctrlCKills, Effect.provide(GameStore.layerSqlite(storeFile(values.db))))
    if (values.json) return yield* printJson(foreign ? { ...(done.length === 1 && done[0]), games: done } : done[0])
    yield* print(done.flatMap(({ id, saved, warnings = [] }) => [told(id)[saved], ...warnings.map((it) => `  ${it}`)]))
  })
