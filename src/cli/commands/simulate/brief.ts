// Reads and checks all that `simulate` is asked for, so that nothing is refused after games have been played.
import * as Effect from "effect/Effect"
import type { Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import { levelFilesIn } from "../../../node/files/levelFiles.js"
import { hasCurve, isSolo, type Run } from "../../../report/Study.js"
import { readBots } from "../../input/bots.js"
import type { LazyCatalogue } from "../../Catalogue.js"
import { type GamePosition, reach, readRequests, tellDoubts } from "../../input/position.js"
import { readTarget } from "../../input/target.js"
import type { SimulateValues } from "./simulateFlags.js"

export interface Brief {
  readonly positions: ReadonlyArray<GamePosition>
  /** The bots of each simulation that a position gets. */
  readonly lineUps: (position: GamePosition) => ReadonlyArray<Run["bots"]>
  readonly target: number | undefined
}

export const readBrief = (values: SimulateValues): Effect.Effect<Brief, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    if (values.csv && values.json) yield* invalidOption("Give --csv or --json, but not both.")
    const bots = yield* readBots(values.players)
    const target = values.target === undefined ? undefined : yield* readTarget(values.target)
    const levels = yield* Effect.forEach([...values.level, ...values.moreLevels], levelFilesIn)
    const requests = yield* readRequests({ ...values, level: levels.flat() })
    const positions = yield* Effect.forEach(requests, (request) => Effect.tap(reach(request), tellDoubts))
    if (target !== undefined && !positions.some(({ state }) => hasCurve(state))) {
      yield* invalidOption(
        "--target needs a solo game with goals and a budget of moves, such as a match3 level with goals.",
      )
    }
    return { positions, target, lineUps: ({ state }) => (isSolo(state) ? bots.map((bot) => [bot]) : [bots]) }
  })
