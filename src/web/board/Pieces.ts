import * as Board from "../../core/data/board/Board.js"
import type * as Cell from "../../core/data/declarations/Cell.js"
import * as GameEvent from "../../core/data/declarations/GameEvent.js"
import * as Position from "../../core/data/board/Position.js"
import * as State from "../../core/game/State.js"
import { paintOf } from "../../drawing/art.js"
import type { Plan, Point } from "../../drawing/plan.js"
import { element, fill, picture } from "../element.js"
import type { Act, Beat, Flight, Stop } from "./choreography.js"

/** A piece on the page. The outer element is moved, and the inner one is scaled. */
interface Sprite {
  readonly outer: HTMLElement
  readonly inner: HTMLElement
  kind: Cell.Kind
  at: Point
}

/** What the styles size a piece by. */
const formOf = ({ look }: Cell.Kind): string => look.figure ?? look.shape ?? ""

const distance = (a: Stop, b: Stop): number =>
  a.isHidden && b.isHidden ? 0 : Math.hypot(a.row - b.row, a.column - b.column)

const FALLING = "cubic-bezier(.33,0,.67,.33)"
const SPRINGY = "cubic-bezier(.3,1.5,.6,1)"
/** More sparks than this only slow a phone down. */
const MOST_SPARKS = 60

/** Whether nothing should be animated. */
export const wantsStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden

/** The layer of a board that holds the pieces, and moves them. */
export class Pieces {
  readonly element = element("div", { class: "pieces", "aria-hidden": "true" })
  private readonly sprites = new Set<Sprite>()
  private byCell = new Map<number, Sprite>()
  private byId = new Map<number, Sprite>()
  private running: Array<Animation> = []
  private endings: Array<() => void> = []
  private pace = 1
  private dimmed: ReadonlyArray<Sprite> = []
  /** A piece that is shown part of the way through a move that is not yet made. */
  private carried: { readonly sprite: Sprite; readonly to: Position.Position } | undefined

  constructor(private readonly plan: Plan) {}

  /** Shows a board at rest. */
  show(state: State.State): void {
    const { board, game } = state
    this.endBeat()
    this.carry([])
    const known = new Map(Array.from(this.sprites, (sprite) => [sprite.at, sprite]))
    const kept = new Map<number, Sprite>()
    for (const [index, at] of board.size.positions.entries()) {
      const kind = State.kindOf(state, Board.unsafeGetCellAt(board, at))
      if (kind === game.parts.cells[0]) continue
      const sprite = known.get(at) ?? this.add(kind, at)
      this.dress(sprite, kind)
      sprite.outer.classList.remove("flown")
      kept.set(index, sprite)
    }
    const staying = new Set(kept.values())
    for (const sprite of this.sprites) if (!staying.has(sprite)) this.drop(sprite)
    this.byCell = kept
  }

  /** The picture on a cell. */
  at(position: Position.Position): HTMLElement | undefined {
    if (this.carried?.to === position) return this.carried.sprite.inner
    const sprite = this.byCell.get(Position.toIndex(position))
    return sprite === this.carried?.sprite ? undefined : sprite?.inner
  }

  /** Shows the piece of the first of some cells on the last of them, and any other piece where it stands. */
  carry(trail: ReadonlyArray<Position.Position>, glides = false): void {
    const old = this.carried?.sprite
    if (old) old.outer.style.transform = this.offset(old.at)
    const sprite = trail.length > 1 ? this.byCell.get(Position.toIndex(trail[0])) : undefined
    this.carried = sprite && { sprite, to: trail[trail.length - 1] }
    if (sprite === undefined) return
    const [from, to] = trail.slice(-2).map((at) => this.offset(at))
    sprite.outer.style.transform = to
    this.element.append(sprite.outer)
    if (glides && !wantsStillness())
      sprite.outer.animate({ transform: [from, to] }, { duration: 160, easing: "ease-out" })
  }

  /** Dims the pieces that stand on some cells, and no others. */
  dim(cells: ReadonlyArray<Position.Position>): void {
    for (const { inner } of this.dimmed) inner.classList.remove("taken")
    this.dimmed = cells.flatMap((at) => this.byCell.get(Position.toIndex(at)) ?? [])
    for (const { inner } of this.dimmed) inner.classList.add("taken")
  }

  /** Gets ready for the beats of a move from the state that is shown. */
  begin({ board, game }: State.State): void {
    const ids = Array.from(GameEvent.identify(board, game.parts.cells[0].value).ids)
    this.byId = new Map(Array.from(this.byCell, ([index, sprite]) => [ids[index], sprite]))
    this.byCell = new Map()
  }

  /** Plays one beat, at a `pace` of 1 or quicker. */
  async play(beat: Beat, state: State.State, pace: number): Promise<void> {
    this.pace = pace
    if (beat.flights.length > 0 && !(await this.together(beat.flights.map((it) => this.fly(it, state))))) return
    const endings = Array.from(beat.acts.values(), (act, i) => this.act(beat, act, State.kindOf(state, act.cell), i))
    for (const at of beat.notes.slice(0, 4 * MOST_SPARKS)) this.effect("flash", at, "#fff", [0.5, 1.15])
    await this.together(endings)
  }

