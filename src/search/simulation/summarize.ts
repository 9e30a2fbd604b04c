import { capitalize } from "effect/String"
import type { Role } from "../../core/data/declarations/Declare.js"
import * as Ending from "../../core/engine/Ending.js"
import { deriveSeed } from "../../core/engine/draft/Random.js"
import { count } from "../../core/game/State.js"
import * as Histogram from "./Histogram.js"
import type { Plan } from "./plan.js"
import { rateOf } from "./rates.js"
import type { BudgetRate, CounterReport, Leftovers, LossReport, Report, SoloReport, Spread } from "./Report.js"
import { gamesIn, type Tally } from "./Tally.js"

const spreadOf = (histogram: Histogram.Histogram): Spread | null => {
  const middle = Histogram.median(histogram)
  if (middle === undefined) return null
  const { sum, count, min, max } = histogram
  const bins = Histogram.sorted(histogram).map(([value, bin]) => [value, bin.count] as const)
  return { mean: sum / count, min, median: Math.min(max, Math.max(min, middle[0])), max, histogram: bins }
}

const typicalSeed = ({ seed }: Plan, histogram: Histogram.Histogram): number | null => {
  const middle = Histogram.median(histogram)
  return middle === undefined ? null : deriveSeed(seed, middle[1].first)
}

const winsOf = ({ endings }: Tally, player: number): number => endings[Ending.wonBy(player)]

const unwonIn = ({ endings }: Tally): number => endings.subarray(0, Ending.wonBy(0)).reduce((a, b) => a + b)

const countersOf = ({ sample }: Plan, tally: Tally, role: Role): Array<CounterReport> => {
  const [finished, unwon] = [Math.max(1, tally.histograms.length.count), unwonIn(tally)]
  return sample.game.parts.counters
    .filter((counter) => counter.role === role)
    .map((counter) => {
      const slot = sample.pool.layout.slot(counter)
      return {
        name: counter.name,
        label: counter.label ?? capitalize(counter.name),
        start: count(sample, counter),
        mean: tally.slots.all[slot] / finished,
        meanUnwon: unwon === 0 ? null : tally.slots.unwon[slot] / unwon,
        share: tally.slots.aboveZero[slot] / finished,
      }
    })
}

const curveOf = ({ sample, playOn }: Plan, tally: Tally): Array<BudgetRate> => {
  const { counters } = sample.game.parts
  const budget = counters.find(({ role }) => role === "budget")
  if (budget === undefined || !counters.some(({ role }) => role === "goal")) return []
  const { bins } = tally.histograms.movesToWin
  let wins = bins.get(0)?.count ?? 0
  return Array.from({ length: count(sample, budget) + playOn }, (_, i) => {
    wins += bins.get(i + 1)?.count ?? 0
    return { moves: i + 1, ...rateOf(wins, gamesIn(tally)) }
  })
}

/** A game with more kinds of cell than this has a map only for those that were seen. */
const MOST_KINDS = 100

const leftoversOf = ({ sample }: Plan, tally: Tally): Leftovers | null => {
  const unwon = unwonIn(tally)
  if (tally.left.cells.size === 0) return null
  const { rows, columns } = sample.board.size
  const { underlays, cells } = sample.game.parts
  const mapOf = (sums: Float64Array, which: number): Array<Array<number>> =>
    Array.from({ length: rows }, (_, row) => {
      const first = (which * rows + row) * columns
      return Array.from(sums.subarray(first, first + columns), (sum) => sum / unwon)
    })
  return {
    underlays: Object.fromEntries(underlays.map(({ name }, i) => [name, mapOf(tally.left.underlays, i)])),
    cells: Object.fromEntries(
      cells.flatMap(({ symbol }, code) => {
        const counts = tally.left.cells.get(code)
        return counts || cells.length <= MOST_KINDS
          ? [[symbol, mapOf(counts ?? new Float64Array(rows * columns), 0)]]
          : []
      }),
    ),
  }
}

const lossesOf = ({ causes }: Tally): Array<LossReport> =>
  Array.from(causes, ([cause, { message, games }]) => ({ cause, message, games })).sort(
    (a, b) => b.games - a.games || Number(a.cause > b.cause) - 0.5,
  )

const soloOf = (plan: Plan, tally: Tally): SoloReport => ({
  winRate: rateOf(winsOf(tally, 0), gamesIn(tally)),
  score: spreadOf(tally.histograms.score),
  winScore: spreadOf(tally.histograms.winScore),
  movesLeft: spreadOf(tally.histograms.movesLeft),
  goals: countersOf(plan, tally, "goal"),
  curve: curveOf(plan, tally),
  typicalWin: typicalSeed(plan, tally.histograms.winLength),
  typicalLoss: typicalSeed(plan, tally.histograms.shortfall),
  ...(plan.sample.game.parts.counters.some(({ role }) => role === "goal") && {
    losses: lossesOf(tally),
    nearMisses: tally.histograms.nearMiss.count,
  }),
  left: leftoversOf(plan, tally),
})

export const summarize = (plan: Plan, tally: Tally, seconds: number): Report => {
  const { players, hasScore } = plan.sample.game.parts
  const { endings, histograms } = tally
  const games = gamesIn(tally)
  const byPlayer = <A>(of: (player: number) => A): Record<string, A> =>
    Object.fromEntries(players.map((name, player) => [name, of(player)]))
  const forfeits = tally.forfeits.flatMap(({ games, first, reason }, i) =>
    games > 0 ? [{ player: players[i], games, seed: deriveSeed(plan.seed, first), reason }] : [],
  )
  return {
    games,
    seed: plan.seed,
    moves: histograms.length.sum,
    seconds,
    wins: byPlayer((player) => winsOf(tally, player)),
    winRates: byPlayer((player) => rateOf(winsOf(tally, player), games)),
    draws: endings[Ending.DRAW],
    drawRate: rateOf(endings[Ending.DRAW], games),
    cutOff: endings[Ending.NONE],
    maxMoves: plan.maxMoves,
    endless: histograms.endless.count,
    endlessSeed: typicalSeed(plan, histograms.endless),
    ...(forfeits.length > 0 && { forfeits }),
    ...(plan.listsWins && { won: tally.won.toSorted((a, b) => a - b) }),
    length: spreadOf(histograms.length),
    meanScores: hasScore ? byPlayer((player) => tally.slots.all[player] / Math.max(1, histograms.length.count)) : null,
    statistics: countersOf(plan, tally, "statistic"),
    solo: players.length === 1 ? soloOf(plan, tally) : null,
  }
}
