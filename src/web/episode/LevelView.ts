import * as Either from "effect/Either"
import type { Refusal } from "../../core/data/errors.js"
import type { Game } from "../../core/game/definition.js"
import * as State from "../../core/game/State.js"
import { counted } from "../../core/text/wording.js"
import { starsOf } from "../../drawing/stars.js"
import type * as changes from "../../session/changes.js"
import { isBot } from "../../session/records/names.js"
import type { Event, Snapshot } from "../../session/sessionModel.js"
import { button, element, fill } from "../element.js"
import { showDialog } from "../panel/dialog.js"
import { endingOf } from "../panel/ending.js"
import { same } from "../table/losses.js"
import { type Attempt, begin } from "../table/rounds.js"
import { Table } from "../table/Table.js"
import { bestText, starRow } from "./levelMap.js"
import type { Best, Progress } from "./Progress.js"
import type { Stop } from "./stops.js"

/** What a level needs of its episode. */
export interface Setting {
  readonly game: Game
  readonly stop: Stop
  readonly index: number
  readonly progress: Progress
  readonly worker: (() => Worker) | undefined
  readonly changed: (snapshot: Snapshot, events: ReadonlyArray<Event>) => void
  /** Goes on to the next level, if there is one. */
  readonly next: (() => void) | undefined
  readonly toMap: () => void
}

/** The last move is left in view for this many milliseconds, and a key that was meant for it presses nothing. */
const PAUSE = 500

export const UNKEPT = "This browser is not keeping your progress, so it lasts only until you close the page."

/** What a finished game has earned, if a person has won it. A solo game that can only finish is passed by finishing. */
const earningOf = ({ state, record }: Snapshot): Best | undefined => {
  const { players, moves, result } = record
  const winner = players.length === 1 ? players[0] : players.find(({ mark }) => mark === result.winner)
  if (state.status === "playing" || state.status === "lost" || winner === undefined) return undefined
  if (isBot(winner.name)) return undefined
  const score = state.game.parts.hasScore ? State.score(state, winner.mark) : null
  return { stars: Math.max(1, starsOf(state)?.earned ?? 0), score, moves: moves.length }
}

/** The try that was left unfinished, or else a new one. */
const resumed = ({ game, stop, index, progress }: Setting): Attempt =>
  Either.orElse(begin(game, { ...stop.opening, ...progress.tryAt(index) }), () => begin(game, stop.opening))

/** One level being played, with only a player's controls. */
export class LevelView {
  readonly table: Table
  /** The best from before the present try. */
  private former: Best | undefined
  /** Whether the last change was made here, and not in another tab. */
  private isOwn = false
  private pause: ReturnType<typeof setTimeout> | undefined
  private dialog: HTMLDialogElement | undefined
  private readonly onward: HTMLElement

  private constructor(
    private readonly setting: Setting,
    private readonly first: changes.Change,
  ) {
    const { game, worker, changed, next, toMap } = setting
    this.table = new Table({ game, worker, changed, keep: ([after]) => this.keep(after) }, first[0])
    const { buttons, controls, element: frame } = this.table.frame
    this.onward = button(next ? "Next level" : "Map", next ?? toMap, { class: "primary", hidden: true })
    for (const unwanted of frame.querySelectorAll("header, .record, .tally, .line")) unwanted.remove()
    controls.rematch.remove()
    // Whoever plays alone needs to be told how only once, and a phone needs the room.
    frame.toggleAttribute("data-told", setting.index > 0 && first[0].record.players.length === 1)
    buttons.after(...frame.querySelectorAll("details:has(.tips)"))
    // Taking a move back would show what chance or a secret holds, and make a level easier than it was tuned to be.
    const { game: played, pool } = first[0].state
    const isFair = !played.parts.hasChance && !pool.layout.hasSecrets
    fill(
      buttons,
      controls.hint,
      isFair && controls.undo,
      button("Retry", () => this.retry()),
      this.onward,
    )
    // The last cue of a move comes when it has been shown to its end.
    frame.addEventListener("cue", (event) => {
      const { status } = this.table.snapshot.state
      if (status !== "playing" && same((event as CustomEvent).detail, [status])) this.finish()
    })
  }

  static make(setting: Setting): Either.Either<LevelView, Refusal> {
    return Either.map(resumed(setting), (first) => new LevelView(setting, first))
  }

  /** Shows the level, once its element is on the page. */
  start(): void {
    this.table.show(this.first)
  }

  /** Catches up with what another tab has played of this level. */
  follow(): void {
    const { snapshot } = this.table
    const other = this.setting.progress.tryAt(this.setting.index)
    if (other === undefined || same([other.seed, other.moves], [snapshot.record.seed, snapshot.record.moves])) return
    this.dismiss()
    this.isOwn = false
    Either.map(resumed(this.setting), (change) => this.table.show(change))
  }

  close(): void {
    this.dismiss()
    this.table.close()
  }

  private keep(snapshot: Snapshot): void {
    const { progress, index } = this.setting
    this.isOwn = true
    this.former = progress.bests()[index]
    progress.keep(index, snapshot.state.status === "playing" ? snapshot.record : undefined, earningOf(snapshot))
  }

  private retry(): void {
    this.table.apply(begin(this.setting.game, this.setting.stop.opening))
    this.dismiss()
    this.table.focus()
  }

  private dismiss(): void {
    clearTimeout(this.pause)
    this.dialog?.close()
    this.onward.hidden = true
  }

  private finish(): void {
    if (this.isOwn) this.pause = setTimeout(() => this.showResult(), PAUSE)
  }

  private showResult(): void {
    const { stop, next, toMap, progress } = this.setting
    const { former, table } = this
    const won = earningOf(table.snapshot)
    const isRecord = won && former && (won.score === null ? won.moves < former.moves : won.score > (former.score ?? 0))
    const body = won
      ? [
          starRow(won.stars, stop.stars),
          element("p", { class: "sum" }, won.score === null ? counted(won.moves, "move") : `${bestText(won)} points`),
          former && element("p", {}, isRecord ? "A new best!" : `Your best: ${bestText(former)}`),
        ]
      : [element("p", {}, endingOf(table.snapshot))]
    const onward = won && button(next ? "Next level" : "Map", next ?? toMap, { class: "primary", autofocus: true })
    const retry = button("Retry", () => this.retry(), won ? {} : { class: "primary", autofocus: true })
    const title = won ? (next ? "Level complete" : "Episode complete") : "Not this time"
    this.onward.hidden = !won
    this.dialog = showDialog(
      table.frame.element,
      title,
      [...body, progress.isUnkept && element("p", { class: "warning" }, UNKEPT)],
      [onward, element("div", { class: "buttons" }, retry, (!won || next) && button("Map", toMap))],
    )
    this.dialog.classList.add("result")
  }
}
