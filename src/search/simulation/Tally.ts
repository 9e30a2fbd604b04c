import * as Ending from "../../core/engine/Ending.js"
import type { Machine } from "../../core/engine/Machine.js"
import type { Scratch } from "../../core/engine/draft/Scratch.js"
import { budgetSlot, goalSlots } from "../walking/goalProgress.js"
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
   * For games with goals that were not won: the sum of each underlay; and by the code of each kind that was seen, how often
   * it stood on each cell.
   */
  readonly left: { readonly underlays: Float64Array; readonly cells: Map<number, Float64Array> }
  /** For those games: how many ended by each cause, by its name. */
  readonly causes: Map<string, { readonly message: string; games: number }>
  readonly histograms: Readonly<
    Record<
      "length" | "score" | "winScore" | "winLength" | "movesLeft" | "shortfall" | "nearMiss" | "movesToWin" | "endless",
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
  const { players, underlays } = layout.parts
  const mapped = goalSlots(draft).length > 0 ? grid.area : 0
  const slots = (): Float64Array => new Float64Array(layout.slotCount)
  const { empty } = Histogram
  return {
    endings: new Float64Array(Ending.wonBy(players.length)),
    slots: { all: slots(), unwon: slots(), aboveZero: slots() },
    left: { underlays: new Float64Array(mapped * underlays.length), cells: new Map() },
    causes: new Map(),
    histograms: {
      length: empty(),
      score: empty(),
      winScore: empty(),
      winLength: empty(),
      movesLeft: empty(),
      shortfall: empty(),
      nearMiss: empty(),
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

const countsOf = ({ left }: Tally, code: number, area: number): Float64Array => {
  const counts = left.cells.get(code) ?? new Float64Array(area)
  left.cells.set(code, counts)
  return counts
}

/** Of several messages for one cause, the first in the alphabet stands, whichever game came first. */
const addCause = ({ causes }: Tally, name: string, message: string, games: number): void => {
  const known = causes.get(name) ?? { message, games: 0 }
  causes.set(name, { message: known.message < message ? known.message : message, games: known.games + games })
}

export const mergeTally = (self: Tally, that: Tally): void => {
  const sums = ({ endings, slots, left }: Tally): Array<Float64Array> => [
    endings,
    ...Object.values(slots),
    left.underlays,
  ]
  const [theirSums, theirHistograms] = [sums(that), Object.values(that.histograms)]
  sums(self).forEach((sum, which) => theirSums[which].forEach((value, i) => (sum[i] += value)))
  Object.values(self.histograms).forEach((histogram, which) => Histogram.merge(histogram, theirHistograms[which]))
  for (const [code, counts] of that.left.cells) {
    const own = countsOf(self, code, counts.length)
    counts.forEach((count, at) => (own[at] += count))
  }
  for (const [name, { message, games }] of that.causes) addCause(self, name, message, games)
  for (const game of that.won) self.won.push(game)
  self.forfeits.forEach((own, player) => addForfeits(own, that.forfeits[player]))
}

/** A loss that leaves at most this share of the goals undone, on average, is a near miss. */
const NEAR_MISS = 0.1

/** Adds games that end on one machine to a tally. The machine must hold their start when this is made. */
export const recorder = (machine: Machine): ((tally: Tally, game: number, length: number) => void) => {
  const { draft } = machine
  const { layout, slots, planes, grid } = draft
  const { players, hasScore } = layout.parts
  const [goals, budget] = [goalSlots(draft), budgetSlot(draft)]
  const open = goals.filter((slot) => slots[slot] > 0)
  const needed = open.map((slot) => slots[slot])
  const undone = (): number =>
    open.reduce((sum, slot, i) => sum + Math.max(0, slots[slot]) / needed[i], 0) / open.length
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
    const cause = machine.cause()
    if (cause) addCause(tally, cause.name, cause.message, 1)
    if (undone() <= NEAR_MISS) Histogram.add(histograms.nearMiss, 0, game)
    for (let at = 0; at < grid.area; at++) countsOf(tally, planes[at], grid.area)[at]++
    for (let i = 0; i < left.underlays.length; i++) left.underlays[i] += planes[grid.area + i]
  }
}
