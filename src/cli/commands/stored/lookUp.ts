// Finds a stored game, and the rules that it was played by.
import * as Effect from "effect/Effect"
import type { Refusal } from "../../../core/data/errors.js"
import { isGameOf } from "../../../core/game/options.js"
import { quote } from "../../../core/text/wording.js"
import { UnknownGame } from "../../../node/errors.js"
import type { LoadedGame } from "../../../node/games/gameSource.js"
import { RecordMismatch } from "../../../session/errors.js"
import * as GameRecord from "../../../session/records/GameRecord.js"
import { GameNotFound } from "../../../store/errors.js"
import { GameStore, type StoredGame } from "../../../store/GameStore.js"
import { type LazyCatalogue, allGames, CurrentCatalogue, openGame } from "../../Catalogue.js"
import { ctrlCKills } from "../../running/ctrlC.js"

export const idOrLatest = (id: string | undefined, result?: "playing"): Effect.Effect<string, Refusal, GameStore> =>
  Effect.gen(function* () {
    if (id !== undefined) return id
    const latest = (yield* (yield* GameStore).history({ result, limit: 1 })).at(0)
    const message = `There is no ${result ? "unfinished" : "stored"} game. "gridrules play GAME" starts one.`
    return latest?.record.id ?? (yield* new GameNotFound({ message }))
  })

/** A record's `game` is only ever looked up in the catalogue. Code is loaded from `flag`, or from our own `file`. */
export const rulesOf = (
  { record, file }: StoredGame,
  flag?: string,
): Effect.Effect<LoadedGame, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    if (flag !== undefined) return yield* openGame(flag)
    if (file !== null) {
      const advice = ` The game ${record.id} is kept. If its file has moved, give it with --game FILE.`
      return yield* Effect.mapError(openGame(file), ({ _tag, message }) => ({ _tag, message: message + advice }))
    }
    const [games, { module }] = [yield* allGames, yield* CurrentCatalogue]
    const game = games.find((it) => isGameOf(it, record))
    if (game !== undefined)
      return { game, source: { _tag: "BuiltIn", module: String(module), name: game.name } as const }
    const message = `${quote(record.game)} is not a built-in game. Give the file of its rules with --game FILE.`
    return yield* new UnknownGame({ message })
  })

export const replayStored = (
  stored: StoredGame,
  flag?: string,
): Effect.Effect<LoadedGame & GameRecord.Replay, Refusal, LazyCatalogue> =>
  Effect.flatMap(rulesOf(stored, flag), (loaded) =>
    Effect.mapBoth(ctrlCKills(Effect.suspend(() => GameRecord.replay(stored.record, loaded.game))), {
      onFailure: ({ message }) =>
        new RecordMismatch({ message: `${message} Have the rules changed? The record is kept as it is.` }),
      onSuccess: (replay) => ({ ...loaded, ...replay }),
    }),
  )
