// A row for each level and bot: the difficulty curve of an episode.
import { adviceOf } from "./advice.js"
import { leftOnLoss } from "./facts.js"
import { decimal, interval, percent, typedPercent, whole } from "./figures.js"
import { causesInBrief } from "./losses.js"
import { botsOf, budgetOf, type Run, seatsOf, type Study, type Subject, titleOf } from "./Study.js"
import type { Rate } from "../search/Simulation.js"

/** The win rate of the only player, or of the one who starts. */
export const firstRate = ({ sample }: Subject, { report }: Run): Rate => report.winRates[seatsOf(sample)[0]]

const shown = <A>(value: A | null | undefined, text: (value: A) => string): string | undefined =>
  value === null || value === undefined ? undefined : text(value)

/** The cells of one row, under their headings. */
const cellsOf = (study: Study, subject: Subject, run: Run): Array<readonly [string, string | undefined]> => {
  const { solo, drawRate, cutOff, endless } = run.report
  const [rate, advice] = [firstRate(subject, run), adviceOf(run.report, study.target)]
  return [
    ["Level", titleOf(study, subject)],
    ["Bot", botsOf(run)],
    ["Moves", shown(budgetOf(subject.sample), whole)],
    [solo === null ? "Starter won" : "Won", percent(rate.rate)],
    ["95% interval", interval(rate)],
    ["Drawn", solo === null ? percent(drawRate.rate) : undefined],
    [
      `Moves for ${typedPercent(study.target ?? 0)}`,
      shown(advice, ({ moves, last }) => String(moves ?? `over ${last.moves}`)),
    ],
    ["Spare moves", shown(solo?.movesLeft?.mean, decimal)],
    ["Score", shown(solo?.score?.mean, whole)],
    ...statisticsOf(study).map(({ name, label }) => [label, statisticIn(run, name)?.toFixed(2)] as const),
    ["Cut off", shown(cutOff || null, whole)],
    ["Cascade limit", shown(endless || null, whole)],
    ["Near misses", shown(solo?.nearMisses, whole)],
    ["Lost by", causesInBrief(run)],
    ["Left on a loss", (solo && leftOnLoss(solo).join(", ")) || undefined],
  ]
}

/** Every statistic that any of the levels keeps. */
export const statisticsOf = ({ subjects }: Study): Array<Record<"name" | "label", string>> => {
  const all = subjects.flatMap(({ runs }) => runs.flatMap(({ report }) => report.statistics))
  return [...new Map(all.map((statistic) => [statistic.name, statistic])).values()]
}

export const statisticIn = ({ report }: Run, name: string): number | undefined =>
  report.statistics.find((statistic) => statistic.name === name)?.mean

/** A column that would be empty is left out. */
export const overviewOf = (study: Study): { header: Array<string>; rows: Array<Array<string>> } => {
  const all = study.subjects.flatMap((subject) => subject.runs.map((run) => cellsOf(study, subject, run)))
  const rows = all.map((row) => row.filter((_, i) => all.some((other) => other[i][1] !== undefined)))
  return { header: rows[0].map(([heading]) => heading), rows: rows.map((row) => row.map(([, cell]) => cell ?? "")) }
}
