import { describe, expect, it } from "vitest"
import { Game, State } from "gridrules"
import { Laws } from "gridrules/laws"
import chocolate from "../../examples/variants/chocolate.js"
import eggs from "../../examples/variants/eggs.js"
import ingredients from "../../examples/variants/ingredients.js"
import { played } from "./playing.js"

describe("chocolate", () => {
  it("breaks next to a match, and then does not spread", () => {
    const { rows, state } = played(["o * o %", "c o @ ~", "# % ~ c"], "b1-b2", {}, chocolate)
    expect(rows).toEqual([". . . %", ". * @ ~", "# % ~ c"])
    expect(State.count(state, "chocolateLeft")).toBe(1)
  })

  it("eats a plain candy beside it after a move that broke none", () => {
    const { rows } = played(["o * o", "# o @", "c %! _"], "b1-b2", {}, chocolate)
    expect(rows).toEqual([". . .", "c * @", "c %! _"])
  })

  it("is won when the last of it breaks", () => {
    expect(played(["o * o", "c o @"], "b1-b2", {}, chocolate).state.status).toBe("won")
  })

  it("lines the bottom of a dealt board", () => {
    expect(State.toRows(Game.unsafeStart(chocolate, { size: "5x5" }))[4]).toBe("c c c c c")
  })
})

describe("a cherry", () => {
  it("leaves at the bottom of its column, holes aside, and what was above it falls", () => {
    const { rows, state, where } = played(["@ . .", "i # %", "o * o", "_ o ~"], "b3-b4", {}, ingredients)
    expect([where("Delivered"), state.status]).toEqual([["a3"], "won"])
    expect(rows).toEqual([". . .", ". . .", "@ # %", "_ * ~"])
  })

  it("survives a blast", () => {
    const { rows, state } = played(["o- * o i", "# o @ %"], "b1-b2", {}, ingredients)
    expect(rows).toEqual([". . . i", "# * @ %"])
    expect(State.count(state, "rowsToFall")).toBe(1)
  })
})

describe("an egg", () => {
  it("hatches beside a match", () => {
    const { where, state } = played(["o * o", "e o @"], "b1-b2", {}, eggs)
    expect([where("Hatched"), state.status]).toEqual([["a2"], "won"])
  })

  it("draws a fish, and hatches under it", () => {
    expect(played(["o> * o _ % e", "# o @ _ ~ %"], "b1-b2", { version: 2 }, eggs).where("Hatched")).toEqual(["f1"])
  })
})

for (const game of [chocolate, eggs, ingredients]) {
  Laws.register(it, game, { setup: { size: "6x6", options: { colors: 4, moves: 8 } }, runs: 3 })
}
