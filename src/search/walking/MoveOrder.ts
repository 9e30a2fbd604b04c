import { IntList } from "../../core/engine/draft/IntList.js"
import type { Machine } from "../../core/engine/Machine.js"

const SLOT_BITS = 12

/** How many slots `slotOf` has for each player. */
export const SLOTS = 1 << SLOT_BITS

/** A place for a player's move in a small table. It is the same on every draft, so it leaves out the move's detail. */
export const slotOf = ({ draft }: Machine, move: number, mover: number): number =>
  (Math.imul(draft.details.plain(move), 0x9e3779b1) >>> (32 - SLOT_BITS)) + mover * SLOTS

/** Gives the moves on a machine's stack in the order of their priorities. It sorts no further than it is asked to. */
export class MoveOrder {
  /** A priority for each move on the stack. */
  readonly priorities = new IntList()
  /** By `slotOf`, how well each move of two players has done elsewhere. */
  readonly history = new Int32Array(2 * SLOTS)

  constructor(private readonly machine: Machine) {}

  /** Makes room for the priorities of all the moves on the stack. */
  cover(): void {
    while (this.priorities.length < this.machine.moves.length) this.priorities.push(0)
  }

  /** Brings the move with the highest priority to the front of a stretch of the stack, and gives it. */
  takeBest(front: number, end: number): number {
    const moves = this.machine.moves.items
    const priorities = this.priorities.items
    let best = front
    for (let i = front + 1; i < end; i++) if (priorities[i] > priorities[best]) best = i
    const move = moves[best]
    const priority = priorities[best]
    moves[best] = moves[front]
    priorities[best] = priorities[front]
    moves[front] = move
    priorities[front] = priority
    return move
  }
}
