const GOLDEN = 0x9e3779b9 | 0
const WORD = 2 ** 32

/**
 * Scrambles two 32-bit words into one, and is a bijection in the first. The multipliers are those of Chris Wellons's
 * `lowbias32`.
 */
export const scramble = (word: number, key: number): number => {
  let x = Math.imul(word ^ (word >>> 16), 0x7feb352d) ^ key
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b)
  return x ^ (x >>> 16)
}

/**
 * A counter that is scrambled under a key, so the streams of different seeds do not run into each other. Stored games
 * replay through it: it is part of the save format, and must never change.
 */
export class Random {
  counter = 0
  key = 0

  constructor(seed = 0) {
    this.seed(seed)
  }

  /** Starts the stream of a whole number from 0 to 2^53 - 1. */
  seed(seed: number): void {
    const high = Math.floor(seed / WORD) | 0
    this.counter = scramble((seed + 1) | 0, high)
    this.key = scramble((this.counter + GOLDEN) | 0, ~high)
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.counter = (this.counter + GOLDEN) | 0
    return ((scramble(this.counter, this.key) >>> 0) * limit * (1 / WORD)) | 0
  }
}

/** The seed of the `index`th stream that belongs to a seed. It is independent of that seed's own stream. */
export const deriveSeed = (seed: number, index: number): number => {
  const low = scramble(scramble(seed | 0, Math.floor(seed / WORD) ^ 0x5eed), index ^ GOLDEN)
  const high = scramble((low + index) | 0, seed | 0) >>> 17
  // At most 47 bits, so that a seed has 15 digits, and survives a spreadsheet.
  return high * WORD + (low >>> 0)
}
