// Opens a database file that other processes may be using, or creating, at the same moment.
import type { SqlClient } from "@effect/sql/SqlClient"
import type { SqlError } from "@effect/sql/SqlError"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type * as Scope from "effect/Scope"
import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs"
import { dirname, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import type { StoreError } from "./errors.js"
import { makePatience, sqliteClient } from "./sqliteConnection.js"
import { damaged, explain, notOurs, tooNew, unavailable } from "./sqliteFaults.js"
import { APPLICATION_ID, MIGRATIONS } from "./sqliteLayout.js"
import { together } from "./together.js"

export interface Database {
  readonly file: string
  readonly sql: SqlClient
  /** Runs a statement, with its failure explained. */
  readonly run: <A>(statement: Effect.Effect<A, SqlError>) => Effect.Effect<A, StoreError>
  /** The version of the layout, which another process may raise between two transactions. */
  readonly version: Effect.Effect<number, StoreError>
  /** Runs reads on the file as it is at one moment. They leave an older version as it is. */
  readonly reading: <A, E>(work: Effect.Effect<A, E>) => Effect.Effect<A, E | StoreError>
  /** Runs writes, wholly or not at all, after bringing the file up to the latest version. They may be run twice. */
  readonly transaction: <A, E>(work: Effect.Effect<A, E>) => Effect.Effect<A, E | StoreError>
}

const SMALLEST_DATABASE = 512

/** Refuses what SQLite would get wrong: it takes a file of one byte for an empty database. */
const prepare = (file: string): Effect.Effect<void, StoreError> =>
  Effect.gen(function* () {
    const found = yield* Effect.try({
      try: () => {
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
        return statSync(file, { throwIfNoEntry: false })
      },
      catch: (cause) => explain(file, cause),
    })
    if (found === undefined) return
    if (!found.isFile()) return yield* unavailable(file, found.isDirectory() ? "it is a folder" : "it is no plain file")
    if (found.size > 0 && found.size < SMALLEST_DATABASE) return yield* notOurs(file)
  })

const explained =
  (file: string) =>
  <A, R>(statement: Effect.Effect<A, SqlError, R>): Effect.Effect<A, StoreError, R> =>
    Effect.mapError(statement, (error) => explain(file, error))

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

const isWritable = (path: string): boolean => Either.isRight(Either.try(() => accessSync(path, constants.W_OK)))

/** A connection to a file whose version we know. */
const connect = (file: string): Effect.Effect<SqlClient, StoreError, Scope.Scope> => {
  // The log lies beside the file itself, and not beside a link to it.
  const real = Either.getOrElse(
    Either.try(() => realpathSync(file)),
    () => file,
  )
  const patience = makePatience()
  const open = (parameter: string): Effect.Effect<SqlClient, StoreError, Scope.Scope> =>
    Effect.tap(explained(file)(sqliteClient(`${pathToFileURL(real).href}?${parameter}`, patience)), (sql) =>
      versionOf(file, sql),
    )
  // A connection that may write folds a log that it finds into the file as it closes, be the file ours or not.
  if (existsSync(`${real}-wal`)) {
    const look = Effect.catchTag(Effect.scoped(open("mode=ro")), "StoreUnavailable", () => Effect.void)
    return Effect.zipRight(look, open("mode=rwc"))
  }
  // Even reading makes files beside the database, unless it is declared not to change.
  const isFrozen = existsSync(real) && !(isWritable(real) && isWritable(dirname(real)))
  return open(isFrozen ? "immutable=1" : "mode=rwc")
}

export const openDatabase = (path: string): Effect.Effect<Database, StoreError, Scope.Scope> =>
  Effect.gen(function* () {
    const file = resolve(path)
    yield* prepare(file)
    const sql = yield* connect(file)
    const [run, version] = [explained(file), versionOf(file, sql)]
    const execute = (text: string): Effect.Effect<unknown, StoreError> => run(sql.unsafe(text))
    const alone = (yield* Effect.makeSemaphore(1)).withPermits(1)

    // The client's own `withTransaction` makes a failed commit a defect, and a full disk is none.
    const atomically = <A, E>(begin: string, work: Effect.Effect<A, E>): Effect.Effect<A, E | StoreError> =>
      Effect.acquireUseRelease(
        execute(begin),
        () => Effect.zipLeft(work, execute("COMMIT")),
        (_, exit) => (exit._tag === "Success" ? Effect.void : Effect.ignore(execute("ROLLBACK"))),
      )

    const migrate = Effect.gen(function* () {
      const steps = MIGRATIONS.slice(yield* version).flat()
      if (steps.length > 0) yield* Effect.forEach([...steps, `PRAGMA user_version = ${MIGRATIONS.length}`], execute)
    })

    if ((yield* version) === 0) {
      yield* execute("PRAGMA journal_mode = WAL")
      yield* atomically("BEGIN IMMEDIATE", migrate)
    }

    // Checking reads the whole file, so only a writer does it, and only once.
    let isChecked = false
    const check = Effect.gen(function* () {
      if (isChecked) return
      const [[verdict]] = yield* run(sql`PRAGMA quick_check(1)`.values)
      if (verdict !== "ok") return yield* damaged(file, "its pages do not fit together")
      isChecked = true
    })

    let isWriting = false
    const commit = together((take: Effect.Effect<ReadonlyArray<Effect.Effect<unknown, unknown>>>) => {
      const works = Effect.flatMap(Effect.zipRight(migrate, take), (all) => {
        isWriting = true
        return Effect.ensuring(
          Effect.all(all),
          Effect.sync(() => (isWriting = false)),
        )
      })
      return alone(Effect.zipRight(check, atomically("BEGIN IMMEDIATE", works)))
    })

    return {
      file,
      sql,
      run,
      version: Effect.suspend(() => (isWriting ? Effect.succeed(MIGRATIONS.length) : version)),
      reading: (work) => alone(atomically("BEGIN", work)),
      // Each call gets the result of its own work, and no failure but its own or the store's.
      transaction: commit as Database["transaction"],
    }
  })
