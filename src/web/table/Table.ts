import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as Option from "effect/Option"
import * as GameEvent from "../../core/data/declarations/GameEvent.js"
import * as Move from "../../core/data/declarations/Move.js"
import type { Position } from "../../core/data/board/Position.js"
import * as Game from "../../core/game/Game.js"
import * as State from "../../core/game/State.js"
import { newsOf } from "../../drawing/news.js"
import { canTurn, liesTurned } from "../../session/shown/sides.js"
import { stateAt } from "../../session/shown/moveList.js"
import * as changes from "../../session/changes.js"
import * as announce from "../../session/announce.js"
import { isBot } from "../../session/records/names.js"
import type { Event, Snapshot } from "../../session/sessionModel.js"
import { BoardView } from "../board/BoardView.js"
import { tracksOf } from "../board/lastMove.js"
import { button, fill } from "../element.js"
import { explain } from "../faults.js"
import { guardDoubleClicks } from "../input/doubleClicks.js"
import { followPointer, pressKey } from "../input/gestures.js"
import { Hand } from "../input/Hand.js"
import { cellsOf } from "../input/intent.js"
import type { Scene } from "../input/routes.js"
import { type Commands, Frame } from "../panel/Frame.js"
import { accountOf, moverOf, pressOf, standingOf, wordsOf } from "../panel/narration.js"
import { Blind } from "./Blind.js"
import { again, type Attempt } from "./rounds.js"
import { type Answer, Thinker } from "./thinking.js"

/** What a table needs from whoever sets it up. */
export interface Host {
  readonly game: Game.Game
  readonly worker: (() => Worker) | undefined
  /** Keeps a change that was made at this table. */
  readonly keep: (change: changes.Change) => void
  /** Hears of each change as it is made, before it is shown. */
  readonly changed: (snapshot: Snapshot, events: ReadonlyArray<Event>) => void
  /** Who sits at this screen. By default all the players. */
  readonly sitting?: (snapshot: Snapshot) => Snapshot["record"]["players"]
}

/** A bot that answers sooner than this, in milliseconds, is hard to follow. */
const BOT_PAUSE = 350

type Trail = ReadonlyArray<Position>

/**
 * A game being played on a page. The game itself changes at once and only its picture takes time, so input during an
 * animation just ends the animation, and is then taken like any other.
 */
export class Table {
  readonly frame: Frame
  snapshot: Snapshot
  /** The game as it is drawn: with secrets, only somebody's view of it. */
  private seen: Snapshot
  private readonly blind: Blind
  private scene: Scene
  private view: BoardView
  /** Whether the board lies turned for those who sit here, unless they turn it themselves. */
  private seating: boolean
  private line: Answer | undefined
  /** What is left to do when the move that is being shown has ended. */
  private landing: (() => void) | undefined
  /** How many moves are shown while the player looks back. Bots wait meanwhile. */
  private past: number | undefined
  private botsPause: ReturnType<typeof setTimeout> | undefined
  private readonly thinker: Thinker
  private readonly hand = new Hand({
    view: () => this.view,
    scene: () => (this.past === undefined && this.obstacle() === undefined ? this.scene : undefined),
    take: () => this.takeGesture(),
    play: (move, trail) => this.blind.takes(Move.cells(move).at(0)) || this.play(move, trail),
    ask: (pending) => this.frame.prompt.show(pending),
    propose: (move) => this.propose(move),
    announce: (words) => this.frame.announce(words),
    showArmed: (kind) => {
      this.frame.boosters.show(this.snapshot.state, kind)
      this.frame.say(kind ? `Choose a cell for the ${wordsOf(kind.name).toLowerCase()}.` : "")
      if (kind) this.view.focus(undefined, true)
    },
  })

  constructor(
    private readonly host: Host,
    first: Snapshot,
  ) {
    this.thinker = new Thinker(host.game, host.worker)
    this.frame = new Frame(this.commands())
    this.snapshot = first
    this.blind = new Blind({
      snapshot: () => this.snapshot,
      redraw: () => this.redraw(),
      say: (it) => this.frame.say(it),
    })
    this.frame.stage.after(this.blind.element)
    this.seen = this.blind.screen.seen(first)
    this.scene = { state: this.seen.state, legal: [] }
    this.view = this.lay(this.seen.state, (this.seating = this.seatingOf(first)))
    this.frame.element.addEventListener("keydown", (event) => this.press(event))
    guardDoubleClicks(this.frame.element, () => Option.getOrUndefined(this.snapshot.state.turn))
  }

  /** Makes a change and has it kept, or says why it is refused. */
  apply(attempt: Attempt, trail: Trail = []): void {
    this.settle()
    if (Either.isLeft(attempt)) return this.frame.say(explain(attempt.left), "bad")
    this.show(attempt.right, () => this.host.keep(attempt.right), trail)
  }

