/**
 * The cells of `match3`.
 *
 * | text | piece |
 * | --- | --- |
 * | `o` `*` `#` `@` `%` `~` | `Plain`, colour 0 to 5 |
 * | `o-` `o\|` | `Striped`, which clears its row or its column |
 * | `o!` | `Wrapped` |
 * | `b` | `Bomb` |
 * | `1` to `5` | `Blocker`, with that many layers |
 * | `.` `_` `?` | `Empty`, `Hole`, and `Undealt`, which the deal replaces |
 *
 * Levels of version 2 have more, which only the wider type `Any` includes: `Fish` (`o>`), `Timed` (`o:7`) and
 * `UndealtTimed` (`?:7`), `Chocolate` (`c`) and `Ingredient` (`i`).
 *
 * @example
 * ```ts
 * import { Equal, Schema } from "effect"
 * import { Piece } from "gridrules/rules"
 *
 * const piece = Schema.decodeSync(Piece.schema)({ _tag: "Striped", color: 0, clears: "row" })
 * Equal.equals(piece, Piece.Striped(0, "row")) // => true
 * ```
 *
 * @module
 */
import * as Data from "effect/Data"
import * as Schema from "effect/Schema"
import type { Named } from "../candy/Candy.js"

/**
 * The six colours: red, yellow, green, blue, purple and orange.
 *
 * @category models
 */
export type Color = 0 | 1 | 2 | 3 | 4 | 5

/**
 * How many hits a blocker still takes.
 *
 * @category models
 */
export type Layers = 1 | 2 | 3 | 4 | 5

/**
 * A candy that has a colour.
 *
 * @category models
 */
export interface Colored<Tag extends string> extends Named<Tag> {
  /** Its colour. */
  readonly color: Color
}

/**
 * A candy that clears a line when it is matched or hit.
 *
 * @category models
 */
export interface Striped extends Colored<"Striped"> {
  /** The line that it clears. */
  readonly clears: "row" | "column"
}

/**
 * An obstacle that never moves.
 *
 * @category models
 */
export interface Blocker extends Named<"Blocker"> {
  /** How many hits it still takes. */
  readonly layers: Layers
}

/**
 * A cell of `match3`: Effect data, compared by `Equal.equals`.
 *
 * @category models
 */
export type Piece =
  | Named<"Empty">
  | Named<"Hole">
  | Named<"Undealt">
  | Colored<"Plain">
  | Striped
  | Colored<"Wrapped">
  | Named<"Bomb">
  | Blocker

/**
 * Something that counts down.
 *
 * @category models
 */
export interface Counting<Tag extends string> extends Named<Tag> {
  /** The moves that it has left. */
  readonly moves: number
}

/**
 * A cell of a level of any version.
 *
 * @category models
 */
export type Any =
  | Piece
  | Colored<"Fish">
  | (Colored<"Timed"> & Counting<"Timed">)
  | Counting<"UndealtTimed">
  | Named<"Chocolate">
  | Named<"Ingredient">

/**
 * Every colour, in order.
 *
 * @category constructors
 */
export const colors: ReadonlyArray<Color> = Object.freeze([0, 1, 2, 3, 4, 5])

/**
 * An empty cell.
 *
 * @category constructors
 */
export const Empty: Named<"Empty"> = Data.struct({ _tag: "Empty" } as const)

/**
 * No part of the board.
 *
 * @category constructors
 */
export const Hole: Named<"Hole"> = Data.struct({ _tag: "Hole" } as const)

/**
 * On a typed board, a cell to deal at random.
 *
 * @category constructors
 */
export const Undealt: Named<"Undealt"> = Data.struct({ _tag: "Undealt" } as const)

/**
 * An ordinary candy.
 *
 * @category constructors
 */
export const Plain = (color: Color): Colored<"Plain"> => Data.struct({ _tag: "Plain", color } as const)

/**
 * A striped candy.
 *
 * @category constructors
 */
export const Striped = (color: Color, clears: Striped["clears"]): Striped =>
  Data.struct({ _tag: "Striped", color, clears } as const)

/**
 * A wrapped candy.
 *
 * @category constructors
 */
export const Wrapped = (color: Color): Colored<"Wrapped"> => Data.struct({ _tag: "Wrapped", color } as const)

/**
 * A colour bomb.
 *
 * @category constructors
 */
export const Bomb: Named<"Bomb"> = Data.struct({ _tag: "Bomb" } as const)

/**
 * A blocker.
 *
 * @category constructors
 */
export const Blocker = (layers: Layers): Blocker => Data.struct({ _tag: "Blocker", layers } as const)

/**
 * A fish.
 *
 * @category constructors
 */
export const Fish = (color: Color): Colored<"Fish"> => Data.struct({ _tag: "Fish", color } as const)

/**
 * A timed bomb.
 *
 * @category constructors
 */
export const Timed = (color: Color, moves: number): Colored<"Timed"> & Counting<"Timed"> =>
  Data.struct({ _tag: "Timed", color, moves } as const)

/**
 * On a typed board, a timed bomb whose colour is to be dealt.
 *
 * @category constructors
 */
export const UndealtTimed = (moves: number): Counting<"UndealtTimed"> =>
  Data.struct({ _tag: "UndealtTimed", moves } as const)

/**
 * Chocolate.
 *
 * @category constructors
 */
export const Chocolate: Named<"Chocolate"> = Data.struct({ _tag: "Chocolate" } as const)

/**
 * An ingredient.
 *
 * @category constructors
 */
export const Ingredient: Named<"Ingredient"> = Data.struct({ _tag: "Ingredient" } as const)

const color = Schema.Literal(0, 1, 2, 3, 4, 5)

/**
 * Encodes a piece as its fields.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Piece> = Schema.Data(
  Schema.Union(
    Schema.Struct({ _tag: Schema.Literal("Empty", "Hole", "Undealt", "Bomb") }),
    Schema.Struct({ _tag: Schema.Literal("Plain", "Wrapped"), color }),
    Schema.Struct({ _tag: Schema.Literal("Striped"), color, clears: Schema.Literal("row", "column") }),
    Schema.Struct({ _tag: Schema.Literal("Blocker"), layers: Schema.Literal(1, 2, 3, 4, 5) }),
  ),
)

/**
 * Whether a value is a piece of version 1. A variant's own cells are not.
 *
 * @category guards
 */
export const isPiece: (value: unknown) => value is Piece = Schema.is(schema)

const isOfVersion2 = Schema.is(
  Schema.Union(
    Schema.Struct({ _tag: Schema.Literal("Timed"), color, moves: Schema.Number }),
    Schema.Struct({ _tag: Schema.Literal("UndealtTimed"), moves: Schema.Number }),
    Schema.Struct({ _tag: Schema.Literal("Fish"), color }),
    Schema.Struct({ _tag: Schema.Literal("Chocolate", "Ingredient") }),
  ),
)

/**
 * Whether a value is a cell of a level of any version.
 *
 * @category guards
 */
export const isAny = (value: unknown): value is Any => isOfVersion2(value) || isPiece(value)
