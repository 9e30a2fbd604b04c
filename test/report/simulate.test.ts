import { spawnSync } from "node:child_process"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { parseHTML } from "linkedom"
import { describe, expect, it } from "vitest"
import { BIN, folderWith, gridrules, gridrulesJson } from "../cli/gridrules.js"

const pond = {
  name: "Pond",
  colors: 4,
  moves: 5,
  board: ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "_ ? 2 ? ?", "? ? ? ? ?"],
  jelly: ["00000", "01110", "01110", "00000", "00010"],
  goals: [{ clear: "jelly" }],
}

const withLevels = (levels: Record<string, object> = { "pond.json": pond }) => ({
  cwd: folderWith(Object.fromEntries(Object.entries(levels).map(([file, level]) => [file, JSON.stringify(level)]))),
})

const QUICK = ["--games", "60", "--seed", "1", "--workers", "1"]
const POND = ["simulate", "match3", "--level", "pond.json", ...QUICK]

interface LevelJson {
  winRate: number
  curve: Array<{ moves: number; rate: number }>
  target: { moves: number }
  typicalWin: { watch: string }
  typicalLoss: { watch: string }
}

describe("simulate", () => {
  it("counts the wins and draws of two players, and seats the first bot as the starter", () => {
    const args = ["simulate", "tic-tac-toe", "--first", "O", "--players", "bot:perfect,bot:random", ...QUICK]
    const json = gridrulesJson(args) as { games: number; wins: { X: number; O: number }; draws: number }
    expect([json.games, json.wins.X, json.wins.O + json.draws]).toEqual([60, 0, 60])
    expect(gridrules(args).stdout).toMatch(/X \(bot:random\) won +0: 0\.0% \(95% interval 0\.0% to 6\.0%\)/)
  })

  it("gives a solo game's win rate as a number, and its score", () => {
    const number = expect.any(Number) as unknown
    expect(gridrulesJson(["simulate", "candy", ...QUICK])).toMatchObject({
      moves: number,
      seconds: number,
      winRate: number,
      score: { mean: number, min: number, median: number, max: number },
    })
  })

  it("gives each bot of a solo game its own report, and the one that plays for the goals wins more", () => {
    const [random, greedy] = gridrulesJson(
      [...POND, "--players", "bot:random,bot:greedy"],
      withLevels(),
    ) as Array<LevelJson>
    expect(greedy.winRate).toBeGreaterThan(random.winRate)
  })

  it("names for --target the smallest budget that reaches it, and that budget does", () => {
    const folder = withLevels()
    const { curve, target, winRate } = gridrulesJson([...POND, "--target", "80%"], folder) as LevelJson
    expect(curve[4]).toMatchObject({ moves: 5, rate: winRate })
    expect(curve[target.moves - 2].rate).toBeLessThan(0.8)
    const again = gridrulesJson([...POND, "--set", `moves=${target.moves}`], folder) as LevelJson
    expect(again.winRate).toBe(curve[target.moves - 1].rate)
    expect(again.winRate).toBeGreaterThanOrEqual(0.8)
  })

  it.each(["pond.json", "-"])("prints commands that play a typical win and loss again, for the level %s", (level) => {
    const folder = { ...withLevels(), stdin: JSON.stringify(pond) }
    const args = ["simulate", "match3", "--level", level, "--set", "moves=4", "--players", "bot:greedy", ...QUICK]
    const { typicalWin, typicalLoss } = gridrulesJson(args, folder) as LevelJson
    const statuses = [typicalWin, typicalLoss].map(({ watch }) => {
      const line = `${watch.replace(/^gridrules/, '"$0" "$1"')} --no-save --json`
      return spawnSync("sh", ["-c", line, process.execPath, BIN], { cwd: folder.cwd, encoding: "utf8" }).stdout
    })
    expect(statuses[0]).toContain('"status":"won"')
    expect(statuses[1]).toContain('"status":"lost"')
  })

  it("writes a board that was piped from a sheet into those commands as plain rows", () => {
    const json = gridrulesJson(["simulate", "candy", "--board-file", "-", ...QUICK], {
      stdin: "o\t*\to\r\n*\to\t*\r\n",
    })
    expect((json as LevelJson).typicalWin.watch).toContain("--board 'o*o/*o*' ")
  })

  it("warns of a goal that is out of reach, and says that a target was not reached", () => {
    const level = { colors: 4, size: "5x5", moves: 2, goals: [{ collect: "~", count: 1 }] }
    const { stdout, stderr } = gridrules(
      [...POND, "--target", "0.4", "--play-on", "3"],
      withLevels({ "pond.json": level }),
    )
    expect(stderr).toMatch(/^Warning: pond.json: .*never drops/)
    expect(stdout).toMatch(/Budget for 40% +more than 5 moves/)
    expect(stdout).toContain("Bots are not people")
  })

  it("counts the games that hit the cascade limit or are cut off, and says how to see one", () => {
    const runaway = ["--size", "24x24", "--set", "colors=3", "--games", "1", "--seed", "1"]
    expect(gridrules(["simulate", "match3", ...runaway]).stdout).toMatch(
      /Cascade limit +1 game hit it.*\n +First to hit it +gridrules play match3 --size 24x24/,
    )
    expect(gridrules(["simulate", "2048", "--max-moves", "5", ...QUICK]).stdout).toMatch(
      /Cut off +60 games, at 5 moves/,
    )
  })

  it("seats the bots in that command as they sat, when the second mark starts", () => {
    const spin =
      'Rule.untilStable(Rule.step("spin", (view) => [Change.put(view.positions[0], view.cellAt(view.positions[0]) === "X" ? "O" : "X")]))'
    const cwd = folderWith({
      "spin.ts": `import { Change, Game, Rule } from "gridrules"
        import { ticTacToe } from "gridrules/games"
        export default Game.variant(ticTacToe, { name: "spin", add: [${spin}] })`,
    })
    const flags = ["--first", "O", "--players", "bot:random,bot:greedy", "--games", "1"]
    expect(gridrules(["simulate", "spin.ts", ...flags], { cwd }).stdout).toContain("--players bot:greedy,bot:random")
  })

  it("lists several levels as a table, and as CSV in which a name cannot be a formula", () => {
    const folder = withLevels({ "pond.json": pond, "b.json": { ...pond, name: ' =1+1, "x"', moves: 9 }, "c.json": {} })
    const args = [...POND, "b.json", "--level", "c.json"]
    expect(gridrules(args, folder).stdout).toMatch(
      /^Level +Bot +Moves +Won.*\nPond +bot:random +5 .*\nc +bot:random +20 /m,
    )
    const lines = gridrules([...args, "--csv"], folder).stdout.split("\n")
    expect(lines[0]).toMatch(
      /^level,file,bot,games,seed,budget,win_rate,.*,jellyLeft_on_loss,near_misses,lost_by_moves$/,
    )
    expect(lines[3]).toMatch(/^"'=1\+1, ""x""",b.json,bot:random,60,1,9,/)
  })

  it.each([
    [["--target", "40"], /such as 0.4 or 40%/],
    [["--set", "goals=[]", "--target", "0.4"], /needs a solo game with goals/],
    [["--players", "Ann"], /There is no bot "Ann"/],
    [["--csv", "--json"], /not both/],
    [["--report", "pond.json"], /ends in .html/],
    [["--report", "pond.json/a.html"], /Cannot write the report to pond.json\/a.html/],
    [["--level", "none.json"], /Cannot read none.json/],
  ])("refuses %j before it plays", (flags, message) => {
    const folder = withLevels()
    const { status, stdout, stderr } = gridrules(
      ["simulate", "match3", "--level", "pond.json", "--games", "2000000000", ...flags],
      folder,
    )
    expect([status === 0, readdirSync(folder.cwd)]).toEqual([false, ["pond.json"]])
    expect(stdout + stderr).toMatch(message)
  })
})

