import type { Machine } from "../core/engine/Machine.js"
import type { Random } from "../core/engine/Random.js"
import { goalProgress } from "./goalProgress.js"
import { Pace } from "./Pace.js"
import { imagine, rankBy } from "./tactics.js"
import type { Work } from "./work.js"

/** Progress on the goals outweighs any score, and a point outweighs the rules' hint, which only breaks ties. */
const GOAL_WEIGHT = 1e9
const HINT_WEIGHT = 1e-6

/** Ranks moves by what they bring at once. */
export function* rankGreedily(machine: Machine, moves: ReadonlyArray<number>, random: Random): Work<Array<number>> {
  const { draft } = machine
  const mover = draft.turn
  const progress = goalProgress(draft)
  const pace = new Pace()
  const worths: Array<number> = []
  for (const move of moves) {
    imagine(machine, random)
    machine.play(move)
    const score = draft.layout.parts.hasScore ? draft.slots[mover] : 0
    worths.push(GOAL_WEIGHT * progress() + score + HINT_WEIGHT * machine.promises.sum(mover))
    pace.afterMove(draft)
    draft.undo()
    if (pace.isDue()) yield
  }
  return rankBy(moves, worths, random)
}
