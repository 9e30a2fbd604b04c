import { Game, PlayerView, State } from "gridrules"
import { minesweeper } from "gridrules/games"
import { expect, it } from "vitest"
import { after, left, refusal, rows } from "../playing.js"

const seen = (state: State.State) => rows(PlayerView.of(state, "player").state)
const minesIn = (state: State.State) => rows(state).replace(/[^*]/g, "").length

it("a nought opens its neighbours, and opening all the safe cells wins", () => {
  expect(seen(after(minesweeper, "c1", { board: "*##/###/##*" }))).toBe("#10/#21/###")
  expect(after(minesweeper, "c3", { board: "*../.../..." }).status).toBe("won")
})

it("a mine loses, and shows the others", () => {
  const state = after(minesweeper, "c1 a1", { board: "*##/###/##*" })
  expect([state.status, seen(state)]).toEqual(["lost", "X10/#21/##*"])
})

it("the first cell is never a mine, though its neighbours may be", () => {
  for (let seed = 0; seed < 20; seed++) {
    const state = after(minesweeper, "b2", { size: "3x3", options: { mines: 8 }, seed })
    expect([state.status, rows(state)]).toEqual(["won", "***/*8*/***"])
  }
})

it("an open cell cannot be opened", () => {
  expect(refusal(minesweeper, "c1 b1", { board: "*##/###/##*" })._tag).toBe("CellOccupied")
})

it("a board that shows no mine gets them so that its numbers are true", () => {
  const state = Game.unsafeStart(minesweeper, { board: "01#/01F/01#", options: { mines: 1 } })
  expect(rows(state)).toBe("01#/01*/01#")
  const printed = State.toRows(PlayerView.of(after(minesweeper, "a1", { seed: 4 }), "player").state)
  const again = Game.unsafeStart(minesweeper, { board: printed })
  expect([seen(again), minesIn(again)]).toEqual([printed.join("/"), 10])
})

it.each([
  [{ size: "3x3" }, "10 mines leave no safe cell of 9"],
  [{ board: "3#/0#", options: { mines: 1 } }, "No way was found to lay"],
  [{ board: "2*/##" }, "a1 does not count"],
])("%j is refused", (setup, message) => {
  expect(left(Game.start(minesweeper, setup)).message).toContain(message)
})
