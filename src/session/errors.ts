import * as Data from "effect/Data"
import type { Explained } from "../core/data/errors.js"

/**
 * Names or marks that do not fit the game: too many, too few, an empty name, or one name twice.
 *
 * @category errors
 */
export class InvalidPlayers extends Data.TaggedError("InvalidPlayers")<Explained> {}

/**
 * A value that is no game record, or a record from a newer version.
 *
 * @category errors
 */
export class InvalidRecord extends Data.TaggedError("InvalidRecord")<Explained> {}

/**
 * A record that does not replay to its result under the rules as they are now.
 *
 * @category errors
 */
export class RecordMismatch extends Data.TaggedError("RecordMismatch")<Explained> {}

/**
 * A move for a turn in which another move came first.
 *
 * @category errors
 */
export class TurnTaken extends Data.TaggedError("TurnTaken")<Explained> {}

/**
 * Taking back a move among several people, where moves are final, before the first move, or after the end.
 *
 * @category errors
 */
export class CannotUndo extends Data.TaggedError("CannotUndo")<Explained> {}

/**
 * Asking for the next round while this one is being played.
 *
 * @category errors
 */
export class RoundNotOver extends Data.TaggedError("RoundNotOver")<Explained> {}

/**
 * A player who gives no more moves: a person has quit, or a script has run out.
 *
 * @category errors
 */
export class PlayerLeft extends Data.TaggedError("PlayerLeft")<Explained> {}
