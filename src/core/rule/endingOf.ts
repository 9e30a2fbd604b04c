import type { Outcome } from "../data/Outcome.js"
import type { DraftView } from "../engine/DraftView.js"
import type * as Ending from "../engine/Ending.js"
import { fromOutcome } from "../engine/outcomes.js"

/** Hands the engine an outcome that a user's function gave, with the cells to show for it. */
export const endingOf = (outcome: Outcome, view: DraftView): Ending.Ending => {
  const ending = fromOutcome(outcome, view.draft.layout)
  if (outcome._tag === "Won") for (const cell of outcome.cells) view.draft.highlight(view.indexOf(cell))
  return ending
}
