import * as Effect from "effect/Effect"
import { quote } from "../core/text/wording.js"
import * as GameRecord from "../session/GameRecord.js"
import { nameKey, tidyName } from "../session/names.js"
import { standingOf, type Standing } from "../session/standings.js"
import { GameNotFound, RecordConflict } from "./errors.js"
import type { Filter, GameStore } from "./model.js"
import type { Tables } from "./Tables.js"

const keyed = <F extends Filter>(filter: F): F => ({
  ...filter,
  player: filter.player === undefined ? undefined : nameKey(filter.player),
  limit: filter.limit === undefined ? undefined : Math.min(Math.max(0, Math.floor(filter.limit) || 0), 2 ** 31),
})

const byWins = (a: Standing, b: Standing): number =>
  b.won - a.won || b.drawn - a.drawn || a.lost - b.lost || (nameKey(a.name) < nameKey(b.name) ? -1 : 1)

const conflict = (stored: GameRecord.GameRecord, given: GameRecord.GameRecord): RecordConflict => {
  const at = stored.moves.findIndex((move, i) => i < given.moves.length && move !== given.moves[i])
  const where =
    at < 0
      ? "its start, its players or its result differ"
      : `move ${at + 1} is ${quote(given.moves[at])}, where ${quote(stored.moves[at])} is stored`
  return new RecordConflict({
    message: `The record departs from the stored game ${stored.id}: ${where}. The stored game is kept as it was.`,
  })
}

/** All of a store's rules, over either kind of tables. */
export const storeOver = (tables: Tables): GameStore => ({
  save: (given, givenFile) =>
    Effect.gen(function* () {
      // What could not be read back must not get in.
      const record = yield* GameRecord.fromText(JSON.stringify(given))
      return yield* tables.exclusively(
        Effect.gen(function* () {
          const stored = yield* tables.read(record.id)
          const file = givenFile ?? stored?.file ?? null
          if (stored === undefined) return yield* Effect.as(tables.write({ record, file }), "created" as const)
          if (GameRecord.continues(stored.record, record)) {
            if (file !== stored.file) yield* tables.write({ ...stored, file })
            return "unchanged" as const
          }
          if (!GameRecord.continues(record, stored.record)) return yield* conflict(stored.record, record)
          const { moves, takenBack, result } = record
          yield* tables.write({ record: { ...stored.record, moves, takenBack, result }, file })
          return "extended" as const
        }),
      )
    }),

  get: (typed) =>
    Effect.gen(function* () {
      const id = typed.trim().toLowerCase()
      const isId = /^[a-z0-9-]+$/.test(id)
      const exact = isId ? yield* tables.read(id) : undefined
      if (exact !== undefined) return exact
      const ids = isId ? yield* tables.lastRounds(id) : []
      const found = ids.length === 1 ? yield* tables.read(ids[0]) : undefined
      if (found !== undefined) return found
      const message =
        ids.length === 0
          ? `No stored game has the id ${quote(typed)}. "gridrules history" lists the ids.`
          : `${quote(typed)} begins several ids, such as ${ids[0]} and ${ids[1]}. Give more of it.`
      return yield* new GameNotFound({ message })
    }).pipe(tables.reading),

  history: (filter = {}) => tables.reading(tables.history(keyed(filter))),

  standings: (filter = {}) =>
    Effect.map(tables.reading(tables.standings(keyed(filter))), (all) =>
      all.sort(byWins).slice(0, keyed(filter).limit),
    ),

  headToHead: (player, opponent, game) =>
    Effect.map(
      tables.reading(tables.standings({ player: nameKey(player), opponent: nameKey(opponent), game })),
      (found) => found.at(0) ?? standingOf(tidyName(player), []),
    ),

  bestScores: (game, filter = {}) => tables.reading(tables.bestScores(keyed({ ...filter, game }))),
})
