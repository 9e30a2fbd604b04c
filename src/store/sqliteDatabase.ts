// Opens a database file that other processes may be using, or creating, at the same moment.
import * as Reactivity from "@effect/experimental/Reactivity"
import * as LibsqlClient from "@effect/sql-libsql/LibsqlClient"
import type { SqlClient } from "@effect/sql/SqlClient"
import type { SqlError } from "@effect/sql/SqlError"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs"
import { dirname, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import type { StoreError } from "./errors.js"
import { damaged, explain, isBusy, notOurs, tooNew, unavailable } from "./sqliteFaults.js"
import { APPLICATION_ID, MIGRATIONS } from "./sqliteLayout.js"

export interface Database {
  readonly file: string
  readonly sql: SqlClient
  /** Runs a statement, with its failure explained. */
  readonly run: <A>(statement: Effect.Effect<A, SqlError>) => Effect.Effect<A, StoreError>
  /** Keeps a read from seeing half of a transaction, with which it shares the connection. */
  readonly reading: <A, E>(work: Effect.Effect<A, E>) => Effect.Effect<A, E>
  readonly transaction: <A, E>(work: Effect.Effect<A, E>) => Effect.Effect<A, E | StoreError>
}

const PATIENCE_MILLIS = 15_000
const SMALLEST_DATABASE = 512

// SQLite waits for a lock by blocking the thread, so two connections in one thread must never wait for each other.
const thread = Effect.unsafeMakeSemaphore(1)

/** Refuses what SQLite would get wrong: it takes a file of one byte for an empty database. */
const prepare = (file: string): Effect.Effect<void, StoreError> =>
  Effect.gen(function* () {
    const found = yield* Effect.try({
      try: () => {
        mkdirSync(dirname(file), { recursive: true })
        return statSync(file, { throwIfNoEntry: false })
      },
      catch: (cause) => explain(file, cause),
    })
    if (found === undefined) return
    if (!found.isFile()) return yield* unavailable(file, found.isDirectory() ? "it is a folder" : "it is no plain file")
    if (found.size > 0 && found.size < SMALLEST_DATABASE) return yield* notOurs(file)
  })

/** The driver reports a failure to open as a defect. */
const explained =
  (file: string) =>
  <A, R>(statement: Effect.Effect<A, SqlError, R>): Effect.Effect<A, StoreError, R> =>
    statement.pipe(
      Effect.mapError((error) => explain(file, error)),
      Effect.catchAllDefect((defect) => Effect.fail(explain(file, defect))),
    )

/** One statement, so that it cannot see half of another process's migration. */
const versionOf = (file: string, sql: SqlClient): Effect.Effect<number, StoreError> =>
  Effect.gen(function* () {
    const [{ id, found, objects }] = yield* explained(file)(sql<Record<"id" | "found" | "objects", number>>`
      SELECT application_id AS id, user_version AS found, (SELECT count(*) FROM sqlite_master) AS objects
      FROM pragma_application_id, pragma_user_version`)
    if (id === 0 && found === 0 && objects === 0) return 0
    if (id !== APPLICATION_ID) return yield* notOurs(file)
    if (found < 1) return yield* damaged(file, "it has lost its version")
    return found > MIGRATIONS.length ? yield* tooNew(file, found) : found
  })

/** A connection to a file whose version we know. `mode` is a parameter of SQLite's own URIs. */
const connect = (file: string, mode: string): Effect.Effect<SqlClient, StoreError, Scope.Scope> =>
  // The driver takes no such parameters, but hands the decoded path to SQLite, which reads it as a URI.
  LibsqlClient.make({ url: `file:${encodeURIComponent(`${pathToFileURL(file).href}?${mode}`)}` }).pipe(
    Effect.provide(Reactivity.layer),
    Effect.tap((sql) => sql.unsafe(`PRAGMA busy_timeout = ${PATIENCE_MILLIS}`)),
    explained(file),
    Effect.tap((sql) => versionOf(file, sql)),
  )

const isWritable = (path: string): boolean => Either.isRight(Either.try(() => accessSync(path, constants.W_OK)))

const connectCarefully = (file: string): Effect.Effect<SqlClient, StoreError, Scope.Scope> => {
  // A connection that may write folds a log that it finds into the file as it closes, be the file ours or not.
  if (existsSync(`${file}-wal`)) {
    const look = Effect.catchTag(Effect.scoped(connect(file, "mode=ro")), "StoreUnavailable", () => Effect.void)
    return Effect.zipRight(look, connect(file, "mode=rwc"))
  }
  // Even reading makes files beside the database, unless it is declared not to change.
  const isFrozen = existsSync(file) && !(isWritable(file) && isWritable(dirname(file)))
  return connect(file, isFrozen ? "immutable=1" : "mode=rwc")
}

export const openDatabase = (path: string): Effect.Effect<Database, StoreError, Scope.Scope> =>
  Effect.gen(function* () {
    const file = resolve(path)
    yield* prepare(file)
    const sql = yield* thread.withPermits(1)(Effect.suspend(() => connectCarefully(file)))
    const [run, version] = [explained(file), versionOf(file, sql)]
    const execute = (text: string): Effect.Effect<unknown, StoreError> => run(sql.unsafe(text))

    // The client's own `withTransaction` opens a new connection each time, which has no busy timeout.
    const atomically = <A, E>(work: Effect.Effect<A, E>): Effect.Effect<A, E | StoreError> =>
      Effect.acquireUseRelease(
        execute("BEGIN IMMEDIATE"),
        () => Effect.zipLeft(work, execute("COMMIT")),
        (_, exit) => (exit._tag === "Success" ? Effect.void : Effect.ignore(execute("ROLLBACK"))),
      )

    const migrate = Effect.gen(function* () {
      // Changing the journal does not wait for a lock, so it is tried again.
      const retry = { while: isBusy, times: 500, schedule: Schedule.jittered(Schedule.spaced(20)) }
      yield* run(Effect.retry(sql`PRAGMA journal_mode = WAL`, retry))
      yield* atomically(
        Effect.gen(function* () {
          yield* Effect.forEach(MIGRATIONS.slice(yield* version).flat(), execute)
          yield* execute(`PRAGMA user_version = ${MIGRATIONS.length}`)
        }),
      )
    })

    yield* thread.withPermits(1)(
      Effect.flatMap(version, (found) => (found < MIGRATIONS.length ? migrate : Effect.void)),
    )

    // Checking reads the whole file, so only a writer does it, and only once.
    let isChecked = false
    const check = Effect.gen(function* () {
      if (isChecked) return
      const [[verdict]] = yield* run(sql`PRAGMA quick_check(1)`.values)
      if (verdict !== "ok") return yield* damaged(file, "its pages do not fit together")
      isChecked = true
    })
    // The driver closes late, if ever. After this the one file holds everything, so that copying it is a backup.
    yield* Effect.addFinalizer(() =>
      isChecked ? thread.withPermits(1)(Effect.ignore(execute("PRAGMA wal_checkpoint(PASSIVE)"))) : Effect.void,
    )

    return {
      file,
      sql,
      run,
      reading: thread.withPermits(1),
      // A newer gridrules may have migrated the file since it was opened.
      transaction: (work) => thread.withPermits(1)(Effect.zipRight(check, atomically(Effect.zipRight(version, work)))),
    }
  })
