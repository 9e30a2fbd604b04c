import type { Position } from "../core/data/coordinates.js"
import * as Declare from "../core/data/Declare.js"
import type { Parts } from "../core/data/Parts.js"

/** The markings of a cell, the topmost last. */
export const markingsAt = (parts: Parts, at: Position): Array<Declare.Marking> =>
  Declare.marking.in(parts.facts).filter(({ covers }) => covers(at, parts))
