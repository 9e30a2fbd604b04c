import { games } from "gridrules/games"
import { describe, expect, it } from "vitest"
import manifest from "../../package.json" with { type: "json" }
import { gridrules, gridrulesJson } from "./gridrules.js"

describe("flags", () => {
  it("may stand before the game, and be written with =", () => {
    const args = ["run", "--size=1x3", "--set=line=2", "--events", "mnk", "--moves", "a1 c1 b1"]
    expect(gridrulesJson(args)).toMatchObject({ board: ["XXO"], winner: "X" })
  })

  it("take values that start with a dash", () => {
    expect(gridrulesJson(["run", "tic-tac-toe", "--board", "---/-X-/---"])).toMatchObject({ turn: "O" })
  })

  it("read a setting as the type that the game declares", () => {
    const args = ["run", "match3", "--set", "name=12", "--set", "refill=no", "--set", "moves=7", "--set", "size=4x4"]
    expect(gridrulesJson([...args, "--set", 'goals=[{"score": 50}]'])).toMatchObject({ movesLeft: 7 })
  })

  it.each([
    ["run mnk --jsno", 'no flag "--jsno". Did you mean "--json"?'],
    ["run mnk --events 1", '"1" was not expected'],
    ["run mnk --moves a1 b2", '"b2" was not expected. A value with spaces needs quotes.'],
    ["run mnk --moves", "--moves needs a value"],
    ["run mnk --moves a1 --moves b2", "--moves is given twice"],
    ["run mnk --seed -1", '--seed takes a whole number from 0 to 2^53 - 1, not "-1".'],
    ["run mnk --set line", "--set takes name=value"],
    ["run mnk --line many", "a whole number from 1 to 128"],
    ["run mnk --board . --board-file x", "not both"],
    ["run mnk --board-file - --each -", "Only one flag can read standard input"],
    ["run mnk --level a --level b", "Only simulate, tune, serve and build take several"],
    ["run", "run needs GAME"],
    ["rnu", 'Did you mean "run"?'],
    ["reversi", 'Did you mean "play reversi"?'],
  ])("%s is refused: %s", (line, message) => {
    const { status, stdout, stderr } = gridrules([...line.split(" "), "--json"])
    expect(stderr).toContain(message)
    expect(JSON.parse(stdout)).toEqual({ error: { _tag: "InvalidOption", message: stderr.trimEnd() } })
    expect(status).toBe(1)
  })

  it("are not echoed to the terminal as control codes", () => {
    expect(gridrules(["run", "mnk", "--board-file", "\x1b[2J"]).stderr).toBe(
      "Cannot read \\u001b[2J: there is no such file.\n",
    )
  })

  it("refuse more than 8 MB on standard input", () => {
    expect(gridrules(["run", "mnk", "--moves-file", "-"], { stdin: " ".repeat(9e6) }).stderr).toContain(
      "larger than 8 MB",
    )
  })
})

describe("the program", () => {
  it("prints plain help when it has no command and no terminal", () => {
    const { status, stdout } = gridrules([])
    expect(status).toBe(0)
    expect(stdout).toMatch(/^ {2}run GAME +Make some moves/m)
    expect(stdout).not.toContain("\x1b")
  })

  it("describes a command's flags", () => {
    expect(gridrules(["run", "mnk", "--help"]).stdout).toMatch(/^ {2}--size RxC +Rows x columns/m)
  })

  it("prints its version", () => {
    expect(gridrules(["--version"]).stdout).toBe(`${manifest.version}\n`)
  })

  it("runs when V8 rejects the code cache, as it does under other flags", () => {
    const env = { NODE_OPTIONS: "--max-old-space-size=321" }
    expect(gridrulesJson(["run", "tic-tac-toe", "--moves", "b2"], { env })).toMatchObject({ turn: "O" })
  })

  it("lists each game on a line, with its options", () => {
    const lines = gridrules(["list"]).stdout.trimEnd().split("\n")
    expect(lines.map((line) => line.split(" ")[0])).toEqual(games.map(({ name }) => name))
    expect(lines.find((line) => line.startsWith("mnk"))).toContain("line=4")
    expect(gridrulesJson(["list"])).toMatchObject(games.map(({ name }) => ({ name })))
  })
})
