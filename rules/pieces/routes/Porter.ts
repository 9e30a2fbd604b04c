import type { Mover } from "../compiled/Mover.js"
import type { Haul, Hauls } from "./hauls.js"
import type { Yard } from "./Yard.js"

/**
 * The one piece that walks about a yard and shoves its cargo, on a board of its own. A position is the porter's cell, and
 * then `code * area + cell` for each piece of cargo, in order. Walking changes nothing, so the porter is always put down
 * on the foremost cell that it can walk to.
 */
export class Porter {
  /** The cargo of the position that was loaded last. */
  readonly board: Int32Array
  /** The cells of that cargo, in order. */
  readonly laden: Array<number> = []
  readonly area: number
  /** For each cell, those that are one step off. Every step is taken to go both ways. */
  private readonly steps: ReadonlyArray<ReadonlyArray<number>>
  /** A cell holds the number of the last flood that reached it, and the cell that this came from. */
  private readonly floods: Int32Array
  private readonly sources: Int32Array
  private readonly queue: Int32Array
  private flooded = 0

  /** The foremost cell is the one with the lowest rank. */
  constructor(
    yard: Yard,
    { gaits, code }: Mover,
    private readonly ranks: ReadonlyArray<number>,
  ) {
    const steps = yard.everywhere.map(() => new Set<number>())
    for (const { stretches, movement } of gaits.filter(({ isRay }) => isRay)) {
      const [stretch] = stretches
      for (const from of yard.everywhere.filter((at) => !yard.isWall(at))) {
        for (const to of stretch.raysAt(from).map(({ stride }) => from + stride)) {
          // A ride may pass over cells on which it could neither start nor end.
          const fits =
            !stretch.isOneStep || (yard.mayBeIn(movement.from, from, code) && yard.mayBeIn(stretch.leg.onto, to, 0))
          if (yard.isWall(to) || !fits) continue
          steps[from].add(to)
          steps[to].add(from)
        }
      }
    }
    this.steps = steps.map((it) => [...it])
    this.area = steps.length
    ;[this.board, this.floods, this.sources, this.queue] = [0, 0, 0, 0].map(() => new Int32Array(this.area))
  }

  /** Puts a position's cargo on the board. */
  load(position: Int32Array): void {
    const { board, area, laden } = this
    for (let i = 0; i < laden.length; i++) board[laden[i]] = 0
    for (let i = 1; i < position.length; i++) {
      const code = (position[i] / area) | 0
      board[(laden[i - 1] = position[i] - code * area)] = code
    }
  }

  /** Marks the cells that can be walked to from one, and gives the foremost. */
  flood(from: number): number {
    const { board, floods, sources, queue, ranks } = this
    const mark = (floods[from] = ++this.flooded)
    let foremost = (queue[0] = from)
    for (let head = 0, tail = 1; head < tail; head++) {
      const at = queue[head]
      const steps = this.steps[at]
      if (ranks[at] < ranks[foremost]) foremost = at
      for (let i = 0; i < steps.length; i++) {
        const to = steps[i]
        if (floods[to] === mark || board[to] !== 0) continue
        floods[to] = mark
        sources[to] = at
        queue[tail++] = to
      }
    }
    return foremost
  }

  /** The cells of a shortest walk, but for the first. */
  walk(position: Int32Array, from: number, to: number): Array<number> {
    this.load(position)
    this.flood(to)
    const cells: Array<number> = []
    for (let at = from; at !== to;) cells.push((at = this.sources[at]))
    return cells
  }

  /** Shows each haul that the porter can walk to, and the position after it, in an array that is used again. */
  next(position: Int32Array, hauls: Hauls, visit: (after: Int32Array, haul: Haul) => void): void {
    const { area, board } = this
    const [after, origins, open] = [position.slice(), new Array<number>(), new Array<Haul>()]
    this.load(position)
    this.flood(position[0])
    for (let i = 1; i < position.length; i++) {
      const at = position[i] % area
      for (const haul of hauls[board[at]][at]) {
        if (this.floods[haul.stand] !== this.flooded || (haul.most === 1 && board[haul.needs] !== 0)) continue
        origins.push(at)
        open.push(haul)
      }
    }
    for (let i = 0; i < open.length; i++) {
      this.load(position)
      after.set(position)
      if (!this.haul(after, hauls, origins[i], open[i])) continue
      this.load(after)
      after[0] = this.flood(open[i].then)
      visit(after, open[i])
    }
  }

  /** Moves the cargo of the position that is loaded, unless it is blocked. */
  private haul(position: Int32Array, hauls: Hauls, from: number, { to, needs, most }: Haul): boolean {
    const { area, board } = this
    const stride = to - from
    let count = 1
    for (let at = needs; board[at] !== 0; at += stride) {
      if (count++ >= most || !hauls[board[at]][at].some((it) => it.to === at + stride)) return false
    }
    // The farthest goes first, so that no two are ever on one cell.
    for (let at = from + (count - 1) * stride; count-- > 0; at -= stride) {
      position[position.indexOf(board[at] * area + at, 1)] += stride
    }
    for (let i = 2; i < position.length; i++) {
      const key = position[i]
      let j = i
      for (; j > 1 && position[j - 1] > key; j--) position[j] = position[j - 1]
      position[j] = key
    }
    return true
  }
}
