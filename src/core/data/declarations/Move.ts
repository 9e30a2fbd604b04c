/**
 * Moves, and the kinds of move that rules declare. A kind is a name and one of seven gestures; its notation, its
 * Schema and the way to make it on a page all follow from the gesture.
 *
 * | gesture | notation | on a page |
 * | --- | --- | --- |
 * | `cell` | `b2` | a click |
 * | `piece` | `b2=O` | a picker, and a click |
 * | `column` | `d` or `4` | a click on the column |
 * | `swap` | `b2-c2`, in either order | two clicks, or a drag |
 * | `fromTo` | `b7-b6`; in parts, `c3-e5-g7`, `e7-e8=Q` or `d1-d7/g7` | a click for each part, or a drag |
 * | `direction` | `left` | an arrow key, or a swipe |
 * | `button` | its name, such as `pass` | a button |
 *
 * @example
 * ```ts
 * import { BoardSize, Move, Position } from "gridrules"
 *
 * const Press = Move.kind("Press", "cell")
 * const move = Press.make({ at: Position.unsafeMake(BoardSize.unsafeMake(5, 5), 1, 1) })
 * Move.toText(move) // => "b2"
 * Move.toText(Move.by(move, "X")) // => "X:b2"
 * ```
 *
 * @module
 */
import * as Data from "effect/Data"
import { dual } from "effect/Function"
import * as Schema from "effect/Schema"
import { columnName, indexOf } from "../board/coordinates.js"
import * as Direction from "../board/Direction.js"
import { frozen } from "../frozen.js"
import * as Position from "../board/Position.js"

/**
 * What a `fromTo` move may say beside its two cells. A whole turn is one move, however many parts it has.
 *
 * @category models
 */
export interface Details<P = Position.Position> {
  /** The cells on which the piece stops on its way, as in `c3-e5-g7`. */
  readonly via?: ReadonlyArray<P>
  /** The letter of the piece that it becomes, as in `e7-e8=Q`. */
  readonly piece?: string
  /** The cell on which it then puts something, as in `d1-d7/g7`. */
  readonly shot?: P
}

/**
 * What a move of each gesture says. `P` is how it gives a position.
 *
 * @category models
 */
export interface Fields<P = Position.Position> {
  /** One cell. */
  readonly cell: Readonly<Record<"at", P>>
  /** One cell, and the symbol of the piece to put there. */
  readonly piece: Readonly<Record<"at", P> & Record<"piece", string>>
  /** A column, counted from 0. */
  readonly column: Readonly<Record<"column", number>>
  /** Two neighbours, the lower index first. */
  readonly swap: Readonly<Record<"first" | "second", P>>
  /** Where a piece stands, and where it goes; and the further parts of a move that has them. */
  readonly fromTo: Readonly<Record<"from" | "to", P>> & Details<P>
  /** A direction. */
  readonly direction: Readonly<Record<"direction", Direction.Direction>>
  /** Nothing more. */
  readonly button: unknown
}

/**
 * How a move is made.
 *
 * @category models
 */
export type Gesture = keyof Fields

/**
 * What every move has.
 *
 * @category models
 */
export interface Header<Name extends string, G extends Gesture> {
  /** The name of its kind. */
  readonly _tag: Name
  /** The gesture of its kind. */
  readonly gesture: G
  /** Who makes it. A move that names its player is refused out of turn. */
  readonly player?: string
}

/**
 * A move: Effect data, compared by `Equal.equals`. With no type arguments, a move of any game.
 *
 * @category models
 */
export type Move<Name extends string = string, G extends Gesture = Gesture> = G extends Gesture
  ? Header<Name, G> & Fields[G]
  : never

/**
 * The declaration of a kind of move.
 *
 * @category declarations
 */
export interface Kind<out Name extends string = string, G extends Gesture = Gesture> {
  /** Tells declarations apart. */
  readonly _tag: "MoveKind"
  /** The tag of its moves. */
  readonly name: Name
  /** How its moves are made and written. */
  readonly gesture: G
  /** A move of this kind. Whether it is legal is for `Game.play` to say. */
  make(fields: Fields[G]): Move<Name, G>
}

