import type * as Direction from "../../core/data/board/Direction.js"
import type * as Move from "../../core/data/declarations/Move.js"
import type { State } from "../../core/game/stateModel.js"
import { tipsOf } from "../../drawing/legend.js"
import { legendOf } from "../../drawing/markings.js"
import { canTurn } from "../../session/shown/sides.js"
import { spokenMove } from "../../session/shown/moveList.js"
import { offersTakeBack } from "../../session/records/GameRecord.js"
import { isBot } from "../../session/records/names.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { veilOf } from "../board/BoardView.js"
import { pieceOf, titleOf } from "../../drawing/names.js"
import { hasGesture, isBooster } from "../board/surface.js"
import { button, type Child, element, fill, icon, problem } from "../element.js"
import type { Tool } from "../input/intent.js"
import type { Scene } from "../input/routes.js"
import type { Answer } from "../table/thinking.js"
import { Boosters } from "./Boosters.js"
import { endingOf } from "./ending.js"
import { MoveList } from "./MoveList.js"
import { moverOf, nameOf, standingOf, wordsOf } from "./narration.js"
import { Prompt, type Replies } from "./Prompt.js"
import { scoreboard, tallyOf } from "./scoreboard.js"

/** What the controls around the board ask for. */
export interface Commands extends Replies {
  readonly play: (move: Move.Move | string) => void
  readonly slide: (direction: Direction.Direction) => void
  readonly pick: (tool: Tool) => void
  readonly boost: (kind: Move.Kind) => void
  readonly advise: (task: "hint" | "line") => void
  readonly undo: () => void
  readonly turn: () => void
  /** Shows the position after some of the moves. */
  readonly look: (ply: number) => void
  readonly again: (deal: "next" | "same") => void
}

const ARROWS = [
  ["left", "←"],
  ["up", "↑"],
  ["down", "↓"],
  ["right", "→"],
] as const

/** A button that is off keeps the focus, which a disabled one would drop. */
const enable = (control: HTMLElement, isOn: boolean): void => control.setAttribute("aria-disabled", String(!isOn))

/** The markings that have a name, each beside its colour. */
const swatchesOf = ({ game }: State): Array<Child> =>
  legendOf(game.parts).map((marking) => {
    const swatch = element("i")
    swatch.style.boxShadow = veilOf(marking)
    return element("span", {}, swatch, titleOf(marking, game.parts))
  })

/** What the rules explain of the things on the board. Those of the start stay, so that the list keeps still. */
const tipList = ({ start, state }: Snapshot): Array<Child> =>
  tipsOf(start, state).map(({ label, about, look, symbol = "" }) =>
    element(
      "li",
      {},
      icon({ look: look ?? {}, symbol, label }),
      element("p", {}, element("b", {}, `${label}. `), about),
    ),
  )

/** All that stands around the board: the title, the scores, the messages and the controls. */
export class Frame {
  readonly element: HTMLElement
  /** Where the board goes. */
  readonly stage = element("div", { class: "stage" })
  /** The row of buttons, beside which others may add theirs. */
  readonly buttons = element("div", { class: "buttons" })
  readonly prompt: Prompt
  readonly boosters: Boosters
  private readonly record: MoveList
  private readonly tips = element("ul", { class: "tips" })
  private readonly legend = element("p", { class: "legend label" })
  private readonly title = element("h2")
  private readonly about = element("p", { class: "about" })
  private readonly scores = element("div", { class: "scores", role: "group", "aria-label": "Scores" })
  private readonly tally = element("p", { class: "tally" })
  private readonly standing = element("p", { class: "standing" })
  private readonly why = element("p", { class: "why" })
  private readonly note = element("p", { class: "note", role: "status" })
  private readonly spoken = element("p", { class: "unseen", "aria-live": "polite", "aria-atomic": "true" })
  private readonly moves = element("div", { class: "moves" })
  private readonly moveButtons = new Map<string, HTMLElement>()
  private readonly line = {
    box: element("div", { class: "line", hidden: true }),
    words: element("p"),
    list: element("ol", { tabindex: 0, "aria-label": "Best line" }),
    follow: element("button", { type: "button" }),
  }
  readonly controls: Readonly<Record<"hint" | "line" | "undo" | "retry" | "turn" | "rematch", HTMLElement>>

  constructor(private readonly on: Commands) {
    this.prompt = new Prompt(on)
    this.boosters = new Boosters(on.boost)
    this.record = new MoveList(on.look)
    const { hint, line, undo, retry, turn, rematch } = (this.controls = {
      hint: button("Hint", () => on.advise("hint")),
      line: button("Best line", () => on.advise("line")),
      undo: button("Undo", on.undo),
      retry: button("Restart", () => on.again("same"), { title: "The same deal again" }),
      turn: button("Turn board", on.turn),
      rematch: button("", () => on.again("next"), { class: "primary" }),
    })
    fill(this.line.box, this.line.words, this.line.list, this.line.follow)
    fill(
      this.buttons,
      hint,
      line,
      undo,
      retry,
      turn,
      button("New game", () => on.again("next")),
    )
    // It can hold the focus, so that a click beside the board does not take the keys away.
    this.element = element(
      "div",
      { class: "frame", tabindex: -1 },
      element(
        "div",
        { class: "game" },
        element("header", {}, this.title, this.about),
        this.scores,
        element(
          "div",
          { class: "play" },
          element("div", { class: "banner" }, this.standing, rematch),
          this.stage,
          this.legend,
          this.prompt.element,
          this.boosters.element,
          this.moves,
          this.why,
          this.note,
          this.spoken,
          element("details", { open: true }, element("summary", { class: "label" }, "On this board"), this.tips),
        ),
        element("div", { class: "controls" }, this.record.element, this.tally, this.line.box, this.buttons),
      ),
    )
  }

