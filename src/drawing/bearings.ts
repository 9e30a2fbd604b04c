// How a board lies before a player, and what is marked on it for the whole game. Every picture of a board follows this.
import type { Position } from "../core/data/coordinates.js"
import * as Declare from "../core/data/Declare.js"
import type { Parts } from "../core/data/Parts.js"
import { isBot } from "../session/names.js"
import type { Seat } from "../session/recordModel.js"

/** Whether the players have sides of the board, so that it makes sense to turn it. */
export const canTurn = ({ players, facts }: Parts): boolean => players.length > 1 && Declare.facing.in(facts).length > 0

/** Whether the board is turned by half, to bring the side of the people who play to the bottom. */
export const liesTurned = (parts: Parts, seats: ReadonlyArray<Seat>): boolean => {
  const people = seats.filter(({ name }) => !isBot(name))
  return canTurn(parts) && people.length > 0 && people.every(({ mark }) => Declare.facingOf(parts, mark) === "down")
}

/** The markings of a cell, the topmost last. */
export const markingsAt = (parts: Parts, at: Position): Array<Declare.Marking> =>
  Declare.marking.in(parts.facts).filter(({ covers }) => covers(at, parts))
