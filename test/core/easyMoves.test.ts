import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { Change, Count, Declare, Game, Move, Rule } from "gridrules"

it.effect("an easy rule's legal moves follow a counter, though no cell and no turn has changed", () =>
  Effect.gen(function* () {
    const Taken = Declare.counter("taken")
    const take = Rule.move(Move.kind("Take", "cell"), {
      gives: [Taken],
      legal: (view) => view.positions.slice(view.count(Taken)).map((at) => ({ at })),
      play: () => [Change.add(Taken, 1)],
    })
    const start = Game.unsafeStart(Game.make({ name: "take", size: { rows: 1, columns: 3 }, rules: [take] }))
    expect(Game.legalMoves(Game.unsafePlayAll(start, "a1")).map(Move.toText)).toEqual(["b1", "c1"])
    expect((yield* Count.count(start, 4)).paths).toEqual([1, 3, 6, 6, 0])
  }),
)
