/**
 * Two neighbouring positions, whose candies may change places.
 *
 * @example
 * ```ts
 * import { BoardSize } from "gridrules"
 * import { Switch } from "gridrules/rules"
 *
 * const [a1, b1] = BoardSize.positions(BoardSize.unsafeMake(1, 2))
 * String(Switch.unsafeMake(b1, a1).first) // => "a1"
 * ```
 *
 * @module
 */
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import { dual, identity } from "effect/Function"
import { hasProperty } from "effect/Predicate"
import * as Schema from "effect/Schema"
import { type Move, NotAdjacent, OutOfBounds, Position, schemaOf, type SizeMismatch } from "gridrules"
import { Swap } from "../matching/swap.js"

/**
 * Two neighbours, of which `first` has the lower index. It is the move of the `swap` rule, so `Game.play` takes it.
 *
 * @category models
 */
export type Switch = Move.Move<"Swap", "swap">

/**
 * The switch of two neighbours, in whichever order they are given.
 *
 * @category constructors
 */
export const make = (
  first: Position.Position,
  second: Position.Position,
): Either.Either<Switch, NotAdjacent | SizeMismatch> =>
  Position.isNeighborOf(first, second).pipe(
    Either.filterOrLeft(identity, () => {
      const message = `${Position.toText(first)} and ${Position.toText(second)} share no side, so they make no switch.`
      return new NotAdjacent({ message })
    }),
    Either.map(() => Swap.make({ first, second })),
  )

/**
 * {@link make} for literals: it throws the error.
 *
 * @category constructors
 */
export const unsafeMake = (first: Position.Position, second: Position.Position): Switch =>
  Either.getOrThrowWith(make(first, second), identity)

/**
 * The position that one of the two is switched with.
 *
 * @category getters
 */
export const other: {
  (position: Position.Position): (self: Switch) => Either.Either<Position.Position, OutOfBounds>
  (self: Switch, position: Position.Position): Either.Either<Position.Position, OutOfBounds>
} = dual(2, ({ first, second }: Switch, position: Position.Position) => {
  if (Equal.equals(position, first)) return Either.right(second)
  if (Equal.equals(position, second)) return Either.right(first)
  const [asked, a, b] = [position, first, second].map(Position.toText)
  return Either.left(new OutOfBounds({ message: `${asked} is not in the switch of ${a} and ${b}.` }))
})

/**
 * Encodes a switch as its two positions.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Switch, Readonly<Record<"first" | "second", Position.Encoded>>> = schemaOf(
  Schema.Struct({ first: Position.schema, second: Position.schema }),
  {
    identifier: "Switch",
    is: (value): value is Switch => Equal.isEqual(value) && hasProperty(value, "_tag") && value._tag === Swap.name,
    decode: ({ first, second }) => make(first, second),
    encode: ({ first, second }) => ({ first, second }),
  },
)
