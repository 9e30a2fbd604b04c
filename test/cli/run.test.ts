import { once } from "node:events"
import { describe, expect, it } from "vitest"
import { folderWith, gridrules, gridrulesJson, startGridrules } from "./gridrules.js"

const CASES: ReadonlyArray<readonly [name: string, args: ReadonlyArray<string>, expected: object, stdin?: string]> = [
  [
    "the centre opening",
    ["tic-tac-toe", "--moves", "b2"],
    { board: ["...", ".X.", "..."], status: "playing", turn: "O" },
  ],
  ["O may start", ["tic-tac-toe", "--first", "O", "--moves", "B2, r0c0"], { board: ["X..", ".O.", "..."], turn: "O" }],
  [
    "a line made by the last move is a win",
    ["tic-tac-toe", "--board", "XOX/OXO/OX.", "--moves", "c3"],
    { status: "won", winner: "X" },
  ],
  [
    "a full board with no line is a draw",
    ["tic-tac-toe", "--moves", "1. a1 b2 2. c3 b1 3. b3 a3 4. c1 c2 5. a2"],
    { status: "draw", winner: null, legalMoves: [] },
  ],
  [
    "no line wraps round the edge",
    ["tic-tac-toe", "--size", "4x5", "--moves", "d1 a4 e1 c4 a2"],
    { status: "playing" },
  ],
  ["a filled cell", ["tic-tac-toe", "--moves", "b2 b2"], { error: { _tag: "CellOccupied" } }],
  ["a cell off the board", ["tic-tac-toe", "--moves", "d1"], { error: { _tag: "OutOfBounds" } }],
  ["a move after the end", ["tic-tac-toe", "--moves", "a1 a2 b1 b2 c1 c2"], { error: { _tag: "GameOver" } }],
  ["text that is no move", ["tic-tac-toe", "--moves", "hello"], { error: { _tag: "InvalidMove" } }],
  ["too small", ["tic-tac-toe", "--size", "2x3"], { error: { _tag: "InvalidSize" } }],
  ["too large", ["tic-tac-toe", "--size", "9x9"], { error: { _tag: "InvalidSize" } }],
  ["both have a line", ["tic-tac-toe", "--board", "XXX/OOO/..."], { error: { _tag: "InvalidBoard" } }],
  ["a misspelt game", ["tictactoo"], { error: { _tag: "UnknownGame" } }],
  ["an option that the game lacks", ["tic-tac-toe", "--set", "gravity=up"], { error: { _tag: "InvalidOption" } }],
  [
    "an L counts five candies",
    ["candy", "--board", "o*#@/o#@*/*oo#/o@*@", "--moves", "a4-a3"],
    { score: 5, board: ["...@", ".*#*", ".#@#", "*@*@"] },
  ],
  [
    "a match in the last cells",
    ["candy", "--board", "*#@*/#@*#/@*o@/#o*o", "--moves", "c3-c4"],
    { score: 3, board: ["*...", "##@*", "@@*#", "#**@"] },
  ],
  ["no match is made in mid-fall", ["candy", "--board", "#*@/o##/o@*/*o@", "--moves", "a4-b4"], { score: 3 }],
  ["a fall makes a second match", ["candy", "--board", "#*@/o@*/o*@/#o#", "--moves", "a4-b4"], { score: 6 }],
  ["a board with no swap", ["candy", "--board", "o*#@/*#@o/#@o*/@o*#"], { status: "ended", legalMoves: [] }],
  ["an emptied board is won", ["candy", "--board", "o*o/*o*", "--moves", "b1-b2"], { status: "won", score: 6 }],
  [
    "specials match their own kind",
    ["candy", "--board", "x*X/#x@", "--moves", "b1-b2"],
    { score: 3, board: ["...", "#*@"] },
  ],
  ["cells apart", ["candy", "--board", "oo*#o/#@o@*", "--moves", "c1-e1"], { error: { _tag: "NotAdjacent" } }],
  [
    "a swap that makes nothing",
    ["candy", "--board", "oo*#o/#@o@*", "--moves", "d1-e1"],
    { error: { _tag: "NoMatch" } },
  ],
  ["a short row", ["candy", "--board", "o*#/o*/o*#"], { error: { _tag: "InvalidBoard" } }],
  [
    "a board as a spreadsheet saves it",
    ["candy", "--board-file", "-"],
    { board: ["o*o", "*o*"] },
    "\ufeff// mine\r\nO;*;o\r\n\r\n*;o;*\r\n",
  ],
]

