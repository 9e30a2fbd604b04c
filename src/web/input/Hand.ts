import * as Option from "effect/Option"
import type * as Move from "../../core/data/Move.js"
import type { Direction } from "../../core/data/Direction.js"
import type { Position } from "../../core/data/Position.js"
import { counted } from "../../core/text/wording.js"
import type { BoardView } from "../board/BoardView.js"
import type { Gestures } from "./gestures.js"
import * as intent from "./intent.js"

/** What a hand acts on. */
export interface Reach {
  readonly view: () => BoardView
  /** The position, if a person may move in it. */
  readonly scene: () => intent.Scene | undefined
  /** As `scene`, for a gesture that counts: it ends any animation first, and says why nobody may move. */
  readonly take: () => intent.Scene | undefined
  readonly play: (move: Move.Move) => void
  /** Asks whether a move was meant. */
  readonly propose: (move: Move.Move) => void
  readonly announce: (words: string) => void
}

/** Turns gestures into moves. Between them it holds the selected cell and the picked tool. */
export class Hand implements Gestures {
  tools: ReadonlyArray<intent.Tool> = []
  tool: intent.Tool | undefined
  private selected = Option.none<Position>()
  /** The cell of a rough tap, which a second one confirms. */
  private aimed: Position | undefined
  private pointed: Position | undefined

  constructor(private readonly reach: Reach) {}

  /** Gets ready for a new position, with the same tool as before if it is still there. */
  reset(scene: intent.Scene): void {
    const tools = intent.toolsOf(scene)
    // When the game is over no piece can be put down, but the picker stays where it was.
    this.tools = tools.length > 0 ? tools : this.tools
    this.tool = this.tools.find(({ label }) => label === this.tool?.label) ?? this.tools.at(0)
    this.cancel()
  }

  click(at: Position, isRough = false): void {
    const scene = this.reach.take()
    if (scene === undefined) return
    const { selected, move } = intent.click(scene, this.selected, at, this.tool)
    const isDoubtful = isRough && Option.isNone(this.selected) && at !== this.aimed
    this.select(selected)
    if (move === undefined) return
    if (!isDoubtful || !intent.isLegal(scene, move)) return this.reach.play(move)
    this.aimed = at
    this.point(at)
    this.reach.view().mark("aimed", [at])
    this.reach.propose(move)
  }

  drag(from: Position, to: Position): void {
    this.make((scene) => intent.pair(scene, from, to))
  }

  slide(direction: Direction): void {
    this.make((scene) => intent.slide(scene, direction))
  }

  lift(at: Position): void {
    const scene = this.reach.take()
    if (scene) this.select(Option.liftPredicate(at, () => intent.canSelect(scene, at)))
  }

  point(at: Position | undefined): void {
    if (at === this.pointed) return
    this.pointed = at
    const [view, scene] = [this.reach.view(), this.reach.scene()]
    const shown = at && this.tool && scene?.state === view.state ? intent.preview(scene, this.tool.use(at)) : undefined
    view.foreshadow(shown?.piece)
    view.mark("hover", shown?.cleared ?? [])
  }

  cancel(): void {
    this.point(undefined)
    this.select(Option.none())
  }

  private make(moveIn: (scene: intent.Scene) => Move.Move | undefined): void {
    const scene = this.reach.take()
    const move = scene && moveIn(scene)
    this.cancel()
    if (move) this.reach.play(move)
  }

  private select(selected: Option.Option<Position>): void {
    const [view, scene, at] = [this.reach.view(), this.reach.scene(), Option.getOrUndefined(selected)]
    const isAtRest = scene?.state === view.state
    const targets = isAtRest ? (at ? intent.partnersOf(scene, at) : intent.openings(scene)) : []
    this.selected = selected
    this.aimed = undefined
    view.mark("selected", Option.toArray(selected))
    view.mark("aimed", [])
    view.mark("target", targets)
    if (at) this.reach.announce(`${at.toString()} selected. ${counted(targets.length, "move")}. ${targets.join(", ")}`)
  }
}
