import * as Ending from "../../core/engine/Ending.js"
import type { Machine } from "../../core/engine/Machine.js"
import type { Random } from "../../core/engine/draft/Random.js"
import type { Any } from "./botModel.js"
import { goalProgress } from "../walking/goalProgress.js"
import { Pace } from "../walking/Pace.js"
import { imagine, rankBy } from "./tactics.js"
import type { Work } from "../work.js"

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

/**
 * A bot that is as likely as the given one to make each move. `greedy` plays every move twice, once to look for a win, and
 * what it chooses from a seed must stay. Where only its rate counts, `casual` at full skill does in half the time.
 */
export const standIn = <B extends object>(bot: B): B | Any =>
  "name" in bot && bot.name === "greedy" ? { name: "casual", skill: 1 } : bot

/** Some moves by what they bring at once, the best first; and those that won when they were tried. */
export function* rankGreedily(
  machine: Machine,
  moves: ReadonlyArray<number>,
  random: Random,
): Work<{ ranked: Array<number>; wins: Array<number> }> {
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
  return { ranked: rankBy(moves, worths, random), wins }
}
