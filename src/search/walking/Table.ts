const KEY_WORDS = 2
const FULL_AT = 0.7
const GROWTH = 4
const SMALLEST = 1024
/** How far `claim` and `find` look, once a table has begun to forget. */
const WINDOW = 4
/** An entry's index must stay a 32-bit integer. */
const MOST_BYTES = 2 ** 31

/**
 * Maps the 64-bit keys of positions to a few words each, within a budget of bytes. An entry is an index into `ints`,
 * and half of it is the same place in `floats`. The table starts small and grows, and indices last only until the next
 * `add`.
 */
export class Table {
  ints = new Int32Array(0)
  floats = new Float64Array(0)
  private readonly stride: number
  private readonly largest: number
  private capacity = 0
  private count = 0
  private reach = Infinity

  /** `words` is even. */
  constructor(words: number, bytes: number) {
    this.stride = KEY_WORDS + words
    // The smaller tables that it has outgrown may not have been collected yet, and come to a third of the largest.
    this.largest = Math.max(SMALLEST, Math.floor((0.75 * Math.min(bytes, MOST_BYTES)) / (4 * this.stride)))
    let capacity = this.largest
    while (capacity >= GROWTH * SMALLEST) capacity /= GROWTH
    this.resize(Math.ceil(capacity))
  }

  private resize(capacity: number): void {
    const { ints: old, stride } = this
    this.ints = new Int32Array(capacity * stride)
    this.floats = new Float64Array(this.ints.buffer)
    this.capacity = capacity
    for (let from = 0; from < old.length; from += stride) {
      if (old[from] === 0) continue
      const to = this.probe(old[from], old[from + 1])
      for (let word = 0; word < stride; word++) this.ints[to + word] = old[from + word]
    }
  }

  private home(high: number): number {
    return (((high >>> 0) * this.capacity * (1 / 2 ** 32)) | 0) * this.stride
  }

  /** The place of a key, or the free place where it would go, or -1 if neither is within reach. */
  private probe(low: number, high: number): number {
    const { ints, stride } = this
    for (let at = this.home(high), tried = 0; tried < this.reach; tried++) {
      if (ints[at] === 0 || (ints[at] === low && ints[at + 1] === high)) return at
      at = at + stride === ints.length ? 0 : at + stride
    }
    return -1
  }

  /** The entry of a key, or -1. */
  find(low: number, high: number): number {
    const at = this.probe(low, high)
    return at < 0 || this.ints[at] === 0 ? -1 : at + KEY_WORDS
  }

  /** A new entry, all zeros, for a key that has none. It is -1 if the budget is spent. */
  add(low: number, high: number): number {
    if (this.count >= FULL_AT * this.capacity) {
      if (this.capacity >= this.largest) return -1
      this.resize(Math.min(this.largest, GROWTH * this.capacity))
    }
    this.count++
    return this.write(this.probe(low, high), low, high)
  }

  /** Like `add`, but when the budget is spent it replaces the nearby entry whose last word is least. */
  claim(low: number, high: number): number {
    const added = this.reach === WINDOW ? -1 : this.add(low, high)
    if (added >= 0) return added
    this.reach = WINDOW
    const { ints, stride } = this
    let least = this.home(high)
    for (let at = least, tried = 0; tried < WINDOW; tried++, at = (at + stride) % ints.length) {
      if (ints[at] === 0) return this.write(at, low, high)
      if (ints[at + stride - 1] < ints[least + stride - 1]) least = at
    }
    ints.fill(0, least, least + stride)
    return this.write(least, low, high)
  }

  private write(at: number, low: number, high: number): number {
    this.ints[at] = low
    this.ints[at + 1] = high
    return at + KEY_WORDS
  }

  clear(): void {
    this.ints.fill(0)
    this.count = 0
  }
}