const lines = (...all: ReadonlyArray<string>) => all.map((line) => `${line}\n`).join("")

describe("run --json", () => {
  it.each(CASES.map(([name, args, expected, stdin = ""]) => ({ name, args, expected, stdin })))(
    "$name",
    ({ args, expected, stdin }) => {
      const { status, stdout, stderr } = gridrules(["run", ...args, "--json"], { stdin })
      expect(JSON.parse(stdout)).toMatchObject(expected)
      expect(status).toBe("error" in expected ? 1 : 0)
      expect(stderr).toMatch("error" in expected ? /^.+\n$/ : /^$/)
    },
  )

  it("lists each move's events, with cells by name", () => {
    expect(gridrulesJson(["run", "connect-four", "--moves", "4", "--events"])).toMatchObject({
      events: [
        [
          { _tag: "Placed", at: "d1", cell: "X" },
          { _tag: "Fell", from: "d1", to: "d6" },
        ],
      ],
    })
  })

  it("gives each player's score", () => {
    expect(gridrulesJson(["run", "reversi", "--moves", "f5"])).toMatchObject({ score: { X: 4, O: 1 } })
  })

  it("shows a drawn seed, which deals the same game again", () => {
    const drawn = gridrulesJson(["run", "candy"]) as { seed: number }
    expect(gridrulesJson(["run", "candy", "--seed", String(drawn.seed)])).toEqual(drawn)
  })
})

describe("run", () => {
  const level = JSON.stringify({
    board: ["o * o", "# o @"],
    jelly: ["012", "000"],
    moves: 5,
    goals: [{ clear: "jelly" }],
  })

  it("draws coordinates and marks the winning line, with no seed where none matters", () => {
    expect(gridrules(["run", "tic-tac-toe", "--moves", "a1 a2 b2 a3 c3"]).stdout).toBe(
      lines("   a  b  c", "1 [X] .  .", "2  O [X] .", "3  O  . [X]", "// X wins"),
    )
  })

  it("shows underlays, counters, goals and the seed as comments", () => {
    const { stdout } = gridrules(["run", "match3", "--level", "-", "--seed", "4"], { stdin: level })
    expect(stdout).toMatch(/Jelly:\n\/\/ +012\n\/\/ +000\n.*Score: 0 +Moves left: 5\n.*Goals.* 3\n.*\n\/\/ Seed: 4\n/i)
  })

  it("in colour, writes an underlay out only where its tint cannot say all", () => {
    const drawn = (jelly: string) => {
      const stdin = JSON.stringify({ board: ["o * o", "2 o @"], jelly })
      return gridrules(["run", "match3", "--level", "-"], { stdin, env: { FORCE_COLOR: "1" } }).stdout
    }
    expect(drawn("010/000")).not.toContain("//   010")
    expect(drawn("010/100")).toContain("//   010")
  })

  it("uses colour when it is forced, unless NO_COLOR is set", () => {
    expect(gridrules(["run", "reversi"], { env: { FORCE_COLOR: "1" } }).stdout).toContain("\x1b[")
    expect(gridrules(["run", "reversi"], { env: { FORCE_COLOR: "1", NO_COLOR: "1" } }).stdout).not.toContain("\x1b")
  })

  it.each([
    ["a won game", ["gomoku", "--moves", "a1 a9 b1 b9 c1 c9 d1 d9 e1", "--events"]],
    ["wide cells", ["2048", "--board", "1024 2 . ./. . 16 ./. . . ./4 . . ."]],
    ["many columns", ["candy", "--size", "11x28"]],
    ["JSON", ["reversi", "--moves", "f5", "--json"]],
    ["JSON, within a long turn", ["examples/variants/connect6.ts", "--moves", "a1 b1", "--json"]],
    [
      "JSON, after a capture",
      ["examples/variants/pente.ts", "--moves", "j10 k10 a1 l10 m10 b5 a3 b7 a5 b9 a7 b11", "--json"],
    ],
    [
      "JSON, where a capture makes the counts mislead",
      ["examples/variants/pente.ts", "--moves", "j10 i10 k10 l10 a1", "--json"],
    ],
  ])("reads back what it prints, even in colour: %s", (_, [game, ...flags]) => {
    const stdin = gridrules(["run", game, "--seed", "1", ...flags], { env: { FORCE_COLOR: "1" } }).stdout
    const { board, turn } = gridrulesJson(["run", game, "--seed", "1", ...flags]) as Record<string, unknown>
    expect(gridrulesJson(["run", game, "--board-file", "-"], { stdin })).toMatchObject({ board, turn })
  })

  it("lets flags override a level file", () => {
    const cwd = folderWith({ "level.json": '{ "size": "3x9", "line": 2, "first": "O", "seed": 5 }' })
    const args = ["run", "mnk", "--level", "level.json", "--size", "1x4", "--moves", "a1 d1 b1"]
    expect(gridrulesJson(args, { cwd })).toMatchObject({ board: ["OO.X"], winner: "O", seed: 5 })
  })
})

