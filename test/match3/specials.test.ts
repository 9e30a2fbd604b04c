import { describe, expect, it } from "vitest"
import { Equal, Schema } from "effect"
import { Board, Game, GameEvent, State } from "gridrules"
import { match3 } from "gridrules/games"
import { Piece } from "gridrules/rules"
import { clearedIn, played } from "./playing.js"

describe("a special is born", () => {
  it("of four in a row, where the candy landed, and fires across the row", () => {
    expect(played(["* # o @", "o o * o", "# @ # *"], "c1-c2").rows).toEqual([". . * .", "* # o| @", "# @ # *"])
  })

  it("of four in a column, and fires along a row", () => {
    expect(played(["o *", "# o", "o @", "o %"], "a2-b2").rows).toEqual([". *", ". #", ". @", "o- %"])
  })

  it("wrapped, of an L", () => {
    const { rows } = played(["o * # @", "o # @ *", "* o o #", "o @ * @"], "a3-a4")
    expect(rows).toEqual([". . . @", ". * # *", "o! # @ #", "* @ * @"])
  })

  it("a bomb, of five in a line", () => {
    const { rows } = played(["* # o @ *", "o o * o o", "# @ # * @"], "c1-c2")
    expect(rows).toEqual([". . * . .", "* # b @ *", "# @ # * @"])
  })

  it("once for a shape, and a bomb outranks a wrapped candy, which outranks a striped one", () => {
    const made = (board: Array<string>) =>
      played(board, "c1-c2").events.flatMap(({ _tag, cell }) => (_tag === "Made" ? [cell] : []))
    expect(made(["* # o @ *", "o o * o o", "# @ o * @", "% ~ o % ~"])).toEqual([Piece.Bomb])
    expect(made(["* # o @ *", "o o * o %", "# @ o * @", "% ~ o % ~"])).toEqual([Piece.Wrapped(0)])
  })

  it("for each of the two swapped candies that earns one", () => {
    expect(played(["* * o *", "o o * o"], "c1-c2").where("Made")).toEqual(["c1", "c2"])
  })

  it("away from the swap on the crossing, or else on the middle cell, the first of two", () => {
    const far = ["% ~ % @", "~ % @ #"]
    expect(played(["o o o o", ...far], "b2-b3").where("Made", 1)).toEqual(["b1"])
    expect(played(["# * o @", "* # o *", "o o o #", ...far], "b4-b5").where("Made", 1)).toEqual(["c3"])
  })

  it("in a cascade on the middle cell, even if the swap touched the line", () => {
    const move = played([". . o .", ". . * .", ". . * .", "o o # o", "@ % * ~"], "c4-c5")
    expect([move.where("Made", 1), move.where("Made", 2)]).toEqual([[], ["b4"]])
  })

  it("after the blast of its own match, which does not destroy it", () => {
    expect(played(["* # o @", "o- o * o"], "c1-c2").rows).toEqual([". . * .", "* # o| @"])
  })

  it("never with specials off, though a typed one still fires", () => {
    const move = played(["* # o @ %", "o- o * o ~"], "c1-c2", { specials: false })
    expect(move.rows).toEqual([". . . . .", "* # * @ %"])
  })
})

describe("a special fires", () => {
  it("over holes and blockers", () => {
    expect(played(["o- * o _ 2 @", "# o @ * # %"], "b1-b2").rows).toEqual([". . . _ 1 .", "# * @ * # %"])
  })

  it("wrapped: on 3x3, and on the same cells in the next step", () => {
    const move = played(["% ~ # @", "~ # @ %", "# @ % ~", "o o! * o", "@ % ~ #"], "c4-d4")
    expect(clearedIn(move, 1)).toEqual([". . . .", ". . . .", "x x x .", "x x x .", "x x x ."])
    expect(clearedIn(move, 2)).toEqual([". . . .", ". . . .", ". . . .", "x x x .", "x x x ."])
    expect(State.score(move.state)).toBe(9 * 20 + 6 * 40)
  })

  it("a bomb: on the colour that it is swapped with, specials included", () => {
    expect(played(["b o *", "* # o|", "o @ #"], "a1-b1").rows).toEqual([". . .", ". # .", "* @ ."])
  })

  it("a bomb that is hit: on the commonest colour, the first on a tie", () => {
    expect(played(["o- * o b", "@ o # @", "# @ # @"], "b1-b2").where("Hit", 1)).toEqual(["d1", "a2", "d2", "b3", "d3"])
    expect(played(["o- * o b", "@ o # @", "# @ # @", "# % ~ %"], "b1-b2").where("Hit", 1)).toEqual([
      "d1",
      "c2",
      "a3",
      "c3",
      "a4",
    ])
  })
})

describe("the events of a move", () => {
  it("rebuild the board, and give each piece one id, through whole games", () => {
    for (let seed = 0; seed < 5; seed++) {
      let state = Game.unsafeStart(match3, { seed, size: "6x6", options: { colors: 4, moves: 8 } })
      let pieces = GameEvent.identify(state.board, Piece.Empty)
      while (state.status === "playing") {
        const next = Game.trace(state, Game.legalMoves(state)[0])
        if (next._tag === "Left") throw next.left
        const { events } = next.right
        expect(Equal.equals(GameEvent.applyAll(state.board, events, Piece.Empty), next.right.state.board)).toBe(true)
        pieces = GameEvent.track(pieces, events)
        expect(new Set(pieces.ids).size).toBe(36)
        state = next.right.state
      }
    }
  })
})

describe("Piece.schema", () => {
  it("gives back an equal piece for every cell of the game", () => {
    const board = Board.unsafeFromRows([match3.parts.cells.map(({ value }) => value)])
    const schema = Board.schema(Piece.schema)
    const json: unknown = JSON.parse(JSON.stringify(Schema.encodeSync(schema)(board)))
    expect(Equal.equals(Schema.decodeUnknownSync(schema)(json), board)).toBe(true)
    expect(Piece.isPiece({ _tag: "Blocker", layers: 6 })).toBe(false)
  })
})
