// Tuning by the budget of moves. One set of games gives the win rate of many budgets, since each shows when it was won.
import { counted } from "../../core/text/wording.js"
import { type Aim, gamesFor, percent, SCOUTING, TOLERANCE, type Trial } from "./Aim.js"

/** A bot that looks ahead plays for the budget that it has, so its games speak only for budgets so near to that. */
const NEAR = 3
/** No choice is worth knowing a rate better than this. */
const LEAST_ERROR = 0.02
/** The present budget stays unless another is nearer by more than this, so that tuning twice seldom changes a level. */
const INERTIA = 0.01

interface Point {
  readonly moves: number
  readonly rate: number
  readonly games: number
}

/** The curve of all the trials whose budget was near the last one's. */
const pooled = (trials: ReadonlyArray<Trial>): Array<Point> => {
  const last = trials[trials.length - 1]
  const near = trials.filter(({ values }) => Math.abs(values[0] - last.values[0]) <= NEAR).map(({ report }) => report)
  const longest = Math.max(...near.map(({ solo }) => solo.curve.length))
  return Array.from({ length: longest }, (_, i) => {
    const reports = near.filter(({ solo }) => i < solo.curve.length)
    const games = reports.reduce((sum, it) => sum + it.games, 0)
    return { moves: i + 1, games, rate: reports.reduce((sum, it) => sum + it.games * it.solo.curve[i].rate, 0) / games }
  })
}

const gives = ({ moves, rate }: Point): string =>
  `${counted(moves, "move")} give${moves === 1 ? "s" : ""} ${percent(rate)}`

/** Seeks the budget whose win rate is nearest a target, up to three times the present one or 100 moves. */
export const byBudget = (present: number, target: number): Aim => {
  const most = Math.min(10_000, Math.max(100, 3 * present))
  const lookFrom = (moves: number): ReturnType<Aim> => ({
    values: [moves],
    games: SCOUTING,
    playOn: Math.min(most - moves, Math.max(20, moves)),
  })
  return (trials) => {
    if (trials.length === 0) return lookFrom(present)
    const curve = pooled(trials)
    const [above, top] = [curve.find(({ rate }) => rate >= target), curve[curve.length - 1]]
    if (above === undefined && top.moves < most) return lookFrom(top.moves)
    if (above === undefined && top.rate < target - TOLERANCE) return `Even ${gives(top)}.`
    if (above?.moves === 1 && above.rate > target + TOLERANCE) return `Even ${gives(above)}.`

    // Where the curve levels off just short of the target, more moves would add nothing.
    const upper = above ?? curve.find(({ rate }) => rate >= top.rate) ?? top
    const lower = curve[Math.max(0, upper.moves - 2)]
    const miss = ({ moves, rate }: Point): number => Math.abs(rate - target) - (moves === present ? INERTIA : 0)
    const best = miss(lower) < miss(upper) ? lower : upper
    // The choice is in doubt while chance could move the middle of the two past the target.
    const margin = Math.abs((lower.rate + upper.rate) / 2 - target)
    const isNear = Math.abs(best.moves - trials[trials.length - 1].values[0]) <= NEAR
    const lacking = gamesFor(target, Math.max(LEAST_ERROR, margin / 2)) - (isNear ? best.games : 0)
    const isCoarse = Math.abs(best.rate - target) > TOLERANCE
    const caveat = isCoarse ? `One move is too coarse a step: ${gives(lower)}, and ${gives(upper)}.` : undefined
    return { values: [best.moves], games: Math.max(0, lacking), playOn: NEAR, caveat }
  }
}
