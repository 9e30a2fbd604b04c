// Numbers as a report writes them. The locale is fixed, so that a report reads the same everywhere.
import type { Rate, Spread } from "../search/Simulation.js"

export const whole = (value: number): string => Math.round(value).toLocaleString("en-US")

export const decimal = (value: number): string => (Math.abs(value) >= 100 ? whole(value) : value.toFixed(1))

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

/** A share that somebody typed, with no digits added. */
export const typedPercent = (share: number): string => `${Number((100 * share).toPrecision(6))}%`

export const interval = ({ low, high }: Rate): string => `${percent(low)} to ${percent(high)}`

export const rateText = (rate: Rate): string => `${percent(rate.rate)} (95% interval ${interval(rate)})`

export const spreadText = ({ mean, median, min, max }: Spread): string =>
  `mean ${decimal(mean)}, median ${whole(median)}, from ${whole(min)} to ${whole(max)}`

/** `1 game`, `1,000 games` */
export const many = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`
