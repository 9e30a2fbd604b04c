import * as Data from "effect/Data"
import * as Either from "effect/Either"
import { type Explained, GameOver, type InvalidOption } from "../core/data/errors.js"
import { invalidOption } from "../core/data/invalidOption.js"
import { notAState, type State } from "../core/game/stateModel.js"

/**
 * A game that a method does not suit, such as three players for the exact solver.
 *
 * @category errors
 */
export class Unsuitable extends Data.TaggedError("Unsuitable")<Explained> {}

/**
 * Work that has no partial answer, and does not fit its memory budget.
 *
 * @category errors
 */
export class MemoryFull extends Data.TaggedError("MemoryFull")<Explained> {}

/** @internal */
export const checkPlaying = (state: State): Either.Either<void, GameOver> =>
  state.status === "playing"
    ? Either.void
    : Either.left(new GameOver({ message: "The game is over, so there is no move to find." }))

/**
 * For work that needs the true state.
 *
 * @internal
 */
export const checkTrue = (state: State): Either.Either<void, Unsuitable> =>
  state.origin?.seen
    ? Either.left(new Unsuitable({ message: "That is a view. Give the true state, or one from PlayerView.imagine." }))
    : Either.void

/** @internal */
export const checkState = (state: State): Either.Either<void, InvalidOption> => {
  const problem = notAState(state)
  return problem === undefined ? Either.void : invalidOption(problem)
}
