import { describe, expect, it } from "@effect/vitest"
import { Data, Equal, FastCheck as fc, Hash, Schema } from "effect"
import { Board, BoardSize, Position } from "gridrules"
import { Arbitraries } from "gridrules/laws"
import { left, right } from "../../playing.js"

const board = Board.unsafeFromRows([
  [1, 2, 1],
  [3, 1, 2],
])
const at = (name: string) => right(Position.fromText(board.size, name))
const stranger = Position.unsafeMake(BoardSize.unsafeMake(3, 2), 0, 0)
const boards = Arbitraries.board(fc.nat(3), Arbitraries.size({ max: 14 }))

describe("Board", () => {
  it("refuses rows of different lengths, and no rows", () => {
    expect(left(Board.fromRows([[1, 2], [3]]))._tag).toBe("InvalidBoard")
    expect(left(Board.fromRows([]))._tag).toBe("InvalidSize")
  })

  it("refuses a position of another size", () => {
    expect([Board.isValidPosition(board, at("c2")), Board.isValidPosition(board, stranger)]).toEqual([true, false])
    expect(left(Board.getCellAt(board, stranger))._tag).toBe("OutOfBounds")
    expect(left(Board.replaceCellAt(board, stranger, 0))._tag).toBe("OutOfBounds")
  })

  it("fills from positions, and maps from cells", () => {
    expect(Board.toRows(Board.fill(board, Position.toIndex))).toEqual([
      [0, 1, 2],
      [3, 4, 5],
    ])
    expect(Array.from(board.pipe(Board.map((cell, position) => `${String(position)}${cell}`))).join()).toBe(
      "a11,b12,c11,a23,b21,c22",
    )
  })

  it("copies to a board of the same size and a wider cell type, and to no other", () => {
    const wider = Board.fill(board, (): number | string => "")
    expect(right(Board.copyTo(board, wider))).toEqual(board)
    expect(
      left(
        Board.copyTo(
          board,
          Board.make(stranger.size, () => 0),
        ),
      )._tag,
    ).toBe("SizeMismatch")
  })

  it.prop(
    "keeps every old version, and its index, as it was",
    [boards, fc.array(fc.tuple(fc.nat(), fc.nat(3)))],
    ([first, writes]) => {
      const positions = BoardSize.positions(first.size)
      const versions = [{ board: first, cells: Array.from(first) }]
      for (const [pick, cell] of writes) {
        const [last, index] = [versions[versions.length - 1], pick % positions.length]
        Board.getPositionsOfElement(last.board, cell)
        versions.push({
          board: right(Board.replaceCellAt(last.board, positions[index], cell)),
          cells: last.cells.with(index, cell),
        })
      }
      for (const { board, cells } of versions) {
        expect(Array.from(board).join()).toBe(cells.join())
        expect(Board.getPositionsOfElement(board, 2).join()).toBe(positions.filter((_, i) => cells[i] === 2).join())
      }
    },
  )

  it("shares all of a large board but the part around a replaced cell", () => {
    const large = Board.make(BoardSize.unsafeMake(128, 128), () => 0)
    const next = right(Board.replaceCellAt(large, Position.unsafeMake(large.size, 70, 70), 1))
    expect(next.chunks.filter((chunk, i) => chunk !== large.chunks[i]).flat()).toHaveLength(64)
  })

  it("finds elements by Equal, in a list that cannot be changed", () => {
    const found = Board.getPositionsOfElement(
      Board.map(board, (n) => Data.struct({ n })),
      Data.struct({ n: 1 }),
    )
    expect(found.join(" ")).toBe("a1 c1 b2")
    expect(Object.isFrozen(found)).toBe(true)
  })

  it("looks at its cells for the first search only", () => {
    let looks = 0
    const cell = (n: number) => ({ n, [Hash.symbol]: () => (looks++, n), [Equal.symbol]: () => true })
    const large = Board.make(BoardSize.unsafeMake(64, 64), ({ column }) => cell(column))
    Board.getPositionsOfElement(large, cell(1))
    looks = 0
    expect(Board.getPositionsOfElement(large, cell(2))).toHaveLength(64)
    expect(looks).toBeLessThan(4096 / 8)
  })

  it("differs from a board with the same cells in another shape", () => {
    expect(Equal.equals(Board.unsafeFromRows([[1, 2]]), Board.unsafeFromRows([[1], [2]]))).toBe(false)
  })

  it("hashes boards that differ in one cell differently", () => {
    const size = BoardSize.unsafeMake(15, 15)
    const hashes = BoardSize.positions(size).map((one) =>
      Hash.hash(Board.make(size, (cell) => (cell === one ? "X" : null))),
    )
    expect(new Set(hashes).size).toBe(225)
  })

  it.prop("survives its Schema and its text, with the same hash", [boards], ([board]) => {
    const schema = Board.schema(Schema.NumberFromString)
    const alphabet = [".", "1", "10", "a|"].map((symbol, value) => ({ symbol, value }))
    const decoded = Schema.decodeSync(schema)(Schema.encodeSync(schema)(board))
    expect([Equal.equals(decoded, board), Hash.hash(decoded)]).toEqual([true, Hash.hash(board)])
    expect(right(Board.fromText(Board.toText(board, alphabet), alphabet))).toEqual(board)
  })
})
