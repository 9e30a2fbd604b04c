// The tools to choose from, and the settings of the one in hand.
import { groupBy } from "effect/Array"
import { element, fill, picture } from "../../element.js"
import { choicesOf } from "../../panel/fields.js"
import { isHole, type Kit } from "../sheet/Kit.js"
import { type Brush, cellTools, ERASER, labelOf, layerTools, signTools, type Tool, usualOf } from "../sheet/tools.js"

const swatch = ({ art, kind }: Brush): HTMLElement =>
  element("span", { class: "swatch", "data-hole": kind && isHole(kind) }, ...art.map(picture))

const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

export class Palette {
  readonly element: HTMLElement
  /** It shows the brush in hand, and has the choice of its number. */
  readonly bar = element("div", { class: "held" })
  brush: Brush = ERASER
  private tool: Tool = [ERASER]
  /** The form in which each tool was last held. */
  private readonly held = new Map<Tool, Brush>()

  constructor(
    kit: Kit,
    private readonly changed: () => void,
  ) {
    const groups = Object.values(groupBy(cellTools(kit), ([{ kind }]) => ` ${kind?.group}`))
    const singles = groups.filter(({ length }) => length === 1).flat()
    const alike = groups.filter(({ length }) => length > 1)
    const first =
      singles.find(([{ kind }]) => kind?.symbol !== kit.blank && kind?.look.shape) ?? [...singles, ...alike.flat()][0]
    const choice = (tool: Tool, isNamed: boolean): HTMLElement => {
      const label = sentence(labelOf(tool))
      const input = element("input", { type: "radio", name: "tool", "aria-label": label, checked: tool === first })
      input.addEventListener("change", () => this.take(tool))
      const name = isNamed && element("span", { "aria-hidden": "true" }, label)
      return element("label", { title: label }, input, swatch(usualOf(tool)), name)
    }
    const section = (title: string, rows: ReadonlyArray<ReadonlyArray<Tool>>, isNamed: boolean): Array<HTMLElement> =>
      rows.flat().length === 0
        ? []
        : [
            element("h2", {}, title),
            ...rows.map((row) =>
              element("div", { class: isNamed ? "tools named" : "tools" }, ...row.map((tool) => choice(tool, isNamed))),
            ),
          ]
    this.element = element(
      "div",
      { class: "palette", role: "radiogroup", "aria-label": "Palette" },
      ...section("Cells", [singles], true),
      ...section("On the cells", [[...layerTools(kit), ...signTools(kit), [ERASER]]], true),
      ...section("Pieces", alike, false),
    )
    this.tool = first
    this.show(usualOf(first))
  }

  /** Gives the tool in hand a number, if it has that one. */
  count(amount: number): void {
    const brush = this.tool.find((it) => it.amount === amount)
    if (brush && this.tool.length > 1) this.show(brush)
  }

  private take(tool: Tool): void {
    this.tool = tool
    this.show(this.held.get(tool) ?? usualOf(tool))
    this.changed()
  }

  private show(first: Brush): void {
    const [{ tool }, about] = [this, element("span", { class: "about-brush" })]
    const hold = (brush: Brush): void => {
      this.held.set(tool, (this.brush = brush))
      const words = element("span", {}, element("b", {}, sentence(brush.label)), element("small", {}, brush.about))
      fill(about, swatch(brush), words)
    }
    const choices = tool.map(({ amount }) => [String(amount), String(amount)] as const)
    const number = element("select", { "aria-label": "Number" }, ...choicesOf(choices, String(first.amount)))
    number.addEventListener("change", () => hold(tool[number.selectedIndex]))
    hold(first)
    fill(this.bar, about, tool.length > 1 && number)
  }
}
