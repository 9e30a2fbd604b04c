// The store under real processes, which race, are killed, and meet disks that refuse them.
import { describe, expect, it } from "@effect/vitest"
import { spawnSync } from "node:child_process"
import { once } from "node:events"
import { chmodSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { BIN, folderWith, gridrules, gridrulesJson, startGridrules } from "../cli/gridrules.js"
import { locked } from "./otherProgram.js"
import { X_WINS } from "./records.js"
import { fileIn } from "../releases/fixtures.js"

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

  /** A game with one stored move, whose database another program has locked since. */
  const lockedOut = async () => {
    const env = { GRIDRULES_DB: join(folderWith(), "games.db") }
    const child = startGridrules(["play", "tic-tac-toe"], { env })
    let errors = ""
    child.stderr.on("data", (chunk) => (errors += String(chunk)))
    child.stdin.write(lines("a1"))
    await awaitOutput(child, "plays a1")
    const stored = () => gridrulesJson(["replay"], { env })
    return { child, stored, errors: () => errors, unlock: await locked(env.GRIDRULES_DB) }
  }

  it("a lock that outlasts the wait loses no move, and storing goes on once it is gone", async () => {
    const { child, stored, errors, unlock } = await lockedOut()
    child.stdin.write(lines("b1 c1 b2 a2 a3 b3"))
    await awaitOutput(child, "plays b3")
    await unlock()
    child.stdin.end(lines("c3"))
    await once(child.stdout.resume(), "close")
    expect(errors()).toMatch(/^[^\n]*keeps it locked[^\n]*\nStoring works again[^\n]*\n$/)
    expect(stored()).toMatchObject({ moves: "a1 b1 c1 b2 a2 a3 b3 c3".split(" ") })
  })

  it("Ctrl-C ends the wait for a lock, and the move that waited is not made", async () => {
    const { child, stored, errors } = await lockedOut()
    child.stdin.write(lines("b2"))
    await setTimeout(300)
    child.kill("SIGINT")
    await Promise.all([awaitOutput(child, "The game is stored"), once(child, "exit")])
    expect([child.exitCode, errors()]).toEqual([130, ""])
    expect(stored()).toMatchObject({ moves: ["a1"] })
  })

  it.runIf(process.platform === "linux")("a relative XDG_DATA_HOME is ignored", () => {
    const [cwd, home] = [folderWith(), folderWith()]
    gridrules(["play", "tic-tac-toe"], { cwd, env: { GRIDRULES_DB: "", HOME: home, XDG_DATA_HOME: "data" } })
    expect([readdirSync(cwd), readdirSync(join(home, ".local/share/gridrules"))]).toEqual([[], ["games.db"]])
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
    const fixture = fileIn("1.0", "games.db")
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
