import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import { identity } from "effect/Function"
import type { Refusal } from "../../core/data/errors.js"
import * as GameEvent from "../../core/data/GameEvent.js"
import * as Move from "../../core/data/Move.js"
import * as Game from "../../core/game/Game.js"
import * as State from "../../core/game/State.js"
import { messageOf } from "../../core/text/wording.js"
import * as changes from "../../session/changes.js"
import * as announce from "../../session/announce.js"
import { isBot } from "../../session/names.js"
import type { Event, Snapshot } from "../../session/sessionModel.js"
import { BoardView } from "../board/BoardView.js"
import { fill } from "../element.js"
import { followPointer, pressKey } from "../input/gestures.js"
import { Hand } from "../input/Hand.js"
import { cellsOf, type Scene } from "../input/intent.js"
import { type Commands, Frame } from "../panel/Frame.js"
import { copyLink, download } from "../panel/handOver.js"
import { accountOf, moverOf, standingOf } from "../panel/narration.js"
import { showOptions } from "../panel/optionsDialog.js"
import { toFragment } from "./link.js"
import * as rounds from "./rounds.js"
import { type Answer, Thinker } from "./thinking.js"

/** What a table needs from whoever sets it up. */
export interface Host {
  readonly game: Game.Game
  readonly worker: (() => Worker) | undefined
  readonly hasLinks: boolean
  /** Hears of each change as it is made, before it is shown. */
  readonly changed: (snapshot: Snapshot, events: ReadonlyArray<Event>) => void
}

/** A bot that answers sooner than this, in milliseconds, is hard to follow. */
const BOT_PAUSE = 350

/**
 * A game being played on a page. The game itself changes at once and only its picture takes time, so input during an
 * animation just ends the animation, and is then taken like any other.
 */
export class Table {
  readonly frame: Frame
  snapshot: Snapshot
  private scene: Scene
  private view: BoardView
  private line: Answer | undefined
  /** What is left to do when the move that is being shown has ended. */
  private landing: (() => void) | undefined
  private isClosed = false
  private readonly thinker: Thinker
  private readonly hand = new Hand({
    view: () => this.view,
    scene: () => (this.obstacle() === undefined ? this.scene : undefined),
    take: () => this.take(),
    play: (move) => this.play(move),
    announce: (words) => this.frame.announce(words),
  })

  constructor(
    private readonly host: Host,
    first: Snapshot,
  ) {
    this.thinker = new Thinker(host.game, host.worker)
    this.frame = new Frame(this.commands())
    this.snapshot = first
    this.scene = { state: first.state, legal: [] }
    this.view = this.lay(first.state)
    this.frame.element.addEventListener("keydown", (event) => {
      const isTyping = event
        .composedPath()
        .some((it) => it instanceof HTMLSelectElement || it instanceof HTMLDialogElement)
      if (!isTyping && pressKey(this.view, event, this.hand)) event.preventDefault()
    })
  }

  /** Makes a change, or says why it is refused. */
  apply(attempt: Either.Either<changes.Change, Refusal>): void {
    this.settle()
    if (Either.isLeft(attempt)) return this.frame.say(attempt.left.message, "bad")
    const [before, [after, events]] = [this.snapshot, attempt.right]
    const made = events.find((event) => event._tag === "MoveMade")
    const hadFocus = this.frame.element.matches(":focus-within")
    const isOnLine = made !== undefined && this.line?.moves.at(0) === after.record.moves.at(-1)
    this.thinker.cancel()
    this.line = this.line && isOnLine ? { words: "The best line goes on.", moves: this.line.moves.slice(1) } : undefined
    this.snapshot = after
    this.frame.say("")
    this.frame.showLine(this.line)
    this.scene = { state: after.state, legal: this.legalMoves(after.state) }
    this.view.mark("hint", [])
    this.view.mark("last", [])
    this.hand.reset(this.scene)

    const land = (this.landing = (): void => {
      this.landing = undefined
      this.showAtRest()
      this.frame.announce(made ? accountOf(before, after) : standingOf(after))
      if (made) this.cheer(before, made.events)
      // The control that had the focus may be gone, and the keyboard should carry on from the board.
      if (hadFocus && this.isFocusLost()) this.view.focus()
    })
    if (made) void this.view.animate(made.events, after.state).then(() => this.landing === land && land())
    else {
      if (events[0]._tag === "RoundBegan") this.view = this.lay(after.state)
      else this.view.show(after.state)
      this.frame.showOpponent(after)
      land()
    }
    this.host.changed(after, [...events, announce.standing(after)])
  }

  /** Gives the keyboard to the board. */
  focus(): void {
    this.view.focus(undefined, true)
  }

  /** Stops all work. */
  close(): void {
    this.isClosed = true
    this.landing = undefined
    this.view.hurry()
    this.thinker.cancel()
    this.thinker.dismiss()
  }

