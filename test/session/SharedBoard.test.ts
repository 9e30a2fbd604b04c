import { describe, expect, it } from "@effect/vitest"
import { Effect, Ref } from "effect"
import { Board, BoardSize, type Position, SharedBoard } from "gridrules"
import { execFileSync } from "node:child_process"

const size = BoardSize.unsafeMake(10, 10)
const zeros = Board.make(size, () => 0)
const slowly = <A>(value: A) => Effect.as(Effect.yieldNow(), value)
const valuesOf = (shared: SharedBoard.SharedBoard<number>) =>
  Effect.map(SharedBoard.get(shared), (it) => [...new Set(it)])

type Update = (
  shared: SharedBoard.SharedBoard<number>,
  at: Position.Position,
  f: (cell: number) => Effect.Effect<number>,
) => Effect.Effect<void, unknown>

/** The same reading and writing, with nothing to keep other fibers from coming between. */
const unguarded: Update = (shared, at, f) =>
  Effect.gen(function* () {
    const cell = yield* f(Board.unsafeGetCellAt(yield* Ref.get(shared), at))
    yield* Ref.set(shared, yield* Board.replaceCellAt(yield* Ref.get(shared), at, cell))
  })

const tenFibers = (update: Update) =>
  Effect.gen(function* () {
    const shared = yield* SharedBoard.make(zeros)
    const addToAll = Effect.forEach(size.positions, (at) => update(shared, at, (cell) => slowly(cell + 1)))
    yield* Effect.replicateEffect(addToAll, 10, { concurrency: "unbounded" })
    return yield* valuesOf(shared)
  })

describe("SharedBoard", () => {
  it.effect("has 10 everywhere after ten fibers that yield in mid-update each add 1", () =>
    Effect.map(
      tenFibers((shared, at, f) => SharedBoard.updateCellAt(shared, at, f)),
      (values) => expect(values).toEqual([10]),
    ),
  )

  it.effect("would lose additions in that same test without its guard", () =>
    Effect.map(tenFibers(unguarded), (values) => expect(Math.max(...values)).toBeLessThan(10)),
  )

  it.effect("is left wholly by one of several racing fills, and no reader sees a mixture", () =>
    Effect.gen(function* () {
      const shared = yield* SharedBoard.make(zeros)
      const fills = [1, 2, 3].map((value) => SharedBoard.fill(shared, () => slowly(value)))
      const looks = Effect.replicateEffect(Effect.flatMap(valuesOf(shared), slowly), 400)
      const [seen] = yield* Effect.all([looks, ...fills], { concurrency: "unbounded" })
      expect(new Set(seen.map((values) => values.length))).toEqual(new Set([1]))
      expect([[1], [2], [3]]).toContainEqual(yield* valuesOf(shared))
    }),
  )

  it.effect("is unchanged by an update that fails half way", () =>
    Effect.gen(function* () {
      const shared = yield* SharedBoard.make(zeros)
      yield* Effect.flip(SharedBoard.fill(shared, ({ row }) => (row < 5 ? slowly(1) : Effect.fail("no"))))
      expect(yield* valuesOf(shared)).toEqual([0])
    }),
  )

  it("prints 10 everywhere in the example program", () => {
    const args = ["--conditions=gridrules-source", "--import=tsx", "examples/ten-fibers.ts"]
    expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe(`${"10 ".repeat(9)}10\n`.repeat(10))
  })
})
