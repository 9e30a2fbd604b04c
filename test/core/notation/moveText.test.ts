import { describe, expect, it } from "@effect/vitest"
import { Cell, Change, Game, GameRecord, Move, Rule } from "gridrules"
import { candy, connectFour, reversi, ticTacToe, twentyFortyEight, wild } from "gridrules/games"
import { Laws } from "gridrules/laws"
import { alternate, drawWhenStuck, marks, place, placeAny, swap, takeTurns } from "gridrules/rules"
import { after, gameOf, left, refusal, right, rows } from "../../playing.js"

const read = (game: Game.Game, record: string, setup: Game.Setup = {}) =>
  right(Game.traceAll(Game.unsafeStart(game, setup), record))
    .map(({ move }) => Move.toText(move))
    .join(" ")

describe("a record", () => {
  it.each([
    "B2,a1;C3",
    "1. b2 a1 2. c3",
    "1.b2 1...a1 2.c3",
    "1) b2 a1\r\n2) c3\r\n",
    "b2a1c3",
    "r1c1 r0c0r2c2",
    "b2, a1, c3.",
    '\ufeff// a game\n"b2";"a1";;\n"c3";;;',
    '["b2", "a1", "c3"]',
    "X:b2 o: a1 X : c3",
    "ｂ２\u00a0a1\tc3 // good",
  ])("reads %j like a clean one", (record) => {
    expect(read(ticTacToe, record)).toBe("b2 a1 c3")
  })

  it.each(["4453", "4 4 5 3", "d D e c", "1. 4 4 2. 5 3", "1.4 4 2.5 3 3.", "4453.", "4, 4, 5, 3.\n"])(
    "reads the drops %j",
    (record) => {
      expect(read(connectFour, record)).toBe("d d e c")
    },
  )

  it("does not split digits where a column can have two", () => {
    expect(read(connectFour, "12 1", { size: "6x12" })).toBe("l a")
  })

  it.each(["b1-b2", "b2-b1", "B1 – B2", "b1b2", "b1->b2", "b1 ↔ b2", "b1xb2", "r0c1-r1c1"])(
    "reads the swap %j",
    (record) => {
      expect(read(candy, record, { board: "o*o/*o*" })).toBe("b1-b2")
    },
  )

  it("reads pieces and directions in any case", () => {
    expect(read(wild, "b2=o a1 = x c1=0")).toBe("b2=O a1=X c1=O")
    expect(read(twentyFortyEight, "LEFT Up", { board: ". ./. 2", options: { spawn: false } })).toBe("left up")
  })

  it("may leave out a forced pass, or give it", () => {
    const game = "d3 c3 b3 b2 f5 a3 a1 c1 pass e3"
    expect([read(reversi, "d3c3b3b2f5a3a1c1e3"), read(reversi, game)]).toEqual([game, game])
  })

  it("is refused with the number and the text of the move", () => {
    const error = left(Game.playAll(Game.unsafeStart(ticTacToe), "1. b2 a1 2. b2"))
    expect([error.number, error.message]).toEqual([3, "Move 3 (b2): b2 is taken. Choose an empty cell."])
  })

  it.each([
    ["a1", "CellOccupied"],
    ["a1 ", "CellOccupied"],
    ["X", "InvalidMove"],
    ["\u0301\u0323", "InvalidMove"],
  ])("is refused when it is megabytes of %j", (unit, tag) => {
    expect(refusal(ticTacToe, unit.repeat(2_000_000))._tag).toBe(tag)
  })
})

describe("one move", () => {
  it.each(["b1 b2", "b1, b2", " b1 - b2\n"])("may be typed %j", (text) => {
    expect(Move.toText(right(Game.readMove(after(candy, "", { board: "o*o/*o*" }), text)))).toBe("b1-b2")
  })

  it("is refused with how to write one", () => {
    expect(refusal(connectFour, "d1").message).toBe('"d1" is not a move. Write a column, such as b or 2.')
    expect(refusal(connectFour, "8").message).toContain("a to g, or 1 to 7")
    expect(refusal(wild, "b2=Z").message).toContain("Choose X or O")
  })

  it("cannot send a control character to the terminal", () => {
    expect(left(Game.playAll(Game.unsafeStart(ticTacToe), "\u001bc")).message).not.toContain("\u001b")
  })
})

describe("two kinds of move that are written alike", () => {
  const build = Rule.move(Move.kind("Build", "cell"), { play: (_, { at }) => [Change.put(at, "#")] })
  const game = gameOf(alternate("X", "O"), Rule.cells(Cell.kind("#")), place(), build, drawWhenStuck)

  it("are told apart by the name of the later one", () => {
    const state = after(game, "", { size: "1x2" })
    const moves = Game.legalMoves(state)
    expect(moves.map((move) => Game.writeMove(state, move))).toEqual(["a1", "b1", "build@a1", "build@b1"])
    expect(Game.writeMove(state, Move.by(moves[2], "X"))).toBe("X:build@a1")
    expect(Game.describeNotation(state)).toBe("a cell, such as b1 or a cell, such as build@b1")
  })

  it("are read by name, and with no name as the first that is legal", () => {
    expect(rows(after(game, "1. X:Build@a1 place@b1 c1 c1", { size: "1x4" }))).toBe("#O#.")
  })

  it("are stored apart, and keep the laws", () => {
    const { record } = right(GameRecord.make(game, { moves: "build@a1 b1" }))
    expect(record.moves).toEqual(["build@a1", "b1"])
    expect(rows(right(GameRecord.replay(record, game)).state)).toBe("#O./.../...")
    expect(right(Laws.check(game, { runs: 2 })).passed).toBe(true)
  })

  it("include a swap and a piece's move", () => {
    const Hop = Move.kind("Hop", "fromTo")
    const hop = Rule.move(Hop, { legal: ({ positions: [from, to] }) => [{ from, to }], play: () => [] })
    const state = after(gameOf(marks(["o", "*"], { shared: true }), swap(), hop), "", { board: "o*" })
    expect(Game.legalMoves(state).map((move) => Game.writeMove(state, move))).toEqual(["a1-b1", "hop@a1-b1"])
  })
})

it.for(["→ ←", "① ②", "- +", ": =", "o| o)", "( o.", "a 1", "Ｘ –"])("the pieces %s are read back", (pair) => {
  const [one, two] = pair.split(" ")
  const game = gameOf(takeTurns(["A", "B"]), marks([one, two], { shared: true }), placeAny(), drawWhenStuck)
  const moves = [`a1=${one}`, `a2=${two}`]
  const played = [moves, moves.join(" "), moves.toReversed().join(", ")].map(
    (it) => right(GameRecord.make(game, { size: "2x1", moves: it })).state,
  )
  expect([...played, after(game, "", { board: `${one}/${two}` })].map(rows)).toEqual(Array(4).fill(`${one}/${two}`))
})

it.for(["b1→b2", "b1 → b2", "b2 ↔ b1"])("the swap %s is read through its arrow", (record) => {
  expect(read(candy, record, { board: "o*o/*o*" })).toBe("b1-b2")
})
