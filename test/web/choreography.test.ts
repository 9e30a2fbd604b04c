import { Either } from "effect"
import * as fc from "fast-check"
import { Board, Game, GameEvent, Move, Position, State } from "gridrules"
import {
  amazons,
  candyArcade,
  chess,
  connectFour,
  draughts,
  games,
  reversi,
  sokoban,
  twentyFortyEight,
} from "gridrules/games"
import { expect, it } from "vitest"
import { choreograph } from "../../src/web/board/choreography.js"

const beatsOf = (state: State.State, move: string) =>
  choreograph(state.board, Either.getOrThrow(Game.trace(state, move)), state.game.parts)

/** Each beat as its kind, and the path of each piece by row and column. */
const script = (state: State.State, move: string) =>
  beatsOf(state, move).map(({ kind, acts }) => [
    kind,
    ...Array.from(
      acts.values(),
      ({ path, leaves }) => path.map((it) => `${it.row},${it.column}`).join(" ") + (leaves ? " gone" : ""),
    ),
  ])

it("a dropped disc comes from above the board, in one beat", () => {
  expect(script(Game.unsafeStart(connectFour), "d")).toEqual([["travel", "-1,3 0,3 5,3"]])
})

it("a disc appears before those that it flips", () => {
  expect(script(Game.unsafeStart(reversi), "f5")).toEqual([
    ["appear", "4,5"],
    ["strike", "4,4"],
  ])
})

it("tiles slide and merge in one beat, and the one that is landed on goes", () => {
  const state = Game.unsafeStart(twentyFortyEight, { board: ". 2 . 2", options: { spawn: false } })
  expect(script(state, "left")).toEqual([["travel", "0,1 0,0 gone", "0,3 0,1 0,0"]])
})

it("refills queue above their column, even when nothing fell before them", () => {
  const state = Game.unsafeStart(candyArcade, { board: ["o*#", "o#@", "*o#", "@#*"] })
  expect(script(state, "a3-b3").slice(0, 3)).toEqual([
    ["swap", "2,1 2,0", "2,0 2,1"],
    ["strike", "0,0 gone", "1,0 gone", "2,0 gone"],
    ["travel", "-1,0 2,0", "-2,0 1,0", "-3,0 0,0"],
  ])
})

const after = (game: Game.Game, moves: string) => Game.unsafePlayAll(Game.unsafeStart(game), moves)

it("king and rook castle in one beat, and a keeper goes with the crate", () => {
  expect(script(after(chess, "e4 e5 Nf3 Nf6 Be2 Be7"), "O-O")).toEqual([["travel", "7,4 7,6", "7,7 7,5"]])
  const pushing = Game.unsafeStart(sokoban, { board: ["######", "#@$-.#", "######"] })
  expect(script(pushing, "right")).toEqual([["travel", "1,2 1,3", "1,1 1,2"]])
})

it("a piece that is landed on stays until the other arrives, and one taken in passing goes afterwards", () => {
  expect(script(after(chess, "e4 d5"), "exd5")).toEqual([["travel", "3,3 gone", "4,4 3,3"]])
  expect(script(after(chess, "e4 a6 e5 d5"), "exd6")).toEqual([
    ["travel", "3,4 2,3"],
    ["strike", "3,3 gone"],
  ])
})

it("a shot flies from where its piece has gone", () => {
  expect(script(Game.unsafeStart(amazons), "d1-d7/g7")).toEqual([
    ["travel", "9,3 3,3"],
    ["appear", "3,3 3,6"],
  ])
})

it("a chain takes a piece after each jump, and does not repeat the jumps that have been shown", () => {
  const board = ["........", "....b...", "...w....", "........", "...w....", "........", "........", "w......."]
  const state = Game.unsafeStart(draughts, { board })
  const made = Either.getOrThrow(Game.trace(state, "e7-c5-e3"))
  expect(script(state, "e7-c5-e3")).toEqual([
    ["travel", "1,4 3,2"],
    ["strike", "2,3 gone"],
    ["travel", "3,2 5,4"],
    ["strike", "4,3 gone"],
  ])
  const beats = choreograph(state.board, made, draughts.parts, Move.cells(made.move).slice(0, 2))
  expect(beats.map(({ acts }) => [...acts.values()][0].path.map(String).join())).toEqual(["c5", "d6", "c5,e3", "d4"])
})

it.for(games)("acting out the beats of $name leaves each piece where the rules do", (game) => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 4, maxLength: 8 }), (seed, picks) => {
      let state = Game.unsafeStart(game, { seed })
      for (const pick of picks) {
        const legal = Game.legalMoves(state)
        if (legal.length === 0) return
        const { board } = state
        const empty = game.parts.cells[0].value
        const ids = Array.from(GameEvent.identify(board, empty).ids)
        const pieces = new Map(Array.from(board, (cell, index) => [ids[index], { cell, index }]))
        pieces.delete(0)
        const made = Either.getOrThrow(Game.trace(state, legal[pick % legal.length]))
        for (const { acts } of choreograph(board, made, game.parts)) {
          for (const { id, path, cell, leaves } of acts.values()) {
            const { row, column } = path[path.length - 1]
            if (leaves) pieces.delete(id)
            else pieces.set(id, { cell, index: row * board.size.columns + column })
          }
        }
        const cells = new Map(Array.from(pieces.values(), ({ index, cell }) => [index, cell]))
        expect(cells.size).toBe(pieces.size)
        state = made.state
        const acted = Board.make(board.size, (at) => cells.get(Position.toIndex(at)) ?? empty)
        expect(Board.toText(acted, game.parts.cells)).toBe(State.toRows(state).join("\n"))
      }
    }),
    { numRuns: 8 },
  )
})
