import { IntList } from "../../core/engine/draft/IntList.js"
import type { Machine } from "../../core/engine/Machine.js"
import { Random, scramble } from "../../core/engine/draft/Random.js"
import type { Scratch } from "../../core/engine/draft/Scratch.js"
import { Pace } from "./Pace.js"

const WORD = 2 ** 32

/**
 * Plays moves and takes them back, and keeps a 64-bit key of the position. The key covers just what the future depends
 * on: the score and the statistics only if a rule reads them. Its board part follows the changed cells, as in Zobrist
 * hashing.
 */
export class Walker {
  readonly draft: Scratch
  low = 0
  high = 0
  /** How many moves have been made, taken back or not. */
  played = 0
  private readonly pace = new Pace()
  private boardLow = 0
  private boardHigh = 0
  private readonly trail = new IntList()
  /** Two random words for each cell of each plane. */
  private readonly salts: Int32Array
  private readonly readSlots: Int32Array
  private keyedSlots: Int32Array
  private readonly unkeyed: number
  /** The two halves of each slot. */
  private readonly halves: Int32Array

  constructor(readonly machine: Machine) {
    const draft = (this.draft = machine.draft)
    const { layout, planes } = draft
    const random = new Random()
    this.salts = new Int32Array(2 * planes.length).map(() => random.below(WORD))
    this.keyedSlots = this.readSlots = Int32Array.from([
      ...(layout.parts.hasScore && machine.readsScore ? layout.parts.players.keys() : []),
      ...layout.parts.counters.flatMap((it) => (layout.unread.has(it.name) ? [] : layout.slotsOf(it))),
    ])
    this.unkeyed = layout.unread.size
    this.halves = new Int32Array(draft.slots.buffer)
    planes.forEach((value, index) => this.toggle(index, value))
    this.rekey()
  }

  /** Whether a rule has turned out to read a statistic that the key leaves out. The search must then begin again. */
  get isStale(): boolean {
    return this.draft.layout.unread.size < this.unkeyed
  }

  /** Leaves one slot out of the key from now on, or with -1 none. Call it where the walker began. */
  overlook(slot: number): void {
    this.keyedSlots = this.readSlots.filter((it) => it !== slot)
    this.rekey()
  }

  private toggle(index: number, value: number): void {
    this.boardLow ^= scramble(value, this.salts[2 * index])
    this.boardHigh ^= scramble(value, this.salts[2 * index + 1])
  }

  private rekey(): void {
    const { draft, keyedSlots, halves } = this
    const head = draft.turn + (draft.ending << 16)
    let low = scramble(this.boardLow ^ head, draft.chance.counter)
    let high = scramble(this.boardHigh + head, draft.chance.counter)
    for (let i = 0; i < keyedSlots.length; i++) {
      const a = halves[2 * keyedSlots[i]]
      const b = halves[2 * keyedSlots[i] + 1]
      low = scramble(scramble(low, a), b)
      high = scramble(scramble(high, b), a)
    }
    // Two paths to one position differ in what they can still repeat.
    if (draft.history !== undefined) {
      low = scramble(low, draft.history.sumLow)
      high = scramble(high, draft.history.sumHigh)
    }
    // Tables mark a free entry with 0.
    this.low = low || 1
    this.high = high
  }

  /** `lazily` may leave out the test for a move left: see `Machine.playLazily`. */
  play(move: number, how?: "lazily"): void {
    const { draft, trail } = this
    trail.push(this.boardLow)
    trail.push(this.boardHigh)
    trail.push(this.low)
    trail.push(this.high)
    this.played++
    try {
      if (how === "lazily") this.machine.playLazily(move)
      else this.machine.play(move)
    } finally {
      this.pace.afterMove(draft)
    }
    const { area } = draft.grid
    for (let i = 0; i < draft.changedCount; i++) {
      for (let plane = 0, index = draft.changedAt(i); plane < draft.planeCount; plane++, index += area) {
        const old = draft.oldValue(i, plane)
        if (old === draft.planes[index]) continue
        this.toggle(index, old)
        this.toggle(index, draft.planes[index])
      }
    }
    this.rekey()
  }

  undo(): void {
    const { items } = this.trail
    const top = (this.trail.length -= 4)
    this.draft.undo()
    this.boardLow = items[top]
    this.boardHigh = items[top + 1]
    this.low = items[top + 2]
    this.high = items[top + 3]
  }

  /** Goes back to where it began, as after a search that was abandoned. */
  rewind(): void {
    while (this.trail.length > 0) this.undo()
    this.machine.moves.length = 0
  }

  /** Pushes the legal moves on the machine's stack, and says how many there are. */
  pushLegalMoves(): number {
    this.pace.add(this.draft.grid.area >> 2)
    return this.machine.pushLegalMoves()
  }

  isDue(): boolean {
    return this.pace.isDue()
  }
}
