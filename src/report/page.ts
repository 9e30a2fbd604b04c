// The report as one page, which loads nothing and runs no script.
import { count } from "../core/game/State.js"
import { boardPicture } from "./boardPicture.js"
import { colorOf, curveChart, heatChart, heatLegend, histogramChart, ratesChart } from "./charts.js"
import { comparisonsOf } from "./comparison.js"
import { DISCLAIMER, type Fact, factsOf, headlineOf } from "./facts.js"
import { whole } from "./figures.js"
import { heatMapsOf, heatScalesOf } from "./leftovers.js"
import { type Markup, markup } from "./markup.js"
import { firstRate, overviewOf } from "./overview.js"
import { botsOf, hasCurve, isSolo, type Run, seatsOf, type Study, type Subject, titleOf } from "./Study.js"
import { STYLE } from "./style.js"

const figure = (title: string, picture: Markup, caption?: Markup | string): Markup =>
  markup`<figure><figcaption>${title}</figcaption>${picture}${caption !== undefined && markup`<p>${caption}</p>`}</figure>`

const swatch = (run: number): Markup => markup`<span class="swatch" style="background:${colorOf(run)}"></span>`

const legend = ({ runs }: Subject): Markup =>
  markup`${runs.map((run, i) => markup`<span class="key">${swatch(i)}${botsOf(run)}</span> `)}`

const factRow = ({ label, text, command }: Fact): Markup =>
  markup`${label !== "" && markup`<dt>${label}</dt>`}<dd>${text}${command !== undefined && markup`<code>${command}</code>`}</dd>`

const runSection = (subject: Subject, run: Run, which: number, study: Study): Markup => {
  const scales = heatScalesOf(study)
  const { solo, length } = run.report
  const [label, spread] = solo?.score ? ["Score", solo.score] : ["Moves in a game", length]
  const maps = solo?.left ? heatMapsOf(subject.sample, solo.left) : []
  return markup`<h3>${swatch(which)}${headlineOf(run)}</h3>
<dl>${factsOf(subject, run, study.target).map(factRow)}</dl>
<div class="row">${spread !== null && figure(label, histogramChart(label, spread, colorOf(which)))}${maps.map((map) =>
    figure(
      map.title,
      heatChart(subject.sample, map, scales[map.unit]),
      markup`${heatLegend(map, scales[map.unit])}${map.caption}`,
    ),
  )}</div>`
}

const mainChart = (subject: Subject, target: number | undefined): Markup | undefined => {
  const { sample, runs } = subject
  if (hasCurve(sample)) {
    const caption = markup`${legend(subject)}The band is the 95% interval. Lost games were played on past the budget.`
    return figure("Win rate against the budget of moves", curveChart(subject, target), caption)
  }
  if (isSolo(sample)) return undefined
  const [{ report }] = runs
  const rates = [...seatsOf(sample).map((player) => report.winRates[player]), report.drawRate]
  const names = [...seatsOf(sample).map((player) => `${player} won`), "Drawn"]
  const bars = rates.map((rate, row) => ({ ...rate, row, run: 0 }))
  return figure("Outcomes", ratesChart("Share of the games", names, bars), "The black lines are 95% intervals.")
}

const subjectSection = (subject: Subject, which: number, study: Study): Markup => {
  const { name, file, sample, warnings, runs } = subject
  const terms = sample.game.parts.counters
    .filter(({ role }) => role === "goal" || role === "budget")
    .map((counter) => `${counter.label ?? counter.name}: ${whole(count(sample, counter))}.`)
  const caption = [...terms, `Drawn with seed ${runs[0].report.seed}.`].join(" ")
  return markup`<section><h2>${name}${file !== undefined && markup` <small>${file}</small>`}</h2>
${warnings.map((warning) => markup`<p class="warning">Warning: ${warning}</p>`)}
<div class="row">${figure("The start", boardPicture(sample, `cell${which}`), caption)}${mainChart(subject, study.target)}</div>
${runs.map((run, i) => runSection(subject, run, i, study))}</section>`
}

const overviewSection = (study: Study): Markup => {
  const { subjects } = study
  const { header, rows } = overviewOf(study)
  const bars = subjects.flatMap((subject, row) =>
    subject.runs.map((it, run) => ({ ...firstRate(subject, it), row, run })),
  )
  const chart = ratesChart(
    "Won",
    subjects.map((subject) => titleOf(study, subject)),
    bars,
  )
  return markup`<section><h2>All the levels</h2>
${figure("Win rate by level", chart, markup`${legend(subjects[0])}The black lines are 95% intervals.`)}
${comparisonsOf(study).map((sentence) => markup`<p>${sentence}</p>`)}
<div class="wide" tabindex="0"><table><thead><tr>${header.map((heading) => markup`<th>${heading}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell, i) => markup`<td data-heading="${header[i]}">${cell}</td>`)}</tr>`)}</tbody></table></div></section>`
}

/** Every subject must have a run. */
export const pageOf = (study: Study): string => {
  const { subjects } = study
  const [{ sample }] = subjects
  const title = `${sample.game.name}: ${hasCurve(sample) ? "difficulty" : "simulation"} report`
  const note = isSolo(sample) ? DISCLAIMER : "Bots are not people. These figures do not predict games between players."
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${{ html: STYLE }}</style></head>
<body><main><h1>${title}</h1><p class="note">${note}</p>
${subjects.length > 1 && overviewSection(study)}
${subjects.map((subject, i) => subjectSection(subject, i, study))}
</main></body></html>
`.html
}
