/**
 * Adjacent positions in a row, from left to right, or in a column, from top to bottom.
 *
 * @example
 * ```ts
 * import { BoardSize } from "gridrules"
 * import { Match } from "gridrules/rules"
 *
 * const row = BoardSize.positions(BoardSize.unsafeMake(1, 3))
 * Match.unsafeMake(row).positions.join(" ") // => "a1 b1 c1"
 * ```
 *
 * @module
 */
import * as Data from "effect/Data"
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import { identity } from "effect/Function"
import { isTagged } from "effect/Predicate"
import * as Schema from "effect/Schema"
import { NotAdjacent, Position, schemaOf } from "gridrules"

/**
 * Effect data, compared by `Equal.equals`.
 *
 * @category models
 */
export interface Match {
  /** Tells a match from other values. */
  readonly _tag: "Match"
  /** Its cells, from left to right or from top to bottom. There is at least one. */
  readonly positions: ReadonlyArray<Position.Position>
}

/**
 * A match of some positions, in whichever order they are given, if they lie side by side in one row or one column.
 *
 * @category constructors
 */
export const make = (given: Iterable<Position.Position>): Either.Either<Match, NotAdjacent> => {
  const positions = Array.from(given).sort((a, b) => Position.toIndex(a) - Position.toIndex(b))
  const follows = (walk: ReadonlyArray<Position.Position>): boolean =>
    positions.every((at, i) => Equal.equals(at, walk[i]))
  return positions.length > 0 && [Position.walkRight(positions[0]), Position.walkDown(positions[0])].some(follows)
    ? Either.right(Data.struct({ _tag: "Match", positions: Data.array(positions) } as const))
    : Either.left(
        new NotAdjacent({
          message: `[${positions.join(" ")}] is no match: that takes cells side by side in one row or one column.`,
        }),
      )
}

/**
 * {@link make} for literals: it throws the error.
 *
 * @category constructors
 */
export const unsafeMake = (positions: Iterable<Position.Position>): Match =>
  Either.getOrThrowWith(make(positions), identity)

/**
 * Encodes a match as its positions.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Match, ReadonlyArray<Position.Encoded>> = schemaOf(Schema.Array(Position.schema), {
  identifier: "Match",
  is: (value): value is Match => Equal.isEqual(value) && isTagged(value, "Match"),
  decode: make,
  encode: ({ positions }) => positions,
})
