import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { BoardSize, Format, Game, State } from "gridrules"
import { chess, go, gomoku, hex } from "gridrules/games"
import { alternate, drawWhenStuck, line, place, placeAny, sgf } from "gridrules/rules"
import { execFileSync } from "node:child_process"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { delimiter, join } from "node:path"
import { describe, expect, it, onTestFinished } from "vitest"
import { pictureOf, read } from "./reading.js"

const warningsOf = (game: Game.Game, file: string) => read(game, file).warnings.join(" ")
const written = (played: Parameters<typeof Format.writeGame>[0]) => Either.getOrThrow(Format.writeGame(played, "sgf"))

/** A game of arbitrary moves, which are the same on every run. */
const playedOut = (game: Game.Game, setup: Game.Setup, most: number, seed: number) => {
  const start = Game.unsafeStart(game, setup)
  const traces: Array<Game.Trace> = []
  let state = start
  while (state.status === "playing" && traces.length < most) {
    const legal = Game.legalMoves(state)
    const made = Either.getOrThrow(
      Game.trace(state, legal[((seed + 3) * (traces.length + 7) ** 2 + seed) % legal.length]),
    )
    traces.push(made)
    state = made.state
  }
  return { start, traces, state }
}

describe("SGF's syntax", () => {
  it.each([
    ["as it should be", "(;GM[1]FF[4]SZ[3];B[ba];W[ac])"],
    ["with spaces and line ends", "\ufeff(\r\n ;GM [1] SZ[ 3 ]\r\n;B [ba]\r\n;W[ac\r\n]\r\n)\r\n"],
    ["among other text", "From: Ann (2 dan)\n\n(;SZ[3];B[ba];W[ac])\n-- \nSent by Ann"],
    ["with side lines", "(;SZ[3](;B[ba](;W[ac])(;W[bb];B[cc]))(;B[aa]AB[cc]))"],
    ["with comments", String.raw`(;SZ[3]C[(;B[aa\]) or \\];B[ba]C[)];W[ac]C[\]])`],
    ["with old names", "(;GaMe[1]SiZe[3];Black[ba]Comment[Hm];White[ac])"],
    ["with small letters", "(;sz[3];b[ba];w[ac])"],
    ["with no first ;", "(GM[1]SZ[3];B[ba];W[ac])"],
    ["with marks and clocks", "(;SZ[3]AB[];B[ba]BL[30]LB[aa:1][bb:2];;W[ac]TB[aa]TW[cc])"],
  ])("is read %s", (_, file) => {
    expect(pictureOf(go, file)).toBe(".X./.../O.. X")
    expect(warningsOf(go, file)).toBe("")
  })

  it.each([
    ["(;SZ[3];B[ba];W[ac]", "cut short"],
    ["(;SZ[3];B[ba];W[a", "cut short"],
    ["(;SZ[3];B[ba]);W[ac])", "outside the game's round brackets"],
    [";SZ[3];B[ba](;W[ac])", "outside the game's round brackets"],
    [";B[ba];W[ac]", "between (; and )"],
    ["(;SZ[3];B[ba]C[Ann [2d] says];W[ac])", "no property"],
    ["(;SZ[3];B[ba](;W[bb]);W[ac])", "after a side line"],
    ["(;SZ[3];B[ba];[ac])", "follows no name"],
    ["(;SZ[3];B[ba][ac];W[bb];W[cc])", "turn of X"],
    ["(;SZ[3]\n;B[ba]\n;W[ad])", 'Game 1, move 2 (W[ad]), line 3: "W[ad]" is off the board'],
    ["(;SZ[9];B[D4])", "B[dd]"],
    ["(;SZ[3];B[ba];AE[ba];W[ac])", "after the first move"],
    ["(;SZ[3]AB[aa:ad])", "no point"],
    ["(;SZ[3]SZ[5])", "two sizes"],
    ["(;SZ[big])", "no size"],
    ["(;SZ[53])", "no size"],
    ["(;GM[11];B[a1])", "game of Hex"],
    ["(;FF[4]EV[hex.ch.1];W[aa])", "game of Hex"],
    ["(;GM[Othello]B[f5];)", "GM[Othello]"],
  ])("refuses %j", (file, why) => expect(pictureOf(go, file)).toContain(why))

  it("warns where a backslash may have hidden a move, or where moves lie between games", () => {
    expect(warningsOf(go, String.raw`(;SZ[3];B[ba]C[C:\];W[ac])`)).toContain("may hide")
    expect(warningsOf(go, "(;SZ[3];B[ba])\nb2 c3")).toContain("line 2")
  })

  it("goes on with a collection after a bad game", () => {
    const all = Format.readGames(go, "(;SZ[3];B[aa])(;SZ[3];B[aa];W[aa])\n(;GM[4])(;SZ[5])")
    expect(Array.from(all, Either.isRight)).toEqual([true, false, false, true])
  })

  it("reads a bracket before every move, but has limits", () => {
    const nested = (depth: number) => `(;SZ[3]${"(;C[]".repeat(depth - 1)};B[aa]${")".repeat(depth)}`
    expect(pictureOf(go, nested(2000))).toBe("X../.../... O")
    expect(pictureOf(go, nested(2001))).toContain("2000 deep")
    expect(pictureOf(go, `(;${";B[];W[]".repeat(10_001)})`)).toContain("at most 20000 moves")
    expect(pictureOf(go, `(;${"C[]".repeat(300_000)})`)).toContain("at most 500000 words")
  })

  it("is not taken for a side line of PGN", () => {
    expect(pictureOf(chess, "(;GM[1]\n;B[aa]\n)")).toContain("round brackets")
  })
})

