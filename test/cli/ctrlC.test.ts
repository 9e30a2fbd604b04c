import { spawn } from "node:child_process"
import { once } from "node:events"
import { closeSync, openSync, readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { describe, expect, it, onTestFinished } from "vitest"
import { BIN, folderWith, gridrules, startGridrules } from "./gridrules.js"

/** Sends one Ctrl-C, a little after a stream has first spoken. */
const interrupted = async (args: ReadonlyArray<string>, files: Record<string, string>, cue: "stdout" | "stderr") => {
  const child = startGridrules([...args, "--json"], { cwd: folderWith(files) })
  let printed = ""
  child.stdout.on("data", (chunk) => (printed += String(chunk)))
  await once(child[cue], "data")
  await setTimeout(300)
  child.kill("SIGINT")
  const [status] = (await once(child, "close")) as [number]
  return {
    status,
    answers: printed
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as unknown),
  }
}

it("under solve --each, gives the best so far for one position, and leaves the rest", async () => {
  const files = { "each.txt": "121212\n4\n4\n4\n" }
  const { status, answers } = await interrupted(["solve", "connect-four", "--each", "each.txt"], files, "stdout")
  expect(answers).toMatchObject([{ exact: true }, { exact: false, value: "unknown", line: [expect.any(String)] }])
  expect(status).toBe(130)
})

it("leaves one JSON value when there was no answer yet", async () => {
  const files = { "game.ts": 'export { gomoku as default } from "gridrules/games"\nconsole.log("loaded")' }
  const { status, answers } = await interrupted(
    ["count", "game.ts", "--depth", "9", "--memory", "4000"],
    files,
    "stderr",
  )
  expect(answers).toMatchObject([{ error: { _tag: "Interrupted" } }])
  expect(status).toBe(130)
})

it("gives a guess at once, however much time was allowed", async () => {
  const files = { "game.ts": 'export { gomoku as default } from "gridrules/games"\nconsole.log("loaded")' }
  const { answers } = await interrupted(["solve", "game.ts", "--time", "100000"], files, "stderr")
  expect(answers).toMatchObject([{ exact: false, line: [expect.any(String)] }])
})

describe("a loop of quick steps, whose output goes to a file, stops before its end", () => {
  /** Sends Ctrl-C once the output has begun. */
  const cutShort = async (args: string, cwd: string, input = "") => {
    const [source, target] = [join(folderWith({ input }), "input"), join(cwd, "output")]
    const stdio = [openSync(source, "r"), openSync(target, "w")]
    const env = { ...process.env, GRIDRULES_DB: "games.db" }
    const child = spawn(process.execPath, [BIN, ...args.split(" ")], { cwd, env, stdio: [...stdio, "inherit"] })
    stdio.forEach(closeSync)
    onTestFinished(() => void child.kill("SIGKILL"))
    const ended = once(child, "exit")
    while (statSync(target).size < 1000 && child.exitCode === null) await setTimeout(5)
    child.kill("SIGINT")
    expect(await ended).toEqual([130, null])
    return readFileSync(target, "utf8")
  }

  it("solve --each", async () => {
    const printed = await cutShort("solve tic-tac-toe --each - --json", folderWith(), "b2\n".repeat(10_000))
    expect(printed.split("\n").length).toBeLessThan(10_000)
  })

  it("play", async () => {
    const input = `${"board\n".repeat(10_000)}h8\n`
    expect(await cutShort("play gomoku --no-save", folderWith(), input)).not.toContain("plays h8")
  })

  it("replay", async () => {
    const cwd = folderWith()
    const moves = Array.from({ length: 1500 }, (_, i) => `r${Math.floor(i / 64)}c${i % 64}`).join(" ")
    gridrules(["play", "mnk", "--size", "64x64", "--line", "64", "--moves", moves, "--db", "games.db"], { cwd })
    expect(await cutShort("replay", cwd)).not.toContain("The game is unfinished")
  })
})

it("stops a simulation whose workers are still loading the game", async () => {
  const files = {
    "game.ts": `import { isMainThread } from "node:worker_threads"
      export { gomoku as default } from "gridrules/games"
      if (isMainThread) console.log("loaded")
      else await new Promise(() => setInterval(() => {}, 1000))`,
  }
  const { answers } = await interrupted(["simulate", "game.ts", "--workers", "2"], files, "stderr")
  expect(answers).toHaveLength(1)
})
