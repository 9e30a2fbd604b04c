import * as Ending from "../core/engine/Ending.js"
import type { Machine } from "../core/engine/Machine.js"
import type { Random } from "../core/engine/Random.js"
import { goalProgress } from "./goalProgress.js"
import { Pace } from "./Pace.js"
import { firstSafe, imagine, isWinBest, rankBy, winningMove } from "./tactics.js"
import type { Work } from "./work.js"

/** Progress on the goals outweighs any score, and a point outweighs the rules' hint, which only breaks ties. */
const GOAL_WEIGHT = 1e9
const HINT_WEIGHT = 1e-6

/**
 * The few moves that a casual player notices, at random: one with no skill, and all with full skill. The first few that
 * are added help the most, so the number grows slowly at first.
 */
export const glance = (moves: ReadonlyArray<number>, random: Random, skill = 0.5): Array<number> => {
  const count = Math.floor(moves.length ** skill + random.below(1024) / 1024)
  return rankBy(
    moves,
    moves.map(() => 0),
    random,
  ).slice(0, count)
}

/** Of some moves, the one that brings the most at once. */
export function* greedyMove(
  machine: Machine,
  moves: ReadonlyArray<number>,
  random: Random,
): Work<{ move: number; exact: boolean }> {
  const { draft } = machine
  const mover = draft.turn
  const progress = goalProgress(machine)
  const pace = new Pace()
  const worths: Array<number> = []
  const wins: Array<number> = []
  for (const move of moves) {
    imagine(machine, random)
    machine.play(move)
    const score = draft.layout.parts.hasScore ? draft.slots[mover] : 0
    worths.push(GOAL_WEIGHT * progress() + score + HINT_WEIGHT * machine.promises.sum(mover))
    if (Ending.winner(draft.ending) === mover) wins.push(move)
    pace.afterMove(draft)
    draft.undo()
    if (pace.isDue()) yield
  }
  const win = yield* winningMove(machine, wins, random)
  if (win !== undefined) return { move: win, exact: isWinBest(machine) }
  return { move: yield* firstSafe(machine, rankBy(moves, worths, random), random), exact: false }
}
