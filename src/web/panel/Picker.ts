import { button, element, fill } from "../element.js"
import { choicesOf } from "./fields.js"

/** A labelled list to choose from. An arrow key alone changes a list, so a choice that costs something is confirmed. */
export class Picker {
  readonly element: HTMLElement
  private readonly list = element("select")
  private readonly question = element("div", { class: "question", role: "status" })
  private chosen = ""

  /** `costOf` gives the words to ask with, or nothing if the choice can be made at once. */
  constructor(
    label: string,
    private readonly choose: (value: string) => void,
    private readonly costOf: (value: string) => string | undefined = () => undefined,
  ) {
    this.list.name = label.toLowerCase()
    this.list.addEventListener("change", () => this.ask(this.list.value))
    this.element = element("div", {}, element("label", { class: "picker" }, label, this.list), this.question)
  }

  /** Shows the choices, as values and their words, and which of them holds. */
  show(choices: ReadonlyArray<readonly [string, string]>, chosen: string): void {
    this.chosen = chosen
    fill(this.list, ...choicesOf(choices, chosen))
    fill(this.question)
  }

  private ask(value: string): void {
    fill(this.question)
    if (value === this.chosen) return
    const cost = this.costOf(value)
    if (cost === undefined) return this.choose(value)
    const cancel = (): void => {
      this.list.value = this.chosen
      this.list.focus()
      fill(this.question)
    }
    const change = button("Change", () => this.choose(value), { class: "primary" })
    fill(this.question, element("p", {}, cost), element("div", { class: "buttons" }, button("Cancel", cancel), change))
  }
}
