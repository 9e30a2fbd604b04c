// The solver proves small games with its first narrow passes, so this tests its depth-first search directly.
import { expect, it } from "@effect/vitest"
import * as fc from "fast-check"
import { Change, Declare, Game, Move, Rule, State } from "gridrules"
import { candy, candyArcade, sameGame } from "gridrules/games"
import sidewaysCandy from "../../examples/variants/sideways-candy.js"
import { machineFor } from "../../src/core/game/machines.js"
import { DepthFirst } from "../../src/search/solving/DepthFirst.js"
import { Table } from "../../src/search/walking/Table.js"
import { Walker } from "../../src/search/walking/Walker.js"
import { finish } from "../../src/search/work.js"
import { optimum, withoutHints } from "./bruteForce.js"

/** Starts from the line that always takes the first legal move. */
const improve = (state: State.State, bytes = 2 ** 24) => {
  const walker = new Walker(machineFor(state))
  const first: Array<number> = []
  for (let move = walker.machine.legalMoves().at(0); move !== undefined; move = walker.machine.legalMoves().at(0)) {
    first.push(move)
    walker.play(move)
  }
  const points = walker.draft.slots[0] - State.score(state)
  walker.rewind()
  return finish(new DepthFirst(walker, new Table(4, bytes)).improve(first, points))?.map((it) =>
    walker.machine.view.moveOf(it),
  )
}

it.for([
  [candy, { size: "5x5" }],
  [candy, { size: "3x9" }],
  [sidewaysCandy, { size: "8x3" }],
  [sameGame, { size: "4x5" }],
  [candyArcade, { size: "4x4", options: { moves: 2 } }],
] as const)("agrees with brute force, with hints on and off (%#)", ([game, setup]) => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, hints) => {
      const state = Game.unsafeStart(hints ? (game as Game.Game) : withoutHints(game), { ...setup, seed })
      const line = improve(state) ?? []
      const end = Game.unsafePlayAll(state, line)
      expect({ score: State.score(end), moves: line.length }).toEqual(optimum()(state))
      expect(end.status).not.toBe("playing")
    }),
    { numRuns: 25 },
  )
})

it("gives up when its table is full", () => {
  expect(improve(Game.unsafeStart(candy, { size: "7x7", seed: 1 }), 2 ** 16)).toBeUndefined()
})

it("gives up when a position comes again", () => {
  const wait = Rule.move(Move.kind("Wait", "button"), {
    gives: [Declare.score],
    legal: (view) => (view.positions.some(view.isEmpty) ? [] : [{}]),
    play: () => [Change.score(0)],
  })
  expect(
    improve(Game.unsafeStart(Game.variant(candy, { name: "waiting", add: [wait] }), { size: "4x4" })),
  ).toBeUndefined()
})
