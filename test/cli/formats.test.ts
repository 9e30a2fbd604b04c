import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { folderWith, gridrules, gridrulesJson } from "./gridrules.js"

const FEN = "r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 12"
const GOOD = '[White "Ann"]\n[Black "Bob"]\n\n1. f3 e5\n2. g4 Qh4# 0-1\n\n'
const BAD = '[White "Ann"]\n\n1. e4 e5\n2. Nf4 *\n\n'
const LEVELS = "Two halls\n\n; 1\n#####\n#@$.#\n#####\n\n; 2\n#######\n#@ $ .#\n#######\n"

const eachOf = (args: ReadonlyArray<string>, stdin: string | Buffer): Array<unknown> =>
  gridrules([...args, "--each", "-", "--json"], { stdin })
    .stdout.trim()
    .split("\n")
    .map((line): unknown => JSON.parse(line))
const saying = (text: string): unknown => expect.stringContaining(text)
const newStore = () => ({ env: { GRIDRULES_DB: join(folderWith(), "games.db") } })

describe("formats on the command line", () => {
  it("--each answers for each game of a collection, and says where a bad one is", () => {
    expect(eachOf(["run", "chess"], `; Club games\n${GOOD}${BAD}${GOOD}`)).toMatchObject([
      { winner: "Black" },
      { error: { _tag: "InvalidMove", message: saying("Game 2, move 3 (Nf4), line 11") }, line: 8 },
      { winner: "Black" },
    ])
  })

  it("--each takes lines of EPD, of moves and of JSON", () => {
    const lines = [`${FEN.slice(0, -5)} bm exd6; id "1";`, "1. e4 e5", JSON.stringify({ board: FEN, moves: "O-O" })]
    expect(eachOf(["run", "chess"], lines.join("\n"))).toMatchObject([
      { position: saying("w Kq d6 0 1") },
      { position: saying("w KQkq - 0 2") },
      { position: saying("b q - 1 12") },
    ])
  })

  it("takes all the levels of a file with --each, and one with --pick", () => {
    expect(eachOf(["solve", "sokoban"], LEVELS)).toMatchObject([{ line: { length: 1 } }, { line: { length: 3 } }])
    const run = ["run", "sokoban", "--board-file", "-", "--moves", "rRR"]
    expect(gridrulesJson([...run, "--pick", "2"], { stdin: LEVELS })).toMatchObject({ status: "won" })
    expect(gridrules(run, { stdin: LEVELS }).stderr).toContain("--pick N")
  })

  it("lets --format say that ; starts a comment, and refuses a name that the game lacks", () => {
    expect(gridrulesJson(["run", "chess", "--moves", "e4; e5", "--format", "pgn"])).toMatchObject({ turn: "Black" })
    expect(gridrules(["run", "chess", "--format", "sgf"]).stderr).toContain("Choose fen, epd, san, uci or pgn")
  })

  it.each([
    ["chess", FEN],
    ["sokoban", "######|#@*--#|#-$-.#|######"],
  ])("reads back all that run prints of %s", (game, position) => {
    for (const flags of [[], ["--json"]]) {
      const stdin = gridrules(["run", game, "--board", position, ...flags]).stdout
      expect(gridrulesJson(["run", game, "--board-file", "-"], { stdin })).toMatchObject({ position })
    }
  })

  it("refuses printed rows that were changed, while their position was not", () => {
    const stdin = gridrules(["run", "chess", "--json"]).stdout.replace("pppppppp", ".ppppppp")
    expect(gridrules(["run", "chess", "--board-file", "-"], { stdin }).stderr).toContain("differ")
  })

  it("plays from a FEN in SAN, resumes, and exports what another store imports", () => {
    const store = newStore()
    gridrules(["play", "chess", "--board", FEN, "--players", "Ann,Bob"], { ...store, stdin: "exd6 e.p.\n0-0-0\n" })
    gridrules(["resume"], { ...store, stdin: "13. O-O\n" })
    const [{ id }] = gridrulesJson(["history"], store) as Array<{ id: string }>
    const stdin = gridrules(["export", id, "--format", "pgn"], store).stdout
    expect(stdin).toContain(`[FEN "${FEN}"]\n\n12. exd6 O-O-O 13. O-O *`)
    const other = newStore()
    const imported = gridrulesJson(["import", "-"], { ...other, stdin }) as { id: string }
    expect(gridrules(["export", imported.id, "--format", "pgn"], other).stdout).toBe(stdin)
    expect(gridrulesJson(["import", "-"], { ...other, stdin })).toMatchObject({ game: "chess", saved: "unchanged" })
  })

  it("imports nothing of a file with a bad game", () => {
    const store = newStore()
    expect(gridrulesJson(["import", "-"], { ...store, stdin: GOOD + BAD })).toMatchObject({
      error: { _tag: "InvalidRecord", message: saying("Game 2, move 3 (Nf4), line 10") },
    })
    expect(gridrulesJson(["history"], store)).toEqual([])
  })

  it("asks for --game where a file does not say", () => {
    const stdin = '[White "?"]\n[Black "?"]\n1. 32-28 19-23 *'
    expect(gridrules(["import", "-"], { stdin }).stderr).toContain("--game")
    expect(
      gridrulesJson(["import", "-", "--game", "examples/variants/international-draughts.ts"], { stdin }),
    ).toMatchObject({
      game: "international-draughts",
      saved: "created",
    })
  })

  it("--each takes SGF on many lines or in JSON, and Othello positions", () => {
    const lines = [JSON.stringify({ moves: "(;SZ[2];W[aa])" }), "(", ";SZ[2]", ";B[bb])(;GM[4])"]
    expect(eachOf(["run", "go"], lines.join("\n"))).toMatchObject([
      { board: ["O.", ".."] },
      { board: ["..", ".X"] },
      { error: { message: saying("gomoku") }, line: 4 },
    ])
    const positions = "% Two\n-----OX--XO----- O; a note\n-----OX--XO----- X\n"
    expect(eachOf(["run", "reversi", "--size", "4x4"], positions)).toMatchObject([{ turn: "O" }, { turn: "X" }])
  })

  it("imports SGF in the encoding that it names, and exports it as UTF-8", () => {
    // In Shift JIS, the second byte of 能 is a backslash.
    const stdin = Buffer.from("(;CA[Shift_JIS]SZ[3]\nPB[\x94\x5c]KM[0.5]AB[aa];W[bb];B[];W[])", "latin1")
    expect(eachOf(["run", "go"], stdin)).toMatchObject([{ score: { X: 1, O: 1.5 } }])
    const store = newStore()
    const { id, game } = gridrulesJson(["import", "-"], { ...store, stdin }) as { id: string; game: string }
    const file = gridrules(["export", id, "--format", "sgf"], store).stdout
    expect([game, file]).toEqual([
      "go",
      expect.stringMatching(/KM\[0.5\]PB\[能\].*RE\[W\+0.5\]\nAB\[aa\]PL\[W\]\n;W\[bb\]/),
    ])
  })

  it("says what is wrong with a file that no game can import", () => {
    expect(gridrules(["import", "-"], { stdin: "(;".repeat(5000) }).stderr).toContain("deep")
  })

  it("says in run what the rules point out", () => {
    expect(gridrules(["run", "2048", "--board", "1024 1024/. .", "--moves", "L"]).stdout).toContain("// a1: 2048 made!")
  })

  it("sends a level's goals to the workers, and to the laws", () => {
    const level = ["sokoban", "--board", "5#|#@$.#|5#", "--seed", "1"]
    expect(gridrulesJson(["simulate", ...level, "--games", "200", "--workers", "2"])).toMatchObject({ winRate: 1 })
    expect(gridrulesJson(["check", ...level, "--runs", "3"])).toMatchObject({ passed: true })
  })
})
