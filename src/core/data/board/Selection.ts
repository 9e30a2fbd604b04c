/**
 * The logic of choosing two cells by clicking one and then the other, for swaps and for moving pieces.
 *
 * @example
 * ```ts
 * import { Option } from "effect"
 * import { BoardSize, Selection } from "gridrules"
 *
 * const [a1, b1] = BoardSize.positions(BoardSize.unsafeMake(1, 2))
 * const board = { canSelect: () => true, canPair: () => true }
 * const first = Selection.click(Option.none(), a1, board)
 * Option.getOrThrow(Selection.click(first.selected, b1, board).pair).join("-") // => "a1-b1"
 * ```
 *
 * @module
 */
import * as Option from "effect/Option"
import type { Position } from "./coordinates.js"

/**
 * What the machine needs to know of the board.
 *
 * @category models
 */
export interface Choices {
  /** Whether a cell holds something to select. */
  readonly canSelect: (position: Position) => boolean
  /** Whether two cells make a legal move, the selected one first. */
  readonly canPair: (selected: Position, clicked: Position) => boolean
}

/**
 * What a click leads to.
 *
 * @category models
 */
export interface Click {
  /** The cell that is selected now. */
  readonly selected: Option.Option<Position>
  /** The two cells to play, if the click completed a move. */
  readonly pair: Option.Option<readonly [Position, Position]>
}

/**
 * A click that completes a legal move plays it, and drops the selection. Any other click selects its cell, or drops
 * the selection if there is nothing there to select.
 *
 * @category combinators
 */
export const click = (selected: Option.Option<Position>, clicked: Position, choices: Choices): Click =>
  Option.isSome(selected) && choices.canPair(selected.value, clicked)
    ? { selected: Option.none(), pair: Option.some([selected.value, clicked]) }
    : { selected: Option.liftPredicate(clicked, choices.canSelect), pair: Option.none() }