describe("Go in SGF", () => {
  it.each([
    ["SZ[4:2];B[da]", "...X/.... O"],
    ["SZ[3]AB[aa:bb]AW[cc]AE[ab];AW[ca]", "XXO/.X./..O X"],
    ["SZ[3]AB[aa]AW[cc]PL[W]", "X../.../..O O"],
    ["SZ[3]HA[2]AB[aa][cc]", "X../.../..X O"],
    ["SZ[3]AB[aa][cc];B[bb]", "X../.X./..X O"],
    ["SZ[3]HA[3];B[aa];B[cc];B[ca];W[bb]", "X.X/.O./..X X"],
    ["SZ[3];W[bb]", ".../.O./... X"],
    ["SZ[3];B[bb];W[tt];B[aa];W[pass]", "X../.X./... X"],
    ["SZ[3]KM[0.5];B[bb];W[];B[];W[];B[tt]", ".../.X./... won"],
  ])("reads %s", (game, picture) => expect(pictureOf(go, `(;${game})`)).toBe(picture))

  it("is 19x19 unless the record or the set-up says", () => {
    expect(read(go, "(;B[aa])").state.board.size).toMatchObject({ rows: 19 })
    expect(pictureOf(go, "(;AB[aa];W[bb])", { setup: { size: "2x2" } })).toBe("X./.O X")
    expect(read(go, "(;SZ[5];B[aa])", { setup: { size: "3x3" } }).warnings.join()).toContain("5x5")
  })

  it("refuses a stone after the end, and a handicap that repeats a point", () => {
    expect(pictureOf(go, "(;SZ[3];B[];W[];B[];W[aa])")).toContain("over")
    expect(pictureOf(go, "(;SZ[3];B[aa];B[aa])")).toContain("turn of O")
  })

  it.each([
    ["6.50", 6.5],
    ["6,5", 6.5],
    ["-3", -3],
    ["0", 0],
    ["", undefined],
    ["375", undefined],
    ["six", undefined],
  ])("takes KM[%s] as %s", (text, komi) => {
    const { state, warnings } = read(go, `(;KM[${text}])`)
    expect([state.game.options.komi, warnings.length]).toEqual(komi === undefined ? [7.5, 1] : [komi, 0])
  })

  it("warns of what a record leaves open, or gives otherwise than the rules", () => {
    expect(warningsOf(go, "(;SZ[3];B[bb];W[];B[])")).toContain("no KM")
    expect(warningsOf(go, "(;SZ[9]HA[2];W[ee])")).toContain("handicap")
    expect(warningsOf(go, "(;SZ[3]KM[0]RE[W+2];B[bb];W[];B[])")).toContain("O won, but by the rules X wins")
    expect(warningsOf(go, "(;SZ[3]KM[0]RE[Jigo];B[bb];W[];B[])")).toContain("drawn")
    expect(warningsOf(go, "(;SZ[3]KM[0]RE[W+R];B[bb])")).toBe("")
  })

  it("is read with superko off where it needs that, while a list of moves is not", () => {
    const file = "(;SZ[3:2];B[ba];W[];B[ab];W[ca];B[aa];W[bb];B[ba];W[cb];B[ab])"
    expect(read(go, file)).toMatchObject({ setup: { options: { superko: false } }, warnings: { length: 1 } })
    const refusals = [
      Format.readGame(go, file, { setup: { options: { superko: true } } }),
      Format.readGame(go, "b2 pass a1 c2 a2 b1 b2 c1 a1", { setup: { size: "2x3" } }),
    ]
    expect(refusals).toMatchObject([0, 1].map(() => ({ left: { reason: { _tag: "Repetition" } } })))
  })

  it("is written so that GNU Go has the same stones, the same turn and the same komi", () => {
    const folder = mkdtempSync(join(tmpdir(), "gridrules-sgf-"))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const setups = [
      { size: "5x5" },
      { size: "9x9", options: { komi: -3 } },
      { size: "9x9", first: "O" },
      { size: "19x19", options: { komi: 0.5 } },
      { board: "X...X/...../..O../...../X...X", first: "O" },
    ]
    const games = setups.map((setup, seed) => playedOut(go, setup, setup.size === "19x19" ? 400 : 110, seed))
    const input = games.map((played, i) => {
      const file = join(folder, `${i}.sgf`)
      writeFileSync(file, written({ ...played, names: { X: "Ann ];W[aa] \\", O: "李" } }))
      return `loadsgf ${file}\nlist_stones black\nlist_stones white\nget_komi\n`
    })
    const env = { ...process.env, PATH: [process.env.PATH, "/usr/games"].join(delimiter) }
    const answers = execFileSync("gnugo", ["--mode", "gtp"], { input: input.join(""), env, encoding: "utf8" })
      .split("\n\n")
      .map((answer) => answer.toLowerCase().split(/\s+/).slice(1).filter(Boolean).sort())
    games.forEach(({ state }, i) => {
      const stonesOf = (mark: string) =>
        Array.from(state.board).flatMap((cell, at) =>
          cell === mark ? String(BoardSize.positions(state.board.size)[at]) : [],
        )
      const [turn, black, white, komi] = answers.slice(4 * i)
      expect([black, white]).toEqual([stonesOf("X").sort(), stonesOf("O").sort()])
      expect(Number(komi)).toBe(state.game.options.komi)
      if (state.status === "playing") expect(turn).toEqual([Option.contains(state.turn, "X") ? "black" : "white"])
    })
    expect(games.flatMap(({ traces }) => traces).some(({ events }) => events.length > 1)).toBe(true)
  })
})

