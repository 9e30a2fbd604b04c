// Shares of games, and differences between them, with their 95% intervals.
import type { Rate, Report } from "./Report.js"
import { MOST_LISTED } from "./Tally.js"

/** How many standard errors a 95% interval reaches to each side. */
export const Z = 1.959964

/** With Wilson's interval. */
export const rateOf = (hits: number, games: number): Rate => {
  if (games === 0) return { rate: 0, low: 0, high: 1 }
  const center = (hits + (Z * Z) / 2) / (games + Z * Z)
  const half = (Z * Math.sqrt((hits * (games - hits)) / games + (Z * Z) / 4)) / (games + Z * Z)
  return { rate: hits / games, low: hits === 0 ? 0 : center - half, high: hits === games ? 1 : center + half }
}

/** How much more often the games of one report were won than the same games of another. */
export interface Difference extends Rate {
  readonly pairs: number
  /** In how many pairs only the second was won, and only the first. */
  readonly gained: number
  readonly lost: number
}

/**
 * Pairs the games of two reports that list their wins. Pairs that end alike say nothing of the difference, so the more alike
 * two levels play, the narrower the interval. It is Bonett and Price's, which counts one more pair each way.
 */
export const pairedDifference = (first: Report, second: Report): Difference | undefined => {
  if (first.won === undefined || second.won === undefined || first.games !== second.games) return undefined
  const [pairs, before] = [Math.min(first.games, MOST_LISTED), new Set(first.won)]
  const gained = second.won.filter((game) => !before.has(game)).length
  const lost = first.won.length - (second.won.length - gained)
  const [up, down] = [(gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)]
  const half = Z * Math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
  const [low, high] = [Math.max(-1, up - down - half), Math.min(1, up - down + half)]
  return { rate: (gained - lost) / pairs, low, high, pairs, gained, lost }
}
