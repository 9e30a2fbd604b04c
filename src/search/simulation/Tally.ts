import * as Ending from "../../core/engine/Ending.js"
import type { Scratch } from "../../core/engine/Scratch.js"
import { budgetSlot, goalSlots } from "../goalProgress.js"
import * as Histogram from "./Histogram.js"

/**
 * What some games came to: plain data of a fixed size, made of whole numbers, so that the order of merging cannot
 * matter.
 */
export interface Tally {
  /** How many games had each `Ending`. Those that were cut off have none. */
  readonly endings: Float64Array
  /** The sum of each slot, and of those of the games that were not won, and in how many games it was above 0. */
  readonly slots: Readonly<Record<"all" | "unwon" | "aboveZero", Float64Array>>
  /**
   * For games with goals that were not won: the sum of each underlay, and how often each kind of cell stood on each
   * cell.
   */
  readonly left: Readonly<Record<"underlays" | "cells", Float64Array>>
  readonly histograms: Readonly<
    Record<
      "length" | "score" | "winScore" | "winLength" | "movesLeft" | "shortfall" | "movesToWin" | "endless",
      Histogram.Histogram
    >
  >
  /** If the plan lists wins: the numbers of the games that the starter won, in any order. */
  readonly won: Array<number>
  /** For each player, the games that they forfeited. */
  readonly forfeits: ReadonlyArray<Forfeits>
}

export interface Forfeits {
  games: number
  /** The number of the first of them, and why it was forfeited. */
  first: number
  reason: string
}

export const addForfeits = (self: Forfeits, { games, first, reason }: Forfeits): void => {
  self.games += games
  if (first < self.first) Object.assign(self, { first, reason })
}

export const emptyTally = (draft: Scratch): Tally => {
  const { layout, grid } = draft
  const { players, cells, underlays } = layout.parts
  const mapped = goalSlots(draft).length > 0 ? grid.area : 0
  const slots = (): Float64Array => new Float64Array(layout.slotCount)
  const { empty } = Histogram
  return {
    endings: new Float64Array(Ending.wonBy(players.length)),
    slots: { all: slots(), unwon: slots(), aboveZero: slots() },
    left: { underlays: new Float64Array(mapped * underlays.length), cells: new Float64Array(mapped * cells.length) },
    histograms: {
      length: empty(),
      score: empty(),
      winScore: empty(),
      winLength: empty(),
      movesLeft: empty(),
      shortfall: empty(),
      movesToWin: empty(),
      endless: empty(),
    },
    won: [],
    forfeits: players.map(() => ({ games: 0, first: Infinity, reason: "" })),
  }
}

/** Past this many games no win is listed, which bounds the memory. */
export const MOST_LISTED = 1_000_000

export const listWin = ({ won }: Tally, game: number): void => {
  if (game < MOST_LISTED) won.push(game)
}

export const gamesIn = ({ histograms }: Tally): number => histograms.length.count + histograms.endless.count

export const mergeTally = (self: Tally, that: Tally): void => {
  const sums = ({ endings, slots, left }: Tally): Array<Float64Array> => [
    endings,
    ...Object.values(slots),
    ...Object.values(left),
  ]
  const [theirSums, theirHistograms] = [sums(that), Object.values(that.histograms)]
  sums(self).forEach((sum, which) => theirSums[which].forEach((value, i) => (sum[i] += value)))
  Object.values(self.histograms).forEach((histogram, which) => Histogram.merge(histogram, theirHistograms[which]))
  for (const game of that.won) self.won.push(game)
  self.forfeits.forEach((own, player) => addForfeits(own, that.forfeits[player]))
}

/** Adds games that end on one draft to a tally. */
export const recorder = (draft: Scratch): ((tally: Tally, game: number, length: number) => void) => {
  const { layout, slots, planes, grid } = draft
  const { players, hasScore } = layout.parts
  const [goals, budget] = [goalSlots(draft), budgetSlot(draft)]
  return (tally, game, length) => {
    const { histograms, left } = tally
    const won = Ending.winner(draft.ending) >= 0
    tally.endings[draft.ending]++
    Histogram.add(histograms.length, length, game)
    for (let slot = 0; slot < layout.slotCount; slot++) {
      tally.slots.all[slot] += slots[slot]
      if (!won) tally.slots.unwon[slot] += slots[slot]
      if (slots[slot] > 0) tally.slots.aboveZero[slot]++
    }
    if (players.length > 1) return
    if (hasScore) Histogram.add(histograms.score, slots[0], game)
    if (won) {
      Histogram.add(histograms.winLength, length, game)
      if (hasScore) Histogram.add(histograms.winScore, slots[0], game)
      if (budget >= 0) Histogram.add(histograms.movesLeft, slots[budget], game)
      return
    }
    const shortfall = goals.reduce((sum, slot) => sum + slots[slot], 0)
    Histogram.add(histograms.shortfall, goals.length > 0 ? shortfall : hasScore ? slots[0] : length, game)
    if (goals.length === 0) return
    for (let at = 0; at < grid.area; at++) left.cells[planes[at] * grid.area + at]++
    for (let i = 0; i < left.underlays.length; i++) left.underlays[i] += planes[grid.area + i]
  }
}
