// Where the rules of special candies stand in a game's list.
import { Declare } from "gridrules"
import { afterMatch, beforeClear } from "../needs.js"

/**
 * What the rule of a special candy needs.
 *
 * @category match-3
 */
export type SpecialNeeds = "Matched" | "Cleared" | "cascade" | "pieces" | "b" | "o!"

const inCascade = Declare.need("cascade", { place: "earlier", cure: "put it inside untilStable" })

export const needsPieces: Declare.Need<"pieces"> = Declare.need("pieces", { cure: "add pieces(5)" })

export const amongSpecials: ReadonlyArray<Declare.Need<SpecialNeeds>> = [
  afterMatch,
  beforeClear,
  inCascade,
  needsPieces,
]

/** The first rule to claim a shape gets it, so a special comes after those that outrank it. */
export const outrankedBy = (...symbols: ReadonlyArray<"b" | "o!">): ReadonlyArray<Declare.Need<SpecialNeeds>> =>
  symbols.map((symbol) => Declare.need(symbol, { place: "earlier", optional: true }))