  private commands(): Commands {
    return {
      play: (move) => this.take() && this.play(move),
      slide: (direction) => this.hand.slide(direction),
      pick: (tool) => {
        this.hand.tool = tool
        this.frame.showMoves(this.scene, this.hand.tools, tool)
      },
      advise: (task) => this.take() && this.advise(task),
      undo: () => this.apply(changes.undo(this.snapshot)),
      again: (deal) => this.apply(rounds.again(this.snapshot, deal)),
      oppose: (bot) => this.apply(rounds.oppose(this.snapshot, bot)),
      options: () =>
        showOptions(this.frame.element, this.host.game, this.snapshot, (opening) =>
          Either.map(rounds.begin(this.host.game, opening), (change) => this.apply(Either.right(change))),
        ),
      share: this.host.hasLinks
        ? () => void copyLink(toFragment(this.snapshot.record, this.host.game)).then((it) => this.frame.say(it))
        : undefined,
      export: () => this.frame.say(download(this.snapshot.record)),
    }
  }

  private lay(state: State.State): BoardView {
    const view = new BoardView(state)
    followPointer(view, this.hand)
    fill(this.frame.stage, view.element)
    return view
  }

  private legalMoves(state: State.State): Array<Move.Move> {
    return Either.getOrElse(Either.try({ try: () => Game.legalMoves(state), catch: identity }), (thrown) => {
      this.frame.say(messageOf(thrown), "bad")
      return []
    })
  }

  /** Why no person may move now. */
  private obstacle(): string | undefined {
    const mover = moverOf(this.snapshot)
    if (mover === undefined) return "The game is over. Start another to play on."
    return isBot(mover.name) ? "It is the bot's turn." : undefined
  }

  /** Whether the focus is on nothing, or on a hidden control. If it has gone to the host's page, it stays there. */
  private isFocusLost(): boolean {
    return (
      document.activeElement === document.body ||
      this.frame.element.querySelector(":focus")?.checkVisibility() === false
    )
  }

  private settle(): void {
    this.view.hurry()
    this.landing?.()
  }

  private take(): Scene | undefined {
    this.settle()
    const obstacle = this.obstacle()
    if (obstacle === undefined) return this.scene
    this.frame.say(obstacle)
    return undefined
  }

  private play(move: Move.Move | string): void {
    const attempt = changes.play(this.snapshot, move)
    this.apply(attempt)
    if (Either.isLeft(attempt)) this.view.shake(typeof move === "string" ? [] : cellsOf(move, this.snapshot.state))
  }

  private showAtRest(): void {
    const { snapshot, scene, view, frame, hand } = this
    const { state, traces, record } = snapshot
    const mover = moverOf(snapshot)
    const last = state.game.parts.players.length > 1 ? traces.at(-1) : undefined
    const travels = last?.events.filter(({ action }) => action === "put" || action === "move")
    view.mark("last", travels?.slice(-1).flatMap((event) => GameEvent.cells(event).slice(-1)) ?? [])
    hand.cancel()
    frame.show(snapshot)
    frame.showMoves(scene, hand.tools, hand.tool)
    this.pointOut(this.line?.moves.at(0))
    if (mover && isBot(mover.name)) {
      const due = Date.now() + BOT_PAUSE
      this.thinker.ask({ record, task: mover.name }, ({ moves: [move], words }) => {
        if (words !== "") return frame.say(words, "bad")
        setTimeout(() => this.snapshot === snapshot && !this.isClosed && this.play(move), due - Date.now())
      })
    } else if (scene.legal.length === 1 && scene.legal[0].gesture === "button") {
      frame.say(`The only move is to ${Move.toText(scene.legal[0])}.`)
    }
  }

  private cheer(before: Snapshot, events: ReadonlyArray<GameEvent.GameEvent>): void {
    const gain = State.score(this.snapshot.state) - State.score(before.state)
    const scoring = events.find(({ action, amount }) => action === "remove" || amount > 1)
    const at = scoring && GameEvent.cells(scoring).at(-1)
    if (at && gain > 0 && before.record.players.length === 1) this.view.cheer(`+${gain}`, at)
  }

  private advise(task: "hint" | "line"): void {
    this.frame.say("Thinking…")
    this.thinker.ask({ record: this.snapshot.record, task }, (answer) => {
      const move = answer.moves.at(0)
      if (move === undefined) return this.frame.say(answer.words, "bad")
      this.frame.say(task === "hint" ? `Try ${move}.` : `The line starts with ${move}.`)
      this.frame.announce(answer.words)
      this.line = task === "line" ? answer : undefined
      this.frame.showLine(this.line)
      this.pointOut(move)
    })
  }

  private pointOut(text: string | undefined): void {
    const { state } = this.snapshot
    const move = text === undefined ? undefined : Either.getOrUndefined(Game.readMove(state, text))
    if (move === undefined) return
    this.view.mark("hint", cellsOf(move, state))
    this.hand.tool =
      this.hand.tools.find((tool) => "at" in move && Equal.equals(tool.use(move.at), move)) ?? this.hand.tool
    this.frame.showMoves(this.scene, this.hand.tools, this.hand.tool)
  }
}
