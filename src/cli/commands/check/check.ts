import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { orThrow } from "../../../core/data/codec.js"
import type { Refusal } from "../../../core/data/errors.js"
import type { Game } from "../../../core/game/definition.js"
import { legalMoves, playAll } from "../../../core/game/play.js"
import { unsafeStart } from "../../../core/game/start.js"
import { counted, printable } from "../../../core/text/wording.js"
import * as Laws from "../../../laws/Laws.js"
import { placeOfFault } from "../../../node/games/faults.js"
import type { LazyCatalogue } from "../../Catalogue.js"
import { ctrlCKills } from "../../running/ctrlC.js"
import { markFailed, print, printJson } from "../../output/output.js"
import { type PositionValues, reach, readRequest } from "../../input/position.js"
import { progress } from "../../output/progress.js"

/** A report is plain data, so a rule that threw is made to throw again, to learn the line of the user's file. */
const located = (game: Game, law: Laws.Verdict): Laws.Verdict => {
  if (law.passed) return law
  const replay = Either.try(() =>
    legalMoves(orThrow(playAll(unsafeStart(game, { ...law.setup, seed: law.seed }), law.moves))),
  )
  const place = Either.isLeft(replay) ? placeOfFault(replay.left) : undefined
  return place === undefined ? law : { ...law, message: `${place}: ${law.message}` }
}

const reportText = ({ laws, runs, seed }: Laws.Report, gameArgument: string): Array<string> => {
  const broken = laws.filter((law) => !law.passed)
  const verdict =
    broken.length === 0 ? `All ${laws.length} laws hold` : `Broken: ${broken.length} of ${laws.length} laws,`
  return [
    ...laws.map(
      (law) => `${law.passed ? (law.cases > 0 ? "ok      " : "untried ") : "BROKEN  "}${printable(law.name)}`,
    ),
    ...broken.flatMap((law) => ["", Laws.explain(law, gameArgument)]),
    "",
    `${verdict} in ${counted(runs, "random game")}. Seed: ${seed}`,
  ]
}

export const checkLaws = (
  values: PositionValues & { readonly runs: number | undefined; readonly json: boolean },
): Effect.Effect<void, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    const request = yield* readRequest(values)
    // A file may bring a set-up. Otherwise nothing is started here, since a rule that fails at the start is a broken law.
    const isFromFile = request.game.formats && (request.record !== "" || request.setup.board !== undefined)
    const { base, game, setup, record, seed } = isFromFile ? yield* reach(request) : request
    const found = yield* Effect.scoped(
      Effect.flatMap(progress, (show) =>
        Laws.check(base, {
          // The seed picks the random games. Left in the set-up, it would give them all the same deal.
          setup: { ...setup, seed: undefined },
          seed,
          moves: record,
          runs: values.runs,
          onProgress: (done, runs) => show(`${done} of ${runs} games`, done / runs),
        }),
      ),
    )
    const report = { ...found, laws: found.laws.map((law) => located(game, law)) }
    if (!report.passed) yield* markFailed
    yield* values.json ? printJson(report) : print(reportText(report, values.game))
  }).pipe(ctrlCKills)
