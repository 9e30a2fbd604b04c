import type { Rule } from "gridrules"

/** The hint of a rule that ends a solo game, but never with a win. */
export const neverWins = (): Rule.PuzzleHints => ({ isHopeless: () => true })
