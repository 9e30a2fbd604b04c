import { botText } from "../node/bots/botFile.js"
import { adviceOf } from "./advice.js"
import { differenceOf } from "./comparison.js"
import type { Run, Study, Subject } from "./Study.js"

const runJson = ({ name, file, sample, warnings }: Subject, run: Run, study: Study): object => {
  const { solo, won: _, ...common } = run.report
  const [advice, difference] = [adviceOf(run.report, study.target), differenceOf(study, run)]
  const typical = (seed: number | null): object | null => (seed === null ? null : { seed, watch: run.watch?.(seed) })
  return {
    game: sample.game.name,
    ...(file !== undefined && { level: file, name }),
    players: run.bots.map(botText),
    ...common,
    ...(solo && {
      ...solo,
      winRate: solo.winRate.rate,
      winRateInterval: { low: solo.winRate.low, high: solo.winRate.high },
      typicalWin: typical(solo.typicalWin),
      typicalLoss: typical(solo.typicalLoss),
    }),
    ...(advice && { target: { ...advice, last: undefined } }),
    ...(difference && { difference }),
    warnings,
  }
}

/** An object for each level and bot: in a list if `several` were asked for, even if Ctrl-C has left only one. */
export const jsonOf = (study: Study, several: boolean): unknown => {
  const all = study.subjects.flatMap((subject) => subject.runs.map((run) => runJson(subject, run, study)))
  return several ? all : all[0]
}
