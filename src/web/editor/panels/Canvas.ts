// The board that is drawn on, with the notes and the heat on its cells.
import { sameSize } from "../../../core/data/board/coordinates.js"
import type { Direction } from "../../../core/data/board/Direction.js"
import * as Position from "../../../core/data/board/Position.js"
import { postsAt, postsOf } from "../../../drawing/fittings.js"
import { BoardView } from "../../board/BoardView.js"
import { button, element, fill } from "../../element.js"
import { itemsOf } from "../sheet/keywords.js"
import type { Heat } from "../measuring/Meter.js"
import { type Easel, Pen } from "../sheet/Pen.js"
import { cellNamed } from "../sheet/Sheet.js"
import { stillOf } from "../sheet/still.js"
import { initialOf } from "../sheet/tools.js"
import type { Note } from "../sheet/Verdict.js"

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
}

export class Canvas {
  readonly element = element("div", { class: "canvas" })
  /** It says what to do next with a sign that has several cells, or else what is on the cell that is pointed at. */
  readonly guide = element("p", { class: "guide" })
  readonly pen: Pen
  private view: BoardView | undefined
  private notes: ReadonlyArray<Note> = []
  private heat: Heat | undefined
  private pointed: Element | undefined

  constructor(
    private readonly easel: Easel,
    private readonly typed: (digit: number) => void,
  ) {
    const { element: box } = this
    const pen = (this.pen = new Pen(easel))
    const on = <K extends keyof HTMLElementEventMap>(type: K, hear: (event: HTMLElementEventMap[K]) => void): void =>
      box.addEventListener(type, (event) => {
        hear(event)
        this.showPen()
      })
    const under = ({ clientX, clientY }: PointerEvent): Position.Position | undefined => {
      const at = this.view?.positionAt(clientX, clientY)
      this.view?.mark("hover", at ? [at] : [])
      this.pointed = at && this.cells()[Position.toIndex(at)]
      return at
    }
    on("pointerdown", (event) => {
      const at = under(event)
      if (at === undefined || event.button === 1) return
      event.preventDefault()
      box.setPointerCapture(event.pointerId)
      this.view?.focus(at, true)
      pen.press(Position.toIndex(at), { erases: event.button === 2 || event.altKey, spans: event.shiftKey })
    })
    on("pointermove", (event) => {
      const at = under(event)
      if (at) pen.drag(Position.toIndex(at))
    })
    on("pointerup", () => pen.release())
    on("pointercancel", () => pen.cancel())
    on("pointerleave", under)
    on("contextmenu", (event) => event.preventDefault())
    on("keydown", (event) => this.key(event))
  }

  /** Draws the sheet. */
  show(): void {
    const state = stillOf(this.easel.kit, this.easel.sheet())
    if (this.view && sameSize(this.view.state.board.size, state.board.size)) this.view.show(state)
    else {
      const hadFocus = this.element.matches(":focus-within")
      this.pen.cancel()
      this.view = new BoardView(state)
      fill(this.element, this.view.element)
      if (hadFocus) this.view.focus()
    }
    this.decorate()
    this.showPen()
  }

  note(notes: ReadonlyArray<Note>, isError: boolean): void {
    this.notes = notes
    this.element.toggleAttribute("data-error", isError)
    this.decorate()
  }

  warm(heat: Heat | undefined): void {
    if (heat === this.heat) return
    this.heat = heat
    this.decorate()
  }

  /** Takes the focus to the cell with a name. */
  goTo(name: string): void {
    const at = cellNamed(this.easel.kit, this.easel.sheet(), name)
    if (at >= 0) this.view?.focus(this.view.state.board.size.positions[at])
  }

