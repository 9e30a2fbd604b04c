/**
 * A candidate is its parent, its move and its worth, and sorting takes a copy of the worth. There are two for each
 * place.
 */
export const BYTES_PER_PLACE = 2 * (4 + 4 + 8 + 8)

/** Keeps the best `width` of the candidates that it is offered, in the order in which they came. */
export class Beam {
  parents = new Int32Array(0)
  moves = new Int32Array(0)
  size = 0
  /** Whether any candidate has been left out. */
  hasDropped = false
  private worths = new Float64Array(0)
  private cutoff = -Infinity

  constructor(private readonly width: number) {}

  /** Whether a candidate of this layer has been left out. */
  get isFull(): boolean {
    return this.cutoff > -Infinity
  }

  /** Whether a candidate of some worth could be among the best. */
  admits(worth: number): boolean {
    return worth > this.cutoff
  }

  add(parent: number, move: number, worth: number): void {
    if (this.size === this.parents.length) {
      if (this.size >= 2 * this.width) this.trim()
      else this.grow()
    }
    this.parents[this.size] = parent
    this.moves[this.size] = move
    this.worths[this.size++] = worth
  }

  private grow(): void {
    const length = Math.min(2 * this.width, Math.max(256, 4 * this.size))
    const [parents, moves, worths] = [new Int32Array(length), new Int32Array(length), new Float64Array(length)]
    parents.set(this.parents)
    moves.set(this.moves)
    worths.set(this.worths)
    Object.assign(this, { parents, moves, worths })
  }

  /** Drops all but the best `width`. */
  trim(): void {
    const { parents, moves, worths, size, width } = this
    if (size <= width) return
    const sorted = worths.slice(0, size).sort()
    const cutoff = (this.cutoff = sorted[size - width])
    let ties = sorted.lastIndexOf(cutoff) + 1 - (size - width)
    let kept = 0
    for (let i = 0; i < size; i++) {
      if (worths[i] < cutoff || (worths[i] === cutoff && ties-- <= 0)) continue
      parents[kept] = parents[i]
      moves[kept] = moves[i]
      worths[kept++] = worths[i]
    }
    this.size = kept
    this.hasDropped = true
  }

  /** Starts on another layer. */
  clear(): void {
    this.size = 0
    this.cutoff = -Infinity
  }
}
