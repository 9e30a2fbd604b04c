// Effect's SQL client over one SQLite connection, which waits for a lock without holding up the thread.
import * as Reactivity from "@effect/experimental/Reactivity"
import * as SqlClient from "@effect/sql/SqlClient"
import type { Connection, Row } from "@effect/sql/SqlConnection"
import { SqlError } from "@effect/sql/SqlError"
import { makeCompilerSqlite } from "@effect/sql/Statement"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Scope } from "effect/Scope"
import * as Stream from "effect/Stream"
import { setTimeout as delay } from "node:timers/promises"
import { messageOf } from "../core/text/wording.js"
import type { Database, Statement } from "../vendored/sqlite.js"
import { isBusy } from "./sqliteFaults.js"

/** SQLite's own READWRITE, CREATE, URI and FULLMUTEX. A URI's parameters narrow them. */
const OPEN_FLAGS = 0x2 | 0x4 | 0x40 | 0x10000

const PATIENCE_MILLIS = 15_000
/** For a lock that has outlasted our patience once already. */
const SECOND_PATIENCE_MILLIS = 100
const LONGEST_NAP_MILLIS = 20

/** One call of the driver. It goes on in another thread whatever we do, so it is always waited for. */
const call = <A>(begin: (done: (error: Error | null, result: A) => void) => void): Effect.Effect<A, SqlError> =>
  Effect.uninterruptible(
    Effect.async((resume) => {
      begin((cause, result) => resume(cause ? Effect.fail(new SqlError({ cause })) : Effect.succeed(result)))
    }),
  )

/** Nothing has been written while a lock is waited for, so even a session's move can be interrupted here. */
const nap = Effect.interruptible(Effect.promise((signal) => delay(Math.random() * LONGEST_NAP_MILLIS, 0, { signal })))

/** Tries a statement again while another connection is in its way. */
export type Patience = <A>(text: string, attempt: Effect.Effect<A, SqlError>) => Effect.Effect<A, SqlError>

/** After one wait in vain the waits are short, until the statement that failed gets through. */
export const makePatience = (): Patience => {
  let blocked: string | undefined
  return (text, attempt) =>
    Effect.gen(function* () {
      const end = performance.now() + (blocked === undefined ? PATIENCE_MILLIS : SECOND_PATIENCE_MILLIS)
      for (;;) {
        const result = yield* Effect.either(attempt)
        if (Either.isRight(result) || !isBusy(result.left)) {
          if (text === blocked) blocked = undefined
          return yield* result
        }
        if (performance.now() > end) {
          blocked = text
          return yield* result
        }
        yield* nap
      }
    })
}

/** Opens one of SQLite's `file:` URIs, until the scope closes. */
export const sqliteClient = (uri: string, patiently: Patience): Effect.Effect<SqlClient.SqlClient, SqlError, Scope> =>
  Effect.gen(function* () {
    const driver = yield* Effect.tryPromise({
      try: () => import("../vendored/sqlite.js"),
      catch: (thrown) =>
        new SqlError({ cause: `SQLite could not be loaded: ${messageOf(thrown).trim().split("\n")[0]}` }),
    })
    const database = yield* Effect.acquireRelease(
      call<Database>((done) => {
        const opening: Database = new driver.Database(uri, OPEN_FLAGS, (error) => done(error, opening))
      }),
      (opened) => Effect.ignore(call((done) => opened.close((error) => done(error, undefined)))),
    )
    database.configure("busyTimeout", 0)

    // Preparing a statement costs more than running it, and the store has only a few dozen.
    const prepared = new Map<string, Statement>()
    const prepare = (text: string): Effect.Effect<Statement, SqlError> =>
      call((done) => {
        const statement: Statement = database.prepare(text, (error) => {
          if (!error) prepared.set(text, statement)
          done(error, statement)
        })
      })
    const discard = (text: string): Effect.Effect<void> =>
      Effect.suspend(() => {
        const statement = prepared.get(text)
        prepared.delete(text)
        return statement ? Effect.ignore(call((done) => statement.finalize(() => done(null, undefined)))) : Effect.void
      })
    yield* Effect.addFinalizer(() => Effect.forEach([...prepared.keys()], discard))

    const execute = (text: string, values: ReadonlyArray<unknown>): Effect.Effect<Array<Row>, SqlError> =>
      Effect.suspend(() => Effect.orElse(Effect.fromNullable(prepared.get(text)), () => prepare(text))).pipe(
        Effect.flatMap((statement) => call<Array<Row>>((done) => statement.all(values, done))),
        // One that has failed may still count as running.
        Effect.tapError(() => discard(text)),
        (attempt) => patiently(text, attempt),
      )
    const connection: Connection = {
      execute,
      executeRaw: execute,
      executeUnprepared: execute,
      executeValues: (text, values) => Effect.map(execute(text, values), (rows) => rows.map(Object.values)),
      executeStream: (text, values) => Stream.fromIterableEffect(execute(text, values)),
    }
    const options = { acquirer: Effect.succeed(connection), compiler: makeCompilerSqlite(), spanAttributes: [] }
    return yield* Effect.provide(SqlClient.make(options), Reactivity.layer)
  })