  /** Shows how the game stands. `alerts` are the rules' warnings to the player to move, such as of a check. */
  show(snapshot: Snapshot, alerts: ReadonlyArray<string>): void {
    const { state, record } = snapshot
    const isPlaying = state.status === "playing"
    const mover = moverOf(snapshot)
    const piece = pieceOf(state.game.parts, mover?.mark ?? record.result.winner ?? undefined)
    this.element.dataset.status = state.status
    const { description, options } = state.game
    fill(
      this.about,
      typeof options.name === "string" && element("b", {}, element("bdi", {}, options.name), ". "),
      description,
    )
    fill(this.scores, ...scoreboard(snapshot))
    this.boosters.show(state, undefined)
    this.tally.textContent = tallyOf(snapshot)
    fill(
      this.standing,
      piece && icon(piece),
      element("bdi", {}, standingOf(snapshot)),
      ...(isPlaying ? alerts : []).map((it) => element("span", { class: "alert" }, " ", it)),
    )
    fill(this.legend, ...swatchesOf(state))
    fill(this.tips, ...tipList(snapshot))
    this.record.show(snapshot, snapshot.traces.length)
    this.why.textContent = endingOf(snapshot)
    // The options may change the name, and even the number of players.
    const players = record.players.length
    const { hint, line, undo, retry, turn, rematch } = this.controls
    this.title.textContent = wordsOf(record.game)
    // The solver sees what is hidden.
    line.hidden = players > 2 || state.pool.layout.hasSecrets
    undo.hidden = !offersTakeBack(snapshot)
    turn.hidden = !canTurn(state.game.parts)
    retry.hidden = players > 1
    rematch.textContent = players > 1 ? "Next round" : "Play again"
    rematch.hidden = isPlaying
    for (const advice of [hint, line]) enable(advice, mover !== undefined && !isBot(mover.name))
    enable(undo, isPlaying && record.moves.length > 0)
  }

  /** Shows how the game stood after some of its moves, in `state`. */
  showPast(snapshot: Snapshot, state: State, ply: number): void {
    const words = ply === 0 ? "The start" : `After ${spokenMove(snapshot, ply)}`
    this.element.dataset.status = state.status
    this.controls.rematch.hidden = true
    fill(this.scores, ...scoreboard({ ...snapshot, state }))
    this.boosters.show(state, undefined)
    fill(
      this.standing,
      element("bdi", {}, words),
      button("Back to the game", () => this.on.look(snapshot.traces.length), { class: "primary" }),
    )
    fill(this.why)
    this.record.show(snapshot, ply)
    this.announce(words)
  }

  /** Shows that the bot whose turn it is has failed, and why. */
  showStalled(snapshot: Snapshot, why: string, retry: () => void): void {
    const mover = moverOf(snapshot)
    const words = `${mover ? nameOf(snapshot.state.game.parts, mover) : "The bot"} cannot move`
    fill(this.standing, element("bdi", {}, words), button("Try again", retry))
    fill(this.why, problem(why))
  }

  /** Shows the picker, and the moves that are made by a button. */
  showMoves({ state, legal }: Scene, tools: ReadonlyArray<Tool>, picked: Tool | undefined): void {
    const picker = (tools.length > 1 ? tools : []).map((tool) => {
      const { label, piece } = tool
      const control = this.moveButton(piece ? `Put down ${label}` : wordsOf(label), piece && icon(piece), () =>
        this.on.pick(tool),
      )
      control.ariaPressed = String(tool === picked)
      return control
    })
    const arrows = (hasGesture(state.game.parts, "direction") ? ARROWS : []).map(([direction, arrow]) =>
      this.moveButton(`Slide ${direction}`, arrow, () => this.on.slide(direction)),
    )
    const presses = legal
      .filter(({ gesture, _tag }) => gesture === "button" && !isBooster(state.game.parts, _tag))
      .map((move) => {
        const control = this.moveButton(wordsOf(move._tag), undefined, () => this.on.play(move))
        control.classList.toggle("primary", legal.length === 1)
        return control
      })
    const controls = [...picker, ...arrows, ...presses]
    const shown = Array.from(this.moves.children)
    if (controls.length !== shown.length || controls.some((it, i) => it !== shown[i])) fill(this.moves, ...controls)
  }

  /** Shows a line of moves, with a button for the first, or takes it away. */
  showLine(answer: Answer | undefined): void {
    const { box, words, list, follow } = this.line
    const next = answer?.moves.at(0)
    box.hidden = next === undefined
    if (answer === undefined || next === undefined) return
    words.textContent = answer.words
    fill(list, ...answer.moves.map((it) => element("li", {}, it)))
    follow.textContent = `Play ${next}`
    follow.onclick = (): void => this.on.play(next)
  }

  /** Shows a message under the board, and has it read out. */
  say(message: ReadonlyArray<Child> | string, mood: "plain" | "bad" = "plain"): void {
    this.note.dataset.mood = mood
    fill(this.note, ...(typeof message === "string" ? [message] : message))
  }

  /** Adds to the message something that the player must not miss. */
  warn(words: string): void {
    if (words !== "") this.note.append(element("span", { class: "warning" }, words))
  }

  /** Has something read out that others can see for themselves. */
  announce(words: string): void {
    this.spoken.textContent = words
  }

  /** The one button of this name. If it were replaced between a press and its release, the click would be lost. */
  private moveButton(name: string, face: Child, press: () => void): HTMLElement {
    const control =
      this.moveButtons.get(name) ?? element("button", { type: "button", "aria-label": name }, face ?? name)
    control.onclick = press
    this.moveButtons.set(name, control)
    return control
  }
}
