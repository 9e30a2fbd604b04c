import { describe, expect, it } from "@effect/vitest"
import { Either, HashSet } from "effect"
import { Game, State } from "gridrules"
import { connectFour, games, reversi, ticTacToe } from "gridrules/games"
import { MovesLeft } from "gridrules/rules"
import { readFileSync } from "node:fs"
import { after, legal, paths, rows, turn, winner } from "../playing.js"

type Case = readonly [name: string, setup: Game.Setup, moves: string, expected: object]

const CASES: Readonly<Record<string, ReadonlyArray<Case>>> = {
  "tic-tac-toe": [
    ["X starts, and O follows", {}, "b2", { board: ".../.X./...", status: "playing", turn: "O" }],
    ["O may start", { first: "O" }, "B2, r0c0", { board: "X../.O./...", turn: "O" }],
    ["a line made by the last move is a win", { board: "XOX/OXO/OX." }, "c3", { status: "won", winner: "X" }],
    [
      "a full board with no line is a draw",
      {},
      "1. a1 b2 2. c3 b1 3. b3 a3 4. c1 c2 5. a2",
      { status: "draw", winner: null, legalMoves: "" },
    ],
    ["no line wraps round the edge", { size: "4x5" }, "d1 a4 e1 c4 a2", { status: "playing" }],
    ["a filled cell is refused", {}, "b2 b2", { error: "CellOccupied" }],
    ["a cell off the board is refused", {}, "d1", { error: "OutOfBounds" }],
    ["a move after the end is refused", {}, "a1 a2 b1 b2 c1 c2", { error: "GameOver" }],
    ["text that is no move is refused", {}, "hello", { error: "InvalidMove" }],
    ["a board that is too small is refused", { size: "2x3" }, "", { error: "InvalidSize" }],
    ["a board that is too large is refused", { size: "9x9" }, "", { error: "InvalidSize" }],
    ["a board on which both have a line is refused", { board: "XXX/OOO/..." }, "", { error: "InvalidBoard" }],
    ["an option that the game lacks is refused", { options: { gravity: "up" } }, "", { error: "InvalidOption" }],
  ],
  candy: [
    ["an L counts five candies", { board: "o*#@/o#@*/*oo#/o@*@" }, "a4-a3", { score: 5, board: "...@/.*#*/.#@#/*@*@" }],
    [
      "a match in the last cells is found",
      { board: "*#@*/#@*#/@*o@/#o*o" },
      "c3-c4",
      { score: 3, board: "*.../##@*/@@*#/#**@" },
    ],
    ["no match is made in mid-fall", { board: "#*@/o##/o@*/*o@" }, "a4-b4", { score: 3 }],
    ["a fall makes a second match", { board: "#*@/o@*/o*@/#o#" }, "a4-b4", { score: 6 }],
    ["a board with no swap has ended", { board: "o*#@/*#@o/#@o*/@o*#" }, "", { status: "ended", legalMoves: "" }],
    ["an emptied board is won", { board: "o*o/*o*" }, "b1-b2", { status: "won", score: 6 }],
    ["specials match their own kind", { board: "x*X/#x@" }, "b1-b2", { score: 3, board: ".../#*@" }],
    ["a swap of cells apart is refused", { board: "oo*#o/#@o@*" }, "c1-e1", { error: "NotAdjacent" }],
    ["a swap that makes nothing is refused", { board: "oo*#o/#@o@*" }, "d1-e1", { error: "NoMatch" }],
    ["a short row is refused", { board: "o*#/o*/o*#" }, "", { error: "InvalidBoard" }],
  ],
  "connect-four": [
    ["the 42nd piece can win", {}, "211131416572345677654327654322345677654321", { status: "won", winner: "O" }],
    ["a vertical four wins", {}, "a b a b a b a", { winner: "X" }],
    ["five in a row wins", {}, "112244553", { winner: "X" }],
    ["a full column is refused", {}, "1111111", { error: "ColumnFull" }],
  ],
  gomoku: [
    ["six wins in free style", {}, "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1", { winner: "X" }],
    [
      "six is not exactly five",
      { options: { exact: true } },
      "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1",
      { status: "playing" },
    ],
  ],
  misere: [["a line loses in misere", {}, "a1 a2 b1 b2 c1", { status: "won", winner: "O" }]],
  wild: [["either mark wins in wild", {}, "a1=O b1=O c1=O", { winner: "X" }]],
  reversi: [
    ["a player with no placement must pass", {}, "d3 c3 b3 b2 f5 a3 a1 c1", { status: "playing", legalMoves: "pass" }],
    ["a wipe-out takes the empty cells", {}, "d3c3b3d2e1d6d7e3f4", { winner: "X", score: { X: 64, O: 0 } }],
  ],
  "same-game": [
    [
      "a cleared board wins a bonus",
      { board: "122243/234210/132430/302214/202104/031101" },
      "b5 d4 c6 a4 b6 b6 c3 b3 a4 a5 b4 a6 a6",
      { score: 1018, status: "won" },
    ],
  ],
  "2048": [
    [
      "a merged tile does not merge again",
      { options: { spawn: false }, board: "4 4 8 ./. . . ./. . . ./. . . ." },
      "left",
      { board: "8 8 . ./. . . ./. . . ./. . . .", score: 8 },
    ],
    [
      "a row can have two merges",
      { options: { spawn: false }, board: "4 4 4 4/. . . ./. . . ./. . . ." },
      "left",
      { board: "8 8 . ./. . . ./. . . ./. . . .", score: 16 },
    ],
    [
      "the pair nearest the wall merges",
      { options: { spawn: false }, board: ". 2 2 2/. . . ./. . . ./. . . ." },
      "right",
      { board: ". . 2 4/. . . ./. . . ./. . . .", score: 4 },
    ],
    ["a slide must change the board", { board: "2 4 . ./. . . ./. . . ./. . . ." }, "", { legalMoves: "right down" }],
  ],
  "candy-arcade": [
    ["three score nine", { options: { refill: false }, board: "o*o/#o@" }, "b1-b2", { score: 9, movesLeft: 19 }],
    ["RareCandy doubles", { options: { refill: false }, board: "$*$/#$@" }, "b1-b2", { score: 18 }],
    ["TurnMaster gives moves", { options: { refill: false }, board: "&*&/#&@" }, "b1-b2", { score: 9, movesLeft: 22 }],
    [
      "RowSnapper takes the bottom row",
      { options: { refill: false }, board: "x*x/#x@/o@*" },
      "b1-b2",
      { score: 18, board: ".../.../#*@" },
    ],
    [
      "MultiCandy takes its neighbours",
      { options: { refill: false }, board: "+*+o/#+@*/o@*#" },
      "b1-b2",
      { score: 21, board: "..../...*/o@*#" },
    ],
  ],
}

