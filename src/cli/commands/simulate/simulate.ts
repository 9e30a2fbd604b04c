import * as Effect from "effect/Effect"
import { isString } from "effect/Predicate"
import { basename } from "node:path"
import type { Refusal } from "../../../core/data/errors.js"
import { warnings } from "../../../core/game/play.js"
import { printable } from "../../../core/text/wording.js"
import { inputName } from "../../../node/files/readText.js"
import { simulateOnWorkers } from "../../../node/workers/workers.js"
import { many, whole } from "../../../report/figures.js"
import { jsonOf } from "../../../report/json.js"
import { botsOf, budgetOf, hasCurve, type Run, type Study, type Subject } from "../../../report/Study.js"
import type { Action } from "../../running/command.js"
import { firstCtrlC } from "../../running/ctrlC.js"
import { print, printJson, printNote } from "../../output/output.js"
import type { GamePosition } from "../../input/position.js"
import { progress } from "../../output/progress.js"
import { type Brief, readBrief } from "./brief.js"
import { prepareReport, writeReport } from "./reportFile.js"
import type { SimulateValues } from "./simulateFlags.js"
import { studyText } from "./studyText.js"
import { watchCommand } from "./watchCommand.js"

/** Twice a short budget would still say little. */
const LEAST_PLAY_ON = 20

const nameOf = ({ game, level }: GamePosition): string => {
  const { name } = game.options
  if (isString(name) && name.trim() !== "") return name
  return level === undefined || level === "-" ? game.name : basename(level).replace(/\.\w+$/, "")
}

const countRuns = ({ positions, lineUps }: Brief): number => positions.flatMap(lineUps).length

/** After Ctrl-C it has the games that were finished, and leaves out the levels and bots that got none. */
const playAll = (values: SimulateValues, brief: Brief): Effect.Effect<Study, Refusal> =>
  Effect.gen(function* () {
    const [show, signal] = [yield* progress, yield* firstCtrlC]
    const { games, workers, maxMoves, memory, fixedDeal } = values
    const listsWins = brief.positions.length === 2
    const total = games * countRuns(brief)
    const subjects: Array<Subject> = []
    let played = 0
    for (const position of brief.positions) {
      const { source, setup, seed, record: moves, state, level } = position
      const playOn = hasCurve(state)
        ? (values.playOn ?? Math.min(10_000, Math.max(LEAST_PLAY_ON, budgetOf(state) ?? 0)))
        : 0
      const onProgress = ({ done }: { readonly done: number }): Effect.Effect<void> =>
        Effect.sync(() => show(`${whole(played + done)} of ${many(total, "game")}`, (played + done) / total))
      const options = { games, seed, setup, moves, playOn, maxMoves, fixedDeal, listsWins, signal, onProgress }
      const runs: Array<Run> = []
      for (const bots of brief.lineUps(position)) {
        if (signal.aborted) break
        const report = yield* simulateOnWorkers(source, { ...options, bots, memory, workers })
        played += report.games
        if (report.games > 0) runs.push({ bots, report, watch: watchCommand(values, position, bots) })
      }
      if (runs.length > 0)
        subjects.push({ name: nameOf(position), file: level, sample: state, warnings: warnings(state), runs })
    }
    return { subjects, target: brief.target }
  }).pipe(Effect.scoped)

const forfeitsIn = ({ subjects }: Study): Array<string> =>
  subjects.flatMap(({ name, runs }) =>
    runs.flatMap((run) =>
      (run.report.forfeits ?? []).map(({ games, reason }) =>
        printable(`${name}, ${botsOf(run)}: ${many(games, "game")} forfeited. In the first: ${reason}`),
      ),
    ),
  )

const printStudy = (values: SimulateValues, study: Study, several: boolean): Effect.Effect<void> => {
  if (values.json) return printJson(jsonOf(study, several))
  if (!values.csv) return print(studyText(study))
  return Effect.flatMap(
    Effect.promise(() => import("../../../report/csv.js")),
    ({ csvOf }) => print(csvOf(study).trimEnd()),
  )
}

export const simulate = (values: SimulateValues): Action =>
  Effect.gen(function* () {
    const brief = yield* readBrief(values)
    if (values.report !== undefined) yield* prepareReport(values.report)
    for (const { state, level } of brief.positions) {
      const where = level === undefined ? "" : `${inputName(level)}: `
      for (const warning of warnings(state)) yield* printNote(`Warning: ${where}${printable(warning)}`)
    }

    const study = yield* playAll(values, brief)
    const played = study.subjects.flatMap(({ runs }) => runs).reduce((sum, { report }) => sum + report.games, 0)
    const asked = values.games * countRuns(brief)
    if (played < asked) yield* printNote(`Stopped after ${whole(played)} of ${many(asked, "game")}.`)
    if (played === 0) return yield* Effect.interrupt

    // A report's own table has no room for reasons, unless it is of one level.
    if (values.csv || study.subjects.length > 1) yield* Effect.forEach(forfeitsIn(study), printNote)
    yield* printStudy(values, study, countRuns(brief) > 1)
    if (values.report === undefined) return
    yield* writeReport(values.report, study)
    yield* printNote(`Wrote ${printable(values.report)}.`)
  })
