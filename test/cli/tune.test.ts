import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { folderWith, gridrules, gridrulesJson } from "./gridrules.js"

const levelText = (more = "") =>
  `\ufeff// Reds\r\n{\r\n\t${more}"size": "6x6",\r\n\t"moves": 3, // a guess\r\n\t"goals": [{ "collect": "red", "count": 15 }],\r\n}\r\n`
const TUNE = ["tune", "match3", "--players", "bot:random", "--seed", "1"]

interface Tuning {
  levels: Array<{
    target: number
    changes: Array<{ path: Array<string>; to: number }>
    stars: Array<number>
    warnings: Array<string>
  }>
  written: Array<string>
}

describe("tune", () => {
  it("shows its changes, and with --write makes just those, in the order of a folder", () => {
    const cwd = folderWith({ "ep/2-a.json": levelText(), "ep/10-b.json": levelText() })
    const args = [...TUNE, "--level", "ep", "--target", "85..25%"]
    const read = (name: string) => readFileSync(join(cwd, "ep", name), "utf8")
    expect(gridrules(args, { cwd }).stdout).toMatch(/2-a +85% .*3 to \d+\n10-b +25% .*\nNothing was written/)
    expect(read("2-a.json")).toBe(levelText())

    const { levels, written } = gridrulesJson([...args, "--write", "--workers", "2"], { cwd }) as Tuning
    const moves = levels.map(({ changes }) => changes[0].to)
    expect(moves[0]).toBeGreaterThan(moves[1])
    expect(written).toEqual([join("ep", "2-a.json"), join("ep", "10-b.json")])
    expect(["2-a.json", "10-b.json"].map(read)).toEqual(moves.map((it) => levelText().replace(": 3,", `: ${it},`)))
    expect(readdirSync(join(cwd, "ep"))).toHaveLength(2)
  })

  it("takes a level's own target, writes stars if asked, and keeps a link and a mode", () => {
    const cwd = folderWith({ "real.json": levelText('"version": 2, "target": 0.6, '), "old.json": levelText() })
    chmodSync(join(cwd, "real.json"), 0o640)
    symlinkSync("real.json", join(cwd, "link.json"))
    const [own] = (gridrulesJson([...TUNE, "--level", "link.json", "--stars", "--write"], { cwd }) as Tuning).levels
    expect([own.target, own.stars.length]).toEqual([0.6, 3])
    expect(readFileSync(join(cwd, "real.json"), "utf8")).toContain(`"stars": [${own.stars.join(", ")}]`)
    expect([lstatSync(join(cwd, "link.json")).isSymbolicLink(), statSync(join(cwd, "real.json")).mode & 0o777]).toEqual(
      [true, 0o640],
    )

    gridrules([...TUNE, "--level", "old.json", "--target", "0.5", "--stars", "--write"], { cwd })
    expect(gridrules(["run", "match3", "--level", "old.json"], { cwd }).status).toBe(0)
    expect(readFileSync(join(cwd, "old.json"), "utf8")).toContain('"version": 2')
  })

  it("warns, with the status 0, of a target out of reach and of a level that is easier than an earlier one", () => {
    const cwd = folderWith({ "a.json": levelText(), "b.json": '{ "size": "6x6", "goals": [{ "score": 10 }] }' })
    const { status, stderr } = gridrules([...TUNE, "--level", "a.json", "b.json", "--target", "40%"], { cwd })
    expect(status).toBe(0)
    expect(stderr).toMatch(/b\.json: 40% cannot be reached.*\nWarning: b\.json: It is easier than a: 100%/)
  })

  it.each([
    ["", "needs a level"],
    ["--level a.json", 'a.json: The level has no "target"'],
    ["--level a.json a.json --target 0.5", "given twice"],
    ["--level a.json --target 40", "win rate above 0 and up to 1"],
    ["--level a.json plain.json --target 0.5", "plain.json: Only a solo game with goals"],
    ["--level - --target 0.5 --write", "not standard input"],
  ])("refuses %j before any game", (flags, message) => {
    const cwd = folderWith({ "a.json": levelText(), "plain.json": "{}" })
    const { status, stderr } = gridrules([...TUNE, ...flags.split(" ").filter(Boolean)], { cwd })
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)])
  })
})

describe("simulate", () => {
  const SIMULATE = ["simulate", "match3", "--games", "300", "--seed", "1"]
  const version = (moves: number) =>
    JSON.stringify({ name: "Reds", size: "6x6", moves, goals: [{ collect: "o", count: 15 }] })

  it("names the files of two versions of a level, and pairs their games on any number of workers", () => {
    const cwd = folderWith({ "old.json": version(10), "new.json": version(12) })
    const args = [...SIMULATE, "--level", "old.json", "new.json"]
    const [one, two] = ["1", "2"].map((workers) => gridrules([...args, "--workers", workers], { cwd }).stdout)
    expect(one).toMatch(
      /^old\.json .*\nnew\.json [^]*new\.json against old\.json, bot:random: \+\d+\.\d points .* It is easier/m,
    )
    expect(two).toBe(one)
    const [before, after] = gridrulesJson(args, { cwd }) as Array<{ winRate: number; difference?: { rate: number } }>
    expect(after.difference?.rate).toBeCloseTo(after.winRate - before.winRate)
  })

  it("measures one deal with --fixed-deal", () => {
    const cwd = folderWith({ "a.json": version(1) })
    const scores = (...flags: Array<string>) =>
      (gridrulesJson([...SIMULATE, "--level", "a.json", ...flags], { cwd }) as { score: { histogram: Array<unknown> } })
        .score.histogram.length
    expect(scores("--fixed-deal")).toBeLessThan(scores() / 2)
  })
})
