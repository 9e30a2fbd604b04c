import { Either } from "effect"
import { Game, Move, Position, type State } from "gridrules"
import {
  amazons,
  candy,
  candyArcade,
  chess,
  connectFour,
  draughts,
  reversi,
  sameGame,
  ticTacToe,
  wild,
} from "gridrules/games"
import { army, chain, hop, layout, loseWhenStuck, orthogonal } from "gridrules/rules"
import { expect, it } from "vitest"
import ataxx from "../../examples/variants/ataxx.js"
import international from "../../examples/variants/international-draughts.js"
import breakthrough from "../../examples/variants/breakthrough.js"
import { click, openings, preview, toolsOf } from "../../src/web/input/intent.js"
import { targetsAfter } from "../../src/web/input/routes.js"

const sceneOf = (state: State.State) => ({ state, legal: Game.legalMoves(state) })

/** What some clicks lead to: the moves that are tried, and then the cells of an unfinished move in brackets. */
const clicking = (state: State.State, cells: string, tool = 0) => {
  const scene = sceneOf(state)
  const tried: Array<string> = []
  let clicks: ReadonlyArray<Position.Position> = []
  for (const name of cells.split(" ")) {
    const at = Either.getOrThrow(Position.fromText(state.board.size, name))
    const intent = click(scene, clicks, at, toolsOf(scene).at(tool))
    clicks = intent.move ? [] : intent.clicks
    if (intent.move) tried.push(Move.toText(intent.move))
  }
  return [...tried, ...clicks.map((at) => `[${Position.toText(at)}]`)].join(" ")
}

const candies = Game.unsafeStart(candy, { board: ["o*o.", "*o*."] })

it.for([
  ["a neighbour swaps", "b2 b1", "b1-b2"],
  ["a neighbour is tried even if the rules will refuse it", "a1 b1", "a1-b1"],
  ["a far candy is selected instead", "a1 c2", "[c2]"],
  ["the same candy is let go", "a1 a1", ""],
  ["a far empty cell drops the selection", "a1 d2", ""],
])("after a candy is selected, %s", ([, cells, expected]) => {
  expect(clicking(candies, cells)).toBe(expected)
})

it("only the mover's pieces can be selected, and another of them takes the selection over", () => {
  const state = Game.unsafeStart(breakthrough)
  expect(clicking(state, "a2")).toBe("")
  expect(clicking(state, "a7 b7")).toBe("[b7]")
  expect(clicking(state, "a7 a4")).toBe("a7-a4")
})

const FORK = ["........", "....b...", "...w....", "........", ".w.w....", "........", "...w....", "........"]
const RING = ["........", "....B...", "...w.w..", "........", "...w.w..", "........", "........", "w......."]

it.for([
  ["waits where the way forks", FORK, "e7 c5", "[e7] [c5]"],
  ["is made by its last stop", FORK, "e7 c5 e3 c1", "e7-c5-e3-c1"],
  ["is made by its end alone, if one way leads there", FORK, "e7 c1", "e7-c5-e3-c1"],
  ["goes back to a stop that is clicked again", FORK, "e7 c5 e3 c5 a3", "e7-c5-a3"],
  ["is not lost to a stray click", FORK, "e7 c5 h8 a3", "e7-c5-a3"],
  ["may end where it began", RING, "e7 g5 e3 c5 e7", "e7-g5-e3-c5-e7"],
] as const)("a chain of jumps %s", ([, board, cells, expected]) => {
  expect(clicking(Game.unsafeStart(draughts, { board }), cells)).toBe(expected)
})

it("a chain that may stop early is ended by a second click on the piece", () => {
  const hoppers = army(["X", "O"], { stone: chain(hop(orthogonal), { mayStop: true }) })
  const state = Game.unsafeStart(
    Game.make({ name: "hops", size: "1x5", rules: [hoppers, layout("XO.O."), loseWhenStuck] }),
  )
  expect(["a1 c1", "a1 c1 c1", "a1 c1 e1"].map((it) => clicking(state, it))).toEqual(["[a1] [c1]", "a1-c1", "a1-c1-e1"])
})

it("a shot is the third click, and may hit the cell that the piece has left", () => {
  const state = Game.unsafeStart(amazons)
  expect(["d1 d7", "d1 d7 g7", "d1 d7 d1"].map((it) => clicking(state, it))).toEqual([
    "[d1] [d7]",
    "d1-d7/g7",
    "d1-d7/d1",
  ])
})

it("a promotion waits for its piece", () => {
  expect(clicking(Game.unsafeStart(chess, { board: "4k3/1P6/8/8/8/8/8/4K3" }), "b7 b8")).toBe("[b7] [b8]")
})

it("each piece that can make a copy has it among its targets, though only one's is listed", () => {
  const state = Game.unsafeStart(ataxx, { board: "X.X..../......./......./......./......./......./......O" })
  const [a1, b1, c1] = state.board.size.positions
  for (const from of [a1, c1]) expect(targetsAfter(sceneOf(state), [from])).toContain(b1)
})

it("routes that count as one move can each be clicked", () => {
  const ring = Game.unsafeStart(international, {
    board: "10/10/10/10/10/10/3b1b4/10/3b1b4/4w5".replace(/\d+/g, (it) => ".".repeat(Number(it))),
  })
  const flight = Game.unsafeStart(international, {
    board: "10/10/10/10/6b3/10/10/10/2b7/1W8".replace(/\d+/g, (it) => ".".repeat(Number(it))),
  })
  expect(Game.legalMoves(ring)).toHaveLength(1)
  for (const way of ["e1 c3 e5 g3 e1", "e1 g3 e5 c3 e1"]) expect(clicking(ring, way)).toBe(way.replaceAll(" ", "-"))
  for (const way of ["b1 d3 h7", "b1 f5 h7"]) expect(clicking(flight, way)).toBe(way.replaceAll(" ", "-"))
})

it("one click drops into its column, or puts down the picked mark", () => {
  expect(clicking(Game.unsafeStart(connectFour), "c4")).toBe("c")
  expect(clicking(Game.unsafeStart(wild), "b2", 1)).toBe("b2=O")
})

it("legal cells are pointed out only where some empty ones are not", () => {
  expect(openings(sceneOf(Game.unsafeStart(reversi))).join()).toBe("d3,c4,f5,e6")
  expect(openings(sceneOf(Game.unsafeStart(ticTacToe)))).toEqual([])
})

it("the pointer shows where a disc would rest and which group would pop, but nothing in a game of chance", () => {
  const first = (state: State.State) => preview(sceneOf(state), Game.legalMoves(state)[0])
  expect(first(Game.unsafeStart(connectFour)).piece?.[0].toString()).toBe("a6")
  expect(
    first(Game.unsafeStart(sameGame, { board: ["001", "120"] }))
      .cleared.map(String)
      .sort(),
  ).toEqual(["a1", "b1"])
  expect(first(Game.unsafeStart(candyArcade))).toEqual({ piece: undefined, cleared: [] })
})
