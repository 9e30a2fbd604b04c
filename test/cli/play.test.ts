import { describe, expect, it } from "@effect/vitest"
import { Effect } from "effect"
import { Bot, Game, Move } from "gridrules"
import { candyArcade } from "gridrules/games"
import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { onTestFinished } from "vitest"
import { BIN, folderWith, gridrules, gridrulesJson, startGridrules } from "./gridrules.js"

const play = (args: string, ...typed: Array<string>) =>
  gridrules(["play", ...args.split(" "), "--no-save"], { stdin: typed.join("\n") })
const playJson = (args: string, stdin: string | Buffer = "") =>
  gridrulesJson(["play", ...args.split(" "), "--no-save"], { stdin })

describe("play, from a pipe", () => {
  it("explains a mistake, asks again, and marks the winning line", () => {
    const { status, stdout, stderr } = play("tic-tac-toe", "a1", "a1", "z9", "what", "undo", "a2", "b1", "b2", "c1")
    expect([status, stderr]).toEqual([0, ""])
    expect(stdout).toMatch(/a1 is taken[^]*off the 3x3 board[^]*is not a move[^]*no taking back[^]*1 \[X\]\[X\]\[X\]/)
    expect(stdout).toMatch(/X wins\.\n$/)
  })

  it("gives the first of --players X unless a mark is chosen, and lets the next player start each round", () => {
    const twice = "a1\na2\nb1\nb2\nc1\n".repeat(2)
    expect(playJson("tic-tac-toe --players Ann,Bob --rounds 2", twice)).toMatchObject({
      winner: "O",
      tally: [
        { name: "Ann", mark: "X", won: 1 },
        { name: "Bob", mark: "O", won: 1 },
      ],
    })
    expect(playJson("tic-tac-toe --players Ann=O,Bob --first ann")).toMatchObject({
      players: ["Bob", "Ann"],
      turn: "O",
    })
  })

  it("reads moves as editors save them, and stops at quit", () => {
    const text = "\ufeff// my game\r\n1. B2\r\n\r\n“a1”,\r\nquit\r\nc3\r\n"
    for (const stdin of [text, Buffer.from(text, "utf16le")]) {
      expect(playJson("tic-tac-toe", stdin)).toMatchObject({ moves: ["b2", "a1"] })
    }
  })

  it("takes a forced pass whether or not it is written", () => {
    for (const stdin of ["c1\npass\nc3\n", "c1\nPA\nc3\n", "c1\nc3\n"]) {
      expect(playJson("reversi --board XO../..../XO../....", stdin)).toMatchObject({ moves: ["c1", "pass", "c3"] })
    }
  })

  it("hints at the legal moves, their values and a best one, also for one cell", () => {
    const { stdout } = play("tic-tac-toe --board XX./OO./...", "hint", "hint c2", "hint a1")
    expect(stdout).toMatch(
      /Legal moves: c1 c2 a3 b3 c3\n {2}wins in 1: c1\n {2}draws: c2\n {2}loses in 2: a3 b3 c3\nTry c1/,
    )
    expect(stdout).toMatch(/Moves of c2: c2\n {2}draws: c2\na1 has no legal move/)
  })

  it("shows each step of a cascade, and the score", () => {
    expect(play("candy --board ..#../o*o../*o*##", "b2 b3").stdout).toMatch(
      /2 \[o\]\[o\]\[o\][^]*Step 1: 6 cleared[^]*3 {2}\. {2}\. \[#\]\[#\]\[#\]\nStep 2: 3 cleared[^]*Score: 9/,
    )
  })

  it("lets neither a hint nor an undo change what chance brings", () => {
    const { board } = gridrulesJson(["run", "2048", "--seed", "1", "--moves", "left up"]) as { board: unknown }
    expect(playJson("2048 --seed 1", "left\ndown\nundo\nhint\nup\n")).toMatchObject({ board, moves: ["left", "up"] })
  })

  it("takes back a move against a bot, with the reply, unless moves are final", () => {
    const against = "--players Ann,bot:random --seed 1"
    const { stdout } = play(`connect-four ${against}`, "d", "undo")
    expect(stdout).toMatch(/hint, undo,[^]*[a-g] is taken back\.\nd is taken back\./)
    expect(playJson(`connect-four ${against}`, "d\nundo\nc\n")).toMatchObject({ moves: ["c", expect.any(String)] })
    expect(play(`tic-tac-toe ${against}`, "b2", "undo").stdout).toMatch(/hint, help[^]*a move is final/)
  })

  it.live("lets bots play the very game that their seed gives", () =>
    Effect.gen(function* () {
      const moves: Array<string> = []
      for (let state = Game.unsafeStart(candyArcade, { seed: 5 }); state.status === "playing";) {
        const { move } = yield* Bot.choose(state, { name: "greedy" }, { seed: 5, ply: moves.length })
        moves.push(Move.toText(move))
        state = yield* Game.play(state, move)
      }
      expect(playJson("candy-arcade --players bot:greedy --seed 5")).toMatchObject({ moves })
    }),
  )

  it.each([
    ["tic-tac-toe --players Ann", "InvalidPlayers"],
    ["tic-tac-toe --players Ann,bot:clever", "InvalidOption"],
    ["tic-tac-toe --first Z", "InvalidOption"],
  ])("refuses %s", (args, _tag) => {
    expect(playJson(args)).toMatchObject({ error: { _tag } })
  })

  it("keeps control characters in a name off the terminal", () => {
    const { stdout } = play("tic-tac-toe --rounds 2 --players \x1b[2JAnn,Bob", "a1", "a2", "b1", "b2", "c1")
    expect(stdout).toContain("\\u001b[2JAnn (X) has won most")
    expect(stdout).not.toContain("\x1b")
  })

  it("shows every symbol under help", () => {
    expect(play("tic-tac-toe", "help").stdout).toContain("Symbols: . empty, X, O\n")
  })

  it("makes no file with --no-save", () => {
    const db = join(folderWith(), "games.db")
    expect([play(`tic-tac-toe --db ${db}`, "b2").status, existsSync(db)]).toEqual([0, false])
  })

  it("ends with the game although its input stays open", async () => {
    const child = startGridrules(["play", "candy", "--board", "o*o/*o*", "--no-save"])
    child.stdin.write("b1-b2\n")
    expect(await once(child, "exit")).toEqual([0, null])
  })
})

// util-linux's `script` gives a program a terminal.
const hasScript = spawnSync("script", ["-qec", "true", "/dev/null"]).status === 0

describe.skipIf(!hasScript)("on a terminal", () => {
  /** Waits for each text in turn, and answers it with some keys. */
  const converse = async (args: string, db: string, ...turns: Array<[awaited: string, keys: string]>) => {
    const command = `stty rows 40 columns 100; exec '${process.execPath}' '${BIN}' ${args}`
    const env = { ...process.env, TERM: "xterm", NO_COLOR: "1", SHELL: "/bin/sh", GRIDRULES_DB: db }
    const child = spawn("script", ["-qec", command, "/dev/null"], { env })
    onTestFinished(() => void child.kill("SIGKILL"))
    let [screen, read] = ["", 0]
    child.stdout.on("data", (chunk) => {
      screen += String(chunk)
      while (turns.length > 0 && screen.includes(turns[0][0], read)) {
        const [[awaited, keys]] = turns.splice(0, 1)
        read = screen.indexOf(awaited, read) + awaited.length
        child.stdin.write(keys)
      }
    })
    await once(child, "close")
    expect(turns).toEqual([])
    return { screen, status: child.exitCode }
  }
  const newDb = () => join(folderWith(), "games.db")

  it("the menu leads to a game, which asks for names and size, and offers another round", async () => {
    const db = newDb()
    const { screen, status } = await converse(
      "",
      db,
      ["Which game?", "1\r"],
      ["Who takes X?", "Ann\r"],
      ["Who takes O?", "Bob\r"],
      ["Which size", "2x2\r"],
      ["from 3 to 8", "4\r"],
      ["Ann (X)> ", "a1\ra2\rb1\rb2\rc1\r"],
      ["Another round?", "y\r"],
      ["Bob (O)> ", "\x04"],
    )
    expect(status).toBe(0)
    expect(screen).toMatch(/Start here\s+1 +tic-tac-toe .*\s+2 +candy .*\s+3 +match3 .*\s+Lines\s+4 +mnk /)
    expect(screen).toMatch(/tic-tac-toe, 4x4[^]*Ann \(X\) has won most[^]*round 2 of 2[^]*gridrules resume \S+-2/)
  })

  it("named players are asked who takes X, and Ctrl-C leaves the game stored", async () => {
    const db = newDb()
    const args = "play tic-tac-toe --players Ann,Bob --size 3x3"
    const { screen, status } = await converse(args, db, ["X: Ann or Bob?", "b\rb2\r"], ["Ann (O)> ", "\x03"])
    expect([status, screen]).toEqual([130, expect.stringContaining("gridrules resume")])
    expect(gridrulesJson(["history", "--db", db])).toMatchObject([{ players: ["Bob", "Ann"], moves: 1 }])
  })

  it("says so when a board is wider than the terminal", async () => {
    const shown = async (size: string) => (await converse(`run gomoku --size ${size}`, newDb())).screen
    expect(await shown("5x40")).toContain("// Rows wrap: the board needs 161 columns, and the terminal has 100.")
    expect(await shown("5x15")).not.toContain("wrap")
  })

  it("arrow keys slide tiles, and step a replay back and forth", async () => {
    const [db, left, right, down] = [newDb(), "\x1b[D", "\x1b[C", "\x1b[B"]
    await converse("play 2048 --size 4x4 --seed 1", db, ["> ", `${left}${down}quit\r`])
    const { screen } = await converse("replay", db, ["0/2", right + right], ["2/2", left], ["1/2", "q"])
    expect(screen).toMatch(/1\. left[^]*2\. down[^]*1\. left/)
  })
})
