import { Either, Option } from "effect"
import { Game, Move, Position, type State } from "gridrules"
import { candy, candyArcade, connectFour, reversi, sameGame, ticTacToe, wild } from "gridrules/games"
import { expect, it } from "vitest"
import breakthrough from "../../examples/variants/breakthrough.js"
import { click, openings, preview, toolsOf } from "../../src/web/input/intent.js"

const sceneOf = (state: State.State) => ({ state, legal: Game.legalMoves(state) })

/** What some clicks lead to: the moves that are tried, and then the selected cell in brackets. */
const clicking = (state: State.State, cells: string, tool = 0) => {
  const scene = sceneOf(state)
  const tried: Array<string> = []
  let selected = Option.none<Position.Position>()
  for (const name of cells.split(" ")) {
    const at = Either.getOrThrow(Position.fromText(state.board.size, name))
    const intent = click(scene, selected, at, toolsOf(scene).at(tool))
    selected = intent.selected
    if (intent.move) tried.push(Move.toText(intent.move))
  }
  return [...tried, ...Option.toArray(selected).map((at) => `[${Position.toText(at)}]`)].join(" ")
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
