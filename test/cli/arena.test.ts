import { once } from "node:events"
import { existsSync, readFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { describe, expect, it, vi } from "vitest"
import type { GameRecord } from "gridrules"
import type { ArenaReport } from "gridrules/node"
import { folderWith, gridrules, gridrulesJson, startGridrules } from "./gridrules.js"

const words = (line: string) => line.split(" ")
const linesOf = (path: string) => readFileSync(path, "utf8").trim().split("\n")

/** A process that has ended may stay listed until it is reaped. */
const isRunning = (pid: string) => {
  try {
    process.kill(Number(pid), 0)
    return !existsSync("/proc") || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ")
  } catch {
    return false
  }
}

describe("arena", () => {
  it("plays each opening from both sides, saves the games, and is the same on any number of workers", () => {
    const cwd = folderWith()
    const line = "arena tic-tac-toe --players bot:random,bot:perfect:100,bot:random --games 5 --seed 1"
    const report = gridrulesJson(words(`${line} --workers 1 --out games.jsonl --db games.db`), { cwd }) as ArenaReport
    expect(gridrulesJson(words(`${line} --workers 2`))).toEqual({ ...report, seconds: expect.any(Number) as number })
    expect(report.standings.map(({ games }) => games)).toEqual([12, 12, 12])
    expect(report.pairs[1].players).toEqual(["bot:random", "bot:random #2"])

    const records = linesOf(join(cwd, "games.jsonl")).map((it) => JSON.parse(it) as GameRecord.GameRecord)
    const [one, other] = records
    expect(other.moves.slice(0, 2)).toEqual(one.moves.slice(0, 2))
    expect(other.players.map(({ name }) => name)).toEqual(one.players.map(({ name }) => name).reverse())
    expect(new Set(records.map(({ seed }) => seed)).size).toBe(3)
    const { name, wins, draws, losses } = report.standings[0]
    expect(gridrulesJson(words("players --db games.db --player bot:perfect:100"), { cwd })).toMatchObject([
      { name, won: wins, drawn: draws, lost: losses },
    ])
  })

  it.each([
    ["2048 --players bot:random,bot:greedy", "is for games of two players"],
    ["chess --players bot:easy", "from 2 to 32 bots"],
    ["chess --players bot:easy,./bot.py", "is no bot"],
    ["chess --players bot:easy,bot:hard --out notes.txt", "ends in .pgn or .jsonl"],
  ])("refuses %s", (line, message) => {
    const { status, stderr } = gridrules(words(`arena ${line}`), { cwd: folderWith() })
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)])
  })
})

describe("a bot's file", () => {
  it("loses only the games in which it loops or throws", () => {
    const bot = `import { existsSync, writeFileSync } from "node:fs"
      export default async ({ legalMoves, moves }) => {
        console.log("thinking")
        if (!existsSync("looped")) for (writeFileSync("looped", ""); ; );
        if (moves.length === 0) throw new Error("no idea")
        return legalMoves[0]
      }`
    const cwd = folderWith({ "my bot.ts": bot })
    const flags = words("--games 2 --opening 0 --workers 1 --out games.jsonl")
    const { stdout } = gridrules(["arena", "gomoku", "--players", "bot:random,./my bot.ts:0.01s", ...flags], { cwd })
    expect(stdout).toContain("./my bot.ts:0.01s forfeited 2 games. In the first: It ran out of time")
    expect(stdout).not.toContain("thinking")
    expect(linesOf(join(cwd, "games.jsonl"))[1]).toContain("It threw an error at my bot.ts:5: no idea.")
  })

  it("plays a series with a person, and no stored game runs it again", () => {
    const cwd = folderWith({ "bot.ts": `export default ({ moves }) => (moves.length === 0 ? "e4" : "e7-e4")` })
    const { stdout } = gridrules(words("play chess --players Ann,./bot.ts --rounds 2 --db g.db"), {
      cwd,
      stdin: "d4\n",
    })
    expect(stdout).toMatch(/bot:\.\/bot\.ts \(Black\) forfeits\. It played "e7-e4"\..*\nAnn \(White\) wins\./)
    expect(stdout).toContain("1. bot:./bot.ts (White) plays e2-e4")
    expect(gridrules(words("resume --db g.db"), { cwd }).stderr).toContain("a stored game cannot start")
  })

  it("is refused before any game if it exports no function", () => {
    const cwd = folderWith({ "bot.ts": "export const choose = () => 'a1'" })
    expect(gridrulesJson(words("simulate wild --players bot.ts --workers 1"), { cwd })).toEqual({
      error: {
        _tag: "InvalidBotFile",
        message: "bot.ts: it has no default export. End it with: export default choose",
      },
    })
  })

  it.each(["SIGINT", "SIGKILL"] as const)("leaves no engine running after %s, though it loops", async (signal) => {
    const bot = `import { spawn } from "node:child_process"
      import { writeFileSync } from "node:fs"
      const engine = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { stdio: "ignore" })
      export default () => { for (writeFileSync("pids", process.pid + "\\n" + engine.pid); ; ); }`
    const cwd = folderWith({ "bot.mjs": bot })
    const child = startGridrules(words("arena wild --players bot:random,bot.mjs:100s --workers 1"), { cwd })
    await vi.waitFor(() => expect(linesOf(join(cwd, "pids")).filter(isRunning)).toHaveLength(2), 60_000)
    child.kill(signal)
    expect(await once(child, "exit")).toEqual(signal === "SIGINT" ? [130, null] : [null, signal])
    await vi.waitFor(() => expect(linesOf(join(cwd, "pids")).filter(isRunning)).toEqual([]), 10_000)
  })
})

