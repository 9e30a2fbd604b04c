import * as Either from "effect/Either"
import { hasProperty } from "effect/Predicate"
import type { Game } from "../../core/game/definition.js"
import { configure } from "../../core/game/options.js"
import type { Event } from "../../session/sessionModel.js"
import { button, element, fill, problem } from "../element.js"
import { explain } from "../faults.js"
import { guardDoubleClicks } from "../input/doubleClicks.js"
import type { Worn } from "../skin/skinModel.js"
import type { Table } from "../table/Table.js"
import { headingOf, levelMap, totalOf } from "./levelMap.js"
import { LevelView, UNKEPT } from "./LevelView.js"
import { Progress } from "./Progress.js"
import type { Stop } from "./stops.js"

/** An episode whose levels have been checked. */
export interface Plan {
  readonly title: string
  readonly stops: ReadonlyArray<Stop>
  /** Whether every level is open from the start. */
  readonly unlocked: boolean
}

/** How an episode is shown. `MountOptions` explains most of it. */
export interface Showing {
  readonly storageKey?: string | undefined
  /** Whether the address holds the level, so that a reload stays in it, and Back leads to the map. */
  readonly links?: boolean | undefined
  readonly worker?: (() => Worker) | undefined
  readonly worn?: Worn | undefined
  readonly changed?: ((events: ReadonlyArray<Event>) => void) | undefined
  /** The element of its headings. */
  readonly heading: "h1" | "h2"
}

/** A map of levels, and the level that is being played. It runs until `closed` aborts. */
export class EpisodeView {
  readonly element = element("div", { class: "episode" })
  private readonly progress: Progress
  private level: LevelView | undefined
  /** The level that is shown, counted from 0, or nothing on the map. */
  private index: number | undefined
  /** What the map was last drawn from. */
  private mapped = ""

  constructor(
    private readonly game: Game,
    private readonly plan: Plan,
    private readonly showing: Showing,
    closed: AbortSignal,
  ) {
    const { storageKey, links, worn } = showing
    const place = storageKey === undefined ? undefined : { storage: () => localStorage, key: `${storageKey}:episode` }
    this.progress = new Progress(place, plan.stops)
    Either.map(configure(game, plan.stops[0].opening.options ?? {}), ({ parts }) => worn?.fit(parts))
    guardDoubleClicks(this.element, () => undefined)
    // A page that comes back from the browser's history has heard nothing meanwhile.
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.follow(), { signal: closed })
    if (links) addEventListener("popstate", () => this.turnTo(this.addressed()), { signal: closed })
    closed.addEventListener("abort", () => this.level?.close())
    this.show(links ? this.addressed() : undefined)
  }

  /** The table of the level that is being played. */
  table(): Table | undefined {
    return this.level?.table
  }

  /** Gives the keyboard to the board, or to the map. */
  focus(): void {
    if (this.level) return this.level.table.focus()
    const control = this.element.querySelector<HTMLElement>('.levels [tabindex="0"]')
    control?.focus({ preventScroll: true })
    // The first levels are in view with the title.
    if (control?.closest("li:nth-child(n + 4)")) control.scrollIntoView({ block: "center" })
  }

  private reach(): number {
    return this.plan.unlocked ? this.plan.stops.length : this.progress.reach()
  }

  /** The level in the address, if it is open. */
  private addressed(): number | undefined {
    const index = Number(/^#level=(\d+)$/.exec(location.hash)?.[1]) - 1
    return index >= 0 && index < this.reach() ? index : undefined
  }

  /** A level is one step of history on from the map, however many are played in a row. */
  private go(index: number | undefined): void {
    if (this.showing.links) {
      const address = new URL(index === undefined ? "#" : `#level=${index + 1}`, location.href)
      if (this.index === undefined) history.pushState({ isFromMap: true }, "", address)
      else if (index === undefined && hasProperty(history.state, "isFromMap")) history.back()
      else history.replaceState(history.state, "", address)
    }
    this.turnTo(index)
  }

  private turnTo(index: number | undefined): void {
    if (index === this.index) return
    this.show(index)
    if (this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView()
    this.focus()
  }

  private show(index: number | undefined): void {
    const left = this.index
    this.level?.close()
    this.level = undefined
    this.index = index
    this.element.dataset.view = index === undefined ? "map" : "level"
    if (index === undefined) this.showMap(left)
    else this.showLevel(index)
  }

  private follow(): void {
    if (this.index !== undefined) return this.level?.follow()
    if (this.mapped === JSON.stringify(this.progress.bests())) return
    const hadFocus = this.element.matches(":focus-within")
    this.showMap(undefined)
    if (hadFocus) this.focus()
  }

  /** The keyboard starts at the level that was just left, or else at the first that is still to be won. */
  private showMap(left: number | undefined): void {
    const { game, plan, progress, showing } = this
    const journey = { stops: plan.stops, bests: progress.bests(), reach: this.reach() }
    const due = journey.bests.slice(0, journey.reach).findIndex((best) => best === undefined)
    const isOnward = left !== undefined && due === left + 1
    this.mapped = JSON.stringify(journey.bests)
    fill(
      this.element,
      element("div", { class: "bar" }, totalOf(journey), showing.worn?.mute),
      element(
        "div",
        { class: "masthead" },
        element(showing.heading, { class: "title" }, element("span", { dir: "auto" }, plan.title)),
        Boolean(game.description) && element("p", {}, game.description),
        progress.isUnkept && element("p", { class: "warning" }, UNKEPT),
      ),
      levelMap(journey, isOnward ? due : (left ?? Math.max(0, due)), (index) => this.go(index)),
    )
  }

  private showLevel(index: number): void {
    const { game, plan, progress, showing } = this
    const stop = plan.stops[index]
    const toMap = (): void => this.go(undefined)
    const made = LevelView.make({
      game,
      stop,
      index,
      progress,
      toMap,
      worker: showing.worker,
      next: index + 1 < plan.stops.length ? () => this.go(index + 1) : undefined,
      changed: ({ state }, events) => {
        showing.worn?.fit(state.game.parts)
        showing.changed?.(events)
      },
    })
    this.level = Either.getOrUndefined(made)
    const [number, name] = [element("small", {}, `Level ${index + 1}`), element("bdi", {}, stop.name)]
    fill(
      this.element,
      element(
        "div",
        { class: "bar" },
        button("Map", toMap, { class: "back" }),
        element(
          showing.heading,
          { "aria-label": headingOf(stop, index) },
          ...(stop.name === "" ? [headingOf(stop, index)] : [number, name]),
        ),
        showing.worn?.mute,
      ),
      Either.match(made, { onLeft: (it) => problem(explain(it)), onRight: (it) => it.table.frame.element }),
    )
    this.level?.start()
  }
}
