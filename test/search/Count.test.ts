import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as HashSet from "effect/HashSet"
import { Count, Game, type State } from "gridrules"
import { candy, connectFour, reversi, ticTacToe, twentyFortyEight } from "gridrules/games"
import { successors } from "./bruteForce.js"

it.effect("counts all of tic-tac-toe, and nothing past its end", () =>
  Effect.gen(function* () {
    expect(yield* Count.count(Game.unsafeStart(ticTacToe), 10)).toEqual({
      paths: [1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0],
      positions: [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78, 0],
    })
  }),
)

it.effect("gives the Connect Four positions of OEIS A212693", () =>
  Effect.gen(function* () {
    const { positions } = yield* Count.count(Game.unsafeStart(connectFour), 8)
    expect(positions).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275])
  }),
)

it.effect("gives the known move counts of Reversi", () =>
  Effect.gen(function* () {
    expect((yield* Count.count(Game.unsafeStart(reversi), 7)).paths).toEqual([1, 4, 12, 56, 244, 1396, 8200, 55092])
  }),
)

it.effect.each([candy, twentyFortyEight] as ReadonlyArray<Game.Game>)(
  "agrees with playing out every line of $name",
  (game) =>
    Effect.gen(function* () {
      const layers: Array<ReadonlyArray<State.State>> = [[Game.unsafeStart(game, { seed: 5, size: "4x5" })]]
      for (let ply = 0; ply < 4; ply++) layers.push(layers[ply].flatMap(successors))
      const { paths, positions } = yield* Count.count(layers[0][0], 4)
      expect(paths).toEqual(layers.map(({ length }) => length))
      expect(positions).toEqual(
        layers.map((layer) => HashSet.size(HashSet.fromIterable(layer.map(({ board }) => board)))),
      )
    }),
)

it.effect("says how far it got when the positions do not fit", () =>
  Effect.gen(function* () {
    const error = yield* Effect.flip(Count.count(Game.unsafeStart(connectFour), 20, { memory: 1 }))
    expect([error._tag, error.message]).toEqual(["MemoryFull", expect.stringContaining("Count to 6")])
  }),
)

it.effect.each([-1, 1.5, 10_001])("refuses the depth %d", (depth) =>
  Effect.gen(function* () {
    expect((yield* Effect.flip(Count.count(Game.unsafeStart(ticTacToe), depth)))._tag).toBe("InvalidOption")
  }),
)
