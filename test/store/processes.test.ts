// The store under real processes, which race, are killed, and meet disks that refuse them.
import { describe, expect, it } from "@effect/vitest"
import { spawnSync } from "node:child_process"
import { once } from "node:events"
import { chmodSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { BIN, folderWith, gridrules, gridrulesJson, startGridrules } from "../cli/gridrules.js"
import { X_WINS } from "./records.js"

const lines = (moves: string) => `${moves.replaceAll(" ", "\n")}\n`

const awaitOutput = async (child: ReturnType<typeof startGridrules>, wanted: string) => {
  let seen = ""
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    seen += String(chunk)
    if (seen.includes(wanted)) return
  }
  throw new Error(`It ended without printing ${wanted}: ${seen}`)
}

describe("real processes", () => {
  it("eight that write to one new file lose nothing", async () => {
    const db = join(folderWith(), "new", "games.db")
    const writers = Array.from({ length: 8 }, async (_, i) => {
      const child = startGridrules(["play", "tic-tac-toe", "--players", `P${i},Bob`, "--rounds", "10", "--db", db])
      let errors = ""
      child.stderr.on("data", (chunk) => (errors += String(chunk)))
      child.stdout.resume()
      child.stdin.end(lines(X_WINS).repeat(10))
      await once(child, "close")
      return [child.exitCode, errors]
    })
    expect(await Promise.all(writers)).toEqual(Array(8).fill([0, ""]))
    expect(gridrulesJson(["history", "--db", db])).toMatchObject(Array(80).fill({ status: "won", moves: 5 }))
    expect(gridrulesJson(["players", "--db", db])).toMatchObject([
      { name: "Bob", played: 80, won: 40 },
      ...Array.from({ length: 8 }, (_, i) => ({ name: `P${i}`, played: 10, won: 5 })),
    ])
  })

  it.each(["SIGKILL", "SIGINT"] as const)("a game ended by %s resumes at its last accepted move", async (signal) => {
    const env = { GRIDRULES_DB: join(folderWith(), "games.db") }
    const child = startGridrules(["play", "tic-tac-toe", "--players", "Ann,Bob"], { env })
    child.stdin.write(lines("a1 a2 b1"))
    await awaitOutput(child, "3. Ann (X) plays b1")
    child.kill(signal)
    await once(child, "exit")
    expect(gridrulesJson(["resume"], { env, stdin: lines("b2 c1") })).toMatchObject({
      board: ["XXX", "OO.", "..."],
      winner: "X",
    })
  })

  /** Runs the command line after a shell command, with no way round the permissions of files. */
  const restricted = (prelude: string, args: Array<string>, input = "") => {
    const asRoot = process.getuid?.() === 0
    const wrapper = asRoot ? "setpriv --bounding-set=-dac_override,-dac_read_search" : ""
    const words = ["-c", `${prelude}; exec ${wrapper} "$@"`, "sh", process.execPath, BIN, ...args]
    return spawnSync("sh", words, { input, encoding: "utf8" })
  }

  it.skipIf(process.platform === "win32")("on a full disk the player is told once, and the game goes on", () => {
    const db = join(folderWith(), "games.db")
    const args = ["play", "tic-tac-toe", "--rounds", "3", "--db", db]
    const { status, stdout, stderr } = restricted("ulimit -f 200", args, lines(X_WINS).repeat(3))
    expect([status, stderr.match(/disk is full.*The game goes on/g)?.length]).toEqual([0, 1])
    expect(stdout).toMatch(/After 3 rounds[^]*not stored.*a1 a2 b1 b2 c1/)
    expect(gridrules(["replay", "--db", db]).status).toBe(0)
  })

  it.skipIf(process.platform === "win32")("in a read-only folder games are read, and played without storing", () => {
    const fixture = readFileSync(new URL("fixtures/version-1.db", import.meta.url))
    const folder = folderWith({ "games.db": fixture })
    chmodSync(folder, 0o555)
    try {
      expect(restricted(":", ["players", "--db", join(folder, "games.db")]).stdout).toContain("Zoë")
      for (const name of ["games.db", "new.db"]) {
        const played = restricted(":", ["play", "tic-tac-toe", "--db", join(folder, name)], lines(X_WINS))
        expect([played.status, played.stderr]).toEqual([0, expect.stringMatching(/read-only.*The game goes on/)])
        expect(played.stdout).toContain("X wins.")
      }
      expect(readFileSync(join(folder, "games.db")).equals(fixture)).toBe(true)
    } finally {
      chmodSync(folder, 0o755)
    }
  })
})
