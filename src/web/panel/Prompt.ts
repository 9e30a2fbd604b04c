import type * as Move from "../../core/data/declarations/Move.js"
import { button, element, fill, icon } from "../element.js"
import type { Pending } from "../input/Hand.js"

/** What a prompt asks for. */
export interface Replies {
  readonly finish: (move: Move.Move) => void
  readonly back: () => void
  readonly write: (move: Move.Move) => string
  /** Gives the keyboard back to the board. */
  readonly leave: () => void
}

/** Asks for the rest of a move that has been begun: in a line under the board, or over it if only a choice is left. */
export class Prompt {
  readonly element = element("div", { class: "prompt", role: "group", "aria-label": "The rest of the move" })

  constructor(private readonly on: Replies) {
    this.element.addEventListener("keydown", (event) => {
      const controls = Array.from(this.element.querySelectorAll("button"))
      const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key]
      if (step) controls.at((controls.findIndex((it) => it === event.target) + step) % controls.length)?.focus()
      else if (event.key === "Escape" || event.key === "Backspace") on.back()
      else return
      event.preventDefault()
      event.stopPropagation()
    })
  }

  /** Asks, or stops asking. */
  show(pending: Pending | undefined): void {
    const { on } = this
    if (this.element.matches(":focus-within")) on.leave()
    if (pending === undefined) return fill(this.element)
    const { words, endings, goesOn } = pending
    const choices = endings.map(({ move, piece }) => {
      const name = piece?.label ?? (goesOn && endings.length === 1 ? "Stop here" : on.write(move))
      return button(piece ? icon(piece) : name, () => on.finish(move), { "aria-label": name, title: name })
    })
    this.element.toggleAttribute("data-over", !goesOn)
    fill(this.element, element("p", { role: "status" }, words), ...choices, button("Back", on.back))
    if (!goesOn) choices[0].focus({ preventScroll: true })
  }
}
