/**
 * What an easy rule asks to happen. It returns a list of changes, and the engine makes them in order, and reports each
 * as an event.
 *
 * @example
 * ```ts
 * import { Change, Position, Rule } from "gridrules"
 *
 * const blast = Rule.onCell("blast", (_view, at) => Position.neighbors(at).map((cell) => Change.remove(cell)))
 * blast.name // => "blast"
 * ```
 *
 * @module
 */
import type { Position } from "../data/board/coordinates.js"
import type { Counter, Underlay } from "../data/declarations/Declare.js"
import * as GameEvent from "../data/declarations/GameEvent.js"
import type { Linkage } from "../engine/Linker.js"

/**
 * One thing to happen.
 *
 * @category models
 */
export interface Change {
  /** Tells changes from other values. */
  readonly _tag: "Change"
  /** @internal */
  readonly apply: (linkage: Linkage) => void
}

/**
 * An easy rule put a piece on an empty cell.
 *
 * @category events
 */
export const Added: GameEvent.Kind<"Added", "put"> = GameEvent.kind("Added", "put")

/**
 * An easy rule turned a piece into another.
 *
 * @category events
 */
export const Changed: GameEvent.Kind<"Changed", "change"> = GameEvent.kind("Changed", "change")

/**
 * An easy rule took a piece away.
 *
 * @category events
 */
export const Removed: GameEvent.Kind<"Removed", "remove"> = GameEvent.kind("Removed", "remove")

/**
 * An easy rule moved a piece.
 *
 * @category events
 */
export const Moved: GameEvent.Kind<"Moved", "move"> = GameEvent.kind("Moved", "move")

/**
 * The kinds of event that every easy rule that changes the board gives.
 *
 * @category events
 */
export type Events = typeof Added | typeof Changed | typeof Removed | typeof Moved

const change = (apply: Change["apply"]): Change => ({ _tag: "Change", apply })

/**
 * Empties a cell, if it holds anything. The event is `Removed`, or one that the game gives.
 *
 * @category board
 */
export const remove = (at: Position, as: GameEvent.Kind<string, "remove"> = Removed): Change =>
  change((linkage) => {
    const { draft, draftView: view } = linkage
    if (!view.isEmpty(at)) draft.remove(linkage.channel(as), view.indexOf(at))
  })

/**
 * Makes a position hold a cell, given as its value or its declaration. The event is `Added`, `Changed` or `Removed`, or
 * one that the game gives.
 *
 * @category board
 */
export const put = (at: Position, cell: unknown, as?: GameEvent.Kind<string, "put" | "change">): Change =>
  change((linkage) => {
    const { draft, draftView: view } = linkage
    const [index, code] = [view.indexOf(at), linkage.code(cell)]
    const held = draft.cells[index]
    if (code === 0) remove(at).apply(linkage)
    else if (code !== held) draft.put(linkage.channel(as ?? (held === 0 ? Added : Changed)), index, code)
  })

/**
 * Makes a position hold a cell that depends on the one there by then. The view that a rule was given does not show the
 * changes that it returns, but `f` sees those that stand earlier in the list.
 *
 * @category board
 */
export const update = (at: Position, f: (cell: unknown) => unknown): Change =>
  change((linkage) => put(at, f(linkage.draftView.cellAt(at))).apply(linkage))

/**
 * Moves a piece, and removes the one that it lands on. The event is `Moved`, or one that the game gives.
 *
 * @category board
 */
export const move = (from: Position, to: Position, as: GameEvent.Kind<string, "move"> = Moved): Change =>
  change((linkage) => {
    const { draft, draftView: view } = linkage
    if (view.isEmpty(from) || view.indexOf(from) === view.indexOf(to)) return
    remove(to).apply(linkage)
    draft.move(linkage.channel(as), view.indexOf(from), view.indexOf(to))
  })

/**
 * Writes the number under a position.
 *
 * @category board
 */
export const setUnder = (underlay: Underlay, at: Position, value: number): Change =>
  change((linkage) => linkage.draft.setUnder(linkage.plane(underlay), linkage.draftView.indexOf(at), whole(value)))

/**
 * Reports an event that changes no cell. The rule must give its kind.
 *
 * @category board
 */
export const note = (kind: GameEvent.Kind<string, "note">, at: Position, amount = 1): Change =>
  change((linkage) => linkage.draft.note(linkage.channel(kind), linkage.draftView.indexOf(at), whole(amount)))

const whole = (amount: number): number => {
  if (!Number.isSafeInteger(amount)) throw new Error(`it gave ${amount} where a whole number was needed.`)
  return amount
}

const addTo = (slots: Float64Array, slot: number, amount: number): void => {
  const sum = slots[slot] + whole(amount)
  if (Math.abs(sum) > Number.MAX_SAFE_INTEGER) throw new Error("it took a number past 2^53 - 1, where it is not exact.")
  slots[slot] = sum
}

/**
 * Adds to a counter. If each player has one, it is by default the mover's.
 *
 * @category numbers
 */
export const add = (counter: Counter, amount: number, player?: string): Change =>
  change(({ draft, draftView: view }) => {
    addTo(draft.slots, view.slotOf(counter, player), amount)
  })

/**
 * Gives a counter a value. If each player has one, it is by default the mover's.
 *
 * @category numbers
 */
export const set = (counter: Counter, value: number, player?: string): Change =>
  change(({ draft, draftView: view }) => {
    draft.slots[view.slotOf(counter, player)] = whole(value)
  })

/**
 * Adds to a player's score, by default the mover's. The rule must give `Declare.score`.
 *
 * @category numbers
 */
export const score = (points: number, player?: string): Change =>
  change((linkage) => {
    addTo(linkage.draft.slots, linkage.scoreSlot("add") + linkage.draftView.playerOf(player), points)
  })

/**
 * Gives the mover another move.
 *
 * @category turns
 */
export const moveAgain: Change = change(({ draft }) => {
  draft.again = true
})
