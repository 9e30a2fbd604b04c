// What a SQLite store does with the file that it is given.
import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { GameRecord } from "gridrules"
import { games } from "gridrules/games"
import { GameStore } from "gridrules/store"
import { spawnSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { folderWith } from "../cli/gridrules.js"
import { recordOf } from "./records.js"

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))
const fileWith = (content: string | Buffer) => join(folderWith({ "games.db": content }), "games.db")
const using = <A, E>(file: string, work: (store: GameStore.GameStore) => Effect.Effect<A, E, GameStore.GameStore>) =>
  Effect.provide(Effect.flatMap(GameStore.GameStore, work), GameStore.layerSqlite(file))

/** Runs SQL as another program would. One that crashes leaves its log beside the file. */
const altered = (file: string, sql: string, { crash = false } = {}) => {
  const program = `new (require("libsql"))(process.argv[1]).exec(process.argv[2]); ${crash ? "process.kill(process.pid, 9)" : ""}`
  expect(spawnSync(process.execPath, ["-e", program, file, sql], { encoding: "utf8" }).stderr).toBe("")
  return file
}
const ours = () => fileWith(fixture("version-1.db"))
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

  it.live("of the export is read, and is written with the same fields", () =>
    using(ours(), (store) =>
      Effect.gen(function* () {
        const text = fixture("version-1.json").toString()
        const record = yield* GameRecord.fromText(text)
        expect(yield* store.save(record)).toBe("unchanged")
        expect(JSON.parse(GameRecord.toText((yield* store.get(record.id)).record))).toEqual(JSON.parse(text))
      }),
    ),
  )
})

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
    ["a newer version", "StoreTooNew", () => altered(ours(), "PRAGMA user_version = 2")],
    ["cut short", "StoreDamaged", () => fileWith(fixture("version-1.db").subarray(0, 3 * PAGE))],
    ["with a spoilt page", "StoreDamaged", () => fileWith(fixture("version-1.db").fill(7, 9 * PAGE, 10 * PAGE))],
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
