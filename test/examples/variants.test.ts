import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { Game, Solver, State } from "gridrules"
import barredCenter, { CenterBarred } from "../../examples/variants/barred-center.js"
import breakthrough from "../../examples/variants/breakthrough.js"
import connect6 from "../../examples/variants/connect6.js"
import fallingMarks from "../../examples/variants/falling-marks.js"
import lightsOut from "../../examples/variants/lights-out.js"
import orderAndChaos from "../../examples/variants/order-and-chaos.js"
import pente from "../../examples/variants/pente.js"
import sidewaysCandy from "../../examples/variants/sideways-candy.js"
import threePlayers from "../../examples/variants/three-players.js"
import { after, decisive, left, legal, paths, refusal, rows, turn, winner } from "../playing.js"

describe("barred-center", () => {
  it("bars the centre on the first move only, with its own error", () => {
    expect(refusal(barredCenter, "b2")).toBeInstanceOf(CenterBarred)
    expect(rows(after(barredCenter, "a1 b2"))).toBe("X../.O./...")
  })

  it("bars both middle cells of an even side", () => {
    expect(legal(after(barredCenter, "", { size: "3x4" }))).toBe("a1 b1 c1 d1 a2 d2 a3 b3 c3 d3")
  })
})

describe("breakthrough", () => {
  it("has 22, 484, 11132 and 256036 sequences of moves", () => {
    expect(paths(after(breakthrough, ""), 4)).toEqual([22, 484, 11132, 256036])
  })

  it("captures only diagonally", () => {
    const board = "..../OOX./.X../...."
    expect(legal(after(breakthrough, "", { board }))).toBe("c2-b1 c2-c1 c2-d1 b3-a2")
    expect(rows(after(breakthrough, "b3-a2", { board }))).toBe("..../XOX./..../....")
  })

  it("answers a wrong move with those of the same pawn", () => {
    expect(refusal(breakthrough, "h7-h5").message).toBe("A pawn on h7 can go to g6 or h6.")
  })

  it("is won on the far row, or by taking the last pawn", () => {
    const state = after(breakthrough, "a3-a4", { board: "..../...X/O.../....", first: "O" })
    expect([winner(state), decisive(state)]).toEqual(["O", "a4"])
    expect(winner(after(breakthrough, "b3-a2", { board: "..../O.../.X../...." }))).toBe("X")
  })
})

describe("connect6", () => {
  it("has one stone, and then two a turn", () => {
    expect(rows(after(connect6, "a1 b1 c1 d1 e1 f1", { size: "1x7" }))).toBe("XOOXXO.")
  })

  it("works out the turn in the middle of one", () => {
    expect(["XO.....", "XOO....", "XOOX..."].map((board) => turn(after(connect6, "", { board })))).toEqual([
      "O",
      "X",
      "X",
    ])
  })

  it("is won by six, even with the first stone of a turn", () => {
    expect(winner(after(connect6, "a1 a3 c3 b1 c1 e3 g3 d1 e1 i3 k3 f1"))).toBe("X")
  })
})

it("three-players lets the third player win", () => {
  expect(winner(after(threePlayers, "a1 e1 a5 c1 e3 b5 a3 c3 c5"))).toBe("Y")
})

it("sideways-candy lets candies fall to the left", () => {
  expect(rows(after(sidewaysCandy, "b1-b2", { board: "o*o#/@o@*" }))).toBe("#.../@*@*")
})

it("falling-marks finds a line where a mark lands", () => {
  expect(decisive(after(fallingMarks, "a1 a1 b1 b1 c1"))).toBe("a3 b3 c3")
})

describe("order-and-chaos", () => {
  it("gives five in a line to Order, whoever makes it, but not six", () => {
    expect(winner(after(orderAndChaos, "a6=X a1=O b1=O c1=O d1=O e1=O"))).toBe("Order")
    expect(winner(after(orderAndChaos, "a1=O b1=O c1=O e1=O f1=O d1=O"))).toBeNull()
  })

  it("gives a full board to Chaos", () => {
    expect(winner(after(orderAndChaos, "b2=X", { board: "XO/O." }))).toBe("Chaos")
  })
})

describe("pente", () => {
  it("opens on the centre", () => {
    expect(refusal(pente, "a1")._tag).toBe("NotCenter")
    expect(legal(after(pente, ""))).toBe("j10")
  })

  it("captures exactly two stones, and counts the pair", () => {
    const state = after(pente, "d1", { board: "XOO.OOOX" })
    expect([rows(state), State.count(state, "pairs", "X"), State.count(state, "pairs", "O")]).toEqual([
      "X..XOOOX",
      1,
      0,
    ])
  })

  it("is won by five pairs", () => {
    const board = "X..X..X/.O.O.O./..OOO../XOO.OOX/......./......./......."
    expect(winner(after(pente, "d4", { board }))).toBe("X")
  })
})

describe("lights-out", () => {
  it("never deals a dark board, though two presses can cancel out", () => {
    const deals = Array.from({ length: 100 }, (_, seed) =>
      after(lightsOut, "", { seed, size: "3x3", options: { presses: 2 } }),
    )
    expect(deals.filter(({ status }) => status !== "playing")).toEqual([])
  })

  it("says so when every deal is dark", () => {
    const { message } = left(Game.start(lightsOut, { size: "1x1", options: { presses: 2 } }))
    expect(message).toBe("No start could be dealt in 100 tries. The presses cancel out on this size.")
  })

  it("is solved in no more presses than dealt it, with no detour", async () => {
    const solution = await Effect.runPromise(Solver.solve(after(lightsOut, "", { seed: 2, options: { presses: 4 } })))
    expect(solution).toMatchObject({ exact: true, status: "won" })
    expect(solution.line.length).toBeLessThanOrEqual(4)
    expect(solution.nodes).toBeLessThan(3000)
  })
})
