import * as Effect from "effect/Effect"
import { quote } from "../core/text/wording.js"
import { nameKey, tidyName } from "../session/records/names.js"
import { standingOf, type Standing } from "../session/series/standings.js"
import { GameNotFound } from "./errors.js"
import type { Filter, GameStore } from "./model.js"
import { saveOver } from "./saveOver.js"
import type { Tables } from "./Tables.js"

const keyed = <F extends Filter>(filter: F): F => ({
  ...filter,
  player: filter.player === undefined ? undefined : nameKey(filter.player),
  limit: filter.limit === undefined ? undefined : Math.min(Math.max(0, Math.floor(filter.limit) || 0), 2 ** 31),
})

const byWins = (a: Standing, b: Standing): number =>
  b.won - a.won || b.drawn - a.drawn || a.lost - b.lost || (nameKey(a.name) < nameKey(b.name) ? -1 : 1)

/** All of a store's rules, over either kind of tables. */
export const storeOver = (tables: Tables): GameStore => ({
  save: saveOver(tables),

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

  rooms: {
    get: (id) => tables.reading(tables.rooms.get(id)),
    put: (id, text) => tables.exclusively(tables.rooms.put(id, text)),
  },
})
