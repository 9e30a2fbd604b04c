import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { Format, Game, GameRecord, State } from "gridrules"
import { connectFour, gomoku, mnk, reversi, ticTacToe, twentyFortyEight } from "gridrules/games"
import { describe, expect, it } from "vitest"
import { pictureOf, read } from "./reading.js"

const START = "---------------------------OX------XO---------------------------"
const ROWS = START.replaceAll("-", ".").match(/.{8}/g)?.join("/")
const boardOf = (game: Game.Game, board: string, setup: Game.Setup = {}) =>
  pictureOf(game, "", { setup: { ...setup, board } })

describe("a board on one line", () => {
  it("is the whole board where a game refuses a single row, or where the size says so", () => {
    expect(boardOf(ticTacToe, "X...O....")).toBe("X../.O./... X")
    expect(boardOf(ticTacToe, "X...O.....")).toContain("1x10")
    expect(boardOf(mnk, "X....O", { size: "2x3" })).toBe("X../..O X")
    expect(Game.unsafeStart(gomoku, { board: "X".padEnd(225, ".") }).board.size).toMatchObject({ rows: 15 })
  })

  it("stays a row in other games, with a warning if it is long enough to be their board", () => {
    const warned = (board: string, size?: string) => Game.warnings(Game.unsafeStart(mnk, { board, size })).join()
    expect(boardOf(mnk, "X".padEnd(16, "."))).toBe("X............... O")
    expect(warned("X".padEnd(16, "."))).toContain("one row of 16")
    expect([warned("X".padEnd(16, "."), "1x16"), warned("X.....")]).toEqual(["", ""])
  })
})

describe("Othello", () => {
  it.each([
    [START, "X"],
    [`${START} O`, "O"],
    [`${START}O`, "O"],
    [`${START.toLowerCase()} o;`, "O"],
    [`${START} O; C5:+0; D6:+0;`, "O"],
    [`${START.replaceAll("X", "*")} *`, "X"],
    [`% A test\r\n${START}\r\nWhite\r\n`, "O"],
    [`"${START}",O`, "O"],
    [`${ROWS} White to move`, "O"],
    [Array.from(START).join(" "), "X"],
    [`${Array.from(START).join(" ")} O`, "O"],
    [START.replaceAll("X", "*").replace(/.{8}/g, "$&\n"), "X"],
  ])("reads the position %j", (board, turn) => {
    expect(boardOf(reversi, board)).toBe(`${ROWS} ${turn}`)
  })

  it("refuses a line that has lost a cell, though its side would make up the number", () => {
    expect(boardOf(reversi, `${START.slice(1)} X`)).toContain("63 cells")
    expect(Game.warnings(Game.unsafeStart(reversi, { board: START.slice(1) })).join()).toContain("one row of 63")
  })

  it("does not take * for a disc where it marks the legal moves", () => {
    expect(boardOf(reversi, START.replace("-OX", "*OX"))).toContain('holds "*"')
  })

  it("follows the size, and keeps short rows as they were", () => {
    expect(boardOf(reversi, START, { size: "1x64" })).toBe(`${START.replaceAll("-", ".")} X`)
    expect(boardOf(reversi, "-----OX--XO----- O", { size: "4x4" })).toBe("..../.OX./.XO./.... O")
    expect(boardOf(reversi, "XO.")).toBe("XO. X")
  })

  it("leaves rows their own shape and their last cell", () => {
    const wide = START.replaceAll("-", ".").match(/.{16}/g)?.join("/") ?? ""
    expect(boardOf(reversi, wide)).toContain(wide)
    expect(boardOf(reversi, ". O X/. . X", { size: "2x3", first: "X" })).toBe(".OX/..X X")
  })

  it("stores the side to move, and reads each line of a file as a position", () => {
    const { record } = Either.getOrThrow(GameRecord.make(reversi, { board: `${START} O`, moves: "c5" }))
    expect(Either.getOrThrow(GameRecord.replay(record, reversi)).state.turn).toEqual(Option.some("X"))
    const file = `% Two\n${START} O;\n\n${START} X;\n`
    expect(Array.from(Format.readGames(reversi, file), (it) => Either.getOrThrow(it).state.turn)).toEqual(
      ["O", "X"].map(Option.some),
    )
    expect(boardOf(reversi, file)).toContain("line 4")
  })

  it.each([
    "d3 c3 b3 b2 f5 a3 a1 c1 PA e3",
    "d3 c3 b3 b2 f5 a3 a1 c1 -- e3",
    "D3C3B3B2F5A3A1C1PAE3",
    "d3c3b3b2f5a3a1c1--e3",
  ])("reads the pass in %s", (moves) =>
    expect(pictureOf(reversi, moves)).toBe(pictureOf(reversi, "d3 c3 b3 b2 f5 a3 a1 c1 pass e3")),
  )

  it("skips passes after the end, and refuses one that is not forced", () => {
    expect(read(reversi, "e6 f4 e3 f6 g5 d6 e7 f5 c5 -- -- --").state.status).toBe("won")
    expect(pictureOf(reversi, "f5 PA")).toContain("only when")
  })
})