const summary = (state: State.State) => {
  const { players } = state.game.parts
  return {
    board: rows(state),
    status: state.status,
    turn: turn(state),
    winner: winner(state),
    legalMoves: legal(state),
    movesLeft: State.count(state, MovesLeft),
    score:
      players.length === 1 ? State.score(state) : Object.fromEntries(players.map((it) => [it, State.score(state, it)])),
  }
}

describe.each(games.filter(({ name }) => name in CASES))("$name", (game) => {
  it.each(CASES[game.name])("%s", (_, setup, moves, expected) => {
    const result = Either.flatMap(Game.start(game, setup), (state) =>
      Either.mapLeft(Game.playAll(state, moves), ({ reason }) => reason),
    )
    expect(Either.match(result, { onLeft: ({ _tag }): object => ({ error: _tag }), onRight: summary })).toMatchObject(
      expected,
    )
  })
})

describe("the sequences of moves number as is known", () => {
  it("in tic-tac-toe, where a finished game is not extended", () => {
    expect(paths(after(ticTacToe, ""), 7)).toEqual([9, 72, 504, 3024, 15120, 54720, 148176])
  })

  it("in Connect Four, where they lead to the positions of OEIS A212693", () => {
    let states = [after(connectFour, "")]
    const counts = Array.from({ length: 6 }, () => {
      const next = states.flatMap((state) => Game.legalMoves(state).map((move) => Game.unsafePlayAll(state, [move])))
      states = Array.from(HashSet.fromIterable(next))
      return states.length
    })
    expect(counts).toEqual([7, 49, 238, 1120, 4263, 16422])
  })

  it("in Reversi, by OEIS A124004", () => {
    expect(paths(after(reversi, ""), 6)).toEqual([4, 12, 56, 244, 1396, 8200])
  })
})

it.each(games.map(({ name }) => name))("the definition of %s is at most 12 lines", (name) => {
  const source = readFileSync(new URL(`../../examples/${name}.ts`, import.meta.url), "utf8")
  expect(source.slice(source.indexOf("export const")).trim().split("\n").length).toBeLessThanOrEqual(12)
})
