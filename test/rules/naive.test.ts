// The rules look only at what a move touched. These plain versions look at everything, and share no code with them.
import { describe, expect, it } from "@effect/vitest"
import { Either, FastCheck as fc } from "effect"
import { Board, Direction, Game, Move, State } from "gridrules"
import { candy } from "gridrules/games"
import { Arbitraries } from "gridrules/laws"
import { CandyBoard, drawWhenStuck, gravity, line, marks, placeAny, takeTurns } from "gridrules/rules"
import { decisive, gameOf, right, rows } from "../playing.js"

type Cells = ReadonlyArray<ReadonlyArray<string>>

const cellsOf = (text: string) => text.split(/[/\n]/).map((row) => Array.from(row))
const textOf = (cells: Cells) => cells.map((row) => row.join("")).join("/")
const nameOf = (row: number, column: number) => `${"abcdefghij"[column]}${row + 1}`
const grids = (symbols: string) =>
  Arbitraries.board(fc.constantFrom(...Array.from(symbols)), Arbitraries.size({ max: 7 })).map(Board.toRows)

/** The names of the cells that lie in a maximal run of a wanted length. */
const inRuns = (
  cells: Cells,
  headings: ReadonlyArray<ReadonlyArray<number>>,
  isWanted: (length: number) => boolean,
) => {
  const found = new Set<string>()
  const at = (row: number, column: number) => (row < 0 || column < 0 ? undefined : cells.at(row)?.at(column))
  for (const [row, line] of cells.entries()) {
    for (const [column, cell] of line.entries()) {
      for (const [down, across] of headings) {
        if (cell === "." || at(row - down, column - across) === cell) continue
        const run = []
        for (let i = 0; at(row + i * down, column + i * across) === cell; i++)
          run.push(nameOf(row + i * down, column + i * across))
        if (isWanted(run.length)) for (const name of run) found.add(name)
      }
    }
  }
  return found
}

const matched = (cells: Cells) =>
  inRuns(
    cells,
    [
      [0, 1],
      [1, 0],
    ],
    (length) => length >= 3,
  )
const transposed = (cells: Cells): Cells => cells[0].map((_, column) => cells.map((row) => row[column]))
const packed = (cells: Cells, atStart: boolean): Cells =>
  cells.map((row) => {
    const [pieces, gaps] = [row.filter((cell) => cell !== "."), row.filter((cell) => cell === ".")]
    return atStart ? [...pieces, ...gaps] : [...gaps, ...pieces]
  })
const FALLS = {
  down: (cells: Cells) => transposed(packed(transposed(cells), false)),
  up: (cells: Cells) => transposed(packed(transposed(cells), true)),
  left: (cells: Cells) => packed(cells, true),
  right: (cells: Cells) => packed(cells, false),
}

const cascade = (cells: Cells, fall: (cells: Cells) => Cells, score = 0): { board: string; score: number } => {
  const gone = matched(cells)
  if (gone.size === 0) return { board: textOf(cells), score }
  return cascade(
    fall(cells.map((line, row) => line.map((cell, column) => (gone.has(nameOf(row, column)) ? "." : cell)))),
    fall,
    score + gone.size,
  )
}

/** Each legal swap, and the board just after it. */
const swaps = (cells: Cells) =>
  new Map(
    cells.flatMap((line, row) =>
      line.flatMap((cell, column) =>
        [
          [row, column + 1],
          [row + 1, column],
        ].flatMap(([r, c]): Array<[string, Cells]> => {
          const other = cells.at(r)?.at(c) ?? "."
          if (cell === "." || other === "." || cell === other) return []
          const swapped = cells.map((it) => [...it])
          swapped[row][column] = other
          swapped[r][c] = cell
          return matched(swapped).size > 0 ? [[`${nameOf(row, column)}-${nameOf(r, c)}`, swapped]] : []
        }),
      ),
    ),
  )

describe("on random boards of every shape", () => {
  const many = { fastCheck: { numRuns: 250 } }

  it.prop(
    "a line is found exactly when a scan of the whole board finds one",
    [
      Arbitraries.size({ max: 8 }),
      fc.integer({ min: 1, max: 5 }),
      fc.boolean(),
      fc.infiniteStream(fc.noBias(fc.nat())),
    ],
    ([size, length, exact, picks]) => {
      const game = gameOf(
        takeTurns(["X", "O"]),
        marks(["X", "O"], { shared: true }),
        placeAny(),
        line(length, { exact }),
        drawWhenStuck,
      )
      for (let state = Game.unsafeStart(game, { size }); state.status === "playing";) {
        const moves = Game.legalMoves(state)
        state = right(Game.play(state, moves[Number(picks.next().value) % moves.length]))
        const lines = inRuns(
          cellsOf(rows(state)),
          [
            [0, 1],
            [1, 0],
            [1, 1],
            [1, -1],
          ],
          (run) => (exact ? run === length : run >= length),
        )
        expect(decisive(state).split(" ").sort().join(" ")).toBe([...lines].sort().join(" "))
        expect(state.status === "won").toBe(lines.size > 0)
      }
    },
    many,
  )

  it.prop(
    "updateBoard and findAllMatches agree with a naive cascade",
    [grids("oo**#x.")],
    ([cells]) => {
      const board = CandyBoard.unsafeFromText(textOf(cells))
      expect(new Set(CandyBoard.findAllMatches(board).flatMap(({ positions }) => positions.map(String)))).toEqual(
        matched(cells),
      )
      expect(textOf(cellsOf(CandyBoard.toText(CandyBoard.updateBoard(board).board)))).toBe(
        cascade(cells, FALLS.down).board,
      )
    },
    many,
  )

  it.prop(
    "a whole game of candy has the swaps, boards and score of a naive one, whichever way candies fall",
    [fc.oneof(grids("o*#@x"), grids("oo**#.")), fc.constantFrom(...Direction.all), fc.nat()],
    ([first, toward, pick]) => {
      const game = Game.variant(candy, { name: toward, replace: { gravity: gravity(toward) } })
      let state = Game.unsafeStart(game, { board: textOf(first) })
      for (;;) {
        const expected = swaps(cellsOf(rows(state)))
        const moves = Game.legalMoves(state).map(Move.toText)
        expect(moves).toEqual([...expected.keys()])
        if (moves.length === 0) break
        const [move, swapped] = [...expected][pick % moves.length]
        const naive = cascade(swapped, FALLS[toward], State.score(state))
        state = Either.getOrThrow(Game.play(state, move))
        expect({ board: rows(state), score: State.score(state) }).toEqual(naive)
      }
    },
    many,
  )
})
