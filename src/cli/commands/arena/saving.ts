// Where the games of an arena go. Each place is tried before a game is played.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Layer from "effect/Layer"
import type { Scope } from "effect/Scope"
import { appendFile, mkdir } from "node:fs/promises"
import { dirname, extname } from "node:path"
import { InvalidOption, type Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import type { Game } from "../../../core/game/definition.js"
import { type Format, writeGame } from "../../../core/game/formats/Format.js"
import { listed, printable, quote } from "../../../core/text/wording.js"
import * as GameRecord from "../../../session/records/GameRecord.js"
import * as GameStore from "../../../store/GameStore.js"
import { markFailed, printNote } from "../../output/output.js"
import type { GamePosition } from "../../input/position.js"
import { fileProblem } from "../../../node/files/writeText.js"
import { keeperFor, storeFile } from "../stored/openStore.js"
import type { ArenaValues } from "./arenaFlags.js"

type Save = (record: GameRecord.GameRecord) => Effect.Effect<void>

const LINES = "jsonl"

const written = (game: Game, record: GameRecord.GameRecord, format: string): Either.Either<string, Refusal> =>
  format === LINES
    ? Either.right(`${JSON.stringify(record)}\n`)
    : Either.gen(function* () {
        const names = Object.fromEntries(record.players.map(({ mark, name }) => [mark, name]))
        const heading = { names, date: record.startedAt.slice(0, 10), winner: record.result.winner ?? undefined }
        return `${yield* writeGame({ ...(yield* GameRecord.replay(record, game)), ...heading }, format)}\n\n`
      })

const toFile = (game: Game, path: string): Effect.Effect<Save, Refusal> =>
  Effect.gen(function* () {
    const format = extname(path).slice(1).toLowerCase()
    const endings = [...(game.formats ?? []).filter((it: Format) => it.writeGame).map(({ name }) => name), LINES]
    if (!endings.includes(format)) {
      const choice = endings.map((it) => `.${it}`)
      return yield* invalidOption(`--out takes a file name that ends in ${listed(choice, "or")}, not ${quote(path)}.`)
    }
    const add = (text: string): Effect.Effect<void, InvalidOption> =>
      Effect.tryPromise({
        try: () => mkdir(dirname(path), { recursive: true }).then(() => appendFile(path, text)),
        catch: (cause) => new InvalidOption({ message: printable(`Cannot write to ${path}: ${fileProblem(cause)}.`) }),
      })
    yield* add("")
    // The games that are left are still worth playing.
    const warn = yield* Effect.cachedFunction((message: string) => Effect.zipRight(markFailed, printNote(message)))
    return (record) => Effect.catchAll(Effect.flatMap(written(game, record, format), add), (it) => warn(it.message))
  })

const toStore = (db: string | undefined, { source }: GamePosition): Effect.Effect<Save, Refusal, Scope> =>
  Effect.flatMap(Layer.build(GameStore.layerSqlite(storeFile(db))), (store) =>
    Effect.map(Effect.provide(keeperFor(source, printNote), store), ({ save }) => save),
  )

/** What keeps a game in all the places that the flags name, if they name any. */
export const saverFor = (
  values: ArenaValues,
  position: GamePosition,
): Effect.Effect<Save | undefined, Refusal, Scope> =>
  Effect.gen(function* () {
    const saves = [
      ...(values.out === undefined ? [] : [yield* toFile(position.game, values.out)]),
      ...(values.save || values.db !== undefined ? [yield* toStore(values.db, position)] : []),
    ]
    return saves.length === 0 ? undefined : (record) => Effect.forEach(saves, (save) => save(record), { discard: true })
  })
