import * as Data from "effect/Data"
import type { Explained } from "gridrules"

/**
 * A placement on a cell that is taken.
 *
 * @category errors
 */
export class CellOccupied extends Data.TaggedError("CellOccupied")<Explained> {}

/**
 * A drop into a column with no room.
 *
 * @category errors
 */
export class ColumnFull extends Data.TaggedError("ColumnFull")<Explained> {}

/**
 * A move that needs a piece, on a cell that has none.
 *
 * @category errors
 */
export class EmptyCell extends Data.TaggedError("EmptyCell")<Explained> {}

/**
 * A swap with a blocker, a hole or a caged candy.
 *
 * @category errors
 */
export class FixedCell extends Data.TaggedError("FixedCell")<Explained> {}

/**
 * A swap that leads to no match, or a pop of a piece that stands alone.
 *
 * @category errors
 */
export class NoMatch extends Data.TaggedError("NoMatch")<Explained> {}

/**
 * A placement that must capture, and does not.
 *
 * @category errors
 */
export class NoCapture extends Data.TaggedError("NoCapture")<Explained> {}

/**
 * A move that leaves the board as it was.
 *
 * @category errors
 */
export class NoChange extends Data.TaggedError("NoChange")<Explained> {}

/**
 * A pass by a player who has a move.
 *
 * @category errors
 */
export class CannotPass extends Data.TaggedError("CannotPass")<Explained> {}

/**
 * A move that leaves the mover's royal piece attacked.
 *
 * @category errors
 */
export class InCheck extends Data.TaggedError("InCheck")<Explained> {}

/**
 * A move that takes less than the rules demand.
 *
 * @category errors
 */
export class MustCapture extends Data.TaggedError("MustCapture")<Explained> {}

/**
 * A move that leaves a group of the mover's with no liberty.
 *
 * @category errors
 */
export class Suicide extends Data.TaggedError("Suicide")<Explained> {}

/**
 * A move that brings back an earlier board.
 *
 * @category errors
 */
export class Repetition extends Data.TaggedError("Repetition")<Explained> {}

/**
 * A booster of which the player has none left.
 *
 * @category errors
 */
export class NoBooster extends Data.TaggedError("NoBooster")<Explained> {}
