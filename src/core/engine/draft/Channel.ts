import type * as GameEvent from "../../data/declarations/GameEvent.js"
import { IntList } from "./IntList.js"

/**
 * The events of one kind that a rule has not read yet. It is emptied at the start of each move, and read in the
 * rule's own step, so events are handled at a stated place in the list.
 *
 * @category fast hooks
 */
export interface Inbox {
  /** Goes on to the next event, and says whether there was one. */
  next(): boolean
  /** The cell where it happened, or where a piece arrived. */
  readonly at: number
  /** The cell that a piece left. For an event on one cell, that cell. */
  readonly from: number
  /** The code of the piece concerned. */
  readonly code: number
  /** Its amount. */
  readonly amount: number
  /** Its step of the cascade. */
  readonly step: number
}

/**
 * Where a rule sends the events of one kind.
 *
 * @category fast hooks
 */
export interface Channel<out A extends GameEvent.Action = GameEvent.Action> {
  /** The kind. */
  readonly kind: GameEvent.Kind<string, A>
  /** @internal */
  readonly queues: Array<Queue>
}

/** @internal */
export class Queue implements Inbox {
  at = 0
  from = 0
  code = 0
  amount = 0
  step = 0
  /** Not 32-bit integers, which an amount may outgrow. */
  private readonly amounts: Array<number> = []
  private readonly fields = new IntList()
  private read = 0

  push(from: number, at: number, code: number, amount: number, step: number): void {
    const { fields } = this
    this.amounts[fields.length >> 2] = amount
    fields.push(from)
    fields.push(at)
    fields.push(code)
    fields.push(step)
  }

  next(): boolean {
    if (this.read === this.fields.length) {
      this.clear()
      return false
    }
    const { items } = this.fields
    this.amount = this.amounts[this.read >> 2]
    this.from = items[this.read++]
    this.at = items[this.read++]
    this.code = items[this.read++]
    this.step = items[this.read++]
    return true
  }

  clear(): void {
    this.read = this.fields.length = 0
  }
}
