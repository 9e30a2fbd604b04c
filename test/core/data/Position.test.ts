import { describe, expect, it } from "@effect/vitest"
import { Equal, Hash, Option, Schema } from "effect"
import { BoardSize, Direction, getSameNeighboursIds, Position, Selection } from "gridrules"
import { Arbitraries } from "gridrules/laws"
import { left, right } from "../../playing.js"

const size = BoardSize.unsafeMake(3, 4)
const at = (name: string) => right(Position.fromText(size, name))

describe("BoardSize", () => {
  it.each([
    [0, 3],
    [3, -1],
    [129, 1],
    [1.5, 2],
    [NaN, 2],
  ])("refuses %d rows and %d columns", (rows, columns) => {
    expect(left(BoardSize.make(rows, columns))._tag).toBe("InvalidSize")
  })

  it.each(["4x5", " 4 X 5 ", "4×5", "４ｘ５", "4*5"])("reads %j, rows first", (text) => {
    expect(right(BoardSize.fromText(text))).toEqual(BoardSize.unsafeMake(4, 5))
  })

  it("reads one number as a square, and refuses other text", () => {
    expect(BoardSize.toText(right(BoardSize.fromText("7")))).toBe("7x7")
    expect(left(BoardSize.fromText("4x5x6")).message).toContain("such as 4x5")
  })

  it("lists its positions row by row", () => {
    expect(BoardSize.positions(BoardSize.unsafeMake(2, 2)).join(" ")).toBe("a1 b1 a2 b2")
  })

  it("is refused by its Schema as it is by its constructor", () => {
    expect(() => Schema.decodeSync(BoardSize.schema)({ rows: 0, columns: 3 })).toThrow("from 1 to 128")
  })
})

describe("Position", () => {
  it("is refused off its size", () => {
    const refused = [
      Position.make(size, 3, 0),
      Position.make(size, 0, -1),
      Position.make(size, 0.5, 0),
      Position.fromIndex(size, 12),
    ]
    expect(refused.map((result) => left(result)._tag)).toEqual(new Array(4).fill("OutOfBounds"))
  })

  it("counts its index row by row", () => {
    expect(Position.toIndex(at("b3"))).toBe(9)
  })

  it.prop(
    "survives its index, its text and its Schema",
    [Arbitraries.position(Arbitraries.size({ max: 40 }))],
    ([position]) => {
      expect(right(Position.fromIndex(position.size, Position.toIndex(position)))).toEqual(position)
      expect(right(Position.fromText(position.size, Position.toText(position)))).toEqual(position)
      expect(Schema.decodeSync(Position.schema)(Schema.encodeSync(Position.schema)(position))).toEqual(position)
    },
  )

  it("names the column after z aa, and reads r0c0 as a1", () => {
    expect(Position.toText(Position.unsafeMake(BoardSize.unsafeMake(1, 128), 0, 26))).toBe("aa1")
    expect(at("R0C0")).toEqual(at("a1"))
  })

  it("knows which edges it lies on", () => {
    const edges = [Position.isFirstRow, Position.isLastRow, Position.isFirstColumn, Position.isLastColumn]
    expect(edges.map((isOn) => BoardSize.positions(size).filter(isOn).join(" "))).toEqual([
      "a1 b1 c1 d1",
      "a3 b3 c3 d3",
      "a1 a2 a3",
      "d1 d2 d3",
    ])
  })

  it("has up to four neighbours, and none round an edge", () => {
    expect(Position.neighbors(at("b2")).join(" ")).toBe("b1 a2 c2 b3")
    expect(Position.neighbors(at("d1")).join(" ")).toBe("c1 d2")
    expect(Position.around(at("a1")).join(" ")).toBe("b1 a2 b2")
    expect(["c1", "a2", "c2", "d1"].map((name) => right(Position.isNeighborOf(at("d1"), at(name))))).toEqual([
      true,
      false,
      false,
      false,
    ])
  })

  it("cannot be compared with a position of another size", () => {
    const stranger = Position.unsafeMake(BoardSize.unsafeMake(4, 3), 0, 0)
    expect(left(Position.isNeighborOf(at("b1"), stranger))._tag).toBe("SizeMismatch")
    expect(Equal.equals(at("a1"), stranger)).toBe(false)
  })

  it("starts each walk at itself", () => {
    const walks = [Position.walkLeft, Position.walkRight, Position.walkUp, Position.walkDown]
    expect(walks.map((walk) => walk(at("b2")).join(" "))).toEqual(["b2 a2", "b2 c2 d2", "b2 b1", "b2 b3"])
    expect(Position.walk(at("b2"), { rows: 0, columns: 0 }).join(" ")).toBe("b2")
    expect(Position.shift(at("a1"), Direction.offset("up"))).toEqual(Option.none())
  })

  it("hashes every cell of a board differently", () => {
    expect(new Set(BoardSize.positions(BoardSize.unsafeMake(15, 15)).map(Hash.hash)).size).toBe(225)
  })
})

describe("getSameNeighboursIds", () => {
  const grid = [0, 0, 1, 0, 1, 1, 0, 2, 2, 0, 1, 3, 0, 1, 1, 1]

  it("gives the equal ones among eight neighbours, of any iterable", () => {
    expect(right(getSameNeighboursIds(grid, 4, 4, 5))).toEqual([2, 4, 10])
    expect(right(getSameNeighboursIds(grid.values(), 4, 4, 5))).toEqual([2, 4, 10])
  })

  it("takes the width first, and does not wrap round an edge", () => {
    expect(right(getSameNeighboursIds("aaaaaa", 3, 2, 2))).toEqual([1, 4, 5])
  })

  it("refuses an incomplete grid, an endless one and a bad index", () => {
    const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: 0, done: false }) }) }
    expect(left(getSameNeighboursIds(grid.slice(1), 4, 4, 5))._tag).toBe("InvalidBoard")
    expect(left(getSameNeighboursIds(endless, 4, 4, 5))._tag).toBe("InvalidBoard")
    expect(left(getSameNeighboursIds(grid, 4, 4, 16))._tag).toBe("OutOfBounds")
  })
})

describe("Selection", () => {
  it("plays a pair onto a cell that cannot itself be selected, as a piece's move needs", () => {
    const click = Selection.click(Option.some(at("a1")), at("a2"), { canSelect: () => false, canPair: () => true })
    expect(click).toEqual({ selected: Option.none(), pair: Option.some([at("a1"), at("a2")]) })
  })
})
