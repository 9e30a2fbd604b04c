// A study as lines for the terminal.
import { chunksOf } from "effect/Array"
import { columnLabel, rowLabel } from "../../../core/data/board/coordinates.js"
import { listed, printable } from "../../../core/text/wording.js"
import { comparisonsOf } from "../../../report/comparison.js"
import { DISCLAIMER, factsOf, headlineOf } from "../../../report/facts.js"
import { interval, many, percent, whole } from "../../../report/figures.js"
import { heatMapsOf, heatText } from "../../../report/leftovers.js"
import { overviewOf } from "../../../report/overview.js"
import { budgetOf, hasCurve, hasGoals, type Run, type Study, type Subject } from "../../../report/Study.js"
import type { BudgetRate } from "../../../search/Simulation.js"
import { table } from "../../output/table.js"

const CURVE_ROWS = 10
const BAR = 30

const indented = (lines: ReadonlyArray<string>): Array<string> => lines.map((line) => `  ${line}`)

/** Evenly spaced points of the part of the curve that rises, among which is the real budget. */
const excerpt = (curve: ReadonlyArray<BudgetRate>, budget: number): Array<BudgetRate> => {
  const first = curve.find(({ rate }) => rate >= 0.01)?.moves ?? budget
  const last = curve.find(({ rate }) => rate >= 0.99)?.moves ?? curve.length
  const step = Math.max(1, Math.ceil((last - first) / CURVE_ROWS))
  return curve.filter(
    ({ moves }) => moves === budget || (moves >= first && moves <= last && (moves - budget) % step === 0),
  )
}

const curveLines = ({ sample }: Subject, { report }: Run): Array<string> => {
  const [curve, budget] = [report.solo?.curve ?? [], budgetOf(sample) ?? 0]
  if (new Set(curve.map(({ rate }) => rate)).size < 2) return []
  const rows = excerpt(curve, budget).map((point) => [
    point.moves,
    percent(point.rate),
    interval(point),
    "#".repeat(Math.round(BAR * point.rate)).padEnd(BAR, ".") + (point.moves === budget ? " now" : ""),
  ])
  return ["", ...indented(table(rows, ["Moves", "Won", "95% interval", ""]))]
}

/** A wider board would wrap, and has its worst cells named anyway. */
const WIDEST_MAP = 14

const heatLines = ({ sample }: Subject, { report }: Run): Array<string> => {
  const { size } = sample.board
  const maps = report.solo?.left && size.columns <= WIDEST_MAP ? heatMapsOf(sample, report.solo.left) : []
  const header = ["", ...size.positions.slice(0, size.columns).map(({ column }) => columnLabel(size, column))]
  return maps.flatMap((map) => {
    if (size.positions.every((at) => !map.valueAt(at))) return []
    const texts = size.positions.map((at) => {
      const value = map.valueAt(at)
      return value === undefined ? "." : heatText(map, value)
    })
    const rows = chunksOf(texts, size.columns).map((row, i) => [String(rowLabel(size, i)), ...row])
    const grid = [header, ...rows].map((row) =>
      row
        .map((text) => text.padStart(5))
        .join("")
        .slice(2),
    )
    return ["", ...indented([printable(`${map.title}. ${map.caption}`), ...grid])]
  })
}

const runLines = (subject: Subject, run: Run, target: number | undefined): Array<string> => {
  const { moves, seconds } = run.report
  const facts = factsOf(subject, run, target).map(({ label, text, command }) => [label, command ?? text])
  // The time includes the moves that were played on past a budget, and the count does not.
  const speed = seconds > 0 && !hasCurve(subject.sample) ? `, ${whole(moves / seconds)} a second` : ""
  return [
    printable(`${subject.name}: ${headlineOf(run)}`),
    ...indented(table([...facts, ["Played", `${many(moves, "move")} in ${seconds.toFixed(2)} s${speed}`]])),
    ...curveLines(subject, run),
    ...heatLines(subject, run),
  ]
}

export const studyText = (study: Study): Array<string> => {
  const { subjects, target } = study
  const [subject] = subjects
  const { header, rows } = overviewOf(study)
  const reports = subjects.flatMap(({ runs }) => runs.map(({ report }) => report))
  // A level may have a seed of its own, and Ctrl-C cuts the last row short.
  const distinct = (values: ReadonlyArray<string>): string => listed([...new Set(values)], "or")
  const games = distinct(reports.map((it) => many(it.games, "game")))
  const seed = distinct(reports.map((it) => String(it.seed)))
  const blocks =
    subjects.length === 1
      ? subject.runs.map((run) => runLines(subject, run, target))
      : [[`${games} a row, seed ${seed}`, ...table(rows, header)]]
  const note = subjects.some(({ sample }) => hasGoals(sample)) ? [[DISCLAIMER]] : []
  const all = [...blocks, comparisonsOf(study).map(printable), ...note].filter(({ length }) => length > 0)
  return all.flatMap((block, i) => (i === 0 ? block : ["", ...block]))
}
