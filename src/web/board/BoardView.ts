import * as Option from "effect/Option"
import * as Board from "../../core/data/board/Board.js"
import type * as Cell from "../../core/data/declarations/Cell.js"
import { columnLabel, rowLabel } from "../../core/data/board/coordinates.js"
import * as Declare from "../../core/data/declarations/Declare.js"
import * as Direction from "../../core/data/board/Direction.js"
import * as Position from "../../core/data/board/Position.js"
import * as Tiling from "../../core/data/board/Tiling.js"
import type * as Hooks from "../../core/engine/Hooks.js"
import type { Trace } from "../../core/game/play.js"
import * as State from "../../core/game/State.js"
import { paintOf } from "../../drawing/art.js"
import { fittingsOf, layersAt, type Post, postsAt, postsOf, postText } from "../../drawing/fittings.js"
import { groundOf } from "../../drawing/ground.js"
import { markingsAt, tintsAt } from "../../drawing/markings.js"
import { type Plan, planOf } from "../../drawing/plan.js"
import { drawn, element, fill, picture } from "../element.js"
import { choreograph } from "./choreography.js"
import { Pieces, wantsStillness } from "./Pieces.js"
import { pieceOf, titleOf } from "../../drawing/names.js"
import { hasGesture, isStarPoint, surfaceOf } from "./surface.js"

/** The ways in which cells are picked out, and what a screen reader says of each. */
const MARKS = {
  selected: "selected",
  passed: "on the way",
  taken: "taken",
  alert: "",
  aimed: "to be confirmed",
  target: "possible move",
  hint: "hint",
  last: "last move",
  won: "winning",
  hover: "",
} as const

export type Mark = keyof typeof MARKS

type At = Position.Position
type Alert = Hooks.Alert<At>

/** A cascade of more beats than this is shown faster, so that it takes no longer. */
const UNHURRIED_BEATS = 24
/** A move with more events than this is not worth the wait. */
const MOST_EVENTS = 4000

/** The names of the rows or columns, which hints and refusals use. A screen reader gets them from each cell. */
const ruler = (name: string, labels: ReadonlyArray<string | number>): HTMLElement =>
  element("div", { class: name, "aria-hidden": "true" }, ...labels.map((it) => element("i", { "data-name": it })))

const nearest = (all: ReadonlyArray<At>, distanceTo: (at: At) => number): At =>
  all.reduce((best, at) => (distanceTo(at) < distanceTo(best) ? at : best))

/** A marking as a veil, which suits any surface. */
export const veilOf = ({ color }: Declare.Marking): string => `inset 0 0 0 99px ${paintOf(color).main}96`

/** The board of one game on one size: a grid of cells for people and screen readers, and the pieces over it. */
export class BoardView {
  readonly element: HTMLElement
  readonly grid: HTMLElement
  readonly plan: Plan
  readonly pieces: Pieces
  private readonly cells: ReadonlyArray<HTMLElement>
  private readonly ghost = element("div", { class: "ghost" })
  private readonly marked = new Map<Mark, Set<At>>()
  private alerts: ReadonlyArray<Alert> = []
  private posts: ReadonlyArray<Post> = []
  private stop: HTMLElement
  /** The state after the move that is being shown. */
  private goal: State.State | undefined

  /** A board that `isTurned` is seen from its top. */
  constructor(
    public state: State.State,
    readonly isTurned = false,
  ) {
    const { parts, name } = state.game
    const { size } = state.board
    const { rows, columns, positions } = size
    const isHexagonal = Tiling.isHexagonal(size)
    const plan = (this.plan = planOf(size, isTurned))
    this.pieces = new Pieces(plan)
    const isPatterned = Declare.marking.in(parts.facts).some(({ label }) => label === undefined)
    this.cells = positions.map((at) => {
      const cell = element("div", {
        role: "gridcell",
        tabindex: -1,
        "data-cell": Position.toText(at),
        "data-odd": !isPatterned && (at.row + at.column) % 2 === 1,
        "data-pattern": tintsAt(parts, at).length > 0 && tintsAt(parts, at).every(({ label }) => label === undefined),
        "data-star": isStarPoint(at),
        "data-outside": !Tiling.has(at),
      })
      const { x, y } = plan.centerOf(at)
      if (isHexagonal) cell.style.translate = `${100 * x - 50}% ${100 * y - 50}%`
      else cell.style.boxShadow = tintsAt(parts, at).map(veilOf).reverse().join()
      return cell
    })
    const inOrder = <A>(length: number, make: (index: number) => A): Array<A> =>
      Array.from({ length }, (_, i) => make(isTurned ? length - 1 - i : i))
    this.stop = this.cell(
      nearest(positions.filter(Tiling.has), (at) => Math.hypot(at.row - (rows >> 1), at.column - (columns >> 1))),
    )
    this.stop.tabIndex = 0
    this.grid = element(
      "div",
      { role: "grid", "aria-label": `${name}, ${rows} rows by ${columns} columns${isHexagonal ? " of hexagons" : ""}` },
      ...inOrder(rows, (row) =>
        element("div", { role: "row" }, ...inOrder(columns, (column) => this.cells[row * columns + column])),
      ),
    )
    const ground = groundOf(parts, size, plan)
    this.element = element(
      "div",
      {
        class: "board",
        "data-surface": surfaceOf(parts),
        "data-hexagonal": isHexagonal,
        "data-drags": hasGesture(parts, "swap", "fromTo", "direction"),
      },
      element(
        "div",
        { class: "field" },
        ground !== "" &&
          drawn(
            `<svg xmlns="http://www.w3.org/2000/svg" class="ground" aria-hidden="true" viewBox="0 0 ${100 * plan.width} ${100 * plan.height}">${ground}</svg>`,
          ),
        this.grid,
        this.pieces.element,
        !isHexagonal &&
          ruler(
            "letters",
            inOrder(columns, (column) => columnLabel(size, column)),
          ),
        !isHexagonal &&
          ruler(
            "numbers",
            inOrder(rows, (row) => rowLabel(size, row)),
          ),
      ),
    )
    this.element.style.setProperty("--rows", String(plan.height))
    this.element.style.setProperty("--columns", String(plan.width))
    this.grid.addEventListener("focusout", () => this.element.removeAttribute("data-quiet"))
    this.show(state)
  }

