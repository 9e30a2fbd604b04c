import { Declare, Direction, type Game, Tiling } from "gridrules"

/**
 * A step as its player sees it.
 *
 * @category ways
 */
export interface Stride {
  /** Rows toward the far side; back, if it is negative. On hexagons each bears half a cell to the left. By default 0. */
  readonly forward?: number
  /** Columns to the player's right; left, if it is negative. By default 0. */
  readonly right?: number
}

/**
 * Some directions, seen from the mover's side. A list of them is all that are in any of them.
 *
 * @category ways
 */
export interface Way {
  /** Through a cell's sides, through its corners, or to all that touch it; some given steps; or a turn from the step before. */
  readonly along: "sides" | "corners" | "touching" | ReadonlyArray<Stride> | "ahead" | "outward" | "aside"
  /** With `sides`: so many steps through a side, and then so many through the side next to it. */
  readonly leap?: readonly [along: number, across: number]
  /** Keeps those that gain ground (1), lose it (-1) or do neither (0). */
  readonly gain?: 1 | 0 | -1
}

/**
 * One {@link Way}, or several.
 *
 * @category ways
 */
export type Ways = Way | ReadonlyArray<Ways>

/**
 * Along the rows and columns. On hexagons, through the six sides.
 *
 * @category ways
 */
export const orthogonal: Way = { along: "sides" }

/**
 * Along the diagonals. On hexagons, out of the six corners, to the next cell that lies that way.
 *
 * @category ways
 */
export const diagonal: Way = { along: "corners" }

/**
 * All eight ways, or twelve on hexagons.
 *
 * @category ways
 */
export const compass: Ways = [orthogonal, diagonal]

/**
 * To every cell that touches: eight squares, or six hexagons.
 *
 * @category ways
 */
export const touching: Way = { along: "touching" }

/**
 * Straight toward the far side. On hexagons, the two ways that come nearest to that.
 *
 * @category ways
 */
export const forward: Way = { along: "sides", gain: 1 }

/**
 * Straight toward one's own side.
 *
 * @category ways
 */
export const backward: Way = { along: "sides", gain: -1 }

/**
 * To the left and to the right.
 *
 * @category ways
 */
export const sideways: Way = { along: "sides", gain: 0 }

/**
 * The two diagonals toward the far side.
 *
 * @category ways
 */
export const forwardDiagonal: Way = { along: "corners", gain: 1 }

/**
 * The two diagonals toward one's own side.
 *
 * @category ways
 */
export const backwardDiagonal: Way = { along: "corners", gain: -1 }

/**
 * In a later part of a move: on in the same direction.
 *
 * @category ways
 */
export const ahead: Way = { along: "ahead" }

/**
 * In a later part of a move: an eighth of a turn to either side, or a twelfth on hexagons.
 *
 * @category ways
 */
export const outward: Way = { along: "outward" }

/**
 * In a later part of a move: a quarter of a turn to either side.
 *
 * @category ways
 */
export const aside: Way = { along: "aside" }

/**
 * Just these steps, such as `offsets({ forward: 2, right: 1 }, { forward: 2, right: -1 })`.
 *
 * @category ways
 */
export const offsets = (...strides: ReadonlyArray<Stride>): Way => ({ along: strides })

/** All that turns ways into steps across the board. */
export interface Bearing {
  readonly tiled: Tiling.Tiled
  readonly facing: Direction.Direction
}

export const bearingOf = (parts: Game.Parts, player: string): Bearing => ({
  tiled: parts,
  facing: Declare.facingOf(parts, player),
})

const flat = (ways: Ways): Array<Way> => ("along" in ways ? [ways] : ways.flatMap(flat))

const isTurn = ({ along }: Way): boolean => along === "ahead" || along === "outward" || along === "aside"

export const sameOffset = (a: Direction.Offset, b: Direction.Offset): boolean =>
  a.rows === b.rows && a.columns === b.columns

export const distinct = (all: ReadonlyArray<Direction.Offset>): Array<Direction.Offset> =>
  all.filter((one, i) => (one.rows !== 0 || one.columns !== 0) && all.findIndex((it) => sameOffset(it, one)) === i)

/** How many rows, or columns, a step gains for a player who faces some way. */
export const gainOf = ({ rows, columns }: Direction.Offset, facing: Direction.Direction): number =>
  rows * Direction.offset(facing).rows + columns * Direction.offset(facing).columns

const sum = (a: Direction.Offset, times: number, b: Direction.Offset, timesB: number): Direction.Offset => ({
  rows: a.rows * times + b.rows * timesB + 0,
  columns: a.columns * times + b.columns * timesB + 0,
})

/** The steps through a cell's sides, clockwise from the one that a player faces, or the left of the two. */
const sidesFrom = ({ tiled, facing }: Bearing): Array<Direction.Offset> => {
  const order = Tiling.isHexagonal(tiled) ? [0, 1, 3, 5, 4, 2] : [0, 2, 3, 1]
  const first = { up: 0, right: 1, down: order.length / 2, left: order.length / 2 + 1 }[facing]
  return order.map((_, i) => Tiling.sides(tiled)[order[(first + i) % order.length]])
}

const basisOf = (
  { along, leap = [1, 0] }: Way,
  bearing: Bearing,
  before?: Direction.Offset,
): ReadonlyArray<Direction.Offset> => {
  const sides = sidesFrom(bearing)
  const between = (a: number, b: number): Array<Direction.Offset> =>
    sides.map((side, i) => sum(side, a, sides[(i + 1) % sides.length], b))
  if (typeof along !== "string")
    return along.map(({ forward = 0, right = 0 }) => sum(sides[0], forward, sides[sides.length / 2 - 1], right))
  if (along === "sides") return [...between(leap[0], leap[1]), ...between(leap[1], leap[0])]
  if (along === "corners") return between(1, 1)
  if (along === "touching") return Tiling.touching(bearing.tiled)
  if (before === undefined) return []
  if (along === "ahead") return [before]

  const rose = between(1, 1).flatMap((corner, i) => [sides[i], corner])
  const angleOf = (by: Direction.Offset): number =>
    Math.atan2(Tiling.onPaper(bearing.tiled, by).y, Tiling.onPaper(bearing.tiled, by).x)
  const nearness = rose.map((by) => Math.cos(angleOf(by) - angleOf(before)))
  const [straight, turn] = [nearness.indexOf(Math.max(...nearness)), along === "outward" ? 1 : rose.length / 4]
  return [rose.length - turn, turn].map((by) => rose[(straight + by) % rose.length])
}

/** The steps across the board that some ways mean for a player, who may just have gone one. */
export const offsetsOf = (ways: Ways, bearing: Bearing, before?: Direction.Offset): Array<Direction.Offset> =>
  distinct(
    flat(ways).flatMap((way) =>
      basisOf(way, bearing, before)
        .filter((it) => way.gain === undefined || Math.sign(gainOf(it, bearing.facing)) === way.gain)
        .sort((a, b) => a.rows - b.rows || a.columns - b.columns),
    ),
  )

/** Whether some ways depend on the step before. */
export const turns = (ways: Ways): boolean => flat(ways).some(isTurn)
