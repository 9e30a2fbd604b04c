// What concerns several levels in their order.
import { Z } from "../simulation/rates.js"
import type { Rate } from "../simulation/Report.js"
import { percent } from "./Aim.js"

/** So many win rates that go evenly from one to another, to a tenth of a point. */
export const spread = (first: number, last: number, count: number): Array<number> =>
  Array.from({ length: count }, (_, i) => Number((first + ((last - first) * i) / Math.max(1, count - 1)).toFixed(3)))

interface Rated {
  readonly name: string
  readonly target: number
  readonly winRate: Rate
}

const errorOf = ({ winRate: { low, high } }: Rated): number => (high - low) / (2 * Z)

/** Says so if a level is easier than one before it: by design, or by more than chance explains. */
export const easierThan = (earlier: ReadonlyArray<Rated>, level: Rated): string | undefined => {
  const harder = earlier.findLast((other) => {
    const lead = level.winRate.rate - other.winRate.rate
    return lead > (level.target > other.target ? 0 : Z * Math.hypot(errorOf(level), errorOf(other)))
  })
  return (
    harder &&
    `It is easier than ${harder.name}: ${percent(level.winRate.rate)} against ${percent(harder.winRate.rate)}.`
  )
}