describe("--report", () => {
  const pageOf = (args: Array<string>, folder = withLevels()) => {
    gridrules([...args, "--report", "out/page.html"], folder)
    expect(existsSync(join(folder.cwd, "out/page.html"))).toBe(true)
    const html = readFileSync(join(folder.cwd, "out/page.html"), "utf8")
    const { document } = parseHTML(html)
    const texts = (selector: string) => Array.from(document.querySelectorAll(selector), (it) => it.textContent)
    return { html, texts }
  }

  it("draws a level, its curve, its scores and what was left, and loads nothing", () => {
    const { html, texts } = pageOf(POND)
    expect(texts("figure:has(svg) figcaption")).toEqual([
      "The start",
      "Win rate against the budget of moves",
      "Score",
      "Jelly left on a loss",
      "Blockers left on a loss",
    ])
    expect(texts(".board use").length).toBe(24)
    expect(texts(".note")[0]).toMatch(/^Bots are not people/)
    expect(html).not.toMatch(/<script|<link|src=|href="[^#]|NaN/)
  })

  it("keeps a level's name as text", () => {
    const name = "</text><img src=x>&amp;"
    const { texts } = pageOf([...POND, "pond.json"], withLevels({ "pond.json": { ...pond, name } }))
    expect(texts("img")).toEqual([])
    expect([texts("td")[0], texts("h2")[1]]).toEqual([name, `${name} pond.json`])
    expect(texts("svg text")).toContain(name)
  })

  it("writes the control characters of a level's name as their escapes", () => {
    const level = { ...pond, name: "a\u001b[2J\u202eb" }
    const { html, texts } = pageOf([...POND, "pond.json"], withLevels({ "pond.json": level }))
    expect(html).not.toMatch(/[\u001b\u202e]/)
    expect(texts("td")[0]).toBe("a\\u001b[2J\\u202eb")
  })

  it("gives the heat maps of all its levels one scale, with a legend", () => {
    const easy = {
      moves: 1,
      size: "5x5",
      jelly: ["10001", "00000", "00000", "00000", "10001"],
      goals: [{ clear: "jelly" }],
    }
    const deep = { ...easy, jelly: easy.jelly.map((row) => row.replaceAll("1", "2")) }
    const args = ["simulate", "match3", ...QUICK, "--players", "bot:random", "--level", "easy.json", "deep.json"]
    const { texts } = pageOf(args, withLevels({ "easy.json": easy, "deep.json": deep }))
    const steps = ["0", "0.5", "1", "1.5", "2"]
    expect(texts(".scale .key")).toEqual([...steps, ...steps])
  })

  it("draws the outcomes and lengths of a game of two players", () => {
    const { texts } = pageOf(["simulate", "connect-four", ...QUICK])
    expect(texts("figcaption")).toEqual(["The start", "Outcomes", "Moves in a game"])
  })

  it("copes with a level that is all holes", () => {
    const { html, texts } = pageOf(POND, withLevels({ "pond.json": { board: ["_ _", "_ _"], goals: [{ score: 1 }] } }))
    expect(texts(".warning")[0]).toMatch(/no legal move/)
    expect(html).not.toContain("NaN")
  })
})
