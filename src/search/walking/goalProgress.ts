import * as Ending from "../../core/engine/Ending.js"
import type { Machine } from "../../core/engine/Machine.js"
import type { Scratch } from "../../core/engine/draft/Scratch.js"
import { counselOf } from "../bots/Counsel.js"

/** Where the goals stand in a draft's slots. */
export const goalSlots = ({ layout }: Scratch): Array<number> =>
  layout.parts.counters.filter(({ role }) => role === "goal").map((goal) => layout.slot(goal))

/** Where the budget of moves stands in a draft's slots, or -1. */
export const budgetSlot = ({ layout }: Scratch): number => {
  const budget = layout.parts.counters.find(({ role }) => role === "budget")
  return budget === undefined ? -1 : layout.slot(budget)
}

/** The judgement that is worth as much as all the goals. */
const ALL_GOALS = 1000

/**
 * Measures how much of what is left of the goals now has been done later: 0 for nothing, and 1 for all of it. In a solo game,
 * what the rules judge of the position is added, such as a danger, or a piece that is half of the way to its goal.
 */
export const goalProgress = (machine: Machine): (() => number) => {
  const { draft } = machine
  const goals = goalSlots(draft).filter((slot) => draft.slots[slot] > 0)
  const needed = goals.map((slot) => draft.slots[slot])
  const counted = (): number => {
    let done = 0
    for (let i = 0; i < goals.length; i++) done += 1 - Math.max(0, draft.slots[goals[i]]) / needed[i]
    return goals.length === 0 ? 0 : done / goals.length
  }
  const counsel = goals.length > 0 && draft.layout.parts.players.length === 1 ? counselOf(machine) : undefined
  if (counsel === undefined || counsel.judges.length === 0) return counted
  // A game that is over is not judged, so a loss must not look like a way out of danger.
  const judged = (): number =>
    draft.ending === Ending.NONE ? counsel.judge(0) / ALL_GOALS : Ending.winner(draft.ending) < 0 ? -1 : 0
  return () => counted() + judged()
}
