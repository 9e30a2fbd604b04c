import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import * as Iterable from "effect/Iterable"
import * as BoardSize from "./BoardSize.js"
import { InvalidBoard, type InvalidSize, type OutOfBounds } from "../errors.js"
import * as Position from "./Position.js"

/**
 * The indices of those of the eight neighbours of a cell that are equal to it, in ascending order. The grid is given
 * row by row, and must have exactly `width * height` cells.
 *
 * @example
 * ```ts
 * import { Either } from "effect"
 * import { getSameNeighboursIds } from "gridrules"
 *
 * const grid = [0, 0, 1, 0, 1, 1, 0, 2, 2, 0, 1, 3, 0, 1, 1, 1]
 * Either.getOrThrow(getSameNeighboursIds(grid, 4, 4, 5)) // => [2, 4, 10]
 * ```
 *
 * @category neighbours
 */
export const getSameNeighboursIds = <A>(
  grid: Iterable<A>,
  width: number,
  height: number,
  index: number,
): Either.Either<Array<number>, InvalidSize | InvalidBoard | OutOfBounds> =>
  Either.gen(function* () {
    const size = yield* BoardSize.make(height, width)
    const area = width * height
    // One cell too many is enough to refuse the grid, so an endless iterable is refused too.
    const cells = Array.from(Iterable.take(grid, area + 1))
    if (cells.length !== area) {
      const found = cells.length > area ? "more" : cells.length
      const message = `A grid ${width} wide and ${height} high has ${area} cells, but this one has ${found}.`
      return yield* Either.left(new InvalidBoard({ message }))
    }
    return Position.around(yield* Position.fromIndex(size, index))
      .map(Position.toIndex)
      .filter((neighbor) => Equal.equals(cells[neighbor], cells[index]))
  })
