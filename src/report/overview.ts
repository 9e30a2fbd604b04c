// A row for each level and bot: the difficulty curve of an episode.
import { adviceOf } from "./advice.js"
import { leftOnLoss } from "./facts.js"
import { decimal, interval, percent, typedPercent, whole } from "./figures.js"
import { botsOf, budgetOf, type Run, seatsOf, type Study, type Subject } from "./Study.js"
import type { Rate } from "../search/Simulation.js"

/** The win rate of the only player, or of the one who starts. */
export const firstRate = ({ sample }: Subject, { report }: Run): Rate => report.winRates[seatsOf(sample)[0]]

type Column = readonly [heading: string, cell: (subject: Subject, run: Run) => string | undefined]

const shown = <A>(value: A | null | undefined, text: (value: A) => string): string | undefined =>
  value === null || value === undefined ? undefined : text(value)

const columnsOf = ({ subjects, target }: Study): Array<Column> => [
  ["Level", ({ name }) => name],
  ["Bot", (_, run) => botsOf(run)],
  ["Moves", ({ sample }) => shown(budgetOf(sample), whole)],
  [
    subjects.every(({ sample }) => seatsOf(sample).length === 1) ? "Won" : "Starter won",
    (it, run) => percent(firstRate(it, run).rate),
  ],
  ["95% interval", (it, run) => interval(firstRate(it, run))],
  ["Drawn", (_, { report }) => (report.solo === null ? percent(report.drawRate.rate) : undefined)],
  [
    `Moves for ${typedPercent(target ?? 0)}`,
    (_, { report }) => shown(adviceOf(report, target), ({ moves, last }) => String(moves ?? `over ${last.moves}`)),
  ],
  ["Spare moves", (_, { report }) => shown(report.solo?.movesLeft?.mean, decimal)],
  ["Mean score", (_, { report }) => shown(report.solo?.score?.mean, whole)],
  ...statisticsOf({ subjects }).map(({ name, label }): Column => [
    label,
    (_, run) => shown(statisticIn(run, name), (mean) => mean.toFixed(2)),
  ]),
  ["Cut off", (_, { report }) => shown(report.cutOff || null, whole)],
  ["Cascade limit", (_, { report }) => shown(report.endless || null, whole)],
  ["Left on a loss", (_, { report }) => (report.solo && leftOnLoss(report.solo).join(", ")) || undefined],
]

/** Every statistic that any of the levels keeps. */
export const statisticsOf = ({ subjects }: Pick<Study, "subjects">): Array<Record<"name" | "label", string>> => {
  const all = subjects.flatMap(({ runs }) => runs.flatMap(({ report }) => report.statistics))
  return [...new Map(all.map((statistic) => [statistic.name, statistic])).values()]
}

export const statisticIn = ({ report }: Run, name: string): number | undefined =>
  report.statistics.find((statistic) => statistic.name === name)?.mean

/** A column that would be empty is left out. */
export const overviewOf = (study: Study): { header: Array<string>; rows: Array<Array<string>> } => {
  const pairs = study.subjects.flatMap((subject) => subject.runs.map((run) => [subject, run] as const))
  const columns = columnsOf(study).filter(([, cell]) => pairs.some((pair) => cell(...pair) !== undefined))
  return {
    header: columns.map(([heading]) => heading),
    rows: pairs.map((pair) => columns.map(([, cell]) => cell(...pair) ?? "")),
  }
}
