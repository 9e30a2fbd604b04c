import { grown } from "./IntList.js"
import type { Layout } from "./Layout.js"
import { scramble } from "./Random.js"

/**
 * The positions that a game has been in, for a rule that gives `Declare.history`. Two are the same if they have the same
 * cells, underlays, turn and plain counters. A position is recorded just before the `claim` hooks, which is where
 * to count its repeats.
 *
 * @category fast hooks
 */
export interface Past {
  /** How many times the present position has stood, this time included. */
  repeats(): number
  /**
   * Forgets the earlier positions, or all but the last few. Say so when they can no longer matter, which keeps states
   * small and search quick.
   */
  forget(kept?: number): void
  /** For the next `hasStood`, takes a cell to hold another code than it does. Each cell may be named once. */
  suppose(at: number, code: number): void
  /**
   * For a guard or a check: whether the board, as the move has left it so far and as has been supposed, stood before the
   * move or in one of so many positions before that. Whose turn it was does not count.
   */
  hasStood(within: number): boolean
}

/** What `History` needs of a draft. */
interface Source {
  readonly layout: Layout
  readonly planes: Int32Array
  readonly planeCount: number
  readonly slots: Float64Array
  readonly turn: number
  readonly changedCount: number
  changedAt(i: number): number
  oldValue(i: number, plane: number): number
}

/**
 * An entry: the key of a position's board, and of the rest of it; the entry before it in its bucket; the oldest entry that
 * counts, and the sum of the keys from there.
 */
const Field = { LOW: 0, HIGH: 1, REST: 2, NEXT: 3, OLDEST: 4, SUM_LOW: 5, SUM_HIGH: 6, SIZE: 7 } as const

// Encoded states hold keys, so these are part of that format.
const lowOf = (index: number, value: number): number =>
  value === 0 ? 0 : scramble(Math.imul(index + 1, 0x9e3779b1), value)
const highOf = (index: number, value: number): number =>
  value === 0 ? 0 : scramble(Math.imul(value, 0x85ebca6b), ~index)

/**
 * A stack of the keys of positions, which is also a hash table of their boards. Its height stands in a slot of the draft,
 * so that taking a move back pops it. A board's 64-bit key follows the changed cells.
 */
export class History implements Past {
  private items = new Int32Array(16 * Field.SIZE)
  private readonly keyedSlots: Int32Array
  /** The latest entry whose board falls in each bucket, or -1. */
  private readonly buckets: Int32Array
  /** Where the entries that are in the buckets end. Those of moves that were taken back are unhooked later. */
  private hooked = 0
  /** How the board that is being asked about, or recorded, differs from the last one. */
  private low = 0
  private high = 0

  constructor(
    private readonly draft: Source,
    private readonly slot: number,
  ) {
    const { layout, planes } = draft
    const plain = layout.parts.counters.filter(({ role }) => role === "plain")
    this.keyedSlots = Int32Array.from(plain.flatMap((counter) => layout.slotsOf(counter)))
    this.buckets = new Int32Array(2 ** Math.ceil(Math.log2(8 * planes.length))).fill(-1)
  }

  /** Where the present position's entry starts. It is below 0 before the first is recorded. */
  private get top(): number {
    return (this.draft.slots[this.slot] | 0) - Field.SIZE
  }

  /** The same for the same remembered positions, in any order. A search adds it to its own key. */
  get sumLow(): number {
    return this.top < 0 ? 0 : this.items[this.top + Field.SUM_LOW]
  }
  get sumHigh(): number {
    return this.top < 0 ? 0 : this.items[this.top + Field.SUM_HIGH]
  }

  private unhookFrom(end: number): void {
    const { items, buckets } = this
    while (this.hooked > end) {
      const at = (this.hooked -= Field.SIZE)
      buckets[items[at + Field.LOW] & (buckets.length - 1)] = items[at + Field.NEXT]
    }
  }

  private push(low: number, high: number, rest: number): void {
    const { top, buckets } = this
    const at = top + Field.SIZE
    this.unhookFrom(at)
    if (at + Field.SIZE > this.items.length) this.items = grown(this.items, 2 * at)
    const { items } = this
    items[at + Field.LOW] = low
    items[at + Field.HIGH] = high
    items[at + Field.REST] = rest
    items[at + Field.NEXT] = buckets[low & (buckets.length - 1)]
    buckets[low & (buckets.length - 1)] = at
    items[at + Field.OLDEST] = top < 0 ? 0 : items[top + Field.OLDEST]
    items[at + Field.SUM_LOW] = top < 0 ? 0 : items[top + Field.SUM_LOW]
    items[at + Field.SUM_HIGH] = top < 0 ? 0 : items[top + Field.SUM_HIGH]
    this.addToSum(at, at)
    this.draft.slots[this.slot] = this.hooked = at + Field.SIZE
  }

