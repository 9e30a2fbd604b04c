// Which way round a board lies before its players, on the page and in the terminal.
import * as Declare from "../../core/data/declarations/Declare.js"
import type { Parts } from "../../core/data/declarations/Parts.js"
import { isBot } from "../records/names.js"
import type { Seat } from "../records/recordModel.js"

/** Whether the players have sides of the board, so that it makes sense to turn it. */
export const canTurn = ({ players, facts }: Parts): boolean => players.length > 1 && Declare.facing.in(facts).length > 0

/** Whether the board is turned by half, to bring the side of the people who play to the bottom. */
export const liesTurned = (parts: Parts, seats: ReadonlyArray<Seat>): boolean => {
  const people = seats.filter(({ name }) => !isBot(name))
  return canTurn(parts) && people.length > 0 && people.every(({ mark }) => Declare.facingOf(parts, mark) === "down")
}
