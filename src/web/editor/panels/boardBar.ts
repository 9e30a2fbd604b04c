// The controls of the board as a whole: its size, its place, and the mirrors.
import { MAX_SIDE } from "../../../core/data/board/BoardSize.js"
import * as Direction from "../../../core/data/board/Direction.js"
import { button, element } from "../../element.js"
import type { Easel, Pen } from "../sheet/Pen.js"
import { resized, shifted } from "../sheet/Sheet.js"

const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" } as const

export interface BoardBar {
  readonly element: HTMLElement
  readonly show: () => void
}

export const boardBar = ({ kit, sheet, edit }: Easel, { mirrors }: Pen): BoardBar => {
  const { min, max } = kit.game.sides ?? { min: 1, max: MAX_SIDE }
  const sides = (["rows", "columns"] as const).map((side) => {
    const input = element("input", {
      type: "number",
      min,
      max,
      required: true,
      "aria-label": side === "rows" ? "Rows" : "Columns",
    })
    const show = (): void => void (input.valueAsNumber = sheet()[side])
    // Not on every key, or the 1 of 12 would cut the board.
    input.addEventListener("change", () =>
      input.validity.valid ? edit(resized(kit, sheet(), { ...sheet(), [side]: input.valueAsNumber })) : show(),
    )
    return { input, show }
  })
  const mirror = (axis: keyof typeof mirrors, sign: string, label: string): HTMLElement => {
    const flip = (): void => void (made.ariaPressed = String((mirrors[axis] = !mirrors[axis])))
    const made = button(sign, flip, { "aria-pressed": "false", "aria-label": label, title: label })
    return made
  }
  const shifts = (["left", "up", "down", "right"] as const).map((way) => {
    const label = `Shift everything ${way}`
    return button(ARROWS[way], () => edit(shifted(kit, sheet(), Direction.offset(way))), {
      "aria-label": label,
      title: label,
    })
  })
  const group = (label: string, ...children: ReadonlyArray<HTMLElement | string>): HTMLElement =>
    element("div", { role: "group", "aria-label": label }, element("span", { class: "label" }, label), ...children)
  return {
    element: element(
      "div",
      { class: "board-bar" },
      group("Size", sides[0].input, "×", sides[1].input),
      group("Mirror", mirror("across", "↔", "Mirror left and right"), mirror("down", "↕", "Mirror top and bottom")),
      group("Shift", ...shifts),
    ),
    show: () => sides.forEach(({ show }) => show()),
  }
}