describe("Hex in SGF", () => {
  it.each([
    ["B[c1];W[b2]", "..X/.O./... X"],
    ["B[c1];W[swap-pieces];B[b2]", ".../.X./O.. O"],
    ["B[c1];W[SWAP]", ".../.../O.. X"],
    ["B[c1];W[swap];W[b2]", "..X/.O./... X"],
    ["B[c1];W[swap-pieces];W[b2]", "..X/.O./... X"],
    ["B[c1];W[swap-sides]", "..X/.../... O"],
    ["B[c1];W[resign]", "..X/.../... O"],
    ["B[a1];W[b1];B[a2];W[b2];B[a3];W[resign]", "XO./XO./X.. won"],
  ])("reads %s", (moves, picture) => {
    expect(pictureOf(hex, `(;GM[11]SZ[3];${moves})`)).toBe(picture)
    expect(warningsOf(hex, `(;GM[11]SZ[3];${moves})`)).toBe("")
  })

  it("has a column i, and knows who resigned", () => {
    expect(pictureOf(hex, "(;GM[11];B[i10];W[k1])")).toBe(pictureOf(hex, "i10 k1"))
    expect(read(hex, "(;GM[11];B[a1];W[resign])").winner).toBe("X")
  })

  it("reads Little Golem's files, whose first player is W in the moves and B elsewhere", () => {
    const file = "(;FF[4]EV[hex.mc.1]PB[Ann]PW[Bob]SZ[3]SO[http://www.littlegolem.com];W[ca];B[swap];W[bb];B[resign])"
    expect(pictureOf(hex, file)).toBe(pictureOf(hex, "c1 swap b2", { setup: { size: "3x3" } }))
    expect(read(hex, file)).toMatchObject({ names: { X: "Ann" }, winner: "X", warnings: [] })
  })
})

describe("SGF that is written", () => {
  const own = Game.make({
    name: "three",
    size: "4x6",
    formats: [sgf(99)],
    rules: [alternate("Red", "Blue"), place(), line(3), drawWhenStuck],
  })

  it.each<[Game.Game, Game.Setup]>([
    [go, { size: "4x3", options: { komi: 0 } }],
    [go, { size: "30x28" }],
    [go, { board: "X../..O/...", first: "O" }],
    [hex, { size: "2x2" }],
    [hex, { size: "28x28" }],
    [gomoku, { first: "O", options: { exact: true } }],
    [own, {}],
  ])("is read back as the same game (%#)", (game, setup) => {
    for (const seed of [0, 1, 2]) {
      const played = playedOut(game, setup, 60, seed)
      const again = read(game, written(played))
      expect([State.toRows(again.state), again.state.status, again.warnings]).toEqual([
        State.toRows(played.state),
        played.state.status,
        [],
      ])
      expect(written(again)).toBe(written(played))
    }
  })

  it("keeps names as text, and gives the result", () => {
    const names = { X: "Ann ];B[aa] \\", O: "Bob)\n(" }
    const file = written({ ...read(go, "(;SZ[3]KM[0.5]DT[2030-01-31];B[bb];W[];B[])"), names })
    expect(file).toContain("DT[2030-01-31]RE[B+8.5]")
    expect(read(go, file).names).toEqual({ ...names, O: "Bob) (" })
    expect(written(read(hex, "c1 swap"))).toContain(";B[c1];W[swap-pieces])")
  })

  it("is refused where it could not say all", () => {
    const wild = Game.variant(own, { name: "wild", replace: { place: placeAny() } })
    expect(Format.writeGame(read(wild, "a1=Blue"), "sgf")).toMatchObject({ left: { _tag: "InvalidOption" } })
    expect(Format.writeGame(playedOut(gomoku, { size: "53x5" }, 0, 0), "sgf")).toMatchObject({ _tag: "Left" })
  })
})
