// The cost of one stored move, early and late in a long game of 2048.
import { Effect, Either } from "effect"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { twentyFortyEight } from "../../dist/examples/index.js"
import { Game, Session } from "../../dist/src/index.js"
import { GameStore } from "../../dist/src/store/index.js"
import { median, rounded } from "./measure.mjs"

const LENGTHS = [30, 3_000, 30_000]
const SAMPLE = 300
const SETUP = { size: "9x9", seed: 1 }

/** Legal moves of that game, which go round the four directions. */
export const slides = (count) => {
  const moves = []
  for (let state = Game.unsafeStart(twentyFortyEight, SETUP), i = 0; moves.length < count; i++) {
    const move = ["left", "down", "right", "up"][i % 4]
    const next = Game.play(state, move)
    if (Either.isRight(next)) [state, moves[moves.length]] = [next.right, move]
    else if (state.status !== "playing") throw new Error(`The game ended after ${moves.length} moves.`)
  }
  return moves
}

/** The games take turns to move, so that the disk treats them alike. */
const measure = Effect.gen(function* () {
  const moves = slides(Math.max(...LENGTHS) + SAMPLE)
  const keeper = yield* GameStore.keeper({ tell: Effect.die })
  const games = yield* Effect.forEach(LENGTHS, (length) =>
    Effect.map(
      Session.make(twentyFortyEight, { ...SETUP, moves: moves.slice(0, length), save: keeper.save }),
      (session) => ({ length, session, times: [] }),
    ),
  )
  for (let i = 0; i < SAMPLE; i++) {
    for (const { length, session, times } of games) {
      const started = performance.now()
      yield* Session.play(session, moves[length + i])
      times.push(performance.now() - started)
    }
  }
  return games.map(({ length, times }) => ({ "moves so far": length, "a stored move, ms": rounded(median(times)) }))
})

export const run = async () => {
  const folder = mkdtempSync(join(tmpdir(), "gridrules-bench-"))
  try {
    console.table(await Effect.runPromise(Effect.provide(measure, GameStore.layerSqlite(join(folder, "games.db")))))
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