describe("run --each", () => {
  const answers = (stdin: string | Buffer) => {
    const { status, stdout } = gridrules(["run", "tic-tac-toe", "--each", "-", "--json"], { stdin })
    return {
      status,
      all: stdout
        .trim()
        .split("\n")
        .map((line): unknown => JSON.parse(line)),
    }
  }

  it("answers in order, goes on after a refusal, and then fails", () => {
    const stdin = lines("b2", "", "b2 b2", '{"first": "O", "moves": ["a1"], "seed": 3}', '{"bord": ""}', "{")
    expect(answers(stdin)).toMatchObject({
      status: 1,
      all: [
        { board: ["...", ".X.", "..."] },
        { error: { _tag: "CellOccupied" }, line: 3 },
        { board: ["O..", "...", "..."], seed: 3 },
        { error: { _tag: "InvalidOption" } },
        { error: { _tag: "InvalidOption" } },
      ],
    })
  })

  it.each([
    ["UTF-16 with a title", Buffer.from('\ufeff// mine\r\n"a1";;\r\n;;\r\nb1\r\n', "utf16le")],
    ["UTF-16 with no BOM", Buffer.from("a1\nb1", "utf16le").swap16()],
    ["Latin-1 after a long stretch of ASCII", Buffer.from(`a1\n//${"x".repeat(70_000)}\n\x93b1\x94`, "latin1")],
    ["a JSON list on one line", '[{"moves": ["a1"]}, {"moves": "b1"}]\n'],
    ["a JSON list", '[\n  {"moves": "a1"},\n  {"moves": "b1"}\n]'],
  ])("reads %s", (_, stdin) => {
    expect(answers(stdin)).toMatchObject({
      status: 0,
      all: [{ board: ["X..", "...", "..."] }, { board: [".X.", "...", "..."] }],
    })
  })

  it("answers a line while the input is still open", async () => {
    const child = startGridrules(["run", "tic-tac-toe", "--each", "-", "--json"])
    child.stdin.write("b2\na")
    expect(String(await once(child.stdout, "data"))).toContain('["...",".X.","..."]')
    child.stdin.end("1")
    expect(String(await once(child.stdout, "data"))).toContain('["X..","...","..."]')
  })

  it("counts a line end that comes in two parts once", async () => {
    const child = startGridrules(["run", "tic-tac-toe", "--each", "-", "--json"])
    child.stdin.write("b2\r")
    await once(child.stdout, "data")
    child.stdin.end("\nz9\r\n")
    expect(String(await once(child.stdout, "data"))).toContain('"line":2')
  })

  it("ends quietly when its reader has had enough", async () => {
    const child = startGridrules(["run", "gomoku", "--each", "-"])
    const stderr = child.stderr.toArray()
    child.stdin.write("h8\n".repeat(5000))
    await once(child.stdout, "data")
    child.stdout.destroy()
    expect(await once(child, "close")).toEqual([0, null])
    expect(await stderr).toEqual([])
  })
})
