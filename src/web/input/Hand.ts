import type * as Cell from "../../core/data/declarations/Cell.js"
import type * as Move from "../../core/data/declarations/Move.js"
import type { Direction } from "../../core/data/board/Direction.js"
import type { Position } from "../../core/data/board/Position.js"
import { counted } from "../../core/text/wording.js"
import type { BoardView } from "../board/BoardView.js"
import type { Gestures } from "./gestures.js"
import * as intent from "./intent.js"
import { endingsAfter, routesAlong, type Scene, targetsAfter } from "./routes.js"

/** A move that has been begun, and what the player can do about it beside clicking a cell. */
export interface Pending {
  readonly words: string
  /** The moves that end here, each with the piece that it chooses. */
  readonly endings: ReadonlyArray<{ readonly move: Move.Move; readonly piece: Cell.Kind | undefined }>
  /** Whether the move could go on to a further cell. */
  readonly goesOn: boolean
}

/** What a hand acts on. */
export interface Reach {
  readonly view: () => BoardView
  /** The position, if a person may move in it. */
  readonly scene: () => Scene | undefined
  /** As `scene`, for a gesture that counts: it ends any animation first, and says why nobody may move. */
  readonly take: () => Scene | undefined
  /** `trail` is the part of its piece's way that has been shown already. */
  readonly play: (move: Move.Move, trail: ReadonlyArray<Position>) => void
  /** Asks for the rest of a move, or stops asking. */
  readonly ask: (pending: Pending | undefined) => void
  /** Asks whether a move was meant. */
  readonly propose: (move: Move.Move) => void
  readonly announce: (words: string) => void
  /** Shows which booster waits for its cell, if any does. */
  readonly showArmed: (kind: Move.Kind | undefined) => void
}

/** Turns gestures into moves. Between them it holds the cells of the move so far, and the picked tool. */
export class Hand implements Gestures {
  tools: ReadonlyArray<intent.Tool> = []
  tool: intent.Tool | undefined
  /** The booster that the next click aims. */
  private armed: Move.Kind | undefined
  private clicks: ReadonlyArray<Position> = []
  /** The cell of a rough tap, which a second one confirms. */
  private aimed: Position | undefined
  private pointed: Position | undefined

  constructor(private readonly reach: Reach) {}

  /** Gets ready for a new position, with the same tool as before if it is still there. */
  reset(scene: Scene): void {
    const tools = intent.toolsOf(scene)
    // When the game is over no piece can be put down, but the picker stays where it was.
    this.tools = tools.length > 0 ? tools : this.tools
    this.tool = this.tools.find(({ label }) => label === this.tool?.label) ?? this.tools.at(0)
    this.cancel()
  }

  click(at: Position, isRough = false): void {
    const scene = this.reach.take()
    if (scene === undefined) return
    const wanted = this.armed
      ? { clicks: [], move: this.armed.make({ at }) }
      : intent.click(scene, this.clicks, at, this.tool)
    const { move } = wanted
    const isDoubtful = isRough && this.clicks.length === 0 && at !== this.aimed
    // The last part is not yet shown, unless the click only ended the move where the piece stood.
    if (!isDoubtful || !move || !intent.isLegal(scene, move)) return this.follow(wanted, this.clicks)
    this.hold([])
    this.aimed = at
    this.point(at)
    this.reach.view().mark("aimed", [at])
    this.reach.propose(move)
  }

  drag(from: Position, to: Position): void {
    const scene = this.reach.take()
    const wanted = scene ? intent.drag(scene, this.clicks, from, to) : { clicks: [] }
    this.follow(wanted, wanted.clicks, true)
  }

  /** The direction is as it is seen, which on a turned board is not as the rules name it. */
  slide(direction: Direction): void {
    const scene = this.reach.take()
    this.follow({ clicks: [], move: scene && intent.slide(scene, this.reach.view().onBoard(direction)) }, [])
  }

