import { Either } from "effect"
import * as fc from "fast-check"
import { Board, Game, GameEvent, Position, State } from "gridrules"
import { candyArcade, connectFour, games, reversi, twentyFortyEight } from "gridrules/games"
import { expect, it } from "vitest"
import { choreograph } from "../../src/web/board/choreography.js"

const beatsOf = (state: State.State, move: string) =>
  choreograph(state.board, Either.getOrThrow(Game.trace(state, move)).events, state.game.parts)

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
        for (const { acts } of choreograph(board, made.events, game.parts)) {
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
