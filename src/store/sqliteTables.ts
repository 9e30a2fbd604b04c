import type { Fragment } from "@effect/sql/Statement"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type * as Scope from "effect/Scope"
import * as GameRecord from "../session/GameRecord.js"
import type { Standing } from "../session/Series.js"
import type { StoreError } from "./errors.js"
import type { BestScore, StoredGame } from "./model.js"
import { type Database, openDatabase } from "./sqliteDatabase.js"
import { damaged } from "./sqliteFaults.js"
import { type Query, seatRows, type Tables } from "./Tables.js"

interface GameRow {
  readonly id: string
  /** In a damaged file it may be anything. */
  readonly record: unknown
  readonly file: string | null
}

const asColumn = (name: string | undefined): string | undefined => (name === undefined ? name : JSON.stringify(name))

const tablesOf = ({ file, sql, run, reading, transaction }: Database): Tables => {
  const decode = (row: GameRow): Either.Either<StoredGame, StoreError> =>
    Either.mapBoth(GameRecord.fromText(String(row.record)), {
      onLeft: () => damaged(file, `the record ${row.id} cannot be read`),
      onRight: (record) => ({ record, file: row.file }),
    })

  const withNames = <A extends { readonly name: string }>(
    rows: ReadonlyArray<A>,
  ): Effect.Effect<Array<A>, StoreError> =>
    Effect.try({
      try: () => rows.map((row) => ({ ...row, name: String(JSON.parse(row.name)) })),
      catch: () => damaged(file, "a player's name cannot be read"),
    })

  /** Each column equals its value, where one is given. */
  const matching = (wanted: Readonly<Record<string, string | undefined>>): Fragment =>
    sql.and(
      Object.entries(wanted).flatMap(([column, value]) => (value === undefined ? [] : sql`${sql(column)} = ${value}`)),
    )

  return {
    exclusively: transaction,
    reading,

    read: (id) =>
      Effect.flatMap(run(sql<GameRow>`SELECT id, record, file FROM games WHERE id = ${id}`), (rows) =>
        rows.length === 0 ? Either.right(undefined) : decode(rows[0]),
      ),

    write: ({ record, file }) =>
      Effect.gen(function* () {
        const { id, series, startedAt, result } = record
        const game = JSON.stringify(record.game)
        const [{ number }] = yield* sql<{ number: number }>`
          INSERT INTO games (id, game, series, round, started_at, status, file, record)
          VALUES (${id}, ${game}, ${series.id}, ${series.round}, ${startedAt}, ${result.status}, ${file},
                  ${JSON.stringify(record)})
          ON CONFLICT (id) DO UPDATE SET status = excluded.status, file = excluded.file, record = excluded.record
          RETURNING number`
        for (const [seat, row] of seatRows(record).entries()) {
          const key = JSON.stringify(row.key)
          yield* sql`INSERT INTO players VALUES (${key}, ${JSON.stringify(row.name)}) ON CONFLICT DO NOTHING`
          yield* sql`
            INSERT INTO seats VALUES (${key}, ${startedAt}, ${number}, ${seat}, ${game}, ${row.result}, ${row.score})
            ON CONFLICT DO UPDATE SET result = excluded.result, score = excluded.score`
        }
      }).pipe(run),

    lastRounds: (prefix) =>
      Effect.map(
        run(sql<{ id: string }>`
          SELECT id, max(round) FROM games WHERE id >= ${prefix} AND id < ${`${prefix}~`} GROUP BY +series LIMIT 2`),
        (rows) => rows.map(({ id }) => id),
      ),

    history: ({ player, game, result, series, limit = -1 }): Query<Array<StoredGame>> => {
      // Each form reads an index in the order that it answers in, so it stops at the limit.
      const statement =
        player === undefined
          ? sql<GameRow>`
              SELECT id, record, file FROM games WHERE ${matching({ game: asColumn(game), status: result, series })}
              ORDER BY started_at DESC, number DESC LIMIT ${limit}`
          : sql<GameRow>`
              SELECT id, record, file FROM seats s CROSS JOIN games g ON g.number = s.number
              WHERE ${matching({ player: asColumn(player), "s.game": asColumn(game), result, series })}
              GROUP BY s.started_at, s.number ORDER BY s.started_at DESC, s.number DESC LIMIT ${limit}`
      return Effect.flatMap(run(statement), (rows) => Either.all(rows.map(decode)))
    },

    standings: ({ player, game, opponent }): Query<Array<Standing>> => {
      const facing =
        opponent === undefined
          ? sql`1`
          : sql`EXISTS (SELECT 1 FROM seats o WHERE o.player = ${JSON.stringify(opponent)}
                        AND o.started_at = s.started_at AND o.number = s.number AND o.seat <> s.seat)`
      const statement = sql<Standing>`
        SELECT (SELECT name FROM players WHERE key = s.player) AS name, sum(result <> 'playing') AS played,
               sum(result = 'won') AS won, sum(result = 'draw') AS drawn, sum(result = 'lost') AS lost
        FROM seats s WHERE ${matching({ player: asColumn(player), game: asColumn(game) })} AND ${facing}
        GROUP BY player`
      return Effect.flatMap(run(statement), withNames)
    },

    bestScores: ({ player, game, limit = -1 }): Query<Array<BestScore>> => {
      const statement = sql<BestScore>`
        SELECT name, score, id
        FROM seats s CROSS JOIN games g ON g.number = s.number CROSS JOIN players p ON p.key = s.player
        WHERE score IS NOT NULL AND ${matching({ player: asColumn(player), "s.game": asColumn(game) })}
        ORDER BY score DESC, s.started_at, s.number, seat LIMIT ${limit}`
      return Effect.flatMap(run(statement), withNames)
    },
  }
}

export const sqliteTables = (file: string): Effect.Effect<Tables, StoreError, Scope.Scope> =>
  Effect.map(openDatabase(file), tablesOf)
