import { Direction } from "gridrules"

/**
 * A step as its player sees it.
 *
 * @category ways
 */
export interface Stride {
  /** Rows toward the far side; back, if it is negative. By default 0. */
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
  /** Toward the cells that share a side or only a corner; some given steps; or a turn from the step before. */
  readonly along: "sides" | "corners" | ReadonlyArray<Stride> | "ahead" | "outward" | "aside"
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
 * Along the rows and columns.
 *
 * @category ways
 */
export const orthogonal: Way = { along: "sides" }

/**
 * Along the diagonals.
 *
 * @category ways
 */
export const diagonal: Way = { along: "corners" }

/**
 * All eight ways.
 *
 * @category ways
 */
export const compass: Ways = [orthogonal, diagonal]

/**
 * Straight toward the far side.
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
 * In a later part of a move: an eighth of a turn to either side.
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

const flat = (ways: Ways): Array<Way> => ("along" in ways ? [ways] : ways.flatMap(flat))

const isTurn = ({ along }: Way): boolean => along === "ahead" || along === "outward" || along === "aside"

export const sameOffset = (a: Direction.Offset, b: Direction.Offset): boolean =>
  a.rows === b.rows && a.columns === b.columns

export const distinct = (all: ReadonlyArray<Direction.Offset>): Array<Direction.Offset> =>
  all.filter((one, i) => (one.rows !== 0 || one.columns !== 0) && all.findIndex((it) => sameOffset(it, one)) === i)

/** How many rows, or columns, a step gains for a player who faces some way. */
export const gainOf = ({ rows, columns }: Direction.Offset, facing: Direction.Direction): number =>
  rows * Direction.offset(facing).rows + columns * Direction.offset(facing).columns

const basisOf = (
  { along }: Way,
  facing: Direction.Direction,
  before?: Direction.Offset,
): ReadonlyArray<Direction.Offset> => {
  const front = Direction.offset(facing)
  if (typeof along !== "string") {
    return along.map(({ forward = 0, right = 0 }) => ({
      rows: forward * front.rows + right * front.columns,
      columns: forward * front.columns - right * front.rows,
    }))
  }
  if (along === "sides" || along === "corners") {
    return Direction.compass.filter(({ rows, columns }) => (rows === 0 || columns === 0) === (along === "sides"))
  }
  if (before === undefined) return []
  if (along === "ahead") return [before]
  const unit = { rows: Math.sign(before.rows), columns: Math.sign(before.columns) }
  return Direction.compass.filter(
    (it) => !sameOffset(it, unit) && it.rows * unit.rows + it.columns * unit.columns === Number(along === "outward"),
  )
}

/** The steps across the board that some ways mean, for a player who faces one way and has just gone another. */
export const offsetsOf = (
  ways: Ways,
  facing: Direction.Direction,
  before?: Direction.Offset,
): Array<Direction.Offset> =>
  distinct(
    flat(ways).flatMap((way) =>
      basisOf(way, facing, before).filter((it) => way.gain === undefined || Math.sign(gainOf(it, facing)) === way.gain),
    ),
  )

/** Whether some ways depend on the step before. */
export const turns = (ways: Ways): boolean => flat(ways).some(isTurn)
