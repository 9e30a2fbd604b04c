import * as Data from "effect/Data"

/**
 * What every refusal has: a tag to match on, and a sentence that a player can read. A rule's own errors need no more.
 *
 * @category errors
 */
export interface Refusal {
  /** The name of the refusal, such as `"CellOccupied"`. */
  readonly _tag: string
  /** What is wrong, and what would be accepted. */
  readonly message: string
}

/**
 * The fields of an error that carries only its sentence.
 *
 * @category errors
 */
export interface Explained {
  /** What is wrong, and what would be accepted. */
  readonly message: string
}

/**
 * A size that no board has, or that this game does not allow.
 *
 * @category errors
 */
export class InvalidSize extends Data.TaggedError("InvalidSize")<Explained> {}

/**
 * A cell, column or index that is not on the board.
 *
 * @category errors
 */
export class OutOfBounds extends Data.TaggedError("OutOfBounds")<Explained> {}

/**
 * Two values that belong to boards of different sizes.
 *
 * @category errors
 */
export class SizeMismatch extends Data.TaggedError("SizeMismatch")<Explained> {}

/**
 * Cells that should be neighbours, and are not.
 *
 * @category errors
 */
export class NotAdjacent extends Data.TaggedError("NotAdjacent")<Explained> {}

/**
 * A board that cannot be read, or that play cannot reach.
 *
 * @category errors
 */
export class InvalidBoard extends Data.TaggedError("InvalidBoard")<Explained> {}

/**
 * Text or a value that is no move of this game.
 *
 * @category errors
 */
export class InvalidMove extends Data.TaggedError("InvalidMove")<Explained> {}

/**
 * A move that names a player whose turn it is not.
 *
 * @category errors
 */
export class NotYourTurn extends Data.TaggedError("NotYourTurn")<Explained> {}

/**
 * A move after the end of the game.
 *
 * @category errors
 */
export class GameOver extends Data.TaggedError("GameOver")<Explained> {}

/**
 * An option that the game lacks, or a value that it does not take.
 *
 * @category errors
 */
export class InvalidOption extends Data.TaggedError("InvalidOption")<Explained> {}

/**
 * A list of rules that does not make a game.
 *
 * @category errors
 */
export class InvalidGame extends Data.TaggedError("InvalidGame")<
  Explained & {
    /** Every problem found, each with its cure. */
    readonly problems: ReadonlyArray<string>
  }
> {}

/**
 * A rule that threw, or that asked for something that the game does not have.
 *
 * @category errors
 */
export class RuleFailed extends Data.TaggedError("RuleFailed")<
  Explained & {
    /** The name of the rule. */
    readonly rule: string
    /** What it threw. */
    readonly cause: unknown
  }
> {}

/**
 * A cascade that passed the limit of 10,000 steps, or of 3,000,000 changed cells, in one move.
 *
 * @category errors
 */
export class EndlessCascade extends Data.TaggedError("EndlessCascade")<
  Explained & {
    /** The names of the rules that were still changing the board. */
    readonly rules: ReadonlyArray<string>
  }
> {}

/**
 * One move of a record was refused.
 *
 * @category errors
 */
export class MoveRefused<E extends Refusal = Refusal> extends Data.TaggedError("MoveRefused")<
  Explained & {
    /** Which move, counted from 1. */
    readonly number: number
    /** Why it was refused. */
    readonly reason: E
  }
> {}

/**
 * What can go wrong inside any game's rules, whatever the move.
 *
 * @category errors
 */
export type RuleError = RuleFailed | EndlessCascade

/**
 * The refusals of a move that every game has, beside those of its rules.
 *
 * @category errors
 */
export type PlayError = InvalidMove | OutOfBounds | NotAdjacent | NotYourTurn | GameOver | RuleError

/**
 * Why a game could not start.
 *
 * @category errors
 */
export type StartError = InvalidGame | InvalidSize | InvalidBoard | InvalidOption | RuleError