  /** Waits for all that has been started, and ends it. It says whether it came to that, and was not cut short. */
  private async together(endings: Array<() => void>): Promise<boolean> {
    this.endings = endings
    await Promise.allSettled(this.running.map(({ finished }) => finished))
    const isCurrent = this.endings === endings
    if (isCurrent) this.endBeat()
    return isCurrent
  }

  /** Sends a copy of a piece over the others. The piece itself is hidden, and goes with the beat. */
  private fly({ id, cell, from, to }: Flight, state: State.State): () => void {
    const [own, copy] = [this.byId.get(id), this.add(State.kindOf(state, cell), to)]
    copy.outer.style.zIndex = "3"
    own?.outer.classList.add("flown")
    this.travel(copy.outer, [from, to], () => 600, "ease-in-out")
    this.run(copy.inner, { scale: [1, 1.6, 1.1] }, 600, "ease-in-out")
    this.effect("aim", to, "#fff", [1.6, 0.9], 600)
    return () => this.drop(copy)
  }

  private offset(at: Point): string {
    const { x, y } = this.plan.centerOf(at)
    return `translate(${x * 100 - 50}%,${y * 100 - 50}%)`
  }

  private endBeat(): void {
    for (const animation of this.running) animation.finish()
    for (const end of this.endings) end()
    this.running = []
    this.endings = []
  }

  /** Starts what one piece does, and gives what is left to do when the beat ends. */
  private act({ kind: type, step }: Beat, act: Act, kind: Cell.Kind, order: number): () => void {
    const end = act.path[act.path.length - 1]
    const sprite = this.byId.get(act.id) ?? this.add(kind, end)
    const { outer, inner } = sprite
    const changes = sprite.kind !== kind
    this.byId.set(act.id, sprite)
    sprite.at = end
    outer.style.transform = this.offset(end)

    if (act.path.length > 1) {
      if (type === "swap") this.travel(outer, [act.path[0], end], () => 170, "ease-in-out")
      else if (type === "glide") this.travel(outer, act.path, () => 520, "ease-in-out")
      else if (step > 0 || act.enters) this.travel(outer, act.path, (far) => 150 * Math.sqrt(far), FALLING)
      else this.travel(outer, act.path, (far) => 140 * far ** 0.4, "ease-out")
      // A piece that another lands on lies under it.
      if (!act.leaves) this.element.append(outer)
    } else if (type === "strike" && act.leaves) {
      inner.style.opacity = "0"
      this.run(inner, { scale: [1, 1.18, 0], opacity: [1, 1, 0.4] }, 240, "ease-in")
      if (order < MOST_SPARKS) this.effect("spark", end, paintOf(kind.look.color ?? "white").light, [0.4, 1.5])
    } else if (act.enters) {
      this.run(inner, { scale: [0.2, 1], opacity: [0, 1] }, 170, SPRINGY)
    } else if (changes) {
      const old = this.add(sprite.kind, end)
      this.dress(sprite, kind)
      this.run(old.inner, { scale: ["1 1", "0 1.1", "0 1"] }, 320, "ease-in-out")
      this.run(inner, { scale: ["0 1", "0 1.1", "1 1"] }, 320, "ease-in-out")
      return () => this.drop(old)
    }
    return () => {
      if (act.leaves) return this.drop(sprite)
      if (changes) inner.animate({ scale: [1, 1.16, 1] }, 160)
      this.dress(sprite, kind)
    }
  }

  private travel(outer: HTMLElement, path: ReadonlyArray<Stop>, time: (far: number) => number, easing: string): void {
    let far = 0
    const reached = path.map((point, i) => (far += i === 0 ? 0 : distance(path[i - 1], point)))
    if (far === 0) return
    const frames = path.map((point, i) => ({
      transform: this.offset(point),
      opacity: point.isHidden ? 0 : 1,
      offset: reached[i] / far,
    }))
    this.run(outer, frames, time(far), easing)
  }

  private effect(name: string, at: Point, color: string, scale: Array<number>, time = 260): void {
    const glow = element("div", { class: name })
    const outer = element("div", { class: "piece" }, glow)
    Object.assign(outer.style, { transform: this.offset(at), color })
    this.element.append(outer)
    this.run(glow, { scale, opacity: [0.9, 0] }, time, "ease-out").onfinish = () => outer.remove()
  }

  private run(target: Element, frames: Parameters<Element["animate"]>[0], time: number, easing: string): Animation {
    const animation = target.animate(frames, { duration: time / this.pace, easing, fill: "backwards" })
    this.running.push(animation)
    return animation
  }

  private add(kind: Cell.Kind, at: Point): Sprite {
    const inner = element("div", { "data-form": formOf(kind) }, picture(kind))
    const outer = element("div", { class: "piece" }, inner)
    const sprite = { outer, inner, kind, at }
    outer.style.transform = this.offset(at)
    this.element.append(outer)
    this.sprites.add(sprite)
    return sprite
  }

  private drop(sprite: Sprite): void {
    sprite.outer.remove()
    this.sprites.delete(sprite)
  }

  private dress(sprite: Sprite, kind: Cell.Kind): void {
    if (sprite.kind === kind) return
    fill(sprite.inner, picture(kind))
    sprite.inner.dataset.form = formOf(kind)
    sprite.kind = kind
  }
}
