import { describe, expect, it } from "vitest"
import { Game } from "gridrules"
import { match3 } from "gridrules/games"
import { clearedIn, played, refusalOf } from "./playing.js"

describe("two specials that are swapped", () => {
  it("striped + striped clear a cross at the right cell, whichever way their stripes run", () => {
    // prettier-ignore
    const move = played([
      "* #  @  % ~",
      "@ %  ~  * #",
      "~ o| o| @ %",
      "# @  %  ~ *",
      "% ~  *  # @",
    ], "b3-c3")
    // prettier-ignore
    expect(move.rows).toEqual([
      ". . . . .",
      "* # . % ~",
      "@ % . * #",
      "# @ . ~ *",
      "% ~ . # @",
    ])
  })

  it("striped + wrapped clear three rows and three columns at the lower cell, once", () => {
    // prettier-ignore
    const move = played([
      "* # @  % ~",
      "@ % o! * #",
      "~ * #- @ %",
      "# @ %  ~ *",
      "% ~ *  # @",
    ], "c3-c2")
    // prettier-ignore
    expect(move.rows).toEqual([
      ". . . . .",
      ". . . . .",
      ". . . . .",
      "* . . . ~",
      "% . . . @",
    ])
    expect(move.where("Hit", 2)).toEqual([])
  })

  it("wrapped + wrapped clear 5x5, and the same cells again after the fall", () => {
    // prettier-ignore
    const move = played([
      "o * #  @  % ~ o",
      "# @ %  ~  o * #",
      "% ~ o  *  # @ %",
      "o * #  @  % ~ o",
      "# @ o! *! o * #",
      "% ~ o  *  # @ %",
      "o * #  @  % ~ o",
    ], "c5-d5")
    // prettier-ignore
    expect([clearedIn(move, 1), clearedIn(move, 2)]).toEqual([[
      ". . . . . . .",
      ". . . . . . .",
      ". x x x x x .",
      ". x x x x x .",
      ". x x x x x .",
      ". x x x x x .",
      ". x x x x x .",
    ], [
      ". . . . . . .",
      ". . . . . . .",
      ". . . . . . .",
      ". . . . . . .",
      ". . . . . . .",
      ". x x x x x .",
      ". x x x x x .",
    ]])
    expect(move.where("Hit", 3)).toEqual([])
  })

  it.each(["b o-", "o- b"])("bomb + striped (%s) stripe every candy of the colour, and all of them fire", (pair) => {
    // prettier-ignore
    const move = played([
      `${pair} @ % ~`,
      "@ % ~ * #",
      "~ * # @ o",
      "# @ % ~ *",
      "% o * # @",
    ], "a1-b1")
    expect(move.where("Charged")).toEqual(["e3", "b5"])
    // prettier-ignore
    expect(clearedIn(move, 1)).toEqual([
      "x x x x x",
      ". x . . .",
      "x x x x x",
      ". x . . .",
      ". x . . .",
    ])
  })

  it("bomb + wrapped wrap every candy of the colour, and all of them fire twice", () => {
    // prettier-ignore
    const move = played([
      "b o! @ % ~",
      "@ %  ~ * #",
      "~ *  # @ %",
      "# @  % ~ *",
      "% ~  * # o",
    ], "a1-b1")
    // prettier-ignore
    expect([clearedIn(move, 1), move.rows]).toEqual([[
      "x x . . .",
      "x x . . .",
      ". . . . .",
      ". . . x x",
      ". . . x x",
    ], [
      ". . @ . .",
      ". . ~ . .",
      "~ * # . .",
      "# @ % . .",
      "% ~ * % ~",
    ]])
  })

  it("bomb + bomb clear the whole board, and take one layer off each blocker", () => {
    // prettier-ignore
    expect(played([
      "b b @ _",
      "@ 3 ~ *",
      "~ * 1 o!",
    ], "a1-b1").rows).toEqual([
      ". . . _",
      ". 2 . .",
      ". . . .",
    ])
  })

  it("set off the other specials that they hit", () => {
    // prettier-ignore
    expect(clearedIn(played([
      "*  #  @ %",
      "o- o- ~ *|",
      "~  *  # @",
    ], "a2-b2"), 1)).toEqual([
      ". x . x",
      "x x x x",
      ". x . x",
    ])
  })

  it("are the only way to swap a striped or wrapped candy without a match", () => {
    const start = Game.unsafeStart(match3, { board: ["o- *! #", "@ % ~"], options: { refill: false } })
    expect(Game.legalMoves(start).map(String).length).toBe(1)
    expect(refusalOf(Game.play(start, "b1-c1"))).toMatch(/^NoMatch/)
  })
})
