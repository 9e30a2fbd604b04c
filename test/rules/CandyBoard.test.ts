import { describe, expect, it } from "@effect/vitest"
import { Equal, Option } from "effect"
import { BoardSize, Position } from "gridrules"
import { Candy, CandyBoard, Match, Switch } from "gridrules/rules"
import { left, right } from "../playing.js"

const read = CandyBoard.unsafeFromText
const text = (board: CandyBoard.CandyBoard) => CandyBoard.toText(board).replaceAll("\n", "/")
const on = (board: CandyBoard.CandyBoard, name: string) => right(Position.fromText(board.size, name))
const board = read("#@..#/@***#/o##@#/@##*#")
const at = (name: string) => on(board, name)
const stranger = Position.unsafeMake(BoardSize.unsafeMake(1, 1), 0, 0)

describe("Candy", () => {
  it("is compared by value", () => {
    expect([2, 3].map((color) => Equal.equals(Candy.NormalCandy(2), Candy.kinds[color + 1].value))).toEqual([
      true,
      false,
    ])
  })

  it("is matched by sort", () => {
    const name = Candy.match({
      NoCandy: () => "none",
      NormalCandy: ({ color }) => String(color),
      RowSnapper: () => "row",
      MultiCandy: () => "multi",
      RareCandy: () => "rare",
      TurnMaster: () => "turn",
    })
    expect(Array.from(read(".o*#@x+$&"), name).join(" ")).toBe("none 0 1 2 3 row multi rare turn")
  })
})

describe("Switch", () => {
  it("puts the lower index first, in whichever order it is given", () => {
    expect(Switch.unsafeMake(at("b2"), at("b1")).first).toEqual(at("b1"))
    expect(Equal.equals(Switch.unsafeMake(at("b2"), at("b1")), Switch.unsafeMake(at("b1"), at("b2")))).toBe(true)
  })

  it("takes only neighbours", () => {
    expect([at("b2"), at("a1"), stranger].map((other) => left(Switch.make(at("a1"), other))._tag)).toEqual([
      "NotAdjacent",
      "NotAdjacent",
      "SizeMismatch",
    ])
  })

  it("gives the other of its two positions", () => {
    const both = Switch.unsafeMake(at("a1"), at("b1"))
    expect([right(Switch.other(both, at("a1"))), right(Switch.other(both, at("b1")))].join()).toBe("b1,a1")
    expect(left(Switch.other(both, at("c1")))._tag).toBe("OutOfBounds")
  })
})

describe("Match", () => {
  it("runs from left to right or from top to bottom", () => {
    expect(Match.unsafeMake(["a3", "a1", "a2"].map(at)).positions.join(" ")).toBe("a1 a2 a3")
  })

  it.each([[[]], [["a1", "c1"]], [["a1", "b1", "b2"]], [["e1", "a2"]], [["a1", "a1"]]])("refuses %j", (names) => {
    expect(left(Match.make(names.map(at)))._tag).toBe("NotAdjacent")
  })
})

describe("the operations on a board of candies", () => {
  it("find every maximal run of three or more", () => {
    expect(CandyBoard.findAllMatches(board).map(({ positions }) => positions.join(" "))).toEqual([
      "b2 c2 d2",
      "e1 e2 e3 e4",
    ])
    expect(CandyBoard.findAllMatches(read(".../.../..."))).toEqual([])
  })

  it("start runs at the candies whose left or upper neighbour differs", () => {
    expect(CandyBoard.horizontalStartingPositions(read("oo./o**")).join(" ")).toBe("a1 a2 b2")
    expect(CandyBoard.verticalStartingPositions(read("oo./o**")).join(" ")).toBe("a1 b1 b2 c2")
  })

  it("give the longest run from a candy, however short", () => {
    expect(
      ["a1", "b3", "b2"].map((name) => right(CandyBoard.longestMatchToRight(board, at(name))).positions.join(" ")),
    ).toEqual(["a1", "b3 c3", "b2 c2 d2"])
    expect(right(CandyBoard.longestMatchDown(board, at("e2"))).positions.join(" ")).toBe("e2 e3 e4")
    expect(left(CandyBoard.longestMatchDown(board, at("c1")))._tag).toBe("EmptyCell")
  })

  it("say whether a walk starts with two equal candies", () => {
    expect(
      ["b2", "a1", "c1", "e1"].map((name) => CandyBoard.firstTwoEqual(board, Position.walkRight(at(name)))),
    ).toEqual([true, false, false, false])
  })

  it("list the switches of a candy that make a match", () => {
    const board = read("..x./oox./xxox")
    const c3 = on(board, "c3")
    const others = right(CandyBoard.getPotentialSwitchesOf(board, c3)).map((it) => String(right(Switch.other(it, c3))))
    expect(others.sort()).toEqual(["b3", "c2", "d3"])
  })

  it("clear a match, and let nothing fall", () => {
    expect(text(right(CandyBoard.clearMatch(board, CandyBoard.findAllMatches(board)[0])))).toBe(
      "#@..#/@...#/o##@#/@##*#",
    )
  })

  it("let candies fall as far as a position", () => {
    const column = read("*/./*/*/././*")
    expect(text(right(CandyBoard.fallDownTo(column, Position.unsafeMake(column.size, 4, 0))))).toBe("././*/*/*/./*")
  })

  it("run the whole cascade, and say whether anything cleared", () => {
    const update = CandyBoard.updateBoard(read("#@@.#/@***#/o##@#/###*#"))
    expect([text(update.board), update.cleared]).toEqual(["...../...../#..../o##*.", true])
    expect(CandyBoard.updateBoard(read("o*/.."))).toEqual({ board: read("o*/.."), cleared: false })
  })

  it("refuse a position of another board", () => {
    const results = [CandyBoard.longestMatchToRight, CandyBoard.fallDownTo, CandyBoard.getPotentialSwitchesOf].map(
      (operation) => operation(board, stranger)._tag,
    )
    expect([...results, CandyBoard.clearMatch(board, Match.unsafeMake([stranger]))._tag]).toEqual(
      new Array(4).fill("Left"),
    )
  })
})

describe("a click", () => {
  const clicks = (names: string) => {
    const first: CandyBoard.Selecting = { board: read(".#@/o*o/@o*"), selected: Option.none() }
    const { board, selected } = names
      .split(" ")
      .reduce((now, name) => right(CandyBoard.selectCandy(now, on(now.board, name))), first)
    return `${text(board)} ${String(Option.getOrNull(selected))}`
  }

  it.each([
    ["on a candy selects it", "b2", ".#@/o*o/@o* b2"],
    ["on an empty cell drops the selection", "b1 a1", ".#@/o*o/@o* null"],
    ["that makes a legal switch plays it, and drops the selection", "b2 b3", ".../.#@/@** null"],
    ["that makes a failed switch selects the clicked candy", "b2 b1", ".#@/o*o/@o* b1"],
    ["far away selects the clicked candy", "b2 c3", ".#@/o*o/@o* c3"],
    ["on the selected candy keeps it", "b2 b2", ".#@/o*o/@o* b2"],
  ])("%s", (_, names, result) => {
    expect(clicks(names)).toBe(result)
  })
})
