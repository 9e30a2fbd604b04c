// The controls that tune a level to a win rate.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { identity } from "effect/Function"
import { isNumber } from "effect/Predicate"
import * as Struct from "effect/Struct"
import type { Options } from "../../../core/game/definition.js"
import { standIn } from "../../../search/bots/greedy.js"
import { percent } from "../../../search/tuning/Aim.js"
import { turned } from "../../../search/tuning/knobs.js"
import { starsFor } from "../../../search/tuning/stars.js"
import { taskOf, tune, type Tuned } from "../../../search/tuning/tune.js"
import { button, element, fill } from "../../element.js"
import { explain } from "../../faults.js"
import { itemsOf } from "../sheet/keywords.js"
import type { Kit } from "../sheet/Kit.js"
import type { Measure, Meter } from "../measuring/Meter.js"
import type { Playable } from "../sheet/Verdict.js"

export interface Bench {
  readonly kit: Kit
  readonly meter: Meter
  /** Stops all other measuring, and gives a signal that the next edit aborts. */
  readonly claim: () => AbortSignal
  /** Changes some options, as one edit. Measuring then goes on. */
  readonly set: (options: Options) => void
}

const SEED = 2
/** Stars that are within this share of the suggested ones may differ only by chance. */
const LEEWAY = 0.15

const accountOf = ({ settings, winRate, warnings }: Tuned): string => {
  const changes = settings.flatMap(({ label, value, to }) => (value === to ? [] : `${label} ${value} to ${to}`))
  const done = changes.length > 0 ? `Changed: ${changes.join(", ")}.` : "Nothing was changed."
  return [done, `Fresh games won ${percent(winRate.rate)}.`, ...warnings].join(" ")
}

export class Tuner {
  readonly element: HTMLElement
  private readonly aim = element("input", {
    type: "number",
    min: 1,
    max: 99,
    value: 50,
    "aria-label": "Target in percent",
  })
  private readonly knob = element("select", { "aria-label": "What tuning changes" })
  private readonly go = button("Tune", () => void this.run())
  private readonly outcome = element("p", { class: "soft", role: "status" })
  private readonly stars = element("div")
  private level: Playable | undefined
  private isBusy = false

  constructor(private readonly bench: Bench) {
    fill(this.knob, element("option", {}, "moves"), element("option", {}, "goals"))
    const row = element("div", { class: "tune" }, this.go, this.knob, "to", this.aim, "%")
    this.element = element("div", { class: "tuner", hidden: true }, row, this.outcome, this.stars)
  }

  /** Takes up a level, or none if the present one has no win rate. */
  show(level: Playable | undefined): void {
    const target = level?.fields.target
    if (isNumber(target) && target !== this.level?.fields.target)
      this.aim.value = String(Number((100 * target).toFixed(1)))
    this.level = level
    this.go.disabled = level === undefined
  }

  /** Forgets what was said of an earlier state of the level. */
  clear(): void {
    fill(this.outcome)
  }

  /** Offers the stars that suit a measure, if the level can have stars and has others. */
  suggest(measure: Measure | undefined): void {
    const stars = measure && "report" in measure ? starsFor(measure.report.solo?.winScore) : undefined
    const old = itemsOf(this.level?.fields.stars)
    const isFar = (score: number, i: number): boolean => !(Math.abs(Number(old[i]) / score - 1) <= LEEWAY)
    const isNews = "stars" in this.bench.kit.schemas && stars?.some(isFar) === true
    const label = `Set stars: ${stars?.join(", ")}`
    if (!isNews || this.stars.textContent !== label)
      fill(this.stars, isNews && button(label, () => this.bench.set({ stars })))
  }

  private async run(): Promise<void> {
    const { level, bench } = this
    if (this.isBusy) {
      bench.set({})
      return
    }
    const target = Number((this.aim.valueAsNumber / 100).toFixed(3))
    if (level === undefined || !(target > 0 && target < 1)) {
      fill(this.outcome, "Give a target from 1% to 99%.")
      return
    }
    const task = taskOf(bench.kit.game, level.setup, target, this.knob.value === "goals")
    if (Either.isLeft(task)) {
      fill(this.outcome, task.left.message)
      return
    }
    const [signal, { crew, bot }] = [bench.claim(), bench.meter]
    let played = 0
    const work = tune(task.right, SEED, (games) => {
      fill(this.outcome, played === 0 ? "Tuning…" : `Tuning, after ${played} games…`)
      played += games.games
      return Effect.tryPromise({
        try: () => crew.simulate({ ...games, bots: [standIn(bot)] }, signal),
        catch: identity,
      })
    })
    this.busy(true)
    const tuned = await Effect.runPromise(Effect.either(work))
    this.busy(false)
    if (signal.aborted) {
      fill(this.outcome, "The tuning was stopped.")
      return
    }
    bench.set(Either.isRight(tuned) ? this.changesOf(level, tuned.right, target) : {})
    fill(this.outcome, Either.match(tuned, { onLeft: explain, onRight: accountOf }))
  }

  /** The level keeps its target if it can hold one in the version that it has. */
  private changesOf({ fields }: Playable, { settings, options }: Tuned, target: number): Options {
    const { schemas, versions } = this.bench.kit
    const moved = settings.filter(({ value, to }) => value !== to)
    const all = turned(
      { ...options, ...fields },
      moved,
      moved.map(({ to }) => to),
    )
    const holdsTarget = "target" in schemas && (options.version ?? 0) === (versions.at(-1) ?? 0)
    return { ...Struct.pick(all, ...moved.map(({ path }) => String(path[0]))), ...(holdsTarget && { target }) }
  }

  private busy(isBusy: boolean): void {
    this.isBusy = isBusy
    fill(this.go, isBusy ? "Stop" : "Tune")
  }
}
