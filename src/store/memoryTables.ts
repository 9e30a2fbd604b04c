import * as Effect from "effect/Effect"
import { standingOf } from "../session/series/standings.js"
import type { Filter, StoredGame } from "./model.js"
import { type SeatRow, seatRows, stepsOf, type Tables } from "./Tables.js"

export const memoryTables: Effect.Effect<Tables> = Effect.map(Effect.makeSemaphore(1), (lock) => {
  const games = new Map<string, StoredGame>()
  const rooms = new Map<string, string>()
  const spellings = new Map<string, string>()

  const oldestFirst = ({ game }: Filter): Array<StoredGame> =>
    Array.from(games.values())
      .filter(({ record }) => game === undefined || record.game === game)
      .sort((a, b) => Date.parse(a.record.startedAt) - Date.parse(b.record.startedAt))

  const seatsOf = ({ record }: StoredGame, { player }: Filter): Array<SeatRow> =>
    seatRows(record)
      .filter(({ key }) => player === undefined || key === player)
      .map((seat) => ({ ...seat, name: spellings.get(seat.key) ?? seat.name }))

  return {
    exclusively: lock.withPermits(1),
    reading: lock.withPermits(1),
    read: (id) => Effect.sync(() => games.get(id)),
    write: (game) =>
      Effect.sync(() => {
        games.set(game.record.id, game)
        for (const { key, name } of seatRows(game.record)) if (!spellings.has(key)) spellings.set(key, name)
      }),
    extend: (id, steps, { moves, result }) =>
      Effect.sync(() => {
        const game = games.get(id)
        if (game?.record.result.status !== "playing" || stepsOf(game.record) !== steps) return false
        games.set(id, { ...game, record: { ...game.record, moves: game.record.moves.concat(moves), result } })
        return true
      }).pipe(lock.withPermits(1)),
    rooms: {
      get: (id) => Effect.sync(() => rooms.get(id)),
      put: (id, text) => Effect.sync(() => void rooms.set(id, text)),
    },
    lastRounds: (prefix) =>
      Effect.sync(() => {
        const fitting = Array.from(games.values(), ({ record }) => record).filter(({ id }) => id.startsWith(prefix))
        const inOrder = fitting.sort((a, b) => a.series.round - b.series.round)
        return Array.from(new Map(inOrder.map(({ id, series }) => [series.id, id])).values())
      }),
    history: (filter) =>
      Effect.sync(() => {
        const { player, game, result, series, olderThan, limit } = filter
        const resultsOf = (game: StoredGame): Array<string> =>
          player === undefined ? [game.record.result.status] : seatsOf(game, filter).map((seat) => seat.result)
        const all = oldestFirst({})
        const end = olderThan === undefined ? all.length : all.findIndex(({ record }) => record.id === olderThan)
        return all
          .slice(0, Math.max(0, end))
          .filter(({ record }) => game === undefined || record.game === game)
          .filter(({ record }) => series === undefined || record.series.id === series)
          .filter((game) => resultsOf(game).some((it) => result === undefined || it === result))
          .reverse()
          .slice(0, limit)
      }),
    standings: (filter) =>
      Effect.sync(() => {
        const { player, opponent } = filter
        const results = new Map<string, Array<SeatRow["result"]>>()
        for (const game of oldestFirst(filter)) {
          // A bot can face itself, but only from another seat.
          const needed = opponent === undefined ? 0 : opponent === player ? 2 : 1
          if (seatsOf(game, { player: opponent }).length < needed) continue
          for (const { name, result } of seatsOf(game, filter)) {
            if (results.get(name)?.push(result) === undefined) results.set(name, [result])
          }
        }
        return Array.from(results, ([name, all]) => standingOf(name, all))
      }),
    bestScores: (filter) =>
      Effect.sync(() =>
        oldestFirst(filter)
          .flatMap((game) =>
            seatsOf(game, filter).flatMap(({ name, score }) =>
              score === null ? [] : { name, score, id: game.record.id },
            ),
          )
          .sort((a, b) => b.score - a.score)
          .slice(0, filter.limit),
      ),
  }
})
