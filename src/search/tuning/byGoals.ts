// Tuning by the goals, which all grow or shrink in one proportion. Scales are kept as their logarithms.
import { type Aim, gamesFor, percent, SCOUTING, TOLERANCE, type Trial } from "./Aim.js"

/** How far it goes at a time while every trial is on one side of the target. */
const STRIDE = Math.log(1.6)
const LARGEST = Math.log(50)
const ERROR = 0.02

interface Point {
  readonly values: ReadonlyArray<number>
  readonly scale: number
  readonly rate: number
  readonly games: number
}

const mean = (items: ReadonlyArray<readonly [value: number, weight: number]>): number =>
  items.reduce((sum, [value, weight]) => sum + value * weight, 0) / items.reduce((sum, [, weight]) => sum + weight, 0)

const logOdds = (rate: number, games: number): number => Math.log((rate * games + 0.5) / ((1 - rate) * games + 0.5))

/** The scale at which a straight line through the points' log odds meets the target, if that line falls. */
const crossing = (points: ReadonlyArray<Point>, target: number): number | undefined => {
  const over = (of: (x: number, y: number) => number): number =>
    mean(points.map(({ scale, rate, games }) => [of(scale, logOdds(rate, games)), games * rate * (1 - rate) + 0.5]))
  const [x0, y0] = [over((x) => x), over((_, y) => y)]
  const slope = over((x, y) => (x - x0) * (y - y0)) / over((x) => (x - x0) ** 2)
  return slope < 0 ? x0 + (logOdds(target, 1000) - y0) / slope : undefined
}

/** Seeks the size of some goals whose win rate is nearest a target, up to 50 times the present one. */
export const byGoals = (present: ReadonlyArray<number>, target: number): Aim => {
  // A designer writes a score of 12,300, and not 12,287.
  const valuesAt = (scale: number): Array<number> =>
    present.map((value) => Math.max(1, Math.round(Number((value * Math.exp(scale)).toPrecision(3)))))
  const pointsOf = (trials: ReadonlyArray<Trial>): Array<Point> =>
    [...new Set(trials.map(({ values }) => values.join()))].map((key) => {
      const same = trials.filter(({ values }) => values.join() === key)
      const [{ values }] = same
      return {
        values,
        // A small goal moves in large steps, so the largest says best how far the scale has gone.
        scale: mean(values.map((value, i) => [Math.log(value / present[i]), present[i]])),
        rate: mean(same.map(({ report }) => [report.solo.winRate.rate, report.games])),
        games: same.reduce((sum, { report }) => sum + report.games, 0),
      }
    })

  return (trials) => {
    if (trials.length === 0) return { values: present, games: SCOUTING, playOn: 0 }
    const points = pointsOf(trials).sort((a, b) => a.scale - b.scale)
    const [smallest, largest] = [points[0], points[points.length - 1]]
    const [easy, hard] = [points.findLast(({ rate }) => rate >= target), points.find(({ rate }) => rate < target)]
    if (hard === undefined && largest.scale < LARGEST)
      return { values: valuesAt(largest.scale + STRIDE), games: SCOUTING, playOn: 0 }
    if (easy === undefined && smallest.values.some((value) => value > 1))
      return { values: valuesAt(smallest.scale - 2 * STRIDE), games: SCOUTING, playOn: 0 }
    if (hard === undefined) return `Even goals of 50 times the size give ${percent(largest.rate)}.`
    if (easy === undefined) return `Even goals of 1 give ${percent(smallest.rate)}.`

    const [least, most] = [Math.min(easy.scale, hard.scale), Math.max(easy.scale, hard.scale)]
    const values = valuesAt(Math.min(most, Math.max(least, crossing(points, target) ?? (least + most) / 2)))
    const chosen = points.find((point) => point.values.join() === values.join())
    const telling = points.filter((point) => point === chosen || Math.abs(point.rate - target) <= 2 * TOLERANCE)
    const played = telling.reduce((sum, { games }) => sum + games, 0)
    const isLastStep = easy.values.every((value, i) => Math.abs(value - hard.values[i]) <= 1)
    const isCoarse = isLastStep && chosen !== undefined && Math.abs(chosen.rate - target) > TOLERANCE
    return {
      values,
      // The line is not yet to be trusted with many games while none were played near the target.
      games: Math.min(SCOUTING + played, Math.max(0, gamesFor(target, ERROR) - played)),
      playOn: 0,
      caveat: isCoarse
        ? `One piece of a goal is too coarse a step: the nearest gives ${percent(chosen.rate)}.`
        : undefined,
    }
  }
}
