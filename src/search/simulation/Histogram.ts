/**
 * Values from 100,000 up are rounded to five digits, so that a histogram's size is bounded however many games there
 * are.
 */
const EXACT_BELOW = 100_000

interface Bin {
  count: number
  /** The lowest index of a game that fell in it. */
  first: number
}

/** Plain data, so that it can cross from a worker. Merging in any order gives the same result. */
export interface Histogram {
  readonly bins: Map<number, Bin>
  count: number
  sum: number
  min: number
  max: number
}

export const empty = (): Histogram => ({ bins: new Map(), count: 0, sum: 0, min: Infinity, max: -Infinity })

const addBin = (self: Histogram, key: number, count: number, first: number): void => {
  const bin = self.bins.get(key)
  if (bin === undefined) self.bins.set(key, { count, first })
  else {
    bin.count += count
    if (first < bin.first) bin.first = first
  }
}

export const add = (self: Histogram, value: number, game: number): void => {
  addBin(self, Math.abs(value) < EXACT_BELOW ? value : Number(value.toPrecision(5)), 1, game)
  self.count++
  self.sum += value
  if (value < self.min) self.min = value
  if (value > self.max) self.max = value
}

export const merge = (self: Histogram, that: Histogram): void => {
  for (const [key, { count, first }] of that.bins) addBin(self, key, count, first)
  self.count += that.count
  self.sum += that.sum
  self.min = Math.min(self.min, that.min)
  self.max = Math.max(self.max, that.max)
}

export const sorted = (self: Histogram): Array<readonly [value: number, bin: Bin]> =>
  [...self.bins].sort(([a], [b]) => a - b)

/** The middle value, or the lower of two, and its bin. */
export const median = (self: Histogram): readonly [value: number, bin: Bin] | undefined => {
  let below = 0
  return sorted(self).find(([, { count }]) => 2 * (below += count) >= self.count)
}
