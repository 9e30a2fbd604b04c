import { type Cell, type Declare, Rule } from "gridrules"
import { marks } from "../marks/marks.js"
import { takeTurns } from "./takeTurns.js"

/**
 * Players who move one after another, each with a mark of their own name.
 *
 * @category turns
 */
export const alternate = <const Name extends string>(
  ...players: ReadonlyArray<Name>
): Rule.Rule<Cell.Kind<Name> | Declare.Players<Name> | Declare.Counter> =>
  Rule.all("alternate", [takeTurns(players), marks(players)])
