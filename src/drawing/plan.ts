// Where the cells of a board and their names lie on paper, whatever the tiling.
import { type BoardSize, columnLabel, type Position, rowLabel } from "../core/data/board/coordinates.js"
import * as Tiling from "../core/data/board/Tiling.js"

/** A place on a board or beside it, which need not be a cell's. */
export interface Point {
  readonly row: number
  readonly column: number
}

/** The name of a row or a column, and where it stands. */
export interface Label extends Point {
  readonly text: string
  readonly names: "row" | "column"
}

/** The names of the rows and columns of some cells, each `gap` cells before its first. */
export const labelsOf = (size: BoardSize, cells: ReadonlyArray<Position>, gap: number): Array<Label> => {
  const ends = (axis: keyof Point, all: ReadonlyArray<Position>): Array<Position> => [
    ...new Map(all.map((at) => [at[axis], at])).values(),
  ]
  const firsts = (axis: keyof Point): Array<Position> => ends(axis, cells.toReversed())
  const letters = firsts("column").map(({ row, column }): Label => ({
    row: row - gap,
    column,
    text: columnLabel(size, column),
    names: "column",
  }))
  // Where the outline is cut away at the upper left, the letters stand there, and the numbers go to the right.
  const isCut = firsts("column").some(({ row }) => row > cells[0].row)
  const numbers = (isCut ? ends("row", cells) : firsts("row")).map(({ row, column }): Label => ({
    row,
    column: column + (isCut ? gap : -gap),
    text: String(rowLabel(size, row)),
    names: "row",
  }))
  return [...letters, ...numbers]
}

/** A board on paper, in widths of a cell. */
export interface Plan {
  readonly width: number
  readonly height: number
  /** The middle of a place, from the top left. */
  readonly centerOf: (at: Point) => Readonly<Record<"x" | "y", number>>
}

/** Around hexagons there is room for their names, which follow the slant of the board. */
const MARGIN = { x: 1.35, y: 1.25 }

/** A board that `isTurned` is seen from its top. */
export const planOf = (size: BoardSize, isTurned = false): Plan => {
  const onPaper = ({ row, column }: Point): ReturnType<Plan["centerOf"]> =>
    Tiling.onPaper(size, { rows: row, columns: column })
  const isHexagonal = Tiling.isHexagonal(size)
  const points = size.positions.filter((at) => !isHexagonal || Tiling.has(at)).map(onPaper)
  const [[left, width], [top, height]] = (["x", "y"] as const).map((axis) => {
    const margin = isHexagonal ? MARGIN[axis] : 0.5
    const [least, most] = [Math.min, Math.max].map((pick) => pick(...points.map((it) => it[axis])))
    return [least - margin, most - least + 2 * margin]
  })
  const centerOf: Plan["centerOf"] = (at) => {
    const { x, y } = onPaper(at)
    return isTurned ? { x: width - x + left, y: height - y + top } : { x: x - left, y: y - top }
  }
  return { width, height, centerOf }
}