  /** Shows the cells that are pending, and the guide. */
  showPen(): void {
    const [{ pending }, { placing }] = [this.pen, this.easel.brush()]
    const positions = this.view?.state.board.size.positions ?? []
    this.view?.mark(
      "selected",
      pending.map((at) => positions[at]),
    )
    const end = (label: string, act: () => void): HTMLElement =>
      button(label, () => {
        act()
        this.showPen()
        this.view?.focus()
      })
    if (placing === undefined || placing.most === 1)
      return fill(this.guide, [this.pointed?.ariaLabel, this.pointed?.ariaDescription].filter(Boolean).join(". "))
    fill(
      this.guide,
      this.pen.isPath()
        ? "Drag along its cells, or choose each in turn and the last one twice."
        : `Choose cell ${pending.length + 1} of ${placing.most}: ${placing.steps[pending.length]}.`,
      pending.length >= placing.least && end("Finish", () => this.pen.finish()),
      pending.length > 0 && end("Cancel", () => this.pen.cancel()),
    )
  }

  private cells(): Array<HTMLElement> {
    return Array.from(this.element.querySelectorAll<HTMLElement>("[data-cell]"))
  }

  private key(event: KeyboardEvent): void {
    const [{ view, pen }, { key, shiftKey }] = [this, event]
    const [at, toward] = [view?.positionOf(event.target), ARROWS[key]]
    if (!view || !at || event.ctrlKey || event.metaKey || event.altKey) return
    const [here, next] = [Position.toIndex(at), (toward && view.beside(at, toward)) ?? at]
    const dab = (cell: number, how?: Parameters<Pen["press"]>[1]): void => {
      pen.press(cell, how)
      pen.release()
    }
    if (toward && shiftKey && (this.easel.brush().placing?.most ?? 1) === 1) dab(Position.toIndex(next))
    else if (key === "Enter" || key === " ") dab(here, { spans: shiftKey })
    else if (key === "Delete" || key === "Backspace") dab(here, { erases: true, spans: shiftKey })
    else if (key === "Escape") pen.cancel()
    else if (/^\d$/.test(key)) this.typed(Number(key))
    else if (!toward) return
    event.preventDefault()
    view.focus(next)
    this.pointed = this.cells()[Position.toIndex(next)]
  }

  private decorate(): void {
    if (this.view === undefined) return
    const [{ kit }, sheet, { state }] = [this.easel, this.easel.sheet(), this.view]
    const [posts, cells] = [postsOf(state), this.cells()]
    const heat = this.heat && sameSize(this.heat, sheet) ? this.heat : undefined
    const unsigned = kit.placings.map((placing) => ({
      placing,
      cells: itemsOf(sheet.options[placing.field])
        .flatMap(placing.namesIn)
        .map((name) => cellNamed(kit, sheet, name)),
    }))
    // Cells that nobody has painted are faint, so that the others stand out.
    const blank = kit.rich.parts.cells.find(({ symbol }) => symbol === kit.blank)?.label
    for (const art of this.element.querySelectorAll("svg")) art.toggleAttribute("data-blank", art.dataset.art === blank)
    for (const old of this.element.querySelectorAll(".mark")) old.remove()
    for (const [at, position] of state.board.size.positions.entries()) {
      const mark = (name: string, text: string): HTMLElement =>
        cells[at].appendChild(element("i", { class: `mark ${name}`, "aria-hidden": "true", "data-name": text }))
      const told = this.notes.filter((it) => it.cells.includes(Position.toText(position))).map((it) => it.message)
      if (told.length > 0) mark("noted", "!")
      const own = postsAt(posts, position).length > 0 ? [] : unsigned.filter((it) => it.cells.includes(at))
      if (own.length > 0) mark("unsigned", own.map((it) => initialOf(it.placing)).join(""))
      told.push(...own.map((it) => it.placing.field))
      const warmth = heat?.cells[at]
      if (heat && warmth) {
        mark("heat", warmth.text).style.setProperty("--heat", String(warmth.share))
        told.push(`${heat.title}: ${warmth.text}`)
      }
      cells[at].ariaDescription = told.join(" ") || null
    }
  }
}
