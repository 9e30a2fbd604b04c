/**
 * How a game ended.
 *
 * @example
 * ```ts
 * import { Outcome } from "gridrules"
 *
 * Outcome.toText(Outcome.won("X")) // => "X wins"
 * Outcome.draw._tag // => "Draw"
 * ```
 *
 * @module
 */
import * as Data from "effect/Data"
import * as Schema from "effect/Schema"
import { frozen } from "./frozen.js"
import * as Position from "./board/Position.js"

/**
 * A player has won. In a solo game that is {@link SOLO}.
 *
 * @category models
 */
export interface Won {
  /** Tells the outcomes apart. */
  readonly _tag: "Won"
  /** Who. */
  readonly winner: string
  /** The cells that decided it, such as a line. */
  readonly cells: ReadonlyArray<Position.Position>
}

/**
 * Nobody has won: a `Draw` between players, a solo game that is `Lost`, or one that has `Ended` with no win or loss.
 *
 * @category models
 */
export interface Unwon {
  /** Tells the outcomes apart. */
  readonly _tag: "Draw" | "Lost" | "Ended"
}

/**
 * How a game ended.
 *
 * @category models
 */
export type Outcome = Won | Unwon

/**
 * The name of the only player of a solo game.
 *
 * @category constants
 */
export const SOLO = "player"

/**
 * A win, and the cells to show for it.
 *
 * @category constructors
 */
export const won = (winner: string, cells: ReadonlyArray<Position.Position> = []): Outcome =>
  Data.struct({ _tag: "Won", winner, cells: Data.array(cells) } as const)

const unwon = (_tag: Unwon["_tag"]): Outcome => frozen(Data.struct({ _tag }))

/**
 * Neither player wins.
 *
 * @category constructors
 */
export const draw: Outcome = unwon("Draw")

/**
 * The player of a solo game has failed.
 *
 * @category constructors
 */
export const lost: Outcome = unwon("Lost")

/**
 * A solo game has stopped, with no win or loss.
 *
 * @category constructors
 */
export const ended: Outcome = unwon("Ended")

/**
 * A few words for it.
 *
 * @category text
 */
export const toText = (self: Outcome): string =>
  self._tag === "Won"
    ? self.winner === SOLO
      ? "You win"
      : `${self.winner} wins`
    : { Draw: "A draw", Lost: "You lose", Ended: "Game over" }[self._tag]

/**
 * An outcome as plain data.
 *
 * @category schemas
 */
export type Encoded = Unwon | (Omit<Won, "cells"> & Readonly<Record<"cells", ReadonlyArray<Position.Encoded>>>)

/**
 * Encodes an outcome as its tag and fields.
 *
 * @category schemas
 */
export const schema: Schema.Schema<Outcome, Encoded> = Schema.Union(
  Schema.Data(Schema.TaggedStruct("Won", { winner: Schema.String, cells: Schema.Data(Schema.Array(Position.schema)) })),
  Schema.Data(Schema.Struct({ _tag: Schema.Literal("Draw", "Lost", "Ended") })),
)
