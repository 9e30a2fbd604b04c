import * as Effect from "effect/Effect"
import { arena as hold } from "../../../node/workers/arena.js"
import { many, whole } from "../../../report/figures.js"
import type { Progress } from "../../../search/Simulation.js"
import { readBots } from "../../input/bots.js"
import type { Action } from "../../running/command.js"
import { firstCtrlC } from "../../running/ctrlC.js"
import { print, printJson, printNote } from "../../output/output.js"
import { loadPosition } from "../../input/position.js"
import { progress } from "../../output/progress.js"
import type { ArenaValues } from "./arenaFlags.js"
import { arenaText } from "./arenaText.js"
import { saverFor } from "./saving.js"

/** A game may take minutes, and the clock shows that all is well meanwhile. */
const TICK = "250 millis"

export const arena = (values: ArenaValues): Action =>
  Effect.gen(function* () {
    const players = yield* readBots(values.players)
    const position = yield* loadPosition(values)
    const save = yield* saverFor(values, position)
    const { source, game, setup, seed, record: moves } = position
    const { games, opening, workers, maxMoves, memory } = values

    let now: Progress | undefined
    const report = yield* Effect.gen(function* () {
      const [show, signal, started] = [yield* progress, yield* firstCtrlC, performance.now()]
      const tick = Effect.sync(() => {
        const count = now ? `${whole(now.done)} of ${many(now.games, "game")}` : "Starting"
        show(`${count}, ${Math.round((performance.now() - started) / 1000)} s`, now ? now.done / now.games : 0)
      })
      yield* Effect.forkScoped(Effect.forever(Effect.delay(tick, TICK)))
      const onProgress = (it: Progress): Effect.Effect<void> => Effect.sync(() => void (now = it))
      const terms = { players, games, opening, workers, maxMoves, memory }
      return yield* hold(source, { ...terms, setup, seed, moves, save, signal, onProgress })
    }).pipe(Effect.scoped)

    if (now && now.done < now.games) yield* printNote(`Stopped after ${whole(now.done)} of ${many(now.games, "game")}.`)
    if (report.games === 0) return yield* Effect.interrupt
    yield* values.json ? printJson({ game: game.name, ...report }) : print(arenaText(game.name, report))
  })
