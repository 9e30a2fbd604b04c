// The levels in their order, each with how hard it is.
import { button, element, fill } from "../../element.js"
import type { Draft } from "../sheet/Draft.js"
import type { Episode } from "../Episode.js"
import { band, figureOf, rateIn } from "./Gauge.js"
import type { Measure } from "../measuring/Meter.js"

export interface Lister {
  readonly episode: Episode
  readonly measureOf: (draft: Draft) => Measure | undefined
  readonly open: (draft: Draft) => void
  readonly move: (draft: Draft, place: number) => void
  readonly add: (copies: boolean) => void
}

export class LevelList {
  readonly element: HTMLElement
  private readonly list = element("ol")
  private readonly rows = new WeakMap<Draft, HTMLElement>()
  private readonly movers: ReadonlyArray<HTMLElement>
  private current: Draft | undefined
  private dragged: Draft | undefined

  constructor(private readonly lister: Lister) {
    const { episode, add } = lister
    const mover = (label: string, by: number): HTMLElement =>
      button(label, () => this.shift(by), { "aria-label": by < 0 ? "Move earlier" : "Move later", title: label })
    this.movers = episode.kind === "folder" ? [mover("↑ Earlier", -1), mover("↓ Later", 1)] : []
    this.element = element(
      "section",
      { class: "levels card", "aria-label": "Levels" },
      element("h2", { title: episode.path }, episode.path.split(/[\\/]/).at(-1)),
      this.list,
      element(
        "div",
        { class: "actions" },
        ...this.movers,
        button("New level", () => add(false)),
        button("Duplicate", () => add(true)),
      ),
    )
  }

  /** The rows last, so that neither the focus nor a drag is lost when a figure comes in. */
  show(current: Draft | undefined): void {
    const { episode, measureOf } = this.lister
    const [isNew, place] = [current !== this.current, episode.drafts.findIndex((it) => it === current)]
    this.current = current
    const rows = episode.drafts.map((draft, i) => {
      const [row, measure] = [this.rowOf(draft), measureOf(draft)]
      const [opener, rate] = [row.children[0], rateIn(measure)]
      opener.ariaCurrent = draft === current ? "true" : null
      row.title = draft.stored.id
      fill(
        opener,
        element("span", { class: "place" }, String(i + 1)),
        element("bdi", {}, draft.name),
        draft.isEdited && element("span", { class: "dot", role: "img", "aria-label": "unsaved" }),
        element("span", { class: "rate" }, draft.sheet ? (measure ? figureOf(measure) : "") : "Error"),
        rate && band("length", 0, rate.rate),
      )
      return row
    })
    if (rows.length !== this.list.children.length || rows.some((row, i) => row !== this.list.children[i]))
      fill(this.list, ...rows)
    for (const [i, mover] of this.movers.entries())
      mover.ariaDisabled = String(place < 0 || place === [0, rows.length - 1][i])
    if (isNew && place >= 0) this.list.scrollTop = rows[place].offsetTop - this.list.clientHeight / 2
  }

  private shift(by: number): void {
    const { episode, move } = this.lister
    const place = episode.drafts.findIndex((it) => it === this.current) + by
    if (this.current && place >= 0 && place < episode.drafts.length) move(this.current, place)
  }

  private rowOf(draft: Draft): HTMLElement {
    const { episode, open, move } = this.lister
    const old = this.rows.get(draft)
    if (old) return old
    const row = element(
      "li",
      { draggable: String(episode.kind === "folder") },
      button("", () => open(draft)),
    )
    row.addEventListener("dragstart", () => (this.dragged = draft))
    row.addEventListener("dragend", () => (this.dragged = undefined))
    row.addEventListener("dragover", (event) => this.dragged && event.preventDefault())
    row.addEventListener(
      "drop",
      () => this.dragged && this.dragged !== draft && move(this.dragged, episode.drafts.indexOf(draft)),
    )
    this.rows.set(draft, row)
    return row
  }
}
