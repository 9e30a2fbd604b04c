// A view as JSON. Cells go by their names, pieces by their symbols, and moves by their notation.
import * as Schema from "effect/Schema"
import type { Action } from "../../data/declarations/GameEvent.js"
import type { Options } from "../definition.js"

/**
 * A position of a view, as plain data.
 *
 * @category schemas
 */
export interface EncodedPosition {
  /** The rows, as text. */
  readonly board: ReadonlyArray<string>
  /** The player to move, or `null` once the game is over. */
  readonly turn: string | null
  /** How the game ended, if it has. */
  readonly outcome?: {
    /** As in an `Outcome`. */
    readonly _tag: "Won" | "Draw" | "Lost" | "Ended"
    /** Who has won. */
    readonly winner?: string
    /** The cells that decided it. */
    readonly cells?: ReadonlyArray<string>
  }
  /** Each player's score, if the game has one. */
  readonly scores: ReadonlyArray<number>
  /** Each counter's value, or one for each player. A hidden one is `null`. */
  readonly counters: Readonly<Record<string, ReadonlyArray<number | null>>>
  /** Each underlay's numbers, row after row. A hidden one is 0. */
  readonly underlays: Readonly<Record<string, ReadonlyArray<number>>>
  /** In a game with secrets, what the rules warn the viewer of. */
  readonly alerts?: ReadonlyArray<Readonly<Record<"at" | "label", string> & Partial<Record<"player", string>>>>
}

/**
 * An event of a view, as plain data.
 *
 * @category schemas
 */
export interface EncodedEvent {
  /** The name of its kind. */
  readonly _tag: string
  /** What it does to the board. */
  readonly action: Action
  /** Its cell; or the two of a move or a swap. */
  readonly at: ReadonlyArray<string>
  /** The symbol of the piece concerned. */
  readonly cell: string
  /** The step of the cascade. */
  readonly step: number
  /** Its amount. */
  readonly amount: number
}

/**
 * A view as plain data, or what is new in one.
 *
 * @category schemas
 */
export interface Encoded {
  /** The game's own options. */
  readonly options: Options
  /** The player, or `null` for a watcher. */
  readonly viewer: string | null
  /** The position before the first move; or else the number of moves that are left out, since they are known already. */
  readonly start: EncodedPosition | number
  /** The moves. The position after one is left out if it is the present one. */
  readonly moves: ReadonlyArray<{
    /** In notation, or `?`. */
    readonly move: string
    /** What it did. */
    readonly events: ReadonlyArray<EncodedEvent>
    /** What it led to. */
    readonly position?: EncodedPosition
  }>
  /** The present position. */
  readonly position: EncodedPosition
  /** The viewer's legal moves, in notation. */
  readonly legalMoves: ReadonlyArray<string>
  /** In a game with no secret that remembers its earlier positions, their keys. */
  readonly history?: ReadonlyArray<number>
}

const fields = (): Schema.Schema<Encoded> => {
  const { Array: List, String: Text, Int, NonNegativeInt, NullOr, Struct } = Schema
  const optional = <A>(value: Schema.Schema<A>): Schema.optionalWith<Schema.Schema<A>, { exact: true }> =>
    Schema.optionalWith(value, { exact: true })
  const named = <A>(value: Schema.Schema<A>): Schema.Schema<Readonly<Record<string, A>>> =>
    Schema.Record({ key: Text, value })
  const position = Struct({
    board: List(Text),
    turn: NullOr(Text),
    outcome: optional(
      Struct({
        _tag: Schema.Literal("Won", "Draw", "Lost", "Ended"),
        winner: optional(Text),
        cells: optional(List(Text)),
      }),
    ),
    scores: List(Schema.Finite),
    counters: named(List(NullOr(Int))),
    underlays: named(List(Int)),
    alerts: optional(List(Struct({ at: Text, label: Text, player: optional(Text) }))),
  })
  const event = Struct({
    _tag: Text,
    action: Schema.Literal("put", "change", "remove", "move", "swap", "note"),
    at: List(Text),
    cell: Text,
    step: NonNegativeInt,
    amount: Schema.Finite,
  })
  return Struct({
    options: named(Schema.Unknown),
    viewer: NullOr(Text),
    start: Schema.Union(position, NonNegativeInt),
    moves: List(Struct({ move: Text, events: List(event), position: optional(position) })),
    position,
    legalMoves: List(Text),
    history: optional(List(Int)),
  })
}

/**
 * The shape of an encoded view of any game, for a message to hold.
 *
 * @category schemas
 */
export const Encoded: Schema.Schema<Encoded> = /* @__PURE__ */ Schema.suspend(fields)
