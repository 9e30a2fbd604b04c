import * as Ending from "../../core/engine/Ending.js"
import type { Scratch } from "../../core/engine/draft/Scratch.js"

/** Ends a game against the player to move. Among three or more, no rule says who of the others would have won. */
export const forfeit = (draft: Scratch, loser: number = draft.turn): void => {
  const { length } = draft.layout.parts.players
  draft.ending = length === 1 ? Ending.LOST : length === 2 ? Ending.wonBy(1 - loser) : Ending.ENDED
  draft.turn = 0
}