  lift(at: Position): void {
    const scene = this.reach.take()
    if (scene === undefined || at === this.clicks.at(-1)) return
    if (intent.canSelect(scene, at)) this.hold([at])
    else if (this.clicks.length === 1) this.hold([])
  }

  /** Uses a booster. One that needs a cell waits for it, and a second press puts it back. */
  boost(kind: Move.Kind): void {
    const [scene, wasArmed] = [this.reach.take(), this.armed === kind]
    if (scene === undefined) return
    this.cancel()
    if (kind.gesture !== "cell") return this.reach.play(kind.make({}), [])
    const moves = scene.state.board.size.positions.map((at) => kind.make({ at }))
    // With no cell to aim at, the rules say why.
    if (!moves.some((move) => intent.isLegal(scene, move))) return this.reach.play(moves[0], [])
    if (!wasArmed) this.arm(kind)
  }

  /** Makes one of the moves that the clicks so far could be. */
  finish(move: Move.Move): void {
    if (this.reach.take()) this.follow({ clicks: [], move }, this.clicks)
  }

  back(): void {
    this.arm(undefined)
    this.point(undefined)
    this.hold(this.clicks.slice(0, -1))
  }

  point(at: Position | undefined): void {
    if (at === this.pointed) return
    this.pointed = at
    const [view, scene] = [this.reach.view(), this.reach.scene()]
    const shown = at && this.tool && scene?.state === view.state ? intent.preview(scene, this.tool.use(at)) : undefined
    view.foreshadow(shown?.piece)
    view.mark("hover", shown?.cleared ?? [])
  }

  /** Lets go of whatever has been begun. */
  cancel(): void {
    this.arm(undefined)
    this.point(undefined)
    this.hold([])
  }

  private arm(kind: Move.Kind | undefined): void {
    if (kind !== this.armed) this.reach.showArmed((this.armed = kind))
  }

  /** `shown` are the clicks that the piece has followed on the board. */
  private follow({ clicks, move }: intent.Intent, shown: ReadonlyArray<Position>, isDropped = false): void {
    if (move === undefined) return this.hold(clicks, isDropped)
    this.cancel()
    this.reach.play(move, intent.trailOf(move, shown))
  }

  private hold(clicks: ReadonlyArray<Position>, isDropped = false): void {
    const [view, present, at] = [this.reach.view(), this.reach.scene(), clicks.at(-1)]
    const scene = present?.state === view.state ? present : undefined
    const targets = scene ? (at ? targetsAfter(scene, clicks) : intent.openings(scene)) : []
    const move = scene && clicks.length > 1 ? routesAlong(scene, clicks)[0].move : undefined
    const trail = intent.trailOf(move, clicks)
    const hasAdvanced = clicks.length > this.clicks.length
    this.clicks = clicks
    this.aimed = undefined
    view.mark("selected", [])
    view.pieces.carry(trail, hasAdvanced && !isDropped)
    view.mark("selected", at ? [at] : [])
    view.mark("passed", clicks.slice(0, -1))
    view.mark("taken", scene && move ? intent.takenOn(scene, move, trail) : [])
    view.mark("aimed", [])
    view.mark("target", targets)
    this.reach.ask(scene && move && pendingOf(scene, clicks))
    if (at && targets.length > 0)
      this.reach.announce(`${clicks.join("-")} selected. ${counted(targets.length, "move")}. ${targets.join(", ")}`)
    else if (clicks.length === 1) this.reach.announce(`${clicks[0].toString()} selected. It has no move.`)
  }
}

const pendingOf = (scene: Scene, clicks: ReadonlyArray<Position>): Pending => {
  const further = routesAlong(scene, clicks).filter(({ cells }) => cells.length > clicks.length)
  const shoots = further.every(({ move, cells }) => "shot" in move && cells.length === clicks.length + 1)
  return {
    words: further.length === 0 ? "Choose one" : shoots ? "Now choose where to shoot." : "Choose where it goes next.",
    endings: endingsAfter(scene, clicks).map((move) => ({ move, piece: intent.pieceChosen(scene, move) })),
    goesOn: further.length > 0,
  }
}