  /** Shows a state at rest. */
  show(state: State.State): void {
    this.state = state
    this.goal = undefined
    this.posts = postsOf(state)
    this.pieces.show(state)
    this.element.dataset.status = state.status
    for (const at of state.board.size.positions) {
      const kind = this.kindAt(at)
      const cell = this.cell(at)
      cell.toggleAttribute("data-hole", kind.look.shape === "hole")
      cell.toggleAttribute("data-empty", kind === state.game.parts.cells[0])
      this.fit(at, state)
      this.label(at)
    }
    this.mark("won", Option.match(state.outcome, { onNone: () => [], onSome: (it) => ("cells" in it ? it.cells : []) }))
    const won = this.marked.get("won")
    for (const at of state.board.size.positions) this.pieces.at(at)?.classList.toggle("won", won?.has(at))
  }

  /** Shows a move beat by beat, and then the state after it. Its piece has been shown along `trail` already. */
  async animate(trace: Trace, trail: ReadonlyArray<At>): Promise<void> {
    const [before, after] = [this.state, trace.state]
    this.goal = after
    const isAnimated = !wantsStillness() && trace.events.length <= MOST_EVENTS
    this.cue(["move", ...(isAnimated ? [] : trace.events.map(({ _tag }) => _tag))])
    if (isAnimated) {
      const beats = choreograph(before.board, trace, before.game.parts, trail)
      this.pieces.begin(before)
      for (const beat of beats) {
        this.cue(beat.cues)
        await this.pieces.play(beat, after, Math.max(1, beats.length / UNHURRIED_BEATS))
        if (this.goal !== after) return
        // No event tells of an underlay, so it is peeled where a piece is struck.
        const struck = Array.from(beat.acts.values(), ({ path }) => path[0]).filter(Position.isPosition)
        if (beat.kind === "strike") for (const at of [...struck, ...beat.notes]) this.fit(at, after)
      }
    }
    this.show(after)
  }

  /** Tells the elements around the board what is being shown: "move", the events of a beat, and at last the status. */
  cue(names: ReadonlyArray<string>): void {
    this.element.dispatchEvent(new CustomEvent("cue", { bubbles: true, detail: names }))
  }

  /** Skips to the end of the move that is being shown. */
  hurry(): void {
    if (this.goal) this.show(this.goal)
  }

  /** Picks out these cells, and no others, in one way. */
  mark(mark: Mark, positions: ReadonlyArray<At>): void {
    const [was, now] = [this.marked.get(mark) ?? [], new Set(positions)]
    this.marked.set(mark, now)
    if (mark === "taken") this.pieces.dim(positions)
    for (const at of new Set([...was, ...now])) {
      this.cell(at).classList.toggle(mark, now.has(at))
      if (mark === "selected") this.cell(at).ariaSelected = now.has(at) ? "true" : null
      if (mark === "selected" || mark === "hint") this.pieces.at(at)?.classList.toggle(mark, now.has(at))
      if (mark !== "hover") this.label(at)
    }
  }

  /** Picks out the cells that the rules warn of, such as a king in check, and those that count for a player. */
  alert(alerts: ReadonlyArray<Alert>): void {
    const named = [...this.alerts, ...alerts]
    this.alerts = alerts
    this.mark(
      "alert",
      alerts.flatMap(({ at, player }) => (player === undefined ? at : [])),
    )
    for (const claim of this.grid.querySelectorAll(".claim")) claim.remove()
    for (const { at, player } of alerts) {
      const piece = pieceOf(this.state.game.parts, player)
      if (piece) this.cell(at).append(element("div", { class: "claim" }, picture(piece)))
    }
    for (const { at } of named) this.label(at)
  }

  /** The direction on the board of one on the page. */
  onBoard(direction: Direction.Direction): Direction.Direction {
    return this.isTurned ? Direction.opposite(direction) : direction
  }

