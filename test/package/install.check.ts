// Installs the package in a folder of its own, as a newcomer would, and uses it there.
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs"
import { tmpdir } from "node:os"
import { basename, join, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import { afterAll, beforeAll, describe, expect, it } from "vitest"
import manifest from "../../package.json" with { type: "json" }

const scratch = mkdtempSync(join(tmpdir(), "gridrules-package-"))
const tarball = join(scratch, `${manifest.name}-${manifest.version}.tgz`)
const env = { ...process.env, GRIDRULES_DB: join(scratch, "games.db"), NODE_ENV: undefined }

/** Does not block, since Vitest's worker must keep answering while npm works. */
const sh = async (cwd: string, command: string, args: ReadonlyArray<string>, input = "") => {
  const child = spawn(command, args, { cwd, env })
  const output = { stdout: "", stderr: "" }
  child.stdout.on("data", (chunk: Buffer) => (output.stdout += chunk.toString()))
  child.stderr.on("data", (chunk: Buffer) => (output.stderr += chunk.toString()))
  child.stdin.end(input)
  await once(child, "close")
  if (child.exitCode !== 0) throw new Error(`${command} ${args.join(" ")}\n${output.stdout}\n${output.stderr}`)
  return output.stdout
}

/** A repository of the files as they are now, committed or not. */
const gitUrl = async () => {
  const repository = join(scratch, "repository")
  const filter = (path: string) => !["node_modules", ".git", ".cache", "dist", "site"].includes(basename(path))
  cpSync(".", repository, { recursive: true, filter })
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Test"]]) await sh(repository, "git", args)
  return `git+${pathToFileURL(repository).href}`
}

beforeAll(() => sh(".", "npm", ["pack", "--pack-destination", scratch]))
afterAll(() => {
  rmSync(scratch, { recursive: true, force: true })
})

describe("the tarball", () => {
  const tool = (name: string, ...args: ReadonlyArray<string>) => {
    const { status, stdout, stderr } = spawnSync(resolve("node_modules/.bin", name), args, { encoding: "utf8" })
    return status === 0 ? "" : stdout + stderr
  }

  it("passes publint", () => {
    expect(tool("publint", "run", tarball, "--strict")).toBe("")
  })

  it("has the right types for ES modules and bundlers", () => {
    expect(tool("attw", tarball, "--profile", "esm-only", "--no-definitely-typed")).toBe("")
  })
})

describe.each([
  ["npm pack", () => Promise.resolve(tarball)],
  ["a git URL", gitUrl],
])("installed from %s", (from, specifier) => {
  const project = join(scratch, `from ${from}`)
  const gridrules = (words: string, input?: string) =>
    sh(project, join(project, "node_modules/.bin/gridrules"), words.split(" "), input)
  const json = async (words: string): Promise<unknown> => JSON.parse(await gridrules(`${words} --json`))

  beforeAll(async () => {
    mkdirSync(project)
    cpSync("test/package/newcomer", project, { recursive: true })
    writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }))
    await sh(project, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", await specifier()])
  })

  it("plays a game, and stores it", async () => {
    expect(await gridrules("play tic-tac-toe --players Ann,Bob", "a1\na2\nb1\nb2\nc1\n")).toContain("[X][X][X]")
    expect(await json("history --limit 1")).toMatchObject([{ game: "tic-tac-toe", winner: "Ann" }])
  })

  it("compiles and runs a TypeScript program that composes a game", async () => {
    const flags = ["--strict", "--module", "nodenext", "--target", "es2023", "--outDir", "out"]
    await sh(project, resolve("node_modules/.bin/tsc"), [...flags, "main.ts"])
    expect(await sh(project, process.execPath, ["out/main.js"])).toBe("won X.../XO../XO..\n")
  })

  it("writes declarations for games, rules and states, which another program can use", async () => {
    const flags = ["--strict", "--module", "nodenext", "--target", "es2023", "--declaration"]
    await sh(project, resolve("node_modules/.bin/tsc"), [...flags, "--outDir", "lib", "game.ts", "published.ts"])
    expect(readFileSync(join(project, "lib/published.d.ts"), "utf8")).not.toMatch(/node_modules|dist\//)
    const user = `import game from "./lib/game.js"\nexport const cell: "X" | "O" | null = game.parts.cells[0].value\n`
    writeFileSync(join(project, "user.ts"), user)
    await sh(project, resolve("node_modules/.bin/tsc"), [...flags, "--noEmit", "user.ts"])
  })

  it("checks, solves, simulates and builds that game from its file", async () => {
    expect(await json("check game.ts --runs 3")).toMatchObject({ passed: true })
    expect(await json("solve game.ts")).toMatchObject({ exact: true, value: "win" })
    expect(await json("simulate game.ts --games 200 --workers 2")).toMatchObject({ games: 200 })
    await gridrules("build game.ts --out page")
    expect(readdirSync(join(project, "page"))).toContain("index.html")
  })

  it("loads every entry point", async () => {
    const names = Object.keys(manifest.exports).filter((path) => !/(\.json|\*)$/.test(path))
    const script = names.map((path) => `import "gridrules${path.slice(1)}"`).join("\n")
    expect(await sh(project, process.execPath, ["--input-type=module"], `${script}\nconsole.log("loaded")`)).toBe(
      "loaded\n",
    )
    expect(existsSync(join(project, "node_modules/gridrules", manifest.exports["./level.schema.json"]))).toBe(true)
  })

  it("serves a page and stores a game from code, with the libraries that it has bundled", async () => {
    const script = `import { Effect } from "effect"
      import { servePage } from "gridrules/node"
      import { GameStore } from "gridrules/store"
      const source = { _tag: "BuiltIn", module: import.meta.resolve("gridrules/games"), name: "candy" }
      const status = Effect.flatMap(servePage(Effect.succeed({ source }), { port: 0 }), (url) => Effect.promise(() => fetch(url)))
      const stored = Effect.flatMap(GameStore.GameStore, (store) => store.history({ limit: 1 }))
      const both = Effect.all([Effect.scoped(status), Effect.provide(stored, GameStore.layerSqlite(process.env.GRIDRULES_DB))])
      const [page, games] = await Effect.runPromise(both)
      console.log(page.status, games.length)`
    await gridrules("play tic-tac-toe --players bot:random,bot:random")
    expect(await sh(project, process.execPath, ["--input-type=module"], script)).toBe("200 1\n")
  })

  it("carries the manual, and takes at most 110 MB with all that it needs", () => {
    const modules = join(project, "node_modules")
    expect(existsSync(join(modules, "gridrules/docs/guides/tutorial.md"))).toBe(true)
    const files = readdirSync(modules, { recursive: true, withFileTypes: true }).filter((it) => it.isFile())
    const bytes = files.reduce((sum, it) => sum + statSync(join(it.parentPath, it.name)).size, 0)
    expect(bytes / 2 ** 20).toBeLessThanOrEqual(110)
  })

  it("shares one copy of effect with the project", async () => {
    const copies = await sh(project, "npm", ["ls", "effect", "--all", "--parseable"])
    expect(copies.trim().split("\n")).toHaveLength(1)
  })
})