describe("the examples", () => {
  /** An engine that notes all that it hears, and answers by the first word. */
  const ask = (example: string, variable: string, answers: object, args: Array<string>) => {
    const engine = `import { appendFileSync } from "node:fs"
      import { createInterface } from "node:readline"
      const answers = ${JSON.stringify(answers)}
      for await (const line of createInterface({ input: process.stdin })) {
        appendFileSync("heard", line + "\\n")
        console.log(answers[line.split(" ")[0]] ?? answers.else)
      }`
    const cwd = folderWith({ "engine.mjs": engine })
    const env = { [variable]: `"${process.execPath}" engine.mjs`, UCI_ELO: "1500" }
    const answer = gridrulesJson(["hint", ...args, "--bot", `${resolve("examples/bots", example)}:0.5s`], { cwd, env })
    return { answer, heard: linesOf(join(cwd, "heard")) }
  }

  it("speak UCI", () => {
    const answers = { uci: "id name Mock\nuciok", isready: "readyok", go: "info depth 1\nbestmove h2h1n", else: "" }
    const fen = "4k3/P7/8/8/8/8/7p/R3K3 w Q - 0 1"
    const { answer, heard } = ask("uci.ts", "UCI_ENGINE", answers, [
      "chess",
      "--board",
      fen,
      "--moves",
      "O-O-O Ke7 a8=Q",
    ])
    expect(answer).toMatchObject({ notation: "h1=N", turn: "Black" })
    expect(heard).toContain("setoption name UCI_Elo value 1500")
    expect(heard.slice(-2)).toEqual([`position fen ${fen} moves e1c1 e8e7 a7a8q`, "go movetime 500"])
  })

  it("speak GTP", () => {
    const board = `X......../${Array(8).fill(".........").join("/")}`
    const args = ["go", "--board", board, "--first", "O", "--set", "komi=5.5", "--moves", "j1 pass"]
    const { answer, heard } = ask("gtp.ts", "GTP_ENGINE", { genmove: "= J9\n", else: "=\n" }, args)
    expect(answer).toMatchObject({ move: "j9", turn: "O" })
    expect(heard.slice(1).join()).toBe("boardsize 9,clear_board,komi 5.5,play B a9,play W j1,play B pass,genmove W")
  })
})

it("hint gives the strong bot's move, and refuses a finished game", () => {
  const hint = (moves: string) => gridrulesJson(["hint", "chess", "--moves", moves, "--seed", "1"])
  expect(hint("f3 e5 g4")).toEqual({
    move: "d8-h4",
    notation: "Qh4#",
    turn: "Black",
    exact: true,
    bot: "bot:strong",
    seed: 1,
  })
  expect(hint("f3 e5 g4 Qh4")).toMatchObject({ error: { _tag: "GameOver" } })
})
