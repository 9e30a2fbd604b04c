// What a SQLite store does with the file that it is given.
import { describe, expect, it } from "@effect/vitest"
import { Effect, Either } from "effect"
import { GameRecord, Session } from "gridrules"
import { games, ticTacToe } from "gridrules/games"
import { GameStore } from "gridrules/store"
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { folderWith } from "../cli/gridrules.js"
import { altered } from "./otherProgram.js"
import { recordOf } from "./records.js"
import { fileIn } from "../releases/fixtures.js"

/** A database of one version. No release wrote version 2. */
const fixture = (version: number) =>
  version === 1 ? fileIn("1.0", "games.db") : readFileSync(new URL("fixtures/version-2.db", import.meta.url))
const fileWith = (content: string | Buffer) => join(folderWith({ "games.db": content }), "games.db")
const using = <A, E>(file: string, work: (store: GameStore.GameStore) => Effect.Effect<A, E, GameStore.GameStore>) =>
  Effect.provide(Effect.flatMap(GameStore.GameStore, work), GameStore.layerSqlite(file))

const ours = () => fileWith(fixture(1))
const linkTo = (file: string) => {
  const link = join(folderWith(), "link.db")
  symlinkSync(file, link)
  return link
}
const roomsOf = (store: GameStore.GameStore) => store.rooms ?? expect.unreachable()
const PAGE = 4096

describe("version 1", () => {
  it.live("of the database is read, and every game in it replays", () =>
    using(ours(), (store) =>
      Effect.gen(function* () {
        const stored = yield* store.history()
        expect(stored.map(({ record }) => `${record.game} ${record.moves.join(" ")}`)).toEqual([
          "candy b1-b2",
          "2048 left right",
          "tic-tac-toe b2",
          "tic-tac-toe a1 a2 b1 b2 c1",
        ])
        for (const { record } of stored)
          yield* GameRecord.replay(record, games.filter((it) => it.name === record.game)[0])
        expect(yield* store.standings()).toEqual([
          { name: "Ann", played: 1, won: 1, drawn: 0, lost: 0 },
          { name: "Zoë", played: 2, won: 1, drawn: 0, lost: 1 },
        ])
        expect(yield* store.save(recordOf("new", "b2"))).toBe("created")
      }),
    ),
  )

  it.live("of the database stays as it is until a write, and an unfinished game in it goes on", () =>
    Effect.gen(function* () {
      const file = ours()
      const [{ record }] = yield* using(file, (store) => store.history({ game: "tic-tac-toe", result: "playing" }))
      expect(readFileSync(file).equals(fixture(1))).toBe(true)
      const last = yield* using(file, () =>
        Effect.gen(function* () {
          const session = yield* Session.resume(ticTacToe, record, yield* GameStore.keeper({ tell: Effect.die }))
          return (yield* Effect.forEach(["a1", "c3", "a3"], (move) => Session.play(session, move)))[2].record
        }),
      )
      expect((yield* using(file, (store) => store.get(record.id))).record).toEqual(last)
      expect(yield* using(file, (store) => store.history())).toHaveLength(4)
    }),
  )

  it.live("of the export is read, and is written with the same fields", () =>
    using(ours(), (store) =>
      Effect.gen(function* () {
        const text = fileIn("1.0", "export.json").toString()
        const record = yield* GameRecord.fromText(text)
        expect(yield* store.save(record)).toBe("unchanged")
        expect(JSON.parse(GameRecord.toText((yield* store.get(record.id)).record))).toEqual(JSON.parse(text))
      }),
    ),
  )
})

it.live("version 2 of the database is read, with the moves that stand beside a record", () =>
  Effect.gen(function* () {
    const file = fileWith(fixture(2))
    const [{ record }] = yield* using(file, (store) => store.history({ game: "connect-four" }))
    expect([record.moves.length, record.takenBack.length]).toEqual([6, 2])
    yield* GameRecord.replay(record, games.filter((it) => it.name === record.game)[0])
  }),
)

it.live.each([1, 2])("version %i has no rooms, gains one, and keeps its games", (version) =>
  Effect.gen(function* () {
    const file = fileWith(fixture(version))
    const games = yield* using(file, (store) => store.history())
    expect(yield* using(file, (store) => roomsOf(store).get("den"))).toBeUndefined()
    expect(readFileSync(file).equals(fixture(version))).toBe(true)
    yield* using(file, (store) => roomsOf(store).put("den", "{}"))
    expect(yield* using(file, (store) => Effect.all([roomsOf(store).get("den"), store.history()]))).toEqual([
      "{}",
      games,
    ])
  }),
)

