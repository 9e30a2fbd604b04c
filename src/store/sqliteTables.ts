import type { Fragment } from "@effect/sql/Statement"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type * as Scope from "effect/Scope"
import * as GameRecord from "../session/records/GameRecord.js"
import type { Standing } from "../session/series/Series.js"
import type { StoreError } from "./errors.js"
import type { BestScore, StoredGame } from "./model.js"
import { type Database, openDatabase } from "./sqliteDatabase.js"
import { damaged } from "./sqliteFaults.js"
import { type Query, seatRows, stepsOf, type Tables } from "./Tables.js"
import { together } from "./together.js"

interface GameRow {
  readonly id: string
  /** In a damaged file it may be anything. */
  readonly record: unknown
  readonly file: string | null
  /** The moves that were made after `record` was written, as a JSON list, and where they lead. */
  readonly later?: string
  readonly outcome?: string | null
}

/** Moves to add to a game that has taken so many steps. */
interface Extension extends Pick<GameRecord.GameRecord, "id" | "moves" | "result"> {
  readonly steps: number
}

/** The JSON of a game as it stands now. It throws if the row is damaged. */
const jsonOf = ({ record, later = "[]", outcome }: GameRow): unknown => {
  // Their shapes are checked once they are put together.
  const written = JSON.parse(String(record)) as GameRecord.GameRecord
  if (later === "[]") return written
  const moves = written.moves.concat(JSON.parse(later) as Array<string>)
  return { ...written, moves, result: JSON.parse(String(outcome)) as unknown }
}

const asColumn = (name: string | undefined): string | undefined => (name === undefined ? name : JSON.stringify(name))

const tablesOf = ({ file, sql, run, version, reading, transaction }: Database): Tables => {
  const decode = (row: GameRow): Either.Either<StoredGame, StoreError> =>
    Either.mapBoth(
      Either.flatMap(
        Either.try(() => jsonOf(row)),
        GameRecord.fromJson,
      ),
      {
        onLeft: () => damaged(file, `the record ${row.id} cannot be read`),
        onRight: (record) => ({ record, file: row.file }),
      },
    )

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

  const latest = sql`
    (SELECT json_group_array(json(move) ORDER BY step) FROM moves m WHERE m.number = g.number) AS later,
    (SELECT result FROM progress p WHERE p.number = g.number) AS outcome`

  /** The games that the rest of a query finds, in which their table is called `g`. */
  const select = (rest: Fragment): Query<Array<StoredGame>> =>
    version.pipe(
      Effect.flatMap((found) =>
        run(sql<GameRow>`SELECT id, record, file ${found > 1 ? sql`, ${latest}` : sql``} ${rest}`),
      ),
      Effect.flatMap((rows) => Either.all(rows.map(decode))),
    )

  /** Two statements, however many games go on. Of several extensions of one game, only the last can fit. */
  const extendAll = (all: ReadonlyArray<Extension>): Query<Array<boolean>> =>
    Effect.gen(function* () {
      const byId = new Map(all.map((it) => [it.id, it]))
      const changes = Array.from(byId.values(), (it) => [it.id, it.steps, it.moves.length, JSON.stringify(it.result)])
      const found = yield* sql<{ number: number; id: string }>`
        REPLACE INTO progress SELECT p.number, p.steps + (value ->> 2), value ->> 3
        FROM json_each(${JSON.stringify(changes)})
        CROSS JOIN games g ON g.id = value ->> 0
        CROSS JOIN progress p ON p.number = g.number AND p.steps = value ->> 1
        RETURNING number, (SELECT id FROM games WHERE games.number = progress.number) AS id`
      const fitting = new Map(found.map(({ number, id }) => [byId.get(id), number]))
      const rows = Array.from(fitting).flatMap(
        ([it, number]) => it?.moves.map((move, i) => [number, it.steps + i + 1, JSON.stringify(move)]) ?? [],
      )
      yield* sql`INSERT INTO moves SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(${JSON.stringify(rows)})`
      return all.map((it) => fitting.has(it))
    }).pipe(run)
  const extend = together((take: Effect.Effect<ReadonlyArray<Extension>>) =>
    transaction(Effect.flatMap(take, extendAll)),
  )

  return {
    exclusively: transaction,
    reading,

    read: (id) => Effect.map(select(sql`FROM games g WHERE id = ${id}`), (found) => found.at(0)),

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
        const seats = seatRows(record).map((row) => ({ ...row, key: JSON.stringify(row.key) }))
        const players = seats.map(({ key, name }) => sql`(${key}, ${JSON.stringify(name)})`)
        const rows = seats.map(
          (row, seat) => sql`(${row.key}, ${startedAt}, ${number}, ${seat}, ${game}, ${row.result}, ${row.score})`,
        )
        if (seats.length > 0) {
          yield* sql`INSERT INTO players VALUES ${sql.csv(players)} ON CONFLICT DO NOTHING`
          yield* sql`
            INSERT INTO seats VALUES ${sql.csv(rows)}
            ON CONFLICT DO UPDATE SET result = excluded.result, score = excluded.score`
        }
        yield* sql`DELETE FROM moves WHERE number = ${number}`
        yield* result.status === "playing"
          ? sql`REPLACE INTO progress VALUES (${number}, ${stepsOf(record)}, ${JSON.stringify(result)})`
          : sql`DELETE FROM progress WHERE number = ${number}`
      }).pipe(run),

    extend: (id, steps, more) => extend({ id, steps, moves: more.moves, result: more.result }),

    rooms: {
      get: (id) =>
        Effect.gen(function* () {
          if ((yield* version) < 3) return undefined
          return (yield* run(sql<{ room: string }>`SELECT room FROM rooms WHERE id = ${id}`)).at(0)?.room
        }),
      put: (id, text) => Effect.asVoid(run(sql`REPLACE INTO rooms VALUES (${id}, ${text})`)),
    },

    lastRounds: (prefix) =>
      Effect.map(
        run(sql<{ id: string }>`
          SELECT id, max(round) FROM games WHERE id >= ${prefix} AND id < ${`${prefix}~`} GROUP BY +series LIMIT 2`),
        (rows) => rows.map(({ id }) => id),
      ),

    history: ({ player, game, result, series, olderThan, limit = -1 }): Query<Array<StoredGame>> => {
      const isOlder = (place: Fragment): Fragment =>
        olderThan === undefined
          ? sql`1`
          : sql`(${place}) < (SELECT started_at, number FROM games WHERE id = ${olderThan})`
      // Each form reads an index in the order that it answers in, so it stops at the limit.
      return select(
        player === undefined
          ? sql`
              FROM games g WHERE ${matching({ game: asColumn(game), status: result, series })}
              AND ${isOlder(sql`started_at, number`)}
              ORDER BY started_at DESC, number DESC LIMIT ${limit}`
          : sql`
              FROM seats s CROSS JOIN games g ON g.number = s.number
              WHERE ${matching({ player: asColumn(player), "s.game": asColumn(game), result, series })}
              AND ${isOlder(sql`s.started_at, s.number`)}
              GROUP BY s.started_at, s.number ORDER BY s.started_at DESC, s.number DESC LIMIT ${limit}`,
      )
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
