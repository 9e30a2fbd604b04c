import type { Trace } from "../../core/game/play.js"
import { isNumbered, spokenMove } from "../../session/shown/moveList.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { button, element } from "../element.js"

/** The buttons beside the list, each with its face, the keys that do the same, and how far it goes. */
const STEPS = [
  ["To the start", "«", ["Home"], -Infinity],
  ["Previous move", "‹", ["ArrowLeft", "ArrowUp"], -1],
  ["Next move", "›", ["ArrowRight", "ArrowDown"], 1],
  ["To the present", "»", ["End"], Infinity],
] as const

interface Entry {
  readonly trace: Trace
  readonly item: HTMLElement
  readonly control: HTMLElement
  /** The last number that the list has given. */
  readonly number: number
}

/** The moves of a game, to step through. A new move costs the same however many there are. */
export class MoveList {
  readonly element: HTMLElement
  private readonly list = element("ol", { tabindex: 0, "aria-label": "List of moves" })
  private readonly steps: ReadonlyArray<HTMLElement>
  private readonly entries: Array<Entry> = []
  private current: HTMLElement | undefined
  private ply = 0

  /** `look` is asked to show the position after some number of moves. */
  constructor(private readonly look: (ply: number) => void) {
    this.steps = STEPS.map(([name, face, , far]) =>
      button(face, () => this.step(far), { "aria-label": name, title: name }),
    )
    this.element = element("div", { class: "record" }, this.list, ...this.steps)
    this.element.addEventListener("keydown", (event) => {
      const far = STEPS.find(([, , keys]) => keys.some((key) => key === event.key))?.[3]
      if (far === undefined || event.altKey) return
      event.preventDefault()
      event.stopPropagation()
      this.step(far)
    })
  }

  /** Shows the moves of a game, and picks out the last of the first `ply`. */
  show(snapshot: Snapshot, ply: number): void {
    const { entries, list } = this
    while (entries.length > 0 && entries.at(-1)?.trace !== snapshot.traces.at(entries.length - 1))
      entries.pop()?.item.remove()
    while (entries.length < snapshot.traces.length) this.add(snapshot)
    this.ply = ply
    this.current?.removeAttribute("aria-current")
    const current = (this.current = ply > 0 ? entries[ply - 1].control : undefined)
    current?.setAttribute("aria-current", "step")
    for (const [i, step] of this.steps.entries())
      step.ariaDisabled = String(ply === (STEPS[i][3] < 0 ? 0 : entries.length))
    // `scrollIntoView` would scroll the page too. The wait spares each move a layout of its own.
    requestAnimationFrame(() =>
      list.scrollTo(
        (current?.offsetLeft ?? 0) - list.clientWidth / 2,
        (current?.offsetTop ?? 0) - list.clientHeight / 2,
      ),
    )
  }

  private step(far: number): void {
    const ply = Math.max(0, Math.min(this.entries.length, this.ply + far))
    if (ply !== this.ply) this.look(ply)
  }

  private add(snapshot: Snapshot): void {
    const [last, ply] = [this.entries.at(-1), this.entries.length + 1]
    const opens = isNumbered(snapshot, ply)
    const number = (last?.number ?? 0) + Number(opens)
    const control = button(spokenMove(snapshot, ply), () => this.look(ply), { tabindex: -1 })
    const item = element("li", {}, opens && element("span", { class: "label" }, `${number}.`), control)
    this.list.append(item)
    this.entries.push({ trace: snapshot.traces[ply - 1], item, control, number })
  }
}