describe("GGF", () => {
  const BO = `BO[8 ${START.replaceAll("X", "*").replace(/.{8}/g, "$& ")}*]`

  it("reads a server's record, with its names, its day and its result", () => {
    const file = `1 (;GM[Othello]PC[GGS/os]DT[2003.12.15_13:24:03.MST]PB[Ann]PW[Bob]TY[8]RE[-2.00:r]${BO}B[d3//0.01]W[C5/-1.5/1:02];)`
    expect(read(reversi, file)).toMatchObject({ names: { X: "Ann", O: "Bob" }, date: "2003-12-15", winner: "O" })
    expect(pictureOf(reversi, file)).toBe(pictureOf(reversi, "d3 c5"))
  })

  it("takes the size and the start from the record", () => {
    expect(pictureOf(reversi, "(;GM[Othello]TY[4r]BO[4 ---- -O*- -**- ---- O]W[d2];)")).toBe("..../.OOO/.XX./.... X")
    expect(read(reversi, "(;GM[Othello]TY[10]B[g6];)").state.board.size).toMatchObject({ rows: 10 })
  })

  it.each([
    ["(;GM[Amazons]TY[10];)", "GM[Amazons]"],
    ["(;GM[1]SZ[8];B[fe])", "GM[1]"],
    ["(;GM[Othello]TY[8a]B[f5];)", "fewest"],
    ["(;GM[Othello]TY[88]B[f5];)", "octagon"],
    ["(;GM[Othello]TY[8r20]B[f5];)", "random start"],
    ["(;GM[Othello]B[f5]B[d6];)", "turn of O"],
    ["(;GM[Othello]B[f5]W[d6]", "cut short"],
  ])("refuses %s", (file, why) => expect(pictureOf(reversi, file)).toContain(why))
})

describe("Gomocup's psq", () => {
  const FILE = "Piskvorky 6x5, 11:11, 0\r\n2,1,0\r\n6,5,1203\r\nONE.zip\r\n2nd.zip\r\n-1\r\n1,Freestyle\r\n"
  const BOARD = ".X..../....../....../....../.....O X"

  it("gives the columns before the rows, in its size and in its moves", () => {
    for (const comma of [",", ";", "\t", ", "]) expect(pictureOf(gomoku, FILE.replaceAll(",", comma))).toBe(BOARD)
  })

  it("reads each game of files that were joined", () => {
    expect(Array.from(Format.readGames(gomoku, FILE + FILE), Either.isRight)).toEqual([true, true])
  })

  it.each(["6,x,1203", "6,,1203", "six,5,1203", "6"])("does not take the broken move %s for the end", (line) => {
    expect(pictureOf(gomoku, FILE.replace("6,5,1203", line))).toContain("line 3")
    expect(pictureOf(gomoku, FILE.replace("6,5,1203", "a note\n6,5,1203"))).toContain("line 3")
  })

  it("follows the rules that the file names or needs", () => {
    expect(read(gomoku, FILE.replace("Freestyle", "Standard")).state.game.options).toEqual({ exact: true })
    expect(read(gomoku, FILE.replace("Freestyle", "Renju")).warnings.join()).toContain("renju")
    const six = [1, 2, 3, 5, 6, 4].map((x, i) => `${x},1,0\n${2 * i + 1},9,0`).join("\n")
    expect(read(gomoku, `Piskvorky 15x15\n${six}`).warnings.join()).toContain("exact=true")
  })

  it("must be named where it has no first line, since other files count from 0", () => {
    expect(pictureOf(gomoku, "8,8,0")).toContain("not a move")
    expect(pictureOf(gomoku, "8,8,0", { format: "psq" })).toBe(pictureOf(gomoku, "h8"))
  })
})

