// Reads the pointer and the keyboard as gestures on a board.
import type * as Direction from "../../core/data/board/Direction.js"
import type * as Position from "../../core/data/board/Position.js"
import type { BoardView } from "../board/BoardView.js"
import { hasGesture } from "../board/surface.js"

type At = Position.Position

/** What the player did. Each gesture is told once. */
export interface Gestures {
  /** A rough one comes from a finger that is wider than the cell. */
  readonly click: (at: At, isRough?: boolean) => void
  readonly drag: (from: At, to: At) => void
  readonly slide: (direction: Direction.Direction) => void
  /** The pointer is over a cell, or has left the board. */
  readonly point: (at: At | undefined) => void
  /** A piece has been picked up, and is not yet put down. */
  readonly lift: (at: At) => void
  /** The last click is taken back. */
  readonly back: () => void
}

/** How far a pointer goes, in pixels, before a press is a drag. */
const SLACK = 14

/** A finger often misses a cell of fewer pixels than this. */
const FINGER = 30

const ARROWS = new Map<string, Direction.Direction>([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
])

/** Listens to the mouse, pen and fingers on a board. */
export const followPointer = (view: BoardView, on: Gestures): void => {
  const { grid } = view
  const { parts } = view.state.game
  let press: { readonly at: At; readonly x: number; readonly y: number; carried?: HTMLElement | undefined } | undefined
  // A browser follows a drag with a click, which must not count as well.
  let wasDrag = false
  let isTouch = false

  // A hexagon's element is a circle, which leaves its corners to the grid.
  const under = (event: MouseEvent): At | undefined =>
    view.positionOf(event.target) ?? (wasDrag ? undefined : view.positionAt(event.clientX, event.clientY))

  const release = (): void => {
    press?.carried?.style.removeProperty("translate")
    press = undefined
  }

  grid.addEventListener("pointerdown", (event) => {
    release()
    wasDrag = false
    const at = under(event)
    isTouch = event.pointerType === "touch"
    if (at && event.isPrimary && event.button === 0) press = { at, x: event.clientX, y: event.clientY }
  })
  grid.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) release()
    if (press === undefined) {
      on.point(event.pointerType === "mouse" ? under(event) : undefined)
      return
    }
    const { at } = press
    const [x, y] = [event.clientX - press.x, event.clientY - press.y]
    if (!wasDrag && Math.hypot(x, y) < SLACK) return
    if (hasGesture(parts, "fromTo")) {
      if (!wasDrag) on.lift(at)
      wasDrag = true
      grid.setPointerCapture(event.pointerId)
      press.carried = view.pieces.at(at)
      press.carried?.style.setProperty("translate", `${x}px ${y}px`)
    } else if (hasGesture(parts, "swap", "direction")) {
      const direction = Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up"
      const to = view.beside(at, direction)
      wasDrag = true
      release()
      if (!hasGesture(parts, "swap")) on.slide(direction)
      else if (to) on.drag(at, to)
    }
  })
  grid.addEventListener("pointerup", (event) => {
    const [from, to] = [press?.at, view.positionAt(event.clientX, event.clientY)]
    release()
    if (wasDrag && from && to && from !== to) on.drag(from, to)
  })
  // A browser would take a quick drag for a fling, and spend the next tap on stopping it.
  grid.addEventListener(
    "touchmove",
    (event) => wasDrag && event.cancelable && event.touches.length === 1 && event.preventDefault(),
    { passive: false },
  )
  grid.addEventListener("pointercancel", release)
  grid.addEventListener("pointerleave", () => on.point(undefined))
  grid.addEventListener("click", (event) => {
    const at = under(event)
    // A screen reader's click comes with no press, and has a detail of 0.
    if (at === undefined || (wasDrag && event.detail > 0)) return
    view.focus(at, true)
    on.click(at, isTouch && event.detail > 0 && grid.clientWidth < FINGER * view.plan.width)
  })
}

/** Acts on a key, and says whether it meant anything. A slide needs no focus on the board itself. */
export const pressKey = (view: BoardView, event: KeyboardEvent, on: Gestures): boolean => {
  const { parts } = view.state.game
  const at = view.positionOf(event.target)
  const direction = ARROWS.get(event.key)
  if (event.altKey || event.ctrlKey || event.metaKey) return false
  const needsCursor = hasGesture(parts, "cell", "piece", "column", "swap", "fromTo")
  if (direction && hasGesture(parts, "direction") && event.shiftKey === needsCursor) on.slide(direction)
  else if (at === undefined) return false
  else if (direction) {
    const to = view.beside(at, direction)
    view.focus(to ?? at)
    if (to && event.shiftKey && hasGesture(parts, "swap")) on.drag(at, to)
    else on.point(to ?? at)
  } else if (event.key === "Home" || event.key === "End") {
    const last = (from: At): At => {
      const next = view.beside(from, event.key === "Home" ? "left" : "right")
      return next ? last(next) : from
    }
    view.focus(last(at))
  } else if (event.key === "Enter" || event.key === " ") {
    view.focus(at)
    if (!event.repeat) on.click(at)
  } else if (event.key === "Escape" || event.key === "Backspace") on.back()
  else return false
  return true
}
