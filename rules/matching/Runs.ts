import { Direction, type Grid, type Rule } from "gridrules"

const { right: ACROSS, down: DOWN } = Direction.heading

/**
 * A match on a draft: a maximal straight run of alike pieces.
 *
 * @category fast hooks
 */
export interface Run {
  /** Its leftmost or topmost cell. */
  readonly start: number
  /** What leads from one of its cells to the next. */
  readonly stride: number
  /** How many cells it has. */
  readonly length: number
  /** Whether it lies in a row. */
  readonly across: boolean
  /** How many pieces it takes off the board: its own, and those that a special adds. */
  removes: number
  /** What a special multiplies its score by. */
  factor: number
  /** Whether a special has been born of it. */
  claimed: boolean
}

type Mutable<A> = { -readonly [K in keyof A]: A[K] }

/** Finds matches. The rules and the operations on a `Board<Candy>` both do it with this. */
export class Runs {
  /** The first `count` are the matches: those in rows, then those in columns, each in reading order. */
  readonly all: Array<Mutable<Run>> = []
  count = 0
  /** The match in a row, and the one in a column, that each cell lies in. */
  private readonly inRow: Array<Run | undefined>
  private readonly inColumn: Array<Run | undefined>

  constructor(
    private readonly grid: Grid,
    private readonly cells: Int32Array,
    private readonly groups: Int32Array,
    /** The fewest cells that make a match. */
    readonly shortest: number,
    /** Whether a square of two by two counts, where a piece is to be put down with no match. */
    private readonly avoidsSquares = false,
  ) {
    this.inRow = new Array<undefined>(grid.area).fill(undefined)
    this.inColumn = new Array<undefined>(grid.area).fill(undefined)
  }

  /** How many cells after `at`, along a heading, are of a group. */
  alike(at: number, group: number, heading: number): number {
    return this.grid.run(this.cells, this.groups, group, at, heading)
  }

  /** Whether a piece of a group would be in a match, if it stood on a cell. */
  wouldMatch(at: number, group: number): boolean {
    if (group === 0) return false
    if (this.span(at, group, ACROSS) >= this.shortest || this.span(at, group, DOWN) >= this.shortest) return true
    return this.avoidsSquares && this.wouldSquare(at, group, -1)
  }

  /** Whether a piece of a group would be in a square of two by two, if it came to a cell from another. */
  wouldSquare(at: number, group: number, from: number): boolean {
    const { cells, groups } = this
    const { columns, area, columnOf } = this.grid
    for (let across = -1; across <= 1; across += 2) {
      const beside = at + across
      const column = columnOf[at] + across
      if (column < 0 || column >= columns || beside === from || groups[cells[beside]] !== group) continue
      for (let down = -columns; down <= columns; down += 2 * columns) {
        const next = at + down
        if (next < 0 || next >= area || next === from) continue
        if (groups[cells[next]] === group && groups[cells[next + across]] === group) return true
      }
    }
    return false
  }

  /** How long a run would be, both ways along a heading, if a piece of a group stood on a cell. */
  span(at: number, group: number, heading: number): number {
    return this.grid.span(this.cells, this.groups, group, at, heading)
  }

  clear(): void {
    for (let i = 0; i < this.count; i++) this.mark(this.all[i], undefined)
    this.count = 0
  }

  /** Finds the matches that pass through some cells, and any others in the rectangle around them. */
  findAround(watch: Rule.Watch): void {
    const { rowOf, columnOf, area, columns } = this.grid
    const count = watch.look()
    if (count === area) return void this.findAll()
    let first = area
    let last = -1
    let left = columns
    let right = -1
    for (let i = count - 1; i >= 0; i--) {
      const at = watch.cell(i)
      const column = columnOf[at]
      if (at < first) first = at
      if (at > last) last = at
      if (column < left) left = column
      if (column > right) right = column
    }
    if (last < 0) this.clear()
    else this.findWithin(rowOf[first], rowOf[last], left, right)
  }

  findAll(): this {
    this.findWithin(0, this.grid.rows - 1, 0, this.grid.columns - 1)
    return this
  }

  private findWithin(top: number, bottom: number, left: number, right: number): void {
    const { rows, columns } = this.grid
    const margin = this.shortest - 1
    this.clear()
    const first = Math.max(0, left - margin)
    const last = Math.min(columns - 1, right + margin)
    for (let row = top; row <= bottom; row++) this.scan(row * columns + first, row * columns + last, 1, ACROSS)
    const highest = Math.max(0, top - margin) * columns
    const lowest = Math.min(rows - 1, bottom + margin) * columns
    for (let column = left; column <= right; column++) this.scan(highest + column, lowest + column, columns, DOWN)
  }

  private scan(first: number, last: number, stride: number, heading: number): void {
    const { cells, groups, shortest } = this
    for (let at = first, previous = 0, length = 0; at <= last; at += stride) {
      const group = groups[cells[at]]
      // No processor can predict whether neighbours are alike, so that is worked into the length with no branch.
      length = (length & (0 - Number(group === previous))) + 1
      previous = group
      if (length === shortest && group !== 0) this.add(at, group, heading)
    }
  }

  /** Adds the whole match through a cell. */
  private add(at: number, group: number, heading: number): void {
    const behind = this.alike(at, group, 7 - heading)
    const length = behind + 1 + this.alike(at, group, heading)
    const { all } = this
    if (this.count === all.length)
      all.push({ start: 0, stride: 0, length, across: true, removes: 0, factor: 1, claimed: false })
    const run = all[this.count]
    run.stride = this.grid.strides[heading]
    run.start = at - behind * run.stride
    run.length = run.removes = length
    run.across = heading === ACROSS
    run.factor = 1
    run.claimed = false
    this.mark(run, run)
    // The order must not depend on where the search began, since it decides the order of events and of chance.
    let i = this.count++
    for (; i > 0 && this.rank(all[i - 1]) > this.rank(run); i--) all[i] = all[i - 1]
    all[i] = run
  }

  private rank(run: Run): number {
    return run.across ? run.start : this.grid.area + run.start
  }

  private mark({ start, stride, length, across }: Run, run: Run | undefined): void {
    const lookup = across ? this.inRow : this.inColumn
    for (let i = 0; i < length; i++) lookup[start + i * stride] = run
  }

  /** The matches that a cell lies in. */
  through(at: number): Array<Run> {
    return [this.inRow[at], this.inColumn[at]].filter((run) => run !== undefined)
  }

  /** The match that crosses another at a cell. */
  crossing(run: Run, at: number): Run | undefined {
    return (run.across ? this.inColumn : this.inRow)[at]
  }
}

/**
 * The cells of a match.
 *
 * @category fast hooks
 */
export const cellsOfRun = ({ start, stride, length }: Run): Array<number> =>
  Array.from({ length }, (_, i) => start + i * stride)