describe("Connect Four", () => {
  it.each([
    "0000/0000/0120",
    "..../..../.12.",
    "[[0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 2, 0]]",
    "0;0;0;0\n0;0;0;0\n0;1;2;0",
  ])("reads the board %j", (board) => expect(boardOf(connectFour, board)).toBe("..../..../.XO. X"))

  it("reads a board of noughts as empty, and all 42 digits on one line", () => {
    expect(boardOf(connectFour, "000/000")).toBe(".../... X")
    expect(boardOf(connectFour, "1000".padStart(42, "0"))).toBe(pictureOf(connectFour, "4"))
  })

  it("keeps 0 for O among letters and dots, and guesses at no mixture", () => {
    expect(boardOf(connectFour, "..../.X0.")).toBe("..../.XO. X")
    expect(boardOf(connectFour, "..../.10.")).toContain("no cell")
    expect(boardOf(connectFour, "1212")).toContain("no cell")
  })

  it("skips a score only where the format is named", () => {
    for (const line of ["4453 2", "4453\t-18", "4453,0", "4453"])
      expect(pictureOf(connectFour, line, { format: "pons" })).toBe(pictureOf(connectFour, "4453"))
    expect(pictureOf(connectFour, "4 4 5 3", { format: "pons" })).toContain("not a run of columns")
    expect(pictureOf(connectFour, "4453 2")).toBe(pictureOf(connectFour, "44532"))
    expect(read(connectFour, "4453 2").warnings.join()).toContain("--format pons")
    for (const line of ["4453 -2", "4453 0"]) expect(pictureOf(connectFour, line)).toContain("--format pons")
    for (const line of ["4 4 5 3", "4453", "44 53 21"]) expect(read(connectFour, line).warnings).toEqual([])
  })
})

describe("2048", () => {
  it.each(["L D R U", "ldru", "L, d, right, U"])("reads the slides %s", (moves) => {
    expect(pictureOf(twentyFortyEight, moves)).toBe(pictureOf(twentyFortyEight, "left down right up"))
  })

  it("refuses the keys w, a, s and d, where d is another way", () => {
    expect(pictureOf(twentyFortyEight, "dsaw")).toContain("not a move")
  })

  it("announces the 2048 tile, and plays on", () => {
    const start = Game.unsafeStart(twentyFortyEight, { board: "1024 1024 ./. . 2", spawn: false })
    const state = Game.unsafePlayAll(start, "L")
    expect(Game.alerts(start)).toEqual([])
    expect(Game.alerts(state).map(({ at, label }) => `${String(at)} ${label}`)).toEqual(["a1 2048 made! Play goes on"])
    expect([state.status, State.score(state)]).toEqual(["playing", 2048])
  })
})

describe("text after the end of a game", () => {
  it("is refused as no move if it is none, whatever formats the game has", () => {
    const won = Game.unsafePlayAll(Game.unsafeStart(connectFour), "1212121")
    const tags = ["what", "c"].map((text) => Either.flip(Game.play(won, text)).pipe(Either.getOrThrow)._tag)
    expect(tags).toEqual(["InvalidMove", "GameOver"])
  })
})
