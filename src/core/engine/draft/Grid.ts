import type { Dimensions } from "../../data/board/coordinates.js"
import * as Direction from "../../data/board/Direction.js"
import * as Tiling from "../../data/board/Tiling.js"

/**
 * The rows or the columns of a board, as pieces fall along them.
 *
 * @category fast hooks
 */
export interface Lanes {
  /** Each lane's cells, from the wall that pieces fall against. */
  readonly cells: ReadonlyArray<Int32Array>
  /** The lane that each cell lies in. */
  readonly of: Uint8Array
}

/**
 * The index arithmetic of one size. A cell is its index, row by row; a heading is an index into `Direction.compass`,
 * and its opposite is `7 - heading`. Hexagons have six of the eight: there is never room along 0 and 7.
 *
 * @category fast hooks
 */
export class Grid {
  /** How many rows. */
  readonly rows: number
  /** How many columns. */
  readonly columns: number
  /** How many cells. */
  readonly area: number
  /** The row of each cell. */
  readonly rowOf: Uint8Array
  /** The column of each cell. */
  readonly columnOf: Uint8Array
  /** What one step along each heading adds to a cell. */
  readonly strides: Int32Array
  /** The headings of the four or six cells that share a side with a cell. */
  readonly sides: ReadonlyArray<number>
  private readonly rooms: Uint8Array

  /** Works out the tables for a size. */
  constructor(size: Dimensions & Tiling.Tiled) {
    const { rows, columns } = size
    const isOpen = Direction.compass.map((by) => Tiling.touching(size).includes(by))
    this.sides = Tiling.sides(size).map((by) => Direction.compass.indexOf(by))
    this.rows = rows
    this.columns = columns
    this.area = rows * columns
    this.rowOf = new Uint8Array(this.area).map((_, at) => at / columns)
    this.columnOf = new Uint8Array(this.area).map((_, at) => at % columns)
    this.strides = Int32Array.from(Direction.compass, (by) => by.rows * columns + by.columns)
    const ahead = (by: number, at: number, side: number): number => (by === 0 ? 255 : by < 0 ? at : side - 1 - at)
    this.rooms = new Uint8Array(this.area * 8).map((_, i) => {
      if (!isOpen[i & 7]) return 0
      const by = Direction.compass[i & 7]
      return Math.min(ahead(by.rows, this.rowOf[i >> 3], rows), ahead(by.columns, this.columnOf[i >> 3], columns))
    })
  }

  /** The cell at a row and a column. */
  at(row: number, column: number): number {
    return row * this.columns + column
  }

  /** How many steps along a heading stay on the board. */
  room(at: number, heading: number): number {
    return this.rooms[(at << 3) + heading]
  }

  /** Whether a cell is one of the four at the ends of the first and the last row. */
  isCorner(at: number): boolean {
    return at === 0 || at === this.columns - 1 || at === this.area - this.columns || at === this.area - 1
  }

  /** The next cell along a heading, or -1 at the edge. */
  neighbor(at: number, heading: number): number {
    return this.room(at, heading) > 0 ? at + this.strides[heading] : -1
  }

  /** How many cells in a row, after `at` and along a heading, hold a code that `table` maps to `value`. */
  run(cells: Int32Array, table: Int32Array, value: number, at: number, heading: number): number {
    const room = this.rooms[(at << 3) + heading]
    const stride = this.strides[heading]
    let length = 0
    for (let next = at + stride; length < room && table[cells[next]] === value; next += stride) length++
    return length
  }

  /**
   * The length of the run that goes through `at` both ways along a heading. The cell itself counts, whatever it holds.
   */
  span(cells: Int32Array, table: Int32Array, value: number, at: number, heading: number): number {
    const { rooms } = this
    const stride = this.strides[heading]
    let length = 1
    for (let left = rooms[(at << 3) + heading], next = at + stride; left > 0 && table[cells[next]] === value; left--) {
      next += stride
      length++
    }
    for (
      let left = rooms[(at << 3) + 7 - heading], next = at - stride;
      left > 0 && table[cells[next]] === value;
      left--
    ) {
      next -= stride
      length++
    }
    return length
  }

  /** Visits the cells that lie at most so many rows and columns from one, itself included, in reading order. */
  forEachNear(at: number, rows: number, columns: number, visit: (cell: number) => void): void {
    const [row, column] = [this.rowOf[at], this.columnOf[at]]
    for (let r = Math.max(0, row - rows); r <= Math.min(this.rows - 1, row + rows); r++) {
      for (let c = Math.max(0, column - columns); c <= Math.min(this.columns - 1, column + columns); c++) {
        visit(this.at(r, c))
      }
    }
  }

  /** The lanes along which pieces fall in a direction. */
  lanes(toward: Direction.Direction): Lanes {
    const vertical = toward === "up" || toward === "down"
    const [count, length] = vertical ? [this.columns, this.rows] : [this.rows, this.columns]
    const cells = Array.from({ length: count }, (_, lane) => {
      const forward = new Int32Array(length).map((_, i) => (vertical ? this.at(i, lane) : this.at(lane, i)))
      return toward === "down" || toward === "right" ? forward.reverse() : forward
    })
    return { cells, of: vertical ? this.columnOf : this.rowOf }
  }
}