describe("a file that cannot be used", () => {
  const cases: Array<[string, string, () => string]> = [
    ["text", "NotAStore", () => fileWith("Dear diary,\n".repeat(100))],
    ["one byte", "NotAStore", () => fileWith("\n")],
    ["another program's database", "NotAStore", () => altered(fileWith(""), "CREATE TABLE games (a)")],
    [
      "that of a program which crashed",
      "NotAStore",
      () => altered(fileWith(""), "PRAGMA journal_mode = WAL; CREATE TABLE notes (a)", { crash: true }),
    ],
    [
      "a link to that",
      "NotAStore",
      () => linkTo(altered(fileWith(""), "PRAGMA journal_mode = WAL; CREATE TABLE notes (a)", { crash: true })),
    ],
    ["a newer version", "StoreTooNew", () => altered(ours(), "PRAGMA user_version = 4")],
    ["cut short", "StoreDamaged", () => fileWith(fixture(1).subarray(0, 3 * PAGE))],
    ["with a spoilt page", "StoreDamaged", () => fileWith(fixture(1).fill(7, 9 * PAGE, 10 * PAGE))],
    ["without a table", "StoreDamaged", () => altered(ours(), "DROP TABLE seats")],
  ]

  it.live.each(cases)("is refused and left untouched: %s", ([, tag, make]) =>
    Effect.gen(function* () {
      const file = make()
      const before = readFileSync(file)
      const error = yield* Effect.flip(using(file, (store) => store.save(recordOf("g", "b2"))))
      expect([error._tag, error.message]).toEqual([tag, expect.stringContaining(file)])
      expect(readFileSync(file).equals(before)).toBe(true)
    }),
  )

  it.live("names a record that cannot be read", () =>
    Effect.gen(function* () {
      const file = altered(ours(), "UPDATE games SET record = 'oops'")
      expect((yield* Effect.flip(using(file, (store) => store.history()))).message).toMatch(/damaged \(the record \S+/)
    }),
  )

  it.live("says so when it is a folder, or lies in a file", () =>
    Effect.gen(function* () {
      for (const file of [folderWith(), join(fileWith(""), "games.db")]) {
        expect((yield* Effect.flip(using(file, (store) => store.history())))._tag).toBe("StoreUnavailable")
      }
    }),
  )
})

it.live("two stores in one process share an empty file without waiting for each other", () =>
  Effect.gen(function* () {
    const file = fileWith("")
    const write = (name: string) =>
      using(file, (store) => Effect.forEach([1, 2, 3], (round) => store.save(recordOf(name, "b2", { round }))))
    yield* Effect.all([write("a"), write("b")], { concurrency: "unbounded" })
    expect(yield* using(file, (store) => store.history())).toHaveLength(6)
  }),
)

it.live("a store behind a link is read with the log of a process that crashed", () =>
  Effect.gen(function* () {
    const file = altered(ours(), "UPDATE games SET file = '/moved.ts'", { crash: true })
    expect(yield* using(linkTo(file), (store) => store.history({ limit: 1 }))).toMatchObject([{ file: "/moved.ts" }])
  }),
)

it.live("a closed store is one file, in a folder that is its owner's alone", () =>
  Effect.gen(function* () {
    const folder = join(folderWith(), "new")
    yield* using(join(folder, "games.db"), (store) => store.save(recordOf("g", "b2")))
    expect(readdirSync(folder)).toEqual(["games.db"])
    if (process.platform !== "win32") expect(statSync(folder).mode & 0o777).toBe(0o700)
  }),
)

it.live.runIf(existsSync("/proc/self/fd"))("a closed store holds no descriptor", () =>
  Effect.gen(function* () {
    const file = ours()
    const targetOf = (fd: string) =>
      Either.getOrElse(
        Either.try(() => readlinkSync(`/proc/self/fd/${fd}`)),
        () => "",
      )
    const held = Effect.sync(() =>
      readdirSync("/proc/self/fd")
        .map(targetOf)
        .filter((it) => it.startsWith(file)),
    )
    expect(yield* using(file, (store) => Effect.zipRight(store.save(recordOf("g", "b2")), held))).toContain(file)
    expect(yield* held).toEqual([])
  }),
)
