// Decides what the workers measure: the open level, then its saved version, and then the others.
import * as Either from "effect/Either"
import { isNumber } from "effect/Predicate"
import { orThrow } from "../../../core/data/codec.js"
import type { Options } from "../../../core/game/definition.js"
import * as Bot from "../../../search/Bot.js"
import { element, fill } from "../../element.js"
import { explain } from "../../faults.js"
import { choicesOf } from "../../panel/fields.js"
import { Crew } from "./Crew.js"
import type { Draft } from "../sheet/Draft.js"
import { Gauge } from "../panels/Gauge.js"
import type { Kit } from "../sheet/Kit.js"
import { type Heat, type Measure, Meter, methodFor } from "./Meter.js"
import type { Sheet } from "../sheet/Sheet.js"
import { Tuner } from "../panels/Tuner.js"
import type { Playable } from "../sheet/Verdict.js"

export interface Surveyor {
  readonly kit: Kit
  readonly hire: () => Worker
  readonly warm: (heat: Heat | undefined) => void
  readonly set: (options: Options) => void
  /** Hears that some level has a new measure. */
  readonly found: () => void
}

/** They give a rate to within 3 points, and those of the other levels to within 7. */
const [GAMES, FEW_GAMES] = [1000, 200]

const BOTS = [
  ["greedy", "Expert (greedy)"],
  ["casual:75%", "Good (casual:75%)"],
  ["casual", "Casual (casual)"],
  ["casual:25%", "New (casual:25%)"],
  ["random", "Random"],
] as const

const playable = (draft: Draft, sheet: Sheet | undefined): Playable | undefined =>
  sheet && Either.getOrUndefined(draft.verdictOn(sheet))

export class Survey {
  readonly element: HTMLElement
  private readonly meter: Meter
  private readonly gauge: Gauge
  private readonly tuner: Tuner
  private readonly botRow: HTMLElement
  /** The version of each level that was last taken up. Asking the rules about all of them at each edit would be slow. */
  private readonly levels = new WeakMap<Draft, Playable | undefined>()
  private work = new AbortController()

  constructor(private readonly surveyor: Surveyor) {
    const { kit, hire, warm, set } = surveyor
    const meter = (this.meter = new Meter(new Crew(kit.game, hire)))
    this.gauge = new Gauge(warm)
    this.tuner = new Tuner({ kit, meter, set, claim: () => this.stop() })
    const bots = element("select", {}, ...choicesOf(BOTS, "greedy"))
    bots.addEventListener("change", () => {
      meter.bot = orThrow(Bot.parse(bots.value))
      set({})
    })
    this.botRow = element("label", { class: "row", hidden: true }, element("span", {}, "Player"), bots)
    this.element = element("section", { class: "card survey", "aria-label": "Difficulty" })
    fill(this.element, this.gauge.element, this.botRow, this.gauge.heatRow, this.tuner.element)
  }

  measureOf(draft: Draft): Measure | undefined {
    const level = this.levels.get(draft)
    return level && this.meter.recall(level)
  }

  /** Calls off what is being measured, and gives the signal for what comes next. */
  stop(): AbortSignal {
    this.work.abort()
    return (this.work = new AbortController()).signal
  }

  /** Notes that the figures are those of a level which has since been edited. */
  outdate(): void {
    this.stop()
    this.tuner.clear()
    if (this.gauge.element.dataset.state !== "idle") this.gauge.show({ now: undefined, isSettled: false })
  }

  async run(current: Draft, all: ReadonlyArray<Draft>): Promise<void> {
    const signal = this.stop()
    try {
      await this.measureOpen(current, signal)
    } catch (thrown) {
      if (!signal.aborted) this.gauge.excuse(explain(thrown))
    }
    for (const draft of all) {
      // The pause keeps the page quick to answer, while the rules are asked about one level after another.
      await new Promise((resume) => setTimeout(resume))
      if (signal.aborted) return
      const level = playable(draft, draft.sheet)
      this.levels.set(draft, level)
      // A level that fails says why when it is opened.
      if (level) await this.meter.measure(level, FEW_GAMES, signal).catch(() => undefined)
      this.surveyor.found()
    }
  }

  private async measureOpen(draft: Draft, signal: AbortSignal): Promise<void> {
    const { meter, gauge, tuner } = this
    const level = playable(draft, draft.sheet)
    const method = level && methodFor(level)
    this.levels.set(draft, level)
    // An error, as while a number is being typed, must not move the form under the pointer.
    if (level) for (const it of [this.botRow, gauge.heatRow, tuner.element]) it.hidden = method !== "play"
    tuner.show(method === "play" ? level : undefined)
    if (level === undefined) {
      gauge.excuse("The level is measured once it can be played.")
      return
    }
    if (method === undefined) {
      gauge.excuse("Only a solo level with a goal has a win rate. Add a goal to see it.")
      return
    }
    const saved = draft.isEdited ? playable(draft, draft.saved.sheet) : undefined
    const target = isNumber(level.fields.target) ? level.fields.target : undefined
    const show = (now: Measure | undefined, isSettled = false): void =>
      gauge.show({ now, saved: saved && meter.recall(saved), target, isSettled })
    show(meter.recall(level))
    await meter.measure(level, GAMES, signal, show)
    show(meter.recall(level))
    tuner.suggest(meter.recall(level))
    this.surveyor.found()
    if (saved) await meter.measure(saved, GAMES, signal)
    signal.throwIfAborted()
    show(meter.recall(level), true)
  }
}
