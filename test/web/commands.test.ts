import { once } from "node:events"
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { type IncomingMessage, request, type RequestOptions } from "node:http"
import { join } from "node:path"
import { text } from "node:stream/consumers"
import { gzipSync } from "node:zlib"
import { describe, expect, it, onTestFinished } from "vitest"
import { folderWith, gridrules, gridrulesJson } from "../cli/gridrules.js"
import { gameFile, serve, startServer } from "./serving.js"

const get = async (url: string, options: RequestOptions = {}) => {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request(url, options, resolve).on("error", reject).end(),
  )
  return { status: response.statusCode, body: await text(response) }
}

describe("serve", () => {
  it("gives its own assets to its own host, explains that its port is in use, and stops at Ctrl-C", async () => {
    const server = startServer(["game.ts"], folderWith({ "game.ts": gameFile('"<b>mine"'), "notes.txt": "private" }))
    onTestFinished(server.stop)
    const url = await server.url
    const { hostname, port } = new URL(url)
    const statuses = (all: ReadonlyArray<RequestOptions>) =>
      Promise.all(all.map(async (it) => (await get(url, it)).status))

    expect(hostname).toBe("127.0.0.1")
    expect((await get(url)).body).toContain("<title>&#60;b&#62;mine</title>")
    expect(await statuses([{ path: "/gridrules.js" }, { headers: { host: `localhost:${port}` } }])).toEqual([200, 200])
    expect(await statuses(["/notes.txt", "/game.ts", "/../notes.txt", "//"].map((path) => ({ path })))).toEqual([
      404, 404, 404, 404,
    ])
    const strangers = [`example.test:${port}`, "localhost.example.test", "127.0.0.1.example.test"]
    expect(await statuses(strangers.map((host) => ({ headers: { host } })))).toEqual([403, 403, 403])
    expect(await statuses([{ method: "POST" }])).toEqual([405])

    const second = gridrules(["serve", "candy", "--port", port])
    expect([second.status, second.stderr]).toEqual([1, expect.stringContaining(`Port ${port} is already in use`)])

    server.child.kill("SIGINT")
    expect(await once(server.child, "exit")).toEqual([0, null])
  })

  it("shows a missing import as text, and recovers when that file is written", async () => {
    const folder = folderWith({ "game.ts": gameFile("name", 'import { name } from "./parts.js"') })
    const url = await serve(["game.ts"], folder)
    expect((await get(url)).body).toContain("Could not resolve &#34;./parts.js&#34;")
    writeFileSync(join(folder, "parts.ts"), 'export const name = "mended"')
    await expect.poll(async () => (await get(url)).body, { timeout: 60_000 }).toContain("<title>mended</title>")
  })

  it("recovers when a file two folders down is written, and when it is mended", async () => {
    const folder = folderWith({
      "game.ts": gameFile("name", 'import { name } from "./parts/all.js"'),
      "parts/all.ts": 'export { name } from "./deep/name.js"',
    })
    const url = await serve(["game.ts"], folder)
    const page = () => expect.poll(async () => (await get(url)).body, { timeout: 60_000 })
    await page().toContain("Could not resolve")
    mkdirSync(join(folder, "parts/deep"))
    writeFileSync(join(folder, "parts/deep/name.ts"), "export const name = <b>")
    await page().toMatch(/name\.ts:1:\d+: the file does not compile/)
    writeFileSync(join(folder, "parts/deep/name.ts"), 'export const name = "mended"')
    await page().toContain("<title>mended</title>")
  })

  it("shows that a file never finishes loading, and recovers when the loop is taken out", async () => {
    const folder = folderWith({ "game.ts": gameFile('"mine"', "for (;;);") })
    const url = await serve(["game.ts"], folder)
    expect((await get(url)).body).toContain("game.ts: the file is still loading after 5 seconds")
    writeFileSync(join(folder, "game.ts"), gameFile('"mended"'))
    await expect.poll(async () => (await get(url)).body, { timeout: 60_000 }).toContain("<title>mended</title>")
  })

  it.for([
    [["no-such-game"], "UnknownGame"],
    [["no-such-game", "--level", "package.json"], "UnknownGame"],
    [["missing.ts"], "UnreadableFile"],
    [["--size", "4x4"], "InvalidOption"],
    [["tic-tac-toe", "--players", "Ann,bot:wise"], "InvalidOption"],
  ] as const)("refuses %j, which no edit can cure", ([args, _tag]) => {
    expect(gridrulesJson(["serve", ...args, "--port", "0"])).toMatchObject({ error: { _tag } })
  })
})

