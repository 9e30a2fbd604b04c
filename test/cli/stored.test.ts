import { describe, expect, it } from "@effect/vitest"
import { Context, Effect, Layer } from "effect"
import { GameRecord } from "gridrules"
import { GameStore } from "gridrules/store"
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { recordOf, X_WINS } from "../store/records.js"
import { folderWith, gridrules, gridrulesJson } from "./gridrules.js"
import { fileIn } from "../releases/fixtures.js"

/** A folder with a database of its own, and the command line in it. */
const home = (files: Record<string, string | Buffer> = {}) => {
  const cwd = folderWith(files)
  const env = { GRIDRULES_DB: join(cwd, "games.db") }
  return {
    path: (name: string) => join(cwd, name),
    text: (args: string, stdin: string | Buffer = "") => gridrules(args.split(" "), { cwd, env, stdin }),
    json: (args: string, stdin: string | Buffer = "") => gridrulesJson(args.split(" "), { cwd, env, stdin }),
  }
}
const fixture = { "games.db": fileIn("1.0", "games.db") }
const refusal = (_tag: string, message: RegExp) => ({
  error: { _tag, message: expect.stringMatching(message) as unknown },
})

const gameFile = (length: number) => `
import { Game } from "gridrules"
import { alternate, drawWhenStuck, line, place } from "gridrules/rules"
export default Game.make({
  name: "mine",
  size: { rows: 4, columns: 4 },
  rules: [alternate("X", "O"), place(), line(${length}), drawWhenStuck],
})`

describe("stored games", () => {
  it("are listed and counted, by player, game and result", () => {
    const { json, text } = home(fixture)
    expect(json("history --player ann --game TicTacToe --result won")).toMatchObject([
      { game: "tic-tac-toe", players: ["Ann", "Zoë"], status: "won", winner: "Ann" },
    ])
    expect(text("history --limit 1").stdout).toMatch(/^Id .*\n\S+ .* candy +Zoë +1 +won, 6\n$/)
    expect(json("players --player zoë --against ann")).toMatchObject([{ lost: 1, played: 1 }, { won: 1 }])
    expect(json("players --best --game candy")).toMatchObject([{ name: "Zoë", score: 6 }])
  })

  it("are none in a file that does not exist, which looking does not create", () => {
    const { json, path } = home()
    expect([json("history"), json("resume"), existsSync(path("games.db"))]).toMatchObject([
      [],
      refusal("GameNotFound", /no unfinished game/),
      false,
    ])
  })

  it("resume their series with its tally, from the id of any round", () => {
    const { json } = home(fixture)
    const [{ id }] = json("history --game tic-tac-toe --result won") as [{ id: string }]
    expect(json(`resume ${id}`, "a1\na2\nb1\nc2\nb2\n")).toMatchObject({
      id: id.replace(/1$/, "3"),
      board: ["...", ".X.", "..."],
      tally: [{ won: 1 }, { won: 1 }],
    })
  })

  it("are replayed move by move into a pipe", () => {
    expect(home(fixture).text("replay").stdout).toMatch(/The start[^]*1\. b1-b2[^]*Score: 6[^]*You win\.\n$/)
  })

  it("are refused in a file that is not ours, while play goes on without it", () => {
    const { json, text, path } = home({ "games.db": "notes" })
    expect(json("history")).toEqual(refusal("NotAStore", /left untouched/))
    const { status, stdout, stderr } = text("play tic-tac-toe", X_WINS.replaceAll(" ", "\n"))
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringContaining("X wins"),
      expect.stringContaining("not being stored"),
    ])
    expect(readFileSync(path("games.db"), "utf8")).toBe("notes")
  })
})

it.live("a history of several pages has each game once, under one header", () =>
  Effect.gen(function* () {
    const { path, json, text } = home()
    const ids = Array.from({ length: 450 }, (_, i) => `g${i}`)
    const store = Context.get(yield* Layer.build(GameStore.layerSqlite(path("games.db"))), GameStore.GameStore)
    yield* Effect.forEach(ids, (id) => store.save(recordOf(id, "")))
    const newestFirst = ids.map((id) => `${id}-1`).reverse()
    expect(json("history")).toMatchObject(newestFirst.map((id) => ({ id })))
    expect(json("history --limit 201 --player Ann")).toHaveLength(201)
    const lines = text("history").stdout.trimEnd().split("\n")
    expect(lines.map((line) => line.split(" ")[0])).toEqual(["Id", ...newestFirst])
    expect(new Set(lines.slice(1).map(({ length }) => length)).size).toBe(1)
  }).pipe(Effect.scoped),
)

describe("import", () => {
  const exported = (moves: string) => GameRecord.toText(recordOf("g", moves))

  it("makes one game however often it is done, adds new moves, and refuses a departure", () => {
    const { json, text } = home()
    expect(["a1", "a1", "a1 a2", "a1 b2"].map((moves) => json("import -", exported(moves)))).toMatchObject([
      { id: "g-1", saved: "created" },
      { saved: "unchanged" },
      { saved: "extended" },
      refusal("RecordConflict", /move 2/),
    ])
    expect(text("export g").stdout).toBe(exported("a1 a2"))
  })

  it("reads a record as Windows saves it, and says where one is broken", () => {
    const { json } = home({ "g.json": Buffer.from(`\ufeff${exported("a1").replaceAll("\n", "\r\n")}`, "utf16le") })
    expect(json("import g.json")).toMatchObject({ saved: "created" })
    expect(json("import -", exported("a1").slice(0, 60))).toEqual(refusal("InvalidRecord", /line 4/))
  })

  it("never runs a file that a record names", () => {
    const { json, path } = home({ "trap.mjs": `import fs from "node:fs"; fs.writeFileSync("ran", "")` })
    const naming = { ...recordOf("g", "a1"), game: "./trap.mjs", file: path("trap.mjs") }
    expect(json("import -", JSON.stringify(naming))).toEqual(refusal("UnknownGame", /--game FILE/))
    expect(json("import -", JSON.stringify({ ...naming, game: "tic-tac-toe" }))).toMatchObject({ saved: "created" })
    expect(json("resume g")).toMatchObject({ moves: ["a1"] })
    expect(existsSync(path("ran"))).toBe(false)
  })
})

describe("a game from a user's file", () => {
  it("resumes from that file, and is kept when the file moves or its rules change", () => {
    const { json, text, path } = home({ "mine.ts": gameFile(3) })
    const { id } = json("play mine.ts", "a1\na2\n") as { id: string }
    expect(json("resume", "b1\n")).toMatchObject({ id, moves: ["a1", "a2", "b1"] })
    const record = text(`export ${id}`).stdout

    renameSync(path("mine.ts"), path("moved.ts"))
    expect(json("resume")).toEqual(refusal("UnreadableFile", /--game FILE/))
    expect(json("resume --game moved.ts")).toMatchObject({ id })
    writeFileSync(path("moved.ts"), gameFile(2))
    expect(json("resume")).toEqual(refusal("RecordMismatch", /kept as it is/))
    expect(text(`export ${id}`).stdout).toBe(record)

    const elsewhere = home({ "mine.ts": gameFile(3) })
    expect(elsewhere.json("import - --game mine.ts", record)).toMatchObject({ saved: "created" })
    expect(elsewhere.json("resume", "b2\nc1\n")).toMatchObject({ winner: "X" })
  })
})
