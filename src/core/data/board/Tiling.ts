/**
 * Neighbours, edges and groups on squares and on hexagons alike. The positions of a state, of a view and of a legal move
 * know their game's tiling. `Position` has the same for a rectangle of squares, whatever the game.
 *
 * @example
 * ```ts
 * import { Game, Position, Tiling } from "gridrules"
 * import { hex } from "gridrules/games"
 *
 * const { size } = Game.unsafeStart(hex).board
 * Tiling.neighbors(Position.unsafeMake(size, 0, 1)).join(" ") // => "a1 c1 a2 b2"
 * ```
 *
 * @module
 */
import { chunksOf } from "effect/Array"
import { MAX_SIDE } from "./BoardSize.js"
import { type BoardSize, indexOf, newBoardSize, type Position, type Tiling } from "./coordinates.js"
import * as Direction from "./Direction.js"
import { reach } from "./Position.js"

export type { Tiling }

/**
 * Something that may know its tiling: a board's size, or a game's parts.
 *
 * @category models
 */
export interface Tiled {
  /** With none, it has squares. */
  readonly tiling?: Tiling | undefined
}

/**
 * Whether its cells are hexagons.
 *
 * @category predicates
 */
export const isHexagonal = ({ tiling }: Tiled): boolean => tiling?.shape === "hexagonal"

const SQUARE = Object.freeze(Direction.all.map(Direction.offset))
const HEXAGON = Object.freeze(Direction.compass.slice(1, -1))

/**
 * The steps to the four or six cells that share a side with a cell, in reading order.
 *
 * @category ways
 */
export const sides = (self: Tiled): ReadonlyArray<Direction.Offset> => (isHexagonal(self) ? HEXAGON : SQUARE)

/**
 * The steps to the eight or six cells that touch a cell, in reading order. Lines run along them.
 *
 * @category ways
 */
export const touching = (self: Tiled): ReadonlyArray<Direction.Offset> =>
  isHexagonal(self) ? HEXAGON : Direction.compass

/**
 * Where a step leads on paper, in widths of a cell: `x` to the right, and `y` down.
 *
 * @category ways
 */
export const onPaper = (self: Tiled, { rows, columns }: Direction.Offset): Readonly<Record<"x" | "y", number>> =>
  isHexagonal(self) ? { x: columns + rows / 2, y: rows * Math.sqrt(0.75) } : { x: columns, y: rows }

const masks = new WeakMap<BoardSize, ReadonlyArray<boolean>>()

const maskOf = (size: BoardSize, { shape, outline }: Tiling): ReadonlyArray<boolean> => {
  // An outline may speak of edges and corners, by which it means those of the whole board.
  const whole = newBoardSize(size.rows, size.columns, { ...size, tiling: { shape } })
  const mask = whole.positions.map((at) => outline?.(at) ?? true)
  masks.set(size, mask)
  return mask
}

/**
 * Whether a position lies within its board's outline.
 *
 * @category predicates
 */
export const has = (at: Position): boolean => {
  const { tiling } = at.size
  return tiling?.outline === undefined || (masks.get(at.size) ?? maskOf(at.size, tiling))[indexOf(at)]
}

/**
 * The cells of the board that share a side with one, or that some other steps lead to.
 *
 * @category neighbours
 */
export const neighbors = (at: Position, steps = sides(at.size)): Array<Position> => reach(at, steps).filter(has)

/**
 * Whether a cell has a side with no cell behind it.
 *
 * @category predicates
 */
export const isEdge = (at: Position): boolean => has(at) && neighbors(at).length < sides(at.size).length

/**
 * Whether a cell is at the end of every row, column or other lane that goes through its sides.
 *
 * @category predicates
 */
export const isCorner = (at: Position): boolean =>
  has(at) && sides(at.size).every((by) => neighbors(at, [by, { rows: -by.rows, columns: -by.columns }]).length < 2)

/**
 * A cell, and all that can be reached from it through cells that pass a test, the nearest first.
 *
 * @category neighbours
 */
export const flood = (from: Position, passes: (at: Position) => boolean, steps = sides(from.size)): Array<Position> => {
  const found = new Set([from])
  for (const at of found) for (const next of neighbors(at, steps)) if (!found.has(next) && passes(next)) found.add(next)
  return [...found]
}

/**
 * Rows that hold only the cells within an outline, as full rows with a filler on the others. It is nothing if no size has
 * rows of just those lengths.
 *
 * @category text
 */
export const padded = <A>(
  ground: Pick<BoardSize, "coordinates" | "tiling">,
  rows: ReadonlyArray<ReadonlyArray<A>>,
  filler: A,
): Array<Array<A>> | undefined => {
  const longest = Math.max(...rows.map(({ length }) => length))
  for (
    let columns = longest;
    ground.tiling?.outline && columns < Math.min(longest + rows.length, MAX_SIDE + 1);
    columns++
  ) {
    const places = chunksOf(newBoardSize(rows.length, columns, ground).positions.map(has), columns)
    if (places.some((row, i) => row.filter(Boolean).length !== rows[i].length)) continue
    return places.map((row, i) => {
      let next = 0
      return row.map((isInside) => (isInside ? rows[i][next++] : filler))
    })
  }
  return undefined
}