  /** Shows a change. It is kept before listeners hear of it, since they may leave the page. */
  show([after, events]: changes.Change, keep?: () => void, trail: Trail = []): void {
    this.settle()
    const before = this.seen
    const viewer = this.blind.screen.viewerOf(this.snapshot)
    const made = events.find((event) => event._tag === "MoveMade")
    const hadFocus = this.frame.element.matches(":focus-within")
    // A button that has begun a game must not begin another at the next Space, which is meant for the board.
    const wasBegunByButton = events.at(0)?._tag === "RoundBegan" && this.frame.element.querySelector("button:focus")
    const isOnLine = made !== undefined && this.line?.moves.at(0) === after.record.moves.at(-1)
    this.stopThinking()
    this.line = this.line && isOnLine ? { words: "The best line goes on.", moves: this.line.moves.slice(1) } : undefined
    this.snapshot = after
    this.frame.say("")
    this.frame.showLine(this.line)
    const seen = this.see()
    // A move is shown to whoever has made it, before the screen is handed over.
    const watched = this.blind.screen.viewerOf(after) === viewer ? seen : this.blind.screen.seenAs(after, viewer)
    const trace = made && {
      ...(watched === after ? made : watched.traces[after.traces.length - 1]),
      state: watched.state,
    }
    this.view.mark("hint", [])
    this.view.mark("last", [])
    this.view.alert([])
    this.hand.reset(this.scene)

    const land = (this.landing = (): void => {
      this.landing = undefined
      if (this.view.state !== seen.state) this.view.show(seen.state)
      this.showAtRest()
      this.frame.announce(
        [
          made ? accountOf(before, seen) : standingOf(after),
          ...this.alertsOf(seen.state).map(({ label }) => label),
        ].join(". "),
      )
      if (trace) this.cheer(before, trace.events)
      if (trace) this.view.cue([after.state.status])
      // The control that had the focus may be gone, and the keyboard should carry on from the board.
      if (wasBegunByButton || (hadFocus && this.isFocusLost())) this.view.focus()
    })
    if (trace) void this.view.animate(trace, trail).then(() => this.landing === land && land())
    else {
      // The board stays as the player has turned it, for as long as the same side is theirs.
      const seating = this.seatingOf(after)
      const isSeated = seating === this.seating && canTurn(after.state.game.parts)
      this.seating = seating
      if (events.at(0)?._tag === "RoundBegan") this.view = this.lay(seen.state, isSeated ? this.view.isTurned : seating)
      else this.view.show(seen.state)
      land()
    }
    keep?.()
    this.host.changed(after, [...events, announce.standing(after)])
  }

  /** Gives the keyboard to the board. */
  focus(): void {
    this.view.focus(undefined, true)
  }

  /** Acts on a key, unless it is meant for a list or a form. */
  press(event: KeyboardEvent): void {
    const isTyping = event
      .composedPath()
      .some((it) => it instanceof HTMLSelectElement || it instanceof HTMLDialogElement)
    if (!isTyping && pressKey(this.view, event, this.hand)) event.preventDefault()
  }

