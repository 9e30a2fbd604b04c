import { Effect, Exit, Scope } from "effect"
import { match3, sokoban } from "gridrules/games"
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { rename } from "node:fs/promises"
import { request } from "node:http"
import { join } from "node:path"
import { describe, expect, it, onTestFinished } from "vitest"
import type { Game } from "../../src/core/game/definition.js"
import { nameAfter, renumber } from "../../src/node/editor/numbering.js"
import { poster } from "../../src/node/editor/requests.js"
import { levelsAt } from "../../src/node/editor/serveEditor.js"
import { levelFilesIn } from "../../src/node/files/levelFiles.js"
import { listen } from "../../src/node/page/server.js"
import { type Calls, KEY_HEADER } from "../../src/web/editor/protocol.js"
import { folderWith } from "../cli/gridrules.js"

const KEY = "0123456789abcdef"

/** Serves a path in a new folder, and gives the ways to ask that server. */
const served = async (files: Record<string, string | Buffer>, path = ".", game: Game = match3) => {
  const [folder, scope] = [folderWith(files), Effect.runSync(Scope.make())]
  const levels = await Effect.runPromise(levelsAt(join(folder, path), game))
  const post = poster({ game, levels, convert: () => Promise.reject(new Error("No sheets.")) }, KEY)
  const url = new URL(
    await Effect.runPromise(
      Scope.extend(
        listen(0, () => new Map(), post),
        scope,
      ),
    ),
  )
  onTestFinished(() => Effect.runPromise(Scope.close(scope, Exit.void)))
  const send = (name: string, body: unknown, more: Record<string, string | undefined> = {}, method = "POST") =>
    new Promise<{ status: number | undefined; text: string }>((resolve, reject) => {
      const given = Object.entries({ origin: url.origin, [KEY_HEADER]: KEY, ...more })
      const headers = Object.fromEntries(given.filter(([, it]) => (it as unknown) !== undefined))
      request(new URL(name, url), { method, headers, agent: false }, (reply) => {
        reply.toArray().then((chunks) => resolve({ status: reply.statusCode, text: chunks.join("") }), reject)
      })
        .on("error", reject)
        .end(method === "POST" ? (typeof body === "string" ? body : JSON.stringify(body)) : undefined)
    })
  const call = async <K extends keyof Calls>(name: K, asked: Calls[K][0]) => {
    const { status, text } = await send(name, asked)
    if (status !== 200) throw new Error(text)
    return JSON.parse(text) as Calls[K][1]
  }
  const { levels: listed } = await call("list", {})
  return { folder, send, call, listed, read: (name: string) => readFileSync(join(folder, name), "utf8") }
}

const LEVEL = '{ "moves": 5 }'

