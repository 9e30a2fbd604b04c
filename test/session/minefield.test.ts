import { describe, expect, it } from "@effect/vitest"
import { Either, Option } from "effect"
import { Game, State } from "gridrules"
import minefield from "../../examples/variants/minefield.js"

const start = Game.unsafeStart(minefield, { board: ["XO.X", "O*..", "X.*.", "O..."] })

describe("minefield", () => {
  it("clears a mine and its eight neighbours when a move is made on it, and passes the turn", () => {
    const state = Game.unsafePlayAll(start, "b2")
    expect(State.toRows(state)).toEqual(["...X", "....", "....", "O..."])
    expect(state.turn).toEqual(Option.some("O"))
  })

  it("sets off nothing beside a mine, and refuses a cell with a mark", () => {
    expect(State.toRows(Game.unsafePlayAll(start, "c2"))).toEqual(["XO.X", "O*X.", "X.*.", "O..."])
    expect(Either.getOrThrow(Either.flip(Game.play(start, "a1")))._tag).toBe("CellOccupied")
  })

  it("takes four mines in a row for no line", () => {
    expect(Game.unsafeStart(minefield, { board: ["****", "....", "....", "...."] }).status).toBe("playing")
  })
})
