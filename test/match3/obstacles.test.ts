import { describe, expect, it } from "vitest"
import { Board, Game, State } from "gridrules"
import { match3 } from "gridrules/games"
import { Jelly, Shuffles } from "gridrules/rules"
import { played, refusalOf } from "./playing.js"

const jellyOf = (state: State.State) => Board.toRows(State.underlay(state, Jelly)).map((row) => row.join(""))

describe("jelly", () => {
  it("loses one layer under each candy that is matched or hit, also where a special is born", () => {
    const { state } = played(["* # o @ %", "o- o * o ~"], "c1-c2", { jelly: ["10000", "21201"] })
    expect(jellyOf(state)).toEqual(["10000", "10100"])
  })

  it("is safe under a blocker, even in the step that breaks it", () => {
    expect(jellyOf(played(["o * o", "1 o @"], "b1-b2", { jelly: ["100", "100"] }).state)).toEqual(["000", "100"])
  })
})

describe("a blocker", () => {
  it("loses one layer a step, however many matches and blasts reach it", () => {
    expect(played(["o o| * o", "# 3 @ %"], "c1-d1").rows).toEqual([". . . *", "# 2 @ %"])
  })

  it("is not hurt by a blast that only passes next to it", () => {
    expect(played(["o- * o # @", "# o @ * 1"], "b1-b2").rows).toEqual([". . . . .", "# * @ * 1"])
  })

  it("cannot be swapped, even with a bomb", () => {
    const start = Game.unsafeStart(match3, { board: ["b 1", "o *"] })
    expect(refusalOf(Game.play(start, "a1-b1"))).toMatch(/^FixedCell/)
  })

  it("holds candies up, and the cell under it fills diagonally", () => {
    const move = played(["@ # %", "~ 3 @", "o * o", "# o *"], "b3-b4")
    expect(move.where("Slid")).toEqual(["a2-b3"])
    expect(move.rows).toEqual([". # .", ". 2 %", "~ @ @", "# * *"])
  })
})

describe("a hole", () => {
  it("lets candies fall through", () => {
    expect(played(["@ * #", "_ # @", "o * o", "# o *"], "b3-b4").rows).toEqual([". . .", "_ * #", "@ # @", "# * *"])
  })

  it("breaks a line", () => {
    const start = Game.unsafeStart(match3, { board: ["o o _ * o", "# @ # # *"], options: { refill: false } })
    expect(refusalOf(Game.play(start, "d1-e1"))).toMatch(/^NoMatch/)
  })
})

describe("goals", () => {
  const board = ["o * o", "1 o @"]
  const statusWith = (goals: Array<object>) =>
    played(board, "b1-b2", { goals, moves: 1, jelly: ["110", "000"] }).state.status

  it("win on the last move, once all are met", () => {
    expect(statusWith([{ collect: "o", count: 3 }, { score: 60 }, { clear: "jelly" }, { clear: "blockers" }])).toBe(
      "won",
    )
  })

  it("lose if one is not, and with none the game just ends", () => {
    expect(statusWith([{ collect: "o", count: 3 }, { score: 61 }])).toBe("lost")
    expect(statusWith([{ collect: "o", count: 4 }])).toBe("lost")
    expect(statusWith([])).toBe("ended")
  })

  it("count the layers of blockers", () => {
    const { start, state } = played(["o * o", "3 o 2"], "b1-b2", { goals: [{ clear: "blockers" }] })
    expect([start, state].map((it) => State.count(it, "blockersLeft"))).toEqual([5, 3])
  })
})

describe("a hard case ends", () => {
  it("three colours on 9x9", () => {
    for (let seed = 0; seed < 3; seed++) {
      let state = Game.unsafeStart(match3, { seed, options: { colors: 3, moves: 3 } })
      expect(Game.warnings(state)).toEqual([expect.stringMatching(/^With three colours/)])
      while (state.status === "playing") state = Game.unsafePlayAll(state, [Game.legalMoves(state)[0]])
      expect(state.status).toBe("ended")
    }
  })

  it.each([
    ["all holes", ["_ _ _", "_ _ _"]],
    ["no shuffle can help", ["o * _", "# @ o", "_ % ~"]],
    ["no line of three", ["? ? _ ? ?", "? ? _ ? ?"]],
  ])("%s: it is lost at once, and a warning says why", (_, board) => {
    const start = Game.unsafeStart(match3, { board, options: { goals: [{ score: 100 }] } })
    expect([start.status, State.count(start, Shuffles)]).toEqual(["lost", 0])
    expect(Game.warnings(start)).toEqual(["The board has no legal move, so the game is over before it starts."])
  })

  it("but a board that a shuffle can help is shuffled, for no move", () => {
    const start = Game.unsafeStart(match3, { board: ["o * # o", "@ % ~ *", "o # @ %"] })
    expect([start.status, State.count(start, Shuffles), State.count(start, "movesLeft")]).toEqual(["playing", 1, 20])
  })
})