/** Moves that mean the same are made equal: a swap's cells are put in order, and an empty route is left out. */
const normal = (move: Move): Move => {
  if (move.gesture === "swap" && indexOf(move.first) > indexOf(move.second)) {
    return { ...move, first: move.second, second: move.first }
  }
  if (move.gesture !== "fromTo" || !("via" in move)) return move
  const { via = [], ...direct } = move
  return via.length > 0 ? { ...direct, via: frozen(Data.array(via)) } : direct
}

/**
 * Declares a kind of move.
 *
 * @category declarations
 */
export const kind = <const Name extends string, G extends Gesture>(name: Name, gesture: G): Kind<Name, G> =>
  Object.freeze<Kind<Name, G>>({
    _tag: "MoveKind",
    name,
    gesture,
    // The compiler cannot see that a gesture and the fields of that same gesture make one member of the union.
    make: (fields) => Data.struct(normal(Object.assign({ _tag: name, gesture }, fields) as Move)) as Move<Name, G>,
  })

/**
 * The same move, naming its player.
 *
 * @category combinators
 */
export const by: {
  (player: string): <M extends Move>(self: M) => M
  <M extends Move>(self: M, player: string): M
} = dual(2, (self: Move, player: string) => Data.struct({ ...self, player }))

/**
 * The cells that a move names, in the order in which they are written.
 *
 * @category getters
 */
export const cells = (self: Move): Array<Position.Position> => {
  if (self.gesture === "cell" || self.gesture === "piece") return [self.at]
  if (self.gesture === "swap") return [self.first, self.second]
  return self.gesture === "fromTo" ? [self.from, ...(self.via ?? []), self.to, ...(self.shot ? [self.shot] : [])] : []
}

const notation = (move: Move): string => {
  if (move.gesture === "piece") return `${Position.toText(move.at)}=${move.piece}`
  if (move.gesture === "fromTo") {
    const route = [move.from, ...(move.via ?? []), move.to].map(Position.toText).join("-")
    return (
      route + (move.piece === undefined ? "" : `=${move.piece}`) + (move.shot ? `/${Position.toText(move.shot)}` : "")
    )
  }
  if (move.gesture === "column") return columnName(move.column)
  if (move.gesture === "direction") return move.direction
  return move.gesture === "button" ? move._tag.toLowerCase() : cells(move).map(Position.toText).join("-")
}

/**
 * Writes a move in notation. `Game.readMove` reads it back. In a game where two kinds of move share a gesture, use
 * `Game.writeMove`, which tells them apart.
 *
 * @category text
 */
export const toText = (self: Move): string => (self.player === undefined ? "" : `${self.player}:`) + notation(self)

/**
 * A move as plain data.
 *
 * @category schemas
 */
export type Encoded = { readonly [G in Gesture]: Header<string, G> & Fields<Position.Encoded>[G] }[Gesture]

const header = { _tag: Schema.String, player: Schema.optionalWith(Schema.String, { exact: true }) }
const position = Position.schema

/**
 * Encodes a move of any game as its fields.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Move, Encoded> = Schema.Data(
  Schema.Union(
    Schema.Struct({ ...header, gesture: Schema.Literal("cell"), at: position }),
    Schema.Struct({ ...header, gesture: Schema.Literal("piece"), at: position, piece: Schema.String }),
    Schema.Struct({ ...header, gesture: Schema.Literal("column"), column: Schema.NonNegativeInt }),
    Schema.Struct({ ...header, gesture: Schema.Literal("swap"), first: position, second: position }).pipe(
      Schema.filter(({ first, second }) => indexOf(first) <= indexOf(second) || "`first` must have the lower index."),
    ),
    Schema.Struct({
      ...header,
      gesture: Schema.Literal("fromTo"),
      from: position,
      to: position,
      via: Schema.optionalWith(Schema.Data(Schema.Array(position)), { exact: true }),
      piece: Schema.optionalWith(Schema.String, { exact: true }),
      shot: Schema.optionalWith(position, { exact: true }),
    }),
    Schema.Struct({ ...header, gesture: Schema.Literal("direction"), direction: Direction.schema }),
    Schema.Struct({ ...header, gesture: Schema.Literal("button") }),
  ),
)
