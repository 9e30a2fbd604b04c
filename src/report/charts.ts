// The page's charts, drawn to static SVG so that it needs no script.
import { columnLabel, rowLabel } from "../core/data/board/coordinates.js"
import type { State } from "../core/game/stateModel.js"
import { printable } from "../core/text/wording.js"
import type { Rate, Spread } from "../search/Simulation.js"
import { adviceOf } from "./advice.js"
import { isHole } from "./boardPicture.js"
import { typedPercent } from "./figures.js"
import { type HeatMap, heatText } from "./leftovers.js"
import { type Markup, markup } from "./markup.js"
import * as Plot from "../vendored/documents.js"
import { budgetOf, type Subject } from "./Study.js"

const COLORS = ["#2563c9", "#c2570c", "#0f7f5f", "#a3339b", "#6b6f1c", "#59627a"]
const INK = "#39415a"
const MOST_BINS = 30

/** The colour of a subject's nth run, in every chart. */
export const colorOf = (run: number): string => COLORS[run % COLORS.length]

const chart = (label: string, options: Plot.PlotOptions): Markup => {
  const { document } = Plot.parseHTML("<!doctype html><html><body></body></html>")
  const svg = Plot.plot({ document, style: { fontSize: "12px" }, ariaLabel: printable(label), ...options })
  svg.setAttribute("role", "img")
  // Plot labels its groups, which is not allowed of an element with no role.
  for (const group of Array.from(svg.querySelectorAll("g[aria-label]"))) group.removeAttribute("aria-label")
  return { html: svg.outerHTML }
}

/** The width of a chart on a phone. */
const NARROW = 330

/** A chart at two widths, of which the style sheet shows one. Scaled down, its text would be too small to read. */
const fitted = (wide: number, draw: (width: number) => Markup): Markup =>
  markup`<div class="roomy">${draw(wide)}</div><div class="narrow">${draw(NARROW)}</div>`

const SHARE: Plot.ScaleOptions = { domain: [0, 1], tickFormat: typedPercent, grid: true, ticks: 5 }
const wholeTicks = (value: number): string => (Number.isInteger(value) ? value.toLocaleString("en-US") : "")

export const curveChart = ({ runs, sample }: Subject, target: number | undefined): Markup => {
  const budget = budgetOf(sample) ?? 0
  const dashed = { stroke: INK, strokeDasharray: "4 3" }
  const lines = runs.flatMap(({ report }, i) => {
    const [curve, color, advice] = [report.solo?.curve ?? [], colorOf(i), adviceOf(report, target)]
    const found = advice?.moves ? [advice] : []
    return [
      Plot.areaY(curve, { x: "moves", y1: "low", y2: "high", fill: color, fillOpacity: 0.18 }),
      Plot.lineY(curve, { x: "moves", y: "rate", stroke: color, strokeWidth: 2 }),
      Plot.dot(found, { x: "moves", y: "rate", fill: color, stroke: "white", r: 5 }),
      Plot.text(found, {
        x: "moves",
        y: "rate",
        text: "moves",
        fill: color,
        stroke: "white",
        dx: -12,
        dy: -9,
        fontWeight: 700,
      }),
    ]
  })
  return fitted(600, (width) =>
    chart("The win rate for each budget of moves", {
      width,
      height: 180 + width / 3,
      marginTop: 34,
      marginBottom: 40,
      marginLeft: 46,
      x: { label: "Moves given", tickFormat: wholeTicks },
      y: { ...SHARE, label: "Won" },
      marks: [
        Plot.ruleX([budget], dashed),
        Plot.text([budget], { x: (it: number) => it, frameAnchor: "top", dy: -16, text: () => `now ${budget}` }),
        target === undefined ? null : Plot.ruleY([target], dashed),
        ...lines,
      ],
    }),
  )
}

/**
 * Bins are a whole number of the values' common step wide: scores that go up in twenties would otherwise look like a
 * comb.
 */
const binsOf = ({ histogram, min, max }: Spread): Array<Record<"from" | "to" | "games", number>> => {
  const divisor = (a: number, b: number): number => (b < 1 ? a : divisor(b, a % b))
  const step = histogram.reduce((common, [value]) => divisor(Math.abs(value - histogram[0][0]), common), 0) || 1
  const width = step * Math.max(1, Math.ceil((max - min) / step / MOST_BINS))
  const bins = new Map<number, number>()
  for (const [value, games] of histogram) {
    const from = min - step / 2 + width * Math.max(0, Math.floor((value - min) / width))
    bins.set(from, (bins.get(from) ?? 0) + games)
  }
  return Array.from(bins, ([from, games]) => ({ from, to: from + width, games }))
}

