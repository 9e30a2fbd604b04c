// What the two ways of tuning a level have in common.
import type { Report, SoloReport } from "../simulation/Report.js"

/** Some games, played with the knobs at some values. */
export interface Trial {
  readonly values: ReadonlyArray<number>
  readonly report: Report & { readonly solo: SoloReport }
}

/** The best values so far, and what it would take to be sure of them. */
export interface Guess {
  readonly values: ReadonlyArray<number>
  /** How many more games to play with them. At 0 the choice is made. */
  readonly games: number
  /** How far past the budget to play those. */
  readonly playOn: number
  /** Why even these values miss the target, if a step is too coarse. */
  readonly caveat?: string | undefined
}

/** Makes a guess from the trials so far, or says in a sentence why the target cannot be reached. */
export type Aim = (trials: ReadonlyArray<Trial>) => Guess | string

/** The games of a first look, which need only say roughly where the target lies. */
export const SCOUTING = 100

/** A rate that is further than this from its target has missed it. */
export const TOLERANCE = 0.05

/** How many games tell a rate with some standard error. */
export const gamesFor = (rate: number, error: number): number =>
  Math.max(2 * SCOUTING, Math.ceil((rate * (1 - rate)) / error ** 2))

export const percent = (rate: number): string => `${Math.round(100 * rate)}%`