  /** Stops all work. */
  close(): void {
    this.landing = undefined
    this.view.hurry()
    this.stopThinking()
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
      boost: (kind) => this.hand.boost(kind),
      advise: (task) => this.take() && this.advise(task),
      undo: () => this.apply(changes.takeBack(this.snapshot)),
      turn: () => this.turn(),
      look: (ply) => this.look(ply),
      finish: (move) => this.hand.finish(move),
      back: () => this.hand.back(),
      write: (move) => Game.writeMove(this.snapshot.state, move),
      leave: () => this.view.focus(undefined, true),
      again: (deal) => this.again(deal),
    }
  }

  /** Takes a new look at the game. */
  private see(): Snapshot {
    const { state } = (this.seen = this.blind.screen.seen(this.snapshot))
    this.scene = { state, legal: this.asking(() => Game.legalMoves(state)) }
    return this.seen
  }

  /** Shows the present position again, for another viewer or with other flags. */
  private redraw(): void {
    this.settle()
    this.stopThinking()
    this.frame.say("")
    this.view.show(this.see().state)
    this.hand.reset(this.scene)
    this.showAtRest()
    if (this.isFocusLost()) this.focus()
  }

  protected again(deal: "next" | "same"): void {
    this.apply(again(this.snapshot, deal))
  }

  private seatingOf(snapshot: Snapshot): boolean {
    return liesTurned(snapshot.state.game.parts, this.host.sitting?.(snapshot) ?? snapshot.record.players)
  }

  private lay(state: State.State, isTurned: boolean): BoardView {
    const view = new BoardView(state, isTurned)
    followPointer(view, this.hand)
    this.blind.follow(view)
    fill(this.frame.stage, view.element)
    return view
  }

  private turn(): void {
    this.endAnimation()
    this.view = this.lay(this.view.state, !this.view.isTurned)
    this.hand.cancel()
    this.markPosition(this.past ?? this.snapshot.traces.length)
  }

  /** Shows the position after some of the moves. The game itself stays as it is. */
  private look(ply: number): void {
    this.endAnimation()
    const { seen: snapshot, view, frame } = this
    const isPresent = ply === snapshot.traces.length
    if (isPresent && this.past === undefined) return
    const [state, hadFocus] = [stateAt(snapshot, ply), frame.element.matches(":focus-within")]
    this.stopThinking()
    this.past = isPresent ? undefined : ply
    frame.say("")
    view.mark("hint", [])
    this.hand.cancel()
    view.show(state)
    if (isPresent) this.showAtRest()
    else {
      this.markPosition(ply)
      frame.showPast(snapshot, state, ply)
    }
    if (hadFocus && this.isFocusLost()) view.focus()
  }

  /** Marks the move that led to the position on the board, and what the rules warn of in it. */
  private markPosition(ply: number): Array<string> {
    const alerts = this.alertsOf(this.view.state)
    this.view.mark("last", ply > 0 ? tracksOf(this.seen.traces[ply - 1]) : [])
    this.view.alert(alerts)
    return [...new Set(alerts.flatMap(({ label, player }) => (player === undefined ? label : [])))]
  }

  private alertsOf(state: State.State): ReturnType<typeof Game.alerts> {
    return this.asking(() => Game.alerts(state))
  }

  /** What the rules list, or nothing and a message if one of them throws. */
  private asking<A>(list: () => Array<A>): Array<A> {
    return Either.getOrElse(Either.try({ try: list, catch: explain }), (words) => {
      this.frame.say(words, "bad")
      return []
    })
  }

  private stopThinking(): void {
    this.thinker.cancel()
    clearTimeout(this.botsPause)
  }

  /** Why no person may move now. */
  protected obstacle(): string | undefined {
    const mover = moverOf(this.snapshot)
    if (mover === undefined) return "The game is over. Start another to play on."
    return isBot(mover.name) ? "It is the bot's turn." : this.blind.obstacle()
  }

  /** Whether the focus is on nothing, or on a hidden control. If it has gone to the host's page, it stays there. */
  private isFocusLost(): boolean {
    return (
      document.activeElement === document.body ||
      this.frame.element.querySelector(":focus")?.checkVisibility() === false
    )
  }

  private endAnimation(): void {
    this.view.hurry()
    this.landing?.()
  }

  /** Shows the present position, at rest. */
  private settle(): void {
    this.look(this.snapshot.traces.length)
  }

  private take(): Scene | undefined {
    this.settle()
    const obstacle = this.obstacle()
    if (obstacle === undefined) return this.scene
    this.frame.say(obstacle)
    return undefined
  }

  /** A gesture on an earlier position is not meant for the present one, and only leads back to it. */
  private takeGesture(): Scene | undefined {
    if (this.past === undefined) return this.take()
    this.settle()
    return undefined
  }

  protected play(move: Move.Move | string, trail?: Trail): void {
    const attempt = changes.play(this.snapshot, move)
    this.apply(attempt, trail)
    if (Either.isLeft(attempt)) this.shake(move)
  }

  protected shake(move: Move.Move | string): void {
    this.view.shake(typeof move === "string" ? [] : cellsOf(move, this.snapshot.state))
  }

  private showAtRest(): void {
    const { seen: snapshot, scene, frame, hand } = this
    const mover = moverOf(snapshot)
    hand.cancel()
    frame.show(snapshot, this.markPosition(snapshot.traces.length))
    frame.showMoves(scene, hand.tools, hand.tool)
    this.blind.show()
    this.pointOut(this.line?.moves.at(0))
    const isBots = mover !== undefined && isBot(mover.name)
    const isForced = !this.obstacle() && scene.legal.length === 1 && scene.legal[0].gesture === "button"
    const news = [
      pressOf(snapshot),
      ...snapshot.traces.slice(-1).flatMap(newsOf),
      isForced && `The only move is to ${Move.toText(scene.legal[0])}.`,
    ].filter(Boolean)
    if (news.length > 0) frame.say(news.join(" "))
    if (isBots) this.askBot(mover.name)
  }

  protected askBot(task: string): void {
    const { snapshot, frame } = this
    const due = Date.now() + BOT_PAUSE
    const stall = (why: string): void => frame.showStalled(snapshot, why, () => this.showAtRest())
    this.thinker.ask({ record: snapshot.record, task }, ({ moves: [move], words }) => {
      if (words !== "") return stall(words)
      this.botsPause = setTimeout(() => {
        const attempt = changes.play(snapshot, move)
        return Either.isLeft(attempt) ? stall(explain(attempt.left)) : this.apply(attempt)
      }, due - Date.now())
    })
  }

  private propose(move: Move.Move): void {
    const text = Game.writeMove(this.snapshot.state, move)
    this.frame.say([
      "Tap again, or ",
      button(`Play ${text}`, () => this.take() && this.play(move), { class: "primary" }),
    ])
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