export const histogramChart = (label: string, spread: Spread, color: string): Markup =>
  chart(`A histogram: ${label}`, {
    width: 370,
    height: 320,
    marginTop: 28,
    marginBottom: 40,
    marginLeft: 56,
    x: { label, ticks: 4, tickFormat: wholeTicks },
    y: { label: "Games", grid: true, tickFormat: wholeTicks },
    marks: [
      Plot.rectY(binsOf(spread), { x1: "from", x2: "to", y: "games", fill: color, insetLeft: 0.5, insetRight: 0.5 }),
      Plot.ruleY([0]),
    ],
  })

export interface Bar extends Rate {
  /** Bars with the same row stand side by side. */
  readonly row: number
  readonly run: number
}

/** Some rates with their intervals, in named rows. */
export const ratesChart = (label: string, names: ReadonlyArray<string>, bars: ReadonlyArray<Bar>): Markup => {
  const channels = { fy: "row", y: "run" }
  return fitted(640, (width) => {
    const most = width === NARROW ? 15 : 26
    const short = names.map(printable).map((name) => (name.length > most ? `${name.slice(0, most - 1)}…` : name))
    return chart(label, {
      width,
      height: 60 + 12 * names.length + 16 * bars.length,
      marginTop: 10,
      marginBottom: 40,
      marginLeft: 20 + 7 * Math.max(...short.map(({ length }) => length)),
      x: { ...SHARE, label, ticks: width === NARROW ? 2 : 5 },
      y: { axis: null, type: "band" },
      fy: { label: null, tickFormat: (row: number) => short[row], axis: "left", padding: 0.25 },
      marks: [
        Plot.barX(bars, { ...channels, x: "rate", fill: ({ run }: Bar) => colorOf(run), fillOpacity: 0.75 }),
        Plot.ruleY(bars, { ...channels, x1: "low", x2: "high", stroke: "black", strokeWidth: 1.5 }),
      ],
    })
  })
}

/** The colours of a heat map start a little into its scheme, so that a cell with nothing left is not white. */
const heatColors = ({ scheme }: HeatMap, most: number): Plot.ScaleOptions => ({
  type: "linear",
  scheme,
  domain: [-most / 6, most],
})

/** What the colours of a heat map stand for. */
export const heatLegend = (map: HeatMap, most: number): Markup => {
  const colors = Plot.scale({ color: heatColors(map, most) })
  const steps = [0, 0.25, 0.5, 0.75, 1].map((part) => part * most)
  return markup`<span class="scale">${steps.map(
    (value) =>
      markup`<span class="key"><span class="swatch" style="background:${String(colors.apply(value))}"></span>${
        map.unit === "share" ? typedPercent(value) : value
      }</span>`,
  )}</span>`
}

/** A heat map whose scale ends at `most`. */
export const heatChart = (sample: State, map: HeatMap, most: number): Markup => {
  const { title, scheme, valueAt } = map
  const { rows, columns, positions } = sample.board.size
  const cells = positions.flatMap((at) => (isHole(sample, at) ? [] : { x: at.column, y: at.row, value: valueAt(at) }))
  const marked = cells.flatMap(({ value, ...at }) => (value === undefined ? [] : { ...at, value }))
  const side = Math.min(48, 300 / Math.max(rows, columns))
  const isRoomy = side >= 24
  const axis = (length: number, name: (i: number) => string): Plot.ScaleOptions => ({
    domain: Array.from({ length }, (_, i) => i),
    tickFormat: (i: number) => (i % Math.ceil(20 / side) === 0 ? name(i) : ""),
    tickSize: 0,
    label: null,
    padding: isRoomy ? 0.05 : 0,
    round: false,
  })
  return chart(title, {
    width: 34 + side * columns,
    height: 28 + side * rows,
    margin: 4,
    marginTop: 24,
    marginLeft: 30,
    x: { ...axis(columns, (column) => columnLabel(sample.board.size, column)), axis: "top" },
    y: axis(rows, (row) => String(rowLabel(sample.board.size, row))),
    color: heatColors(map, most),
    marks: [
      Plot.cell(cells, { x: "x", y: "y", fill: "#eef1f7" }),
      Plot.cell(marked, { x: "x", y: "y", fill: "value" }),
      Plot.text(isRoomy ? marked : [], {
        x: "x",
        y: "y",
        fontSize: 10.5,
        text: ({ value }: { value: number }) => heatText(map, value),
        fill: ({ value }: { value: number }) => (value > (scheme === "RdPu" ? 0.6 : 0.78) * most ? "white" : "black"),
      }),
    ],
  })
}
