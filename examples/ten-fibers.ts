// Ten fibers each add 1 to every cell of one 10x10 board, and leave 10 everywhere.
//
//   npx tsx examples/ten-fibers.ts
import * as Effect from "effect/Effect"
import { Board, BoardSize, SharedBoard } from "gridrules"

const size = BoardSize.unsafeMake(10, 10)

// Yielding between the reading and the writing invites every other fiber to get in the way.
const plusOne = (cell: number): Effect.Effect<number> => Effect.as(Effect.yieldNow(), cell + 1)

const program = Effect.gen(function* () {
  const shared = yield* SharedBoard.make(Board.make(size, () => 0))
  const addToAll = Effect.forEach(size.positions, (at) => SharedBoard.updateCellAt(shared, at, plusOne))
  yield* Effect.replicateEffect(addToAll, 10, { concurrency: "unbounded" })
  return yield* SharedBoard.get(shared)
})

for (const row of Board.toRows(await Effect.runPromise(program))) console.log(row.join(" "))
