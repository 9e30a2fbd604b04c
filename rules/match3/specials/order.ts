// Where the rules of special candies stand in a game's list.
import { Declare, type Rule } from "gridrules"
import { afterMatch, beforeClear } from "../../needs.js"

/**
 * What the rule of a special candy needs.
 *
 * @category match-3
 */
export type SpecialNeeds = "Matched" | "Cleared" | "cascade" | "pieces" | "b" | "o!"

const inCascade = Declare.need("cascade", { place: "earlier", cure: "put it inside untilStable" })

export const Pieces: Declare.Feature<"pieces"> = Declare.feature("pieces")

export const needsPieces: Declare.Need<"pieces"> = Declare.need(Pieces.name, { cure: "add pieces(5)" })

export const amongSpecials: ReadonlyArray<Declare.Need<SpecialNeeds>> = [
  afterMatch,
  beforeClear,
  inCascade,
  needsPieces,
]

/**
 * The facet in which the rule of a special says how it ranks. A shape that earns several specials leaves the highest:
 * `colorBomb` is 30, `wrapped` 20 and `striped` 10. The rules must stand in that order, since the first to claim a shape
 * gets it.
 *
 * @category facets
 */
export const Rank: Declare.Facet<Ranking> = Declare.facet("rank")

/**
 * How a special ranks.
 *
 * @category facets
 */
export interface Ranking {
  /** The name of its rule, for messages. */
  readonly rule: string
  /** The higher, the better. */
  readonly rank: number
}

/** Refuses a game in which the special that is being linked outranks one that stands before it. */
export const checkRank = (linker: Rule.Linker): void => {
  const earlier = Rank.in(linker.earlier)
  const own = Rank.in(linker.own).at(0)
  const lower = own && earlier.find(({ rank }) => rank < own.rank)
  if (lower) linker.refuse(`"${lower.rule}" must come after "${own.rule}", which outranks it: move it there.`)
}