describe("the editor's server", () => {
  it("does nothing for another origin, another host, or a request with no key", async () => {
    const { send, listed, read } = await served({ "a.json": LEVEL })
    const save = { ...listed[0], fields: { moves: 6 } }
    const strangers = [
      { origin: "http://example.com" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
      { origin: undefined },
      { host: "example.com", origin: "http://example.com" },
      { [KEY_HEADER]: undefined },
      { [KEY_HEADER]: KEY.slice(1) },
    ]
    for (const headers of strangers) {
      for (const name of ["list", "save"]) expect((await send(name, save, headers)).status).toBe(403)
    }
    expect((await send("list", {}, {}, "GET")).status).toBe(404)
    expect((await send("save", {}, {}, "OPTIONS")).status).toBe(405)
    expect(read("a.json")).toBe(LEVEL)
    expect((await send("save", save)).status).toBe(200)
    expect(read("a.json")).toBe('{ "moves": 6 }')
  })

  it("writes only the levels that it was given, and new ones beside them", async () => {
    const files = { "in/a.json": LEVEL, "in/b.json": LEVEL, "out.json": LEVEL }
    const { call, listed, folder, read } = await served(files, "in/a.json")
    expect(listed.map(({ id }) => id)).toEqual(["a.json"])
    for (const id of ["b.json", "../out.json", join(folder, "out.json"), "new.json"]) {
      for (const stamp of [listed[0].stamp, ""])
        await expect(call("save", { id, stamp, fields: {} })).rejects.toThrow("none of the levels")
    }
    await expect(call("order", { ids: ["b.json", "a.json"] })).rejects.toThrow("give the editor their folder")
    expect((await call("create", { name: "../../Up & away", fields: { moves: 3 } })).id).toBe("3-up-away.json")
    expect(readdirSync(folder, { recursive: true }).length).toBe(5)
    expect(Object.keys(files).map(read)).toEqual([LEVEL, LEVEL, LEVEL])
  })

  it("refuses a bad request, and a level that cannot be played", async () => {
    const { send, call, listed, read } = await served({ "a.json": LEVEL })
    expect((await send("save", "{")).status).toBe(400)
    expect((await send("constructor", {})).status).toBe(404)
    expect((await send("save", "", { "content-length": "2000000" })).status).toBe(413)
    expect((await send("save", { id: 1 })).text).toContain("not one that the editor makes")
    await expect(call("save", { ...listed[0], fields: { moves: 0 } })).rejects.toThrow('"moves" is wrong')
    await expect(call("order", { ids: ["../a.json"] })).rejects.toThrow("none was moved")
    expect(read("a.json")).toBe(LEVEL)
  })

  it("does not write over a change on disk, or bring back a deleted file, until it is told of it", async () => {
    const { call, listed, folder, read } = await served({ "a.json": LEVEL })
    const fields = { moves: 9 }
    writeFileSync(join(folder, "a.json"), '{ "moves": 7 } // theirs')
    const refused = await call("save", { ...listed[0], fields })
    expect(refused).toMatchObject({ isSaved: false, level: { fields: { moves: 7 } } })
    const { level } = await call("save", { ...refused.level, fields })
    expect(read("a.json")).toBe('{ "moves": 9 } // theirs')
    rmSync(join(folder, "a.json"))
    expect(await call("save", level)).toMatchObject({ isSaved: false, level: { stamp: "" } })
    await call("save", { ...level, stamp: "" })
    expect(read("a.json")).toBe('{\n  "moves": 9\n}\n')
  })

  it("keeps the encoding and the line ends, and lists a file that it cannot read", async () => {
    const bytes = (more: string) => Buffer.from(`\ufeff{\r\n\t"name": "Café", // é\r\n${more}}`, "utf16le")
    const { call, listed, folder } = await served({ "1.json": bytes(""), "2.json": "{ oops" })
    await call("save", { ...listed[0], fields: { name: "Café", board: ["? ? ?", "? 1 ?"] } })
    expect(readFileSync(join(folder, "1.json"))).toEqual(
      bytes('\t"board": [\r\n\t\t"? ? ?",\r\n\t\t"? 1 ?"\r\n\t],\r\n'),
    )
    expect(listed[1].problem).toContain("2.json, line 1")
  })

  it("makes a folder with its first level", async () => {
    const { call, listed, read } = await served({}, "new/episode")
    expect(listed).toEqual([])
    await call("create", { name: "First", fields: { moves: 3 } })
    expect(read("new/episode/1-first.json")).toContain('"moves": 3')
  })

  it("changes one level of a collection, and leaves the rest of the file", async () => {
    const text = (rows: string) => `; One\r\n${rows}\r\n\r\n; Two\r\n#####\r\n#.$@#\r\n#####`
    const { call, listed, read } = await served({ "a.xsb": text("#####\r\n#@$.# ; easy\r\n#####") }, "a.xsb", sokoban)
    expect(listed.map(({ title }) => title)).toEqual(["One", "Two"])
    await call("save", { ...listed[0], fields: { board: ["######", "#@$ .#", "#    #", "######"] } })
    expect((await call("save", listed[1])).isSaved).toBe(true)
    await call("create", { name: "Three", fields: listed[0].fields })
    expect(read("a.xsb")).toBe(
      `${text("######\r\n#@$ .# ; easy\r\n#    #\r\n######")}\r\n\r\n; Three\r\n#####\r\n#@$.#\r\n#####\r\n`,
    )
  })
})

describe("ordering", () => {
  const contents = async (folder: string) =>
    (await Effect.runPromise(levelFilesIn(folder))).map((file) => readFileSync(file, "utf8"))

  it.each([
    [
      ["03-c.json", "01-a.json", "02-b.json"],
      ["01-c.json", "02-a.json", "03-b.json"],
    ],
    [
      ["3.json", "2.json", "1.json"],
      ["1.json", "2.json", "3.json"],
    ],
    [
      ["2-x.json", "3-x.json", "1-x.json", "pond.jsonc"],
      ["1-x.json", "2-x.json", "3-x.json", "4-pond.jsonc"],
    ],
  ])("numbers %j, and loses no level wherever it is cut short", async (names, wanted) => {
    for (let allowed = 0; ; allowed++) {
      const folder = folderWith(Object.fromEntries(names.map((name) => [name, name])))
      let left = allowed
      const move = (from: string, to: string) =>
        left-- > 0 ? rename(from, to) : Promise.reject(new Error("Cut short."))
      const done = await renumber(folder, names, move).catch(() => undefined)
      expect((await contents(folder)).sort()).toEqual(names.toSorted())
      if (done === undefined) continue
      expect([done, await contents(folder)]).toEqual([wanted, names])
      return
    }
  })

  it("puts a new level last", () => {
    expect(nameAfter(["01-a.json", "07-b.json"], "Jelly Pond!")).toBe("08-jelly-pond.json")
    expect(nameAfter([], "?")).toBe("1-level.json")
  })
})
