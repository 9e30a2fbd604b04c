import type { Scratch } from "../core/engine/Scratch.js"

/** Where the goals stand in a draft's slots. */
export const goalSlots = ({ layout }: Scratch): Array<number> =>
  layout.parts.counters.filter(({ role }) => role === "goal").map((goal) => layout.slot(goal))

/** Where the budget of moves stands in a draft's slots, or -1. */
export const budgetSlot = ({ layout }: Scratch): number => {
  const budget = layout.parts.counters.find(({ role }) => role === "budget")
  return budget === undefined ? -1 : layout.slot(budget)
}

/** Measures how much of what is left of the goals now has been done later: 0 for nothing, and 1 for all of it. */
export const goalProgress = (draft: Scratch): (() => number) => {
  const goals = goalSlots(draft).filter((slot) => draft.slots[slot] > 0)
  const needed = goals.map((slot) => draft.slots[slot])
  return () => {
    let done = 0
    for (let i = 0; i < goals.length; i++) done += 1 - Math.max(0, draft.slots[goals[i]]) / needed[i]
    return goals.length === 0 ? 0 : done / goals.length
  }
}
