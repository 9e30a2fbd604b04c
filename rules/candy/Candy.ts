/**
 * The cells of the `candy` and `candy-arcade` games.
 *
 * | text | candy |
 * | --- | --- |
 * | `.` | `NoCandy` |
 * | `o` `*` `#` `@` | `NormalCandy`, colour 0 to 3 |
 * | `x` `+` `$` `&` | `RowSnapper`, `MultiCandy`, `RareCandy`, `TurnMaster` |
 *
 * @example
 * ```ts
 * import { Candy } from "gridrules/rules"
 *
 * const worth = Candy.match({
 *   NoCandy: () => 0,
 *   NormalCandy: ({ color }) => 1 + color,
 *   RowSnapper: () => 10,
 *   MultiCandy: () => 10,
 *   RareCandy: () => 20,
 *   TurnMaster: () => 10,
 * })
 * worth(Candy.NormalCandy(2)) // => 3
 * ```
 *
 * @module
 */
import * as Data from "effect/Data"
import { dual } from "effect/Function"
import * as Schema from "effect/Schema"
import { Cell } from "gridrules"
import { PALETTE } from "./looks.js"

/**
 * The four colours.
 *
 * @category models
 */
export type Color = 0 | 1 | 2 | 3

/**
 * A candy of one of the four colours.
 *
 * @category models
 */
export interface NormalCandy {
  /** Tells candies apart. */
  readonly _tag: "NormalCandy"
  /** Its colour. */
  readonly color: Color
}

/**
 * A candy that is no more than its name.
 *
 * @category models
 */
export interface Named<Tag extends string> {
  /** Tells candies apart. */
  readonly _tag: Tag
}

/**
 * A cell of a candy game: Effect data, compared by `Equal.equals`.
 *
 * @category models
 */
export type Candy =
  Named<"NoCandy"> | NormalCandy | Named<"RowSnapper"> | Named<"MultiCandy"> | Named<"RareCandy"> | Named<"TurnMaster">

const named = <const Tag extends string>(_tag: Tag): Named<Tag> => Data.struct({ _tag })

/**
 * An empty cell.
 *
 * @category constructors
 */
export const NoCandy: Named<"NoCandy"> = named("NoCandy")

/**
 * A candy of a colour.
 *
 * @category constructors
 */
export const NormalCandy = (color: Color): NormalCandy => Data.struct({ _tag: "NormalCandy", color } as const)

/**
 * In the arcade game, a match of these also removes the bottom row.
 *
 * @category constructors
 */
export const RowSnapper: Named<"RowSnapper"> = named("RowSnapper")

/**
 * In the arcade game, a match of these also removes every candy next to it.
 *
 * @category constructors
 */
export const MultiCandy: Named<"MultiCandy"> = named("MultiCandy")

/**
 * In the arcade game, a match of these scores double.
 *
 * @category constructors
 */
export const RareCandy: Named<"RareCandy"> = named("RareCandy")

/**
 * In the arcade game, a match of these gives three more moves.
 *
 * @category constructors
 */
export const TurnMaster: Named<"TurnMaster"> = named("TurnMaster")

/**
 * A function for each sort of candy.
 *
 * @category models
 */
export type Cases<A> = { readonly [C in Candy as C["_tag"]]: (candy: C) => A }

/**
 * Handles every sort of candy. The compiler refuses a missing case.
 *
 * @category matching
 */
export const match: {
  <A>(cases: Cases<A>): (self: Candy) => A
  <A>(self: Candy, cases: Cases<A>): A
} = dual(2, <A>(self: Candy, cases: Record<Candy["_tag"], (candy: Candy) => A>) => cases[self._tag](self))

const COLORS: ReadonlyArray<Color> = [0, 1, 2, 3]

/**
 * The symbol and look of each candy, `NoCandy` first. It is the alphabet for `Board.fromText` and `Board.toText`.
 *
 * @category text
 */
export const kinds: ReadonlyArray<Cell.Kind<Candy, "."> | Cell.Kind<Candy>> = [
  Cell.kind(NoCandy, { symbol: "." }),
  ...COLORS.map((index) => {
    const { symbol, shape, color } = PALETTE[index]
    const aliases = symbol === "o" ? ["0"] : []
    return Cell.kind(NormalCandy(index), { symbol, aliases, label: color, look: { shape, color }, traits: ["dealt"] })
  }),
  Cell.kind(RowSnapper, {
    symbol: "x",
    label: "row snapper",
    look: { shape: "hexagon", color: "purple", trim: "stripes-across" },
  }),
  Cell.kind(MultiCandy, { symbol: "+", label: "multi candy", look: { shape: "burst", color: "orange" } }),
  Cell.kind(RareCandy, { symbol: "$", label: "rare candy", look: { shape: "heart", color: "pink", text: "×2" } }),
  Cell.kind(TurnMaster, { symbol: "&", label: "turn master", look: { shape: "drop", color: "teal", text: "+3" } }),
]

/**
 * Encodes a candy as its tag and colour.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Candy> = Schema.Data(
  Schema.Union(
    Schema.TaggedStruct("NormalCandy", { color: Schema.Literal(0, 1, 2, 3) }),
    ...(["NoCandy", "RowSnapper", "MultiCandy", "RareCandy", "TurnMaster"] as const).map((tag) =>
      Schema.TaggedStruct(tag, {}),
    ),
  ),
)
