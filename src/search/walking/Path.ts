import type { Machine } from "../../core/engine/Machine.js"
import { NO_MOVE } from "../../core/engine/draft/packedMove.js"
import { scramble } from "../../core/engine/draft/Random.js"

/** No path is longer than this. */
export const LONGEST_PATH = 120

/**
 * The moves that a judging search has made from its root, with a key for each position. Unlike a `Walker`'s, the key
 * leaves out how the position came about: its history and its statistics. That is not exact, but lets two orders of
 * moves meet, and shows when a line comes back on itself.
 */
export class Path {
  length = 0
  /** The two halves of the key. `low` is never 0. */
  low = 0
  high = 0
  /** For each ply, the halves of the board's key, and then those of the whole. */
  private readonly keys = new Int32Array(4 * (LONGEST_PATH + 1))
  private readonly slots: ReadonlyArray<number>

  constructor(private readonly machine: Machine) {
    const { layout, planes } = machine.draft
    const { counters, players, hasScore } = layout.parts
    this.slots = [
      ...(hasScore ? players.keys() : []),
      ...counters.flatMap((counter) => (counter.role === "statistic" ? [] : layout.slotsOf(counter))),
    ]
    planes.forEach((value, index) => this.toggle(index, value))
    this.seal()
  }

  private toggle(index: number, value: number): void {
    const word = Math.imul(index + 1, 0x9e3779b1)
    this.keys[4 * this.length] ^= scramble(word, value)
    this.keys[4 * this.length + 1] ^= scramble(~word, ~value)
  }

  private seal(): void {
    const { keys, slots } = this
    const { draft } = this.machine
    const top = 4 * this.length
    let rest = draft.turn
    for (let i = 0; i < slots.length; i++) rest = scramble(rest + 1, draft.slots[slots[i]])
    this.low = keys[top + 2] = scramble(keys[top], rest) || 1
    this.high = keys[top + 3] = scramble(keys[top + 1], rest)
  }

  /** Makes a move as `Machine.playLazily` does; or with `NO_MOVE`, passes. */
  play(move: number): void {
    const { machine, keys } = this
    const { draft } = machine
    if (move === NO_MOVE) machine.skip()
    else machine.playLazily(move)
    const top = 4 * ++this.length
    keys[top] = keys[top - 4]
    keys[top + 1] = keys[top - 3]
    for (let plane = 0; plane < draft.planeCount; plane++) {
      for (let i = 0; i < draft.changedCount; i++) {
        const index = plane * draft.grid.area + draft.changedAt(i)
        this.toggle(index, draft.oldValue(i, plane))
        this.toggle(index, draft.planes[index])
      }
    }
    this.seal()
  }

  undo(): void {
    this.machine.draft.undo()
    const top = 4 * --this.length
    this.low = this.keys[top + 2]
    this.high = this.keys[top + 3]
  }

  /** Whether the position has stood before, on this path or in the game's history. */
  isRepeated(): boolean {
    const { keys, low, high } = this
    for (let at = 4 * this.length - 4; at >= 0; at -= 4) if (keys[at + 2] === low && keys[at + 3] === high) return true
    return (this.machine.draft.history?.repeats() ?? 0) > 1
  }
}
