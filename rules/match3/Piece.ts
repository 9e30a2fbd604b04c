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
 * Whether a value is a piece. A variant's own cells are not.
 *
 * @category guards
 */
export const isPiece: (value: unknown) => value is Piece = Schema.is(schema)