describe("build", () => {
  it("writes at most 150 KB gzipped for the largest games, worker included, and may do so again", () => {
    const out = folderWith()
    for (const game of ["chess", "match3"]) {
      expect(gridrules(["build", game, "--out", out]).status).toBe(0)
      const files = readdirSync(out).map((name) => readFileSync(join(out, name)))
      expect(String(files[1])).toContain(`<title>${game}</title>`)
      expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(150_000)
    }
  })

  it("carries the code for secrets only for a game that has one", () => {
    const out = folderWith()
    const found = ["tic-tac-toe", "minesweeper"].map((game) => {
      gridrules(["build", game, "--out", out])
      const script = readFileSync(join(out, "gridrules.js"), "utf8")
      return ["Hand over to", "Revealed"].map((words) => script.includes(words))
    })
    expect(found).toEqual([
      [false, false],
      [true, true],
    ])
  })

  it("carries Effect's runtime only for a game that uses it", () => {
    const hasRuntime = (name: string, more: string) => {
      const cwd = folderWith({ "game.ts": gameFile(name, more) })
      expect(gridrules(["build", "game.ts", "--out", "site"], { cwd }).status).toBe(0)
      return readFileSync(join(cwd, "site/gridrules.js"), "utf8").includes("effect_fiber_started")
    }
    expect(hasRuntime('"plain"', "")).toBe(false)
    const effectful = `import * as Effect from "effect/Effect"
      import * as Schema from "effect/Schema"
      const Name = Schema.String.pipe(Schema.filterEffect(() => Effect.succeed(true)))`
    expect(hasRuntime('Schema.decodeSync(Name)("effectful")', effectful)).toBe(true)
  })

  it("does not replace somebody else's index.html", () => {
    const out = folderWith({ "index.html": "mine" })
    expect(gridrulesJson(["build", "candy", "--out", out])).toMatchObject({ error: { _tag: "UnwritableFolder" } })
    expect([readdirSync(out), readFileSync(join(out, "index.html"), "utf8")]).toEqual([["index.html"], "mine"])
  })

  it("names the line of an import that a browser lacks", () => {
    const cwd = folderWith({ "game.ts": gameFile("basename('a')", 'import { basename } from "node:path"') })
    expect(gridrules(["build", "game.ts", "--out", "site"], { cwd }).stderr).toMatch(
      /^game\.ts:4:\d+: .* for a browser/,
    )
  })

  it.for(['process.env.NAME ?? "mine"', 'new URL("./a", import.meta.url).protocol'])(
    "writes no page that could not start, as with %s",
    (name) => {
      const cwd = folderWith({ "game.ts": gameFile(name) })
      const { status, stderr } = gridrules(["build", "game.ts", "--out", "site"], { cwd })
      expect(stderr).toMatch(/^game\.ts:6: the file fails as a browser loads it\. .* no process, import\.meta/)
      expect([status, existsSync(join(cwd, "site"))]).toEqual([1, false])
    },
  )

  it.for([
    'typeof process === "undefined" ? "page" : process.title',
    'typeof window === "undefined" ? process.title : window.location.protocol',
    'new TextDecoder().decode(structuredClone(new TextEncoder().encode("mine")))',
  ])("writes the page of a game that a browser can load, as with %s", (name) => {
    const cwd = folderWith({ "game.ts": gameFile(name) })
    expect(gridrules(["build", "game.ts", "--out", "site"], { cwd })).toMatchObject({ status: 0, stderr: "" })
  })

  it("reads a game that was saved as UTF-16", () => {
    const cwd = folderWith({ "game.ts": Buffer.from(`\ufeff${gameFile('"wide"')}`, "utf16le") })
    expect(gridrules(["build", "game.ts", "--out", "site"], { cwd }).stderr).toBe("")
    expect(readFileSync(join(cwd, "site/gridrules.js"), "utf8")).toContain('name:"wide"')
  })
})
