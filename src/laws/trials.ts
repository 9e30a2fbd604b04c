// A trial is all the chance in one random game, as small numbers that fast-check can shrink.
import * as fc from "effect/FastCheck"
import { MAX_SIDE } from "../core/data/board/BoardSize.js"
import { type Dimensions, sizeName } from "../core/data/board/coordinates.js"
import type { Game } from "../core/game/definition.js"
import type { Setup } from "../core/game/start.js"

export interface Trial {
  /** Absent for the set-up's own. */
  readonly size: Dimensions | undefined
  readonly first: number
  readonly seed: number
  /** Each picks one of the legal moves, by its remainder. */
  readonly picks: ReadonlyArray<number>
}

const LONGEST_GAME = 400
const LARGEST_OTHER_SIDE = 9

export const dimensions = (min: number, max: number): fc.Arbitrary<Dimensions> =>
  fc.record({ rows: fc.integer({ min, max }), columns: fc.integer({ min, max }) })

/** Long enough that most games of a size come to their end. */
export const longestGame = ({ rows, columns }: Dimensions): number => Math.min(LONGEST_GAME, 32 + 2 * rows * columns)

/** Half are on another size, if the set-up leaves that open. Those are small, where edges meet and games are quick. */
export const trials = (game: Game, setup: Setup, longest: number): fc.Arbitrary<Trial> => {
  const { min, max } = game.sides ?? { min: 1, max: MAX_SIDE }
  const otherSize = dimensions(min, Math.max(min, Math.min(max, LARGEST_OTHER_SIDE)))
  const isSizeOpen = setup.size === undefined && setup.board === undefined
  return fc.record({
    size: isSizeOpen ? fc.option(otherSize, { nil: undefined, freq: 2 }) : fc.constant(undefined),
    first: fc.nat(game.parts.players.length - 1),
    seed: fc.nat(999_999),
    picks: fc.array(fc.nat(0xffff), { maxLength: longest, size: "max" }),
  })
}

/** What the given set-up fixes stays, and the trial fills in the rest. */
export const setupOf = (game: Game, given: Setup, trial: Trial): Setup & { readonly seed: number } => ({
  ...given,
  size: trial.size ? sizeName(trial.size) : given.size,
  first: given.first ?? game.parts.players[trial.first % game.parts.players.length],
  seed: given.seed ?? trial.seed,
})

/** A trial, and how `check` varies it further. */
export interface WideTrial {
  readonly trial: Trial
  /** One pick for each option that can vary. */
  readonly options: ReadonlyArray<number>
  /** If they are given, these moves are made first, and the trial starts again from the board that they lead to. */
  readonly lead: ReadonlyArray<number> | undefined
}

/** A third start from a typed board, if `mayType`. */
export const widened = (narrow: fc.Arbitrary<Trial>, options: number, mayType: boolean): fc.Arbitrary<WideTrial> => {
  const none = fc.constant(undefined)
  const lead = fc.oneof(
    { withCrossShrink: true },
    { arbitrary: none, weight: 2 },
    fc.array(fc.nat(0xffff), { maxLength: 12 }),
  )
  return fc.record({
    options: fc.array(fc.nat(0xff), { minLength: options, maxLength: options }),
    lead: mayType ? lead : none,
    trial: narrow,
  })
}
