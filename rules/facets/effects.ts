import { Declare, type Rule } from "gridrules"

/**
 * All that a rule can do to the pieces and the turn. Hints, and tests of typed boards, reason from this, and give up as
 * soon as one rule that acts has not said it. So silence is always safe.
 *
 * - `nothing`: it only counts, scores or tests.
 * - `turns`: it passes the turn in a fixed order.
 * - `deals`: it fills the board at the start.
 * - `places`: its move puts one piece on an empty cell.
 * - `swaps`: its move exchanges two pieces that are neighbours.
 * - `falls`: it moves pieces along the lanes of the `Pull` that it says.
 * - `shifts`: it moves pieces anywhere, unchanged.
 * - `matches`: it takes away just the runs of alike pieces that `match` finds.
 * - `marches`: its move takes a piece where its `army` describes, and may take others away.
 * - `promotes`: it turns a piece into another, as `promote` describes.
 * - `surrounds`: it takes away just the groups that have no liberty, as `captureSurrounded` describes.
 * - `changesSides`: its move is the one of `pieRule`.
 * - `removes`: it takes away any pieces.
 *
 * @category facets
 */
export type Effect =
  | "nothing"
  | "turns"
  | "deals"
  | "places"
  | "swaps"
  | "falls"
  | "shifts"
  | "matches"
  | "marches"
  | "promotes"
  | "surrounds"
  | "changesSides"
  | "removes"

/**
 * The facet in which a rule says its {@link Effect}: `says: [Does.of("nothing")]`.
 *
 * @category facets
 */
export const Does: Declare.Facet<Effect> = Declare.facet("does")

export const does = (effect: Effect): ReadonlyArray<Declare.Fact> => [Does.of(effect)]

/** Gives the test, for use in a hook, of whether the rules do nothing but these things. */
export const doOnly = (linker: Rule.Linker, ...effects: ReadonlyArray<Effect>): (() => boolean) => {
  const vouched = linker.vouched(Does)
  let answer: boolean | undefined
  return () => (answer ??= vouched()?.every((it) => it === "nothing" || effects.includes(it)) ?? false)
}

/** Whether play only moves pieces and takes them away, so that what is on the board bounds what is to come. */
export const addsNoPiece = (linker: Rule.Linker): (() => boolean) =>
  doOnly(linker, "turns", "deals", "swaps", "falls", "shifts", "matches", "removes")
