import { describe, expect, it } from "@effect/vitest"
import { Effect, Schema } from "effect"
import { readFileSync } from "node:fs"
import { Count, Game, Move, State } from "gridrules"
import { amazons, chess, draughts, pegSolitaire } from "gridrules/games"
import { Laws } from "gridrules/laws"
import ataxx from "../../examples/variants/ataxx.js"
import breakthrough from "../../examples/variants/breakthrough.js"
import international from "../../examples/variants/international-draughts.js"
import threes from "../../examples/variants/threes.js"
import { after, right, rows, winner } from "../playing.js"
import brandubh from "./unseen/brandubh.js"
import halma from "./unseen/halma.js"
import konane from "./unseen/konane.js"
import shatranj from "./unseen/shatranj.js"
import turkish from "./unseen/turkish.js"
import xiangqi from "./unseen/xiangqi.js"

const spelled = (board: string) => board.replace(/\d/g, (count) => ".".repeat(Number(count)))
const paths = async (game: Game.Game, depth: number, board?: string) =>
  (await Effect.runPromise(Count.paths(Game.unsafeStart(game, { board: board && spelled(board) }), depth))).slice(1)

// The chess counts are from the Chess Programming Wiki, and those of draughts from Rein Halbersma's dctl.
it.each<[string, Game.Game, string | undefined, Array<number>]>([
  ["chess", chess, undefined, [20, 400, 8902, 197281]],
  ["chess, with castling", chess, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R", [48, 2039, 97862]],
  ["chess, with pins in passing", chess, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8", [14, 191, 2812, 43238]],
  ["chess, with promotions", chess, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R", [44, 1486, 62379]],
  ["draughts", draughts, undefined, [7, 49, 302, 1469, 7361, 36768]],
  ["international draughts", international, undefined, [9, 81, 658, 4265, 27117]],
  ["Amazons", amazons, undefined, [2176]],
  ["Ataxx", ataxx, undefined, [16, 256, 6460]],
  ["Breakthrough", breakthrough, undefined, [22, 484, 11132]],
  ["peg solitaire", pegSolitaire, undefined, [4, 12, 60, 400, 2960]],
])("%s has the known numbers of move sequences", async (_, game, board, counts) => {
  expect(await paths(game, counts.length, board)).toEqual(counts)
})

describe("chess", () => {
  it.each<[string, string, string, string]>([
    ["a mate wins", "7k/8/6K1/8/8/8/8/R7", "a1-a8", "won"],
    ["a stalemate draws", "7k/8/6K1/8/8/8/8/5Q2", "f1-f7", "draw"],
    ["bishops on one colour cannot mate", "k4b2/8/8/8/8/8/6p1/2B4K", "h1-g2", "draw"],
    ["bishops on two can", "k1b5/8/8/8/8/8/6p1/2B4K", "h1-g2", "playing"],
    ["nor can one knight", "k7/8/8/8/8/8/6p1/2N4K", "h1-g2", "draw"],
    ["but two can", "k7/8/8/8/8/8/6p1/1NN4K", "h1-g2", "playing"],
  ])("%s", (_, board, moves, status) => {
    expect(after(chess, moves, { board: spelled(board) }).status).toBe(status)
  })

  it.each([
    ["a1-a8", "won"],
    ["a1-a2", "draw"],
  ])("the fiftieth quiet move of each draws, unless it mates: %s", (move, status) => {
    const schema = State.schema(after(chess, "").game)
    const encoded = Schema.encodeSync(schema)(after(chess, "", { board: spelled("7k/8/6K1/8/8/8/8/R7") }))
    const late = Schema.decodeSync(schema)({ ...encoded, counters: { ...encoded.counters, quietMoves: [99] } })
    expect(Game.unsafePlayAll(late, move).status).toBe(status)
  })
})

it("an Ataxx copy is one move, which any neighbour can make", () => {
  const state = after(ataxx, "", { board: "X.X/.../..O" })
  expect(
    Game.legalMoves(state)
      .map(Move.toText)
      .filter((it) => it.endsWith("b1")),
  ).toEqual(["a1-b1"])
  const { move, state: next } = right(Game.trace(state, "c1-b2"))
  expect([Move.toText(move), rows(next)]).toEqual(["a1-b2", "X.X/.X./..X"])
})

describe("Threes", () => {
  it.each([
    ["1 2 . 3", "3 . 3"],
    [". 1 2 .", "1 2 ."],
    ["3 3 6 6", "6 6 6"],
    ["1 1 2 2", "1 3 2"],
  ])("%s slides left to %s, and the tile that showed enters behind", (board, slid) => {
    const start = after(threes, "", { board: `${board}/3 6 12 24` })
    expect(State.toRows(Game.unsafePlayAll(start, "left"))).toEqual([
      `${slid} ${State.count(start, "next")}`,
      "3 6 12 24",
    ])
  })

  it("deals each tile of the bag once before any comes again", () => {
    const state = after(threes, "", { size: "6x6", seed: 4 })
    const dealt = [...Array.from(state.board).filter((cell) => cell !== null), State.count(state, "next")]
    const inAll = [1, 2, 3].map(
      (tile) => dealt.filter((it) => it === tile).length + State.count(state, `bagged${tile}`),
    )
    expect([dealt.length, inAll]).toEqual([10, [4, 4, 4]])
  })
})

describe("games that the words were not made for", () => {
  it.each<[Game.Game, Array<number>]>([
    [brandubh, [40]],
    [konane, [4, 12]],
    [shatranj, [16, 256]],
    [xiangqi, [44]],
    [turkish, [8, 64]],
    [halma, [24, 576]],
  ])("%# has the openings that can be counted by hand, and keeps every law", async (game, counts) => {
    expect(await paths(game, counts.length)).toEqual(counts)
    expect(right(Laws.check(game, { runs: game === halma ? 1 : 3 })).laws.filter(({ passed }) => !passed)).toEqual([])
  })

  it.each<[string, string, string | null]>([
    ["7/7/3A3/2AK2A/3A3/7/1D5", "g4-e4", "Attackers"],
    ["7/7/7/2AK2A/7/7/1D5", "g4-e4", null],
    ["1K5/A1A4/7/7/7/7/1D5", "c2-c1", "Attackers"],
  ])("Brandubh's king on %s after %s", (board, move, expected) => {
    expect(winner(after(brandubh, move, { board: spelled(board) }))).toBe(expected)
  })

  it.each([
    ["a1-b1 c1-b1", "draw"],
    ["a1-b1 c1-d2", "won"],
  ])("a bared king in Shatranj: %s", (moves, status) => {
    expect(after(shatranj, moves, { board: "K.../..../..../Rnk." }).status).toBe(status)
  })
})

it.each([
  ["examples/chess.ts", 25],
  ["examples/draughts.ts", 14],
  ["examples/variants/breakthrough.ts", 8],
  ["examples/go.ts", 8],
  ["examples/hex.ts", 8],
  ["test/examples/unseen/y.ts", 11],
  ["test/examples/unseen/nogo.ts", 11],
  ["test/examples/unseen/hex-reversi.ts", 11],
  ["test/examples/unseen/brandubh.ts", 19],
  ["test/examples/unseen/konane.ts", 19],
  ["test/examples/unseen/shatranj.ts", 19],
])("%s takes at most %i lines", (file, most) => {
  const code = readFileSync(file, "utf8").replace(/^import [^]*?from ".*"$|^\s*\/[/*].*$/gm, "")
  expect(code.split("\n").filter((line) => line.trim() !== "").length).toBeLessThanOrEqual(most)
})
