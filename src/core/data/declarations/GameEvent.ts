/**
 * What happened during a move, in order. A kind of event is a name and one of six actions, so a renderer can show
 * the events of rules that it has never heard of.
 *
 * | action | what it does to the board |
 * | --- | --- |
 * | `put` | a new piece, `cell`, appears `at` a position |
 * | `change` | the piece `at` a position becomes `cell` |
 * | `remove` | the piece `at` a position, `cell`, goes |
 * | `move` | a piece goes `from` one position `to` another, replaces what stood there, and is then `cell` |
 * | `swap` | two pieces change places; `cell` is the one that went `from` the first `to` the second |
 * | `note` | nothing: it tells of something `at` a position, such as a match |
 *
 * @example
 * ```ts
 * import { Either } from "effect"
 * import { Game, GameEvent } from "gridrules"
 * import { connectFour } from "gridrules/games"
 *
 * const { events } = Either.getOrThrow(Game.trace(Game.unsafeStart(connectFour), "d"))
 * events.map(GameEvent.toText) // => ["Placed d1", "Fell d1-d6"]
 * ```
 *
 * @module
 */
import * as Equal from "effect/Equal"
import * as Schema from "effect/Schema"
import { map } from "../board/Board.js"
import { type Board, cellAt, patch } from "../board/chunkedBoard.js"
import { indexOf } from "../board/coordinates.js"
import * as Position from "../board/Position.js"

/**
 * What an event does to the board.
 *
 * @category models
 */
export type Action = "put" | "change" | "remove" | "move" | "swap" | "note"

/**
 * What every event has.
 *
 * @category models
 */
export interface Header<C, Name extends string, A extends Action> {
  /** The name of its kind. */
  readonly _tag: Name
  /** What it does to the board. */
  readonly action: A
  /** The piece concerned. */
  readonly cell: C
  /** The step of the cascade, counted from 1, or 0 outside a cascade. */
  readonly step: number
  /** A number that its kind gives a meaning, such as the length of a match. Otherwise 1. */
  readonly amount: number
}

/**
 * Where an event with some action happens. `P` is how it gives a position.
 *
 * @category models
 */
export type Place<A extends Action, P = Position.Position> = Readonly<
  Record<A extends "move" | "swap" ? "from" | "to" : "at", P>
>

/**
 * An event: Effect data, compared by `Equal.equals`. With no type arguments, an event of any game.
 *
 * @category models
 */
export type GameEvent<C = unknown, Name extends string = string, A extends Action = Action> = A extends Action
  ? Header<C, Name, A> & Place<A>
  : never

/**
 * How a page shows an event, where its action alone would mislead.
 *
 * - `warp`: a `move` that leaves its cell over the edge, and comes into the other over the edge.
 * - `glide`: each piece goes slowly to where a row of such events takes it, and warps if that is no neighbour.
 * - `flight`: a `note`, to whose cell a piece flies. The amount is the index of that piece's cell.
 * - `growth`: a `put` that appears on the spot, even among pieces that drop in.
 *
 * @category declarations
 */
export type Motion = "warp" | "glide" | "flight" | "growth"

/**
 * How players are shown the events of a kind.
 *
 * @category declarations
 */
export interface Showing {
  /** How a page animates one. */
  readonly motion?: Motion | undefined
  /** A sentence that tells of one, under the board and to screen readers. A move tells each sentence once. */
  readonly news?: ((event: GameEvent) => string) | undefined
}

/**
 * The declaration of a kind of event.
 *
 * @category declarations
 */
export interface Kind<out Name extends string = string, out A extends Action = Action> extends Showing {
  /** Tells declarations apart. */
  readonly _tag: "EventKind"
  /** The tag of its events. */
  readonly name: Name
  /** What its events do to the board. */
  readonly action: A
}

/**
 * Declares a kind of event.
 *
 * @category declarations
 */
export const kind = <const Name extends string, A extends Action>(
  name: Name,
  action: A,
  showing: Showing = {},
): Kind<Name, A> =>
  Object.freeze({
    ...showing,
    _tag: "EventKind",
    name,
    action,
  })

/**
 * The cells that an event concerns.
 *
 * @category getters
 */
export const cells = (self: GameEvent): Array<Position.Position> => ("at" in self ? [self.at] : [self.from, self.to])

/**
 * Its name and its cells.
 *
 * @category text
 */
export const toText = (self: GameEvent): string => `${self._tag} ${cells(self).map(Position.toText).join("-")}`

/** Runs events over a board. `arriving` says what a cell holds after a piece has come to it, or changed on it. */
const fold = <C, A>(
  board: Board<A>,
  events: ReadonlyArray<GameEvent<C>>,
  empty: A,
  arriving: (event: GameEvent<C>, was: A) => A,
): Board<A> => {
  const written = new Map<number, A>()
  const read = (index: number): A => (written.has(index) ? (written.get(index) as A) : cellAt(board, index))
  for (const event of events) {
    const [from, to = from] = cells(event).map(indexOf)
    if (event.action === "note") continue
    const arrived = event.action === "remove" ? empty : arriving(event, read(from))
    written.set(from, event.action === "swap" ? read(to) : empty)
    written.set(to, arrived)
  }
  const indices = Array.from(written.keys())
  return patch(board, indices.length, (i) => indices[i], read)
}

/**
 * The board after some events. `empty` is the cell that a piece leaves behind: `game.parts.cells[0].value`.
 *
 * @category folding
 */
export const applyAll = <C>(board: Board<C>, events: ReadonlyArray<GameEvent<C>>, empty: C): Board<C> =>
  fold(board, events, empty, (event) => event.cell)

/**
 * A number for each piece on a board, which the piece keeps while it moves or changes. An empty cell has 0.
 *
 * @category folding
 */
export interface PieceIds {
  /** The id on each cell. */
  readonly ids: Board<number>
  /** The id that the next new piece gets. */
  readonly next: number
}

/**
 * Gives an id to each piece of a board.
 *
 * @category folding
 */
export const identify = <C>(board: Board<C>, empty: C): PieceIds => {
  let next = 1
  const ids = map(board, (cell) => (Equal.equals(cell, empty) ? 0 : next++))
  return { ids, next }
}

/**
 * The ids after some events.
 *
 * @category folding
 */
export const track = (pieces: PieceIds, events: ReadonlyArray<GameEvent>): PieceIds => {
  let { next } = pieces
  const ids = fold(pieces.ids, events, 0, (event, id) => (event.action === "put" ? next++ : id))
  return { ids, next }
}

/**
 * An event as plain data, whose cell is encoded as `I`.
 *
 * @category schemas
 */
export type Encoded<I> = { readonly [A in Action]: Header<I, string, A> & Place<A, Position.Encoded> }[Action]

/**
 * Encodes an event as its fields.
 *
 * @category schemas
 */
export const schema = <C, I>(cell: Schema.Schema<C, I>): Schema.Schema<GameEvent<C>, Encoded<I>> => {
  const header = { _tag: Schema.String, cell, step: Schema.NonNegativeInt, amount: Schema.Number }
  const position = Position.schema
  const fields = Schema.Union(
    Schema.Struct({ ...header, action: Schema.Literal("put", "change", "remove", "note"), at: position }),
    Schema.Struct({ ...header, action: Schema.Literal("move", "swap"), from: position, to: position }),
  )
  return Schema.Data(fields)
}