  private addToSum(entry: number, added: number): void {
    const { items } = this
    items[entry + Field.SUM_LOW] += scramble(items[added + Field.LOW], items[added + Field.REST])
    items[entry + Field.SUM_HIGH] += scramble(items[added + Field.HIGH], items[added + Field.REST])
  }

  private toggle(index: number, from: number, to: number): void {
    this.low ^= lowOf(index, from) ^ lowOf(index, to)
    this.high ^= highOf(index, from) ^ highOf(index, to)
  }

  /** Makes `low` and `high` the key of the board as it is now, and as has been supposed. */
  private addBoard(): void {
    const { draft, top } = this
    const { planes, planeCount } = draft
    const area = planes.length / planeCount
    this.low ^= this.items[top + Field.LOW]
    this.high ^= this.items[top + Field.HIGH]
    for (let i = draft.changedCount - 1; i >= 0; i--) {
      for (let plane = 0, index = draft.changedAt(i); plane < planeCount; plane++, index += area) {
        this.toggle(index, draft.oldValue(i, plane), planes[index])
      }
    }
  }

  private pushPresent(): void {
    const { draft, keyedSlots } = this
    let rest = draft.turn
    for (let i = 0; i < keyedSlots.length; i++) {
      const value = draft.slots[keyedSlots[i]]
      if (value !== 0) rest = scramble(scramble(rest + 1, i) + (value | 0), (value / 2 ** 32) | 0)
    }
    this.push(this.low, this.high, rest)
    this.low = this.high = 0
  }

  /** Records the position that the present move has led to. */
  record(): void {
    this.addBoard()
    this.pushPresent()
  }

  /** Starts again from the draft's position, which some others came before. */
  load(earlier: ArrayLike<number>): void {
    const { planes, slots } = this.draft
    slots[this.slot] = 0
    for (let i = 0; i < earlier.length; i += 3) this.push(earlier[i], earlier[i + 1], earlier[i + 2])
    for (let index = 0; index < planes.length; index++) this.toggle(index, 0, planes[index])
    this.pushPresent()
  }

  /** The keys of the remembered positions before the present one, three numbers each. */
  earlier(): Array<number> {
    const { top, items } = this
    const keys: Array<number> = []
    for (let at = top < 0 ? 0 : items[top + Field.OLDEST]; at < top; at += Field.SIZE) {
      keys.push(items[at + Field.LOW], items[at + Field.HIGH], items[at + Field.REST])
    }
    return keys
  }

  repeats(): number {
    const { top, items } = this
    let count = 0
    for (let at = top; at >= items[top + Field.OLDEST]; at = items[at + Field.NEXT]) {
      const isSameBoard =
        items[at + Field.LOW] === items[top + Field.LOW] && items[at + Field.HIGH] === items[top + Field.HIGH]
      if (isSameBoard && items[at + Field.REST] === items[top + Field.REST]) count++
    }
    return count
  }

  suppose(at: number, code: number): void {
    this.toggle(at, this.draft.planes[at], code)
  }

  hasStood(within: number): boolean {
    this.addBoard()
    const { top, items, buckets, low, high } = this
    this.low = this.high = 0
    this.unhookFrom(top + Field.SIZE)
    for (let at = buckets[low & (buckets.length - 1)]; at >= 0; at = items[at + Field.NEXT]) {
      if (items[at + Field.LOW] === low && items[at + Field.HIGH] === high)
        return at >= items[top + Field.OLDEST] && top - at <= within * Field.SIZE
    }
    return false
  }

  forget(kept = 0): void {
    const { top, items } = this
    items[top + Field.OLDEST] = Math.max(items[top + Field.OLDEST], top - kept * Field.SIZE)
    items[top + Field.SUM_LOW] = items[top + Field.SUM_HIGH] = 0
    for (let at = items[top + Field.OLDEST]; at <= top; at += Field.SIZE) this.addToSum(top, at)
  }
}
