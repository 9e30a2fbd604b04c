import type { Counter } from "../../core/data/declarations/Declare.js"
import type * as Move from "../../core/data/declarations/Move.js"
import { legalMoves } from "../../core/game/play.js"
import * as State from "../../core/game/State.js"
import { isOutOfMoves } from "../../drawing/news.js"
import { button, element, fill, icon } from "../element.js"

/** The bar of moves that have a stock. */
export class Boosters {
  readonly element = element("div", { class: "boosters", role: "group", "aria-label": "Boosters" })
  /** Each button lasts, so that it keeps the focus. */
  private readonly buttons = new Map<string, HTMLElement>()

  constructor(private readonly use: (kind: Move.Kind) => void) {}

  /** `armed` is the kind of move that waits for its cell. */
  show(state: State.State, armed: Move.Kind | undefined): void {
    const shown = state.game.parts.counters.flatMap((it) => this.buttonOf(state, it, armed) ?? [])
    const old = Array.from(this.element.children)
    if (shown.length !== old.length || shown.some((it, i) => it !== old[i])) fill(this.element, ...shown)
  }

  private buttonOf(state: State.State, counter: Counter, armed: Move.Kind | undefined): HTMLElement | undefined {
    const { name, label, look, about = "", stockOf: kind } = counter
    if (kind === undefined || label === undefined) return undefined
    const left = State.count(state, counter)
    const control = this.buttons.get(name) ?? button(label, () => this.use(kind), { title: about })
    this.buttons.set(name, control)
    const stock = element("b", {}, String(left), element("span", { class: "unseen" }, " left"))
    fill(control, look && icon({ look, symbol: "", label }), element("span", {}, label), " ", stock)
    // With no moves left, what can still be played is the way on.
    control.classList.toggle("primary", isOutOfMoves(state) && legalMoves(state).some(({ _tag }) => _tag === kind.name))
    control.ariaDisabled = String(left <= 0 || state.status !== "playing")
    control.ariaPressed = kind.gesture === "cell" ? String(kind.name === armed?.name) : null
    return control
  }
}
