// Shows how hard the level is, beside how hard its saved version is.
import { counted } from "../../../core/text/wording.js"
import { decimal, many } from "../../../report/figures.js"
import { pairedDifference } from "../../../search/simulation/rates.js"
import type { Rate } from "../../../search/simulation/Report.js"
import { percent } from "../../../search/tuning/Aim.js"
import { type Child, element, fill } from "../../element.js"
import { choicesOf } from "../../panel/fields.js"
import { SOLVING_SECONDS } from "../measuring/measuring.js"
import type { Heat, Measure } from "../measuring/Meter.js"

export interface Reading {
  readonly now: Measure | undefined
  /** Only if the level has been edited. */
  readonly saved?: Measure | undefined
  readonly target?: number | undefined
  readonly isSettled: boolean
}

export const rateIn = (measure: Measure | undefined): Rate | undefined =>
  measure && "report" in measure ? measure.report.solo?.winRate : undefined

/** A measure in a word or two. */
export const figureOf = (measure: Measure): string => {
  if ("report" in measure) return percent(rateIn(measure)?.rate ?? 0)
  return measure.moves === undefined ? (measure.exact ? "No win" : "Unsolved") : counted(measure.moves, "move")
}

const detailOf = (measure: Measure): string => {
  if ("report" in measure) {
    const { low = 0, high = 1 } = rateIn(measure) ?? {}
    return `${percent(low)} to ${percent(high)}, in ${many(measure.report.games, "game")}`
  }
  if (measure.moves !== undefined) return measure.exact ? "The shortest win" : "A win; there may be a shorter one"
  return measure.exact ? "It cannot be won" : `The solver found no win in ${SOLVING_SECONDS} seconds`
}

const points = (share: number): string => {
  const whole = Math.round(100 * share)
  return whole === 0 ? "0" : `${whole > 0 ? "+" : "−"}${Math.abs(whole)}`
}

const changeOf = (saved: Measure, now: Measure): string | undefined => {
  const change = "report" in saved && "report" in now ? pairedDifference(saved.report, now.report) : undefined
  if (change === undefined) return undefined
  const word = change.low > 0 ? "Easier" : change.high < 0 ? "Harder" : "No clear change"
  return `${word}: ${points(change.rate)} points (${points(change.low)} to ${points(change.high)})`
}

const factsOf = (measure: Measure): Array<string> => {
  const solo = "report" in measure ? measure.report.solo : null
  const left = (solo?.goals ?? []).flatMap((it) =>
    it.meanUnwon === null ? [] : `${it.label} ${decimal(it.meanUnwon)}`,
  )
  const { losses = [] } = solo ?? {}
  const lost = losses.reduce((sum, { games }) => sum + games, 0)
  return [
    ...(solo?.movesLeft ? [`A win has ${decimal(solo.movesLeft.mean)} moves to spare.`] : []),
    ...(left.length > 0 ? [`Left on a loss: ${left.join(", ")}.`] : []),
    ...(losses.length > 1
      ? [`Lost to: ${losses.map((it) => `${it.cause} ${percent(it.games / lost)}`).join(", ")}.`]
      : []),
  ]
}

/** A stretch of the scale from 0 to 100%. */
export const band = (name: string, low: number, high: number): HTMLElement => {
  const made = element("i", { class: name })
  Object.assign(made.style, { left: `${100 * low}%`, width: `${100 * (high - low)}%` })
  return made
}

export class Gauge {
  readonly element = element("div", { class: "gauge" })
  /** The choice of a heat map. It is disabled while there is none. */
  readonly heatRow: HTMLElement
  private readonly heatChoice = element("select", { disabled: true }, element("option", { value: "" }, "Off"))
  private readonly caption = element("small")
  private readonly spoken = element("p", { class: "unseen", role: "status" })
  private readonly figures = element("div", { class: "figures" })
  private heats: ReadonlyArray<Heat> = []
  private wanted = ""

  constructor(private readonly warm: (heat: Heat | undefined) => void) {
    fill(this.element, this.figures, this.spoken)
    const label = element("span", {}, "Heat map")
    this.heatRow = element("label", { class: "row", hidden: true }, label, this.heatChoice, this.caption)
    this.heatChoice.addEventListener("change", () => {
      this.wanted = this.heatChoice.value
      this.showHeats(this.heats)
    })
  }

  /** Says why there is nothing to measure. */
  excuse(words: string): void {
    this.element.dataset.state = "idle"
    fill(this.figures, element("p", { class: "soft" }, words))
    fill(this.spoken)
    this.showHeats([])
  }

  /** With no measure yet, the last figures stay, and are dimmed. */
  show({ now, saved, target, isSettled }: Reading): void {
    const wasIdle = (this.element.dataset.state ?? "idle") === "idle"
    this.element.dataset.state = isSettled ? "settled" : now ? "measuring" : "stale"
    if (now === undefined)
      return wasIdle ? fill(this.figures, element("p", { class: "soft" }, "Measuring…")) : undefined
    const line = (name: string, label: string, measure: Measure): Child =>
      element(
        "div",
        { class: name },
        element("span", { class: "label" }, label),
        element("b", {}, figureOf(measure)),
        element("small", {}, detailOf(measure)),
      )
    const [rate, old, change] = [rateIn(now), rateIn(saved), saved && changeOf(saved, now)]
    fill(
      this.figures,
      element(
        "div",
        { class: "pair" },
        line("now", rate ? "Win rate" : "Solver", now),
        saved && line("saved", "Saved", saved),
      ),
      rate &&
        element(
          "div",
          { class: "scale", "aria-hidden": "true" },
          old && band("old", old.low, old.high),
          band("new", rate.low, rate.high),
          target !== undefined && band("aim", target, target),
        ),
      change && element("p", { class: "change" }, change),
      element("p", { class: "soft" }, factsOf(now).join(" ")),
    )
    const said = [figureOf(now), detailOf(now), change].filter(Boolean).join(". ")
    if (isSettled && this.spoken.textContent !== said) this.spoken.textContent = said
    this.showHeats("heats" in now ? now.heats : [])
  }

  private showHeats(heats: ReadonlyArray<Heat>): void {
    const names = (all: ReadonlyArray<Heat>): Array<string> => all.map(({ name }) => name)
    const heat = this.wanted === "" ? undefined : (heats.find(({ name }) => name === this.wanted) ?? heats.at(0))
    // A list that is open would close if it were filled again.
    if (names(heats).join() !== names(this.heats).join())
      fill(
        this.heatChoice,
        ...choicesOf([["", "Off"], ...names(heats).map((it) => [it, it] as const)], heat?.name ?? ""),
      )
    this.heats = heats
    this.heatChoice.disabled = heats.length === 0
    this.caption.textContent = heat?.caption ?? ""
    this.warm(heat)
  }
}
