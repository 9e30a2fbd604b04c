// A trial is all the chance in one random game, as small numbers that fast-check can shrink.
import * as fc from "effect/FastCheck"
import { MAX_SIDE } from "../core/data/BoardSize.js"
import { type Dimensions, sizeName } from "../core/data/coordinates.js"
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
  first: given.first ?? game.parts.players[trial.first],
  seed: given.seed ?? trial.seed,
})
