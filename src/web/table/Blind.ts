import * as Either from "effect/Either"
import type { Position } from "../../core/data/board/Position.js"
import { flagIn, Screen } from "../../session/shown/Screen.js"
import type { Snapshot } from "../../session/sessionModel.js"
import type { BoardView } from "../board/BoardView.js"
import { button, element, fill } from "../element.js"
import { nameOf } from "../panel/narration.js"

/** Flags are no part of a record, so the tab keeps those of its present game over a reload, if the browser lets it. */
const FLAGS = "gridrules:flags"

const keptFlags = (): Set<string> =>
  new Set(Either.getOrUndefined(Either.try(() => sessionStorage.getItem(FLAGS)?.split("\n"))))

/** What a blind stands in front of. */
export interface Behind {
  /** The true game, or in a room the view of it. */
  readonly snapshot: () => Snapshot
  /** Ends any animation, and draws the present again. */
  readonly redraw: () => void
  readonly say: (words: string) => void
}

/** The controls of a game with secrets: the hand-over between people at one screen, and flags. */
export class Blind {
  readonly element = element("div", { class: "blind" })
  readonly screen = new Screen()
  private isFlagging = false
  private readonly flagger = button("⚑ Flag", () => {
    this.isFlagging = !this.isFlagging
    this.show()
  })

  constructor(private readonly behind: Behind) {
    this.flagger.title = "Or right-click a cell, or press F on it"
    if (flagIn(behind.snapshot().state)) for (const key of keptFlags()) this.screen.flags.add(key)
  }

  /** Why nobody may move yet, if the screen has to be handed over first. */
  obstacle(): string | undefined {
    const name = this.awaitedName()
    return name === undefined ? undefined : `Hand over to ${name} first.`
  }

  show(): void {
    const [snapshot, name] = [this.behind.snapshot(), this.awaitedName()]
    const { state } = snapshot
    const admit = (): void => {
      const seat = this.screen.awaited(snapshot)
      if (seat) this.screen.admit(snapshot, seat)
      this.behind.redraw()
    }
    const flagger = state.status === "playing" && flagIn(state) && this.flagger
    const control = name === undefined ? flagger : button(`I am ${name}: show my view`, admit, { class: "primary" })
    this.flagger.ariaPressed = String(this.isFlagging)
    if (control !== this.element.firstChild) fill(this.element, control)
  }

  /** Lets a right click and the F key set flags on a board. */
  follow(view: BoardView): void {
    const flag = (event: Event): void => {
      const at = view.positionOf(event.target)
      if (at === undefined || !flagIn(view.state)) return
      event.preventDefault()
      this.toggle(at)
    }
    view.grid.addEventListener("contextmenu", flag)
    view.grid.addEventListener(
      "keydown",
      (event) => /^f$/i.test(event.key) && !event.ctrlKey && !event.metaKey && flag(event),
    )
  }

  /** Whether a click on a cell has set a flag, or is stopped by one, and so is no move. */
  takes(at: Position | undefined): boolean {
    const snapshot = this.behind.snapshot()
    if (at === undefined || !flagIn(snapshot.state)) return false
    if (this.isFlagging) this.toggle(at)
    else if (this.screen.isFlagged(this.screen.seen(snapshot), at)) this.behind.say(`${at.toString()} has a flag.`)
    else return false
    return true
  }

  private toggle(at: Position): void {
    const { screen } = this
    const seen = screen.seen(this.behind.snapshot())
    if (seen.state.status !== "playing" || !screen.toggle(seen, at)) return
    const own = [...screen.flags].filter((key) => key.startsWith(`${seen.record.id} `))
    Either.try(() => sessionStorage.setItem(FLAGS, own.join("\n")))
    this.behind.redraw()
  }

  private awaitedName(): string | undefined {
    const snapshot = this.behind.snapshot()
    const seat = this.screen.awaited(snapshot)
    return seat && nameOf(snapshot.state.game.parts, seat)
  }
}
