import { grown } from "./IntList.js"
import type { Layout } from "./Layout.js"
import { scramble } from "./Random.js"

/**
 * The positions that a game has been in, for a rule that gives `Declare.history`. Two are the same if they have the same
 * cells, underlays, turn and plain counters. Use it from a `claim` hook, when the present position has been recorded.
 *
 * @category fast hooks
 */
export interface Past {
  /** How many times the present position has stood, this time included. */
  repeats(): number
  /** Forgets every earlier position. Say so when none can come again, which keeps states small and search quick. */
  forget(): void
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

/** An entry: a position's key, the key of its board alone, the oldest entry that counts, and the sum of keys from there. */
const Field = { LOW: 0, HIGH: 1, BOARD_LOW: 2, BOARD_HIGH: 3, OLDEST: 4, SUM_LOW: 5, SUM_HIGH: 6, SIZE: 7 } as const

// Encoded states hold keys, so these are part of that format.
const lowOf = (index: number, value: number): number =>
  value === 0 ? 0 : scramble(Math.imul(index + 1, 0x9e3779b1), value)
const highOf = (index: number, value: number): number =>
  value === 0 ? 0 : scramble(Math.imul(value, 0x85ebca6b), ~index)

/**
 * A stack of the 64-bit keys of positions. Its height stands in a slot of the draft, so that taking a move back pops
 * it. The board's key follows the changed cells.
 */
export class History implements Past {
  private items = new Int32Array(16 * Field.SIZE)
  private readonly keyedSlots: Int32Array

  constructor(
    private readonly draft: Source,
    private readonly slot: number,
  ) {
    const { layout } = draft
    const plain = layout.parts.counters.filter(({ role }) => role === "plain")
    this.keyedSlots = Int32Array.from(plain.flatMap((counter) => layout.slotsOf(counter)))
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

  private push(low: number, high: number, boardLow: number, boardHigh: number): void {
    const { top } = this
    const at = top + Field.SIZE
    if (at + Field.SIZE > this.items.length) this.items = grown(this.items, 2 * at)
    const { items } = this
    items[at + Field.LOW] = low
    items[at + Field.HIGH] = high
    items[at + Field.BOARD_LOW] = boardLow
    items[at + Field.BOARD_HIGH] = boardHigh
    items[at + Field.OLDEST] = top < 0 ? 0 : items[top + Field.OLDEST]
    items[at + Field.SUM_LOW] = top < 0 ? low : items[top + Field.SUM_LOW] + low
    items[at + Field.SUM_HIGH] = top < 0 ? high : items[top + Field.SUM_HIGH] + high
    this.draft.slots[this.slot] = at + Field.SIZE
  }

  private pushPresent(boardLow: number, boardHigh: number): void {
    const { draft, keyedSlots } = this
    let low = scramble(boardLow, draft.turn)
    let high = scramble(boardHigh, ~draft.turn)
    for (let i = 0; i < keyedSlots.length; i++) {
      const value = draft.slots[keyedSlots[i]]
      if (value === 0) continue
      low = scramble(low + i, value | 0)
      high = scramble(high - i, (value + value / 2 ** 32) | 0)
    }
    this.push(low, high, boardLow, boardHigh)
  }

  /** Records the position that the present move has led to. */
  record(): void {
    const { draft, top } = this
    const { planes, planeCount } = draft
    const area = planes.length / planeCount
    let low = this.items[top + Field.BOARD_LOW]
    let high = this.items[top + Field.BOARD_HIGH]
    for (let i = draft.changedCount - 1; i >= 0; i--) {
      for (let plane = 0, index = draft.changedAt(i); plane < planeCount; plane++, index += area) {
        const old = draft.oldValue(i, plane)
        low ^= lowOf(index, old) ^ lowOf(index, planes[index])
        high ^= highOf(index, old) ^ highOf(index, planes[index])
      }
    }
    this.pushPresent(low, high)
  }

  /** Starts again from the draft's position, which some others came before. */
  load(earlier: ArrayLike<number>): void {
    const { planes, slots } = this.draft
    slots[this.slot] = 0
    for (let i = 0; i < earlier.length; i += 2) this.push(earlier[i], earlier[i + 1], 0, 0)
    let [low, high] = [0, 0]
    for (let index = 0; index < planes.length; index++) {
      low ^= lowOf(index, planes[index])
      high ^= highOf(index, planes[index])
    }
    this.pushPresent(low, high)
  }

  /** The keys of the remembered positions before the present one, two numbers each. */
  earlier(): Array<number> {
    const { top } = this
    const { items } = this
    const keys: Array<number> = []
    for (let at = top < 0 ? 0 : items[top + Field.OLDEST]; at < top; at += Field.SIZE) {
      keys.push(items[at + Field.LOW], items[at + Field.HIGH])
    }
    return keys
  }

  repeats(): number {
    const { top } = this
    const { items } = this
    let count = 0
    for (let at = items[top + Field.OLDEST]; at <= top; at += Field.SIZE) {
      if (items[at + Field.LOW] === items[top + Field.LOW] && items[at + Field.HIGH] === items[top + Field.HIGH])
        count++
    }
    return count
  }

  forget(): void {
    const { top } = this
    const { items } = this
    items[top + Field.OLDEST] = top
    items[top + Field.SUM_LOW] = items[top + Field.LOW]
    items[top + Field.SUM_HIGH] = items[top + Field.HIGH]
  }
}