  /** Shows faintly the piece that a click would put on a cell. */
  foreshadow(piece?: readonly [At, Cell.Kind]): void {
    if (piece === undefined) return this.ghost.remove()
    fill(this.ghost, picture(piece[1]))
    this.cell(piece[0]).append(this.ghost)
  }

  /** Shakes the pieces on some cells, or the whole board if there are none. */
  shake(positions: ReadonlyArray<At>): void {
    this.cue(["refused"])
    if (wantsStillness()) return
    const pieces = positions.flatMap((at) => this.pieces.at(at) ?? [])
    const frames = { translate: ["0", "-6px", "6px", "-4px", "4px", "0"] }
    for (const target of pieces.length > 0 ? pieces : [this.element]) target.animate(frames, 320)
  }

  /** Lets a few words rise from a cell. */
  cheer(text: string, at: At): void {
    if (wantsStillness()) return
    const words = element("span", { class: "cheer", "aria-hidden": "true", "data-name": text })
    this.cell(at).append(words)
    words.animate({ translate: ["0 0", "0 -22px", "0 -34px"], opacity: [1, 1, 0] }, 900).onfinish = () => words.remove()
  }

  /**
   * Makes a cell the one that the Tab key leads to, and moves the focus there. A quiet focus has no ring until it
   * moves.
   */
  focus(at?: At, isQuiet = false): void {
    this.stop.tabIndex = -1
    this.stop = at ? this.cell(at) : this.stop
    this.stop.tabIndex = 0
    this.stop.focus({ preventScroll: at === undefined })
    this.element.toggleAttribute("data-quiet", isQuiet)
  }

  /** The cell that an element stands for. */
  positionOf(target: EventTarget | null): At | undefined {
    return this.state.board.size.positions[this.cells.findIndex((cell) => cell === target)]
  }

  /** The cell under a point of the window. */
  positionAt(x: number, y: number): At | undefined {
    const { left, top, width } = this.grid.getBoundingClientRect()
    const scale = this.plan.width / width
    const distanceTo = (at: At): number => {
      const center = this.plan.centerOf(at)
      const [across, down] = [center.x - (x - left) * scale, center.y - (y - top) * scale]
      return Tiling.isHexagonal(at.size)
        ? Math.hypot(across, down) * Math.sqrt(0.75)
        : Math.max(Math.abs(across), Math.abs(down))
    }
    const at = nearest(this.state.board.size.positions, distanceTo)
    return distanceTo(at) <= 0.5 && Tiling.has(at) ? at : undefined
  }

  /** The next cell in a direction on the page: along the row, or the nearest by its column in the next row. */
  beside(from: At, seen: Direction.Direction): At | undefined {
    const { rows, columns } = Direction.offset(this.onBoard(seen))
    const ahead = from.size.positions.filter(
      (at) =>
        Tiling.has(at) &&
        (rows === 0 ? at.row === from.row && (at.column - from.column) * columns > 0 : (at.row - from.row) * rows > 0),
    )
    const distanceTo = (at: At): number =>
      Math.abs(at.row - from.row) * from.size.columns + Math.abs(at.column - from.column)
    return ahead.length > 0 ? nearest(ahead, distanceTo) : undefined
  }

  private cell(at: At): HTMLElement {
    return this.cells[Position.toIndex(at)]
  }

  private kindAt(at: At): Cell.Kind {
    return State.kindOf(this.state, Board.unsafeGetCellAt(this.state.board, at))
  }

  /** Draws all that is fixed to a cell: its layers and its signs. */
  private fit(at: At, state: State.State): void {
    const [cell, layers] = [this.cell(at), layersAt(state, at)]
    for (const old of cell.querySelectorAll("[data-fitting]")) old.remove()
    for (const it of fittingsOf(layers, postsAt(this.posts, at))) {
      const toward = it.toward && this.onBoard(it.toward)
      cell.append(
        element(
          "div",
          { "data-fitting": it.name, "data-over": it.isOver, "data-toward": toward },
          picture({ ...it, toward }),
        ),
      )
    }
    const top = layers.find(({ cover }) => !cover)
    if (top === undefined) return cell.removeAttribute("data-layers")
    cell.dataset.layers = String(top.depth)
    cell.dataset.underlay = top.name
    cell.style.setProperty("--tint", paintOf(top.color).main)
  }

  private label(at: At): void {
    const layers = layersAt(this.state, at).map(({ label, depth }) => `${label} ${depth}`)
    const told = [...markingsAt(this.state.game.parts, at), ...this.alerts.filter((it) => it.at === at)]
    const marks = Array.from(this.marked, ([mark, cells]) => (cells.has(at) ? MARKS[mark] : "")).filter(Boolean)
    this.cell(at).setAttribute(
      "aria-label",
      [
        Position.toText(at),
        this.kindAt(at).label,
        ...layers,
        ...postsAt(this.posts, at).map(postText),
        ...told.map((it) => titleOf(it, this.state.game.parts)).filter(Boolean),
        ...marks,
      ].join(", "),
    )
  }
}
