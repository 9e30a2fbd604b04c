// What a board tells of the game that led to it, where every move puts down one piece.
import { Change, Declare, GameEvent, type Rule } from "gridrules"
import { doOnly } from "../facets/effects.js"
import { Fell } from "../falling/gravity.js"
import { ownerTable } from "../traits.js"

/**
 * A player put down a mark.
 *
 * @category events
 */
export const Placed: GameEvent.Kind<"Placed", "put"> = GameEvent.kind("Placed", "put")

/** Given by the rules under which every move puts down one mark of the mover's. */
export const OwnMarks: Declare.Feature<"ownMarks"> = Declare.feature("ownMarks")

/** Gives the test of whether each move adds one piece, and nothing else changes their number or the order of turns. */
export const onlyPlaces = (linker: Rule.Linker): (() => boolean) => {
  const isPlain = doOnly(linker, "turns", "places", "falls")
  return () => linker.parts.moves.length === 1 && isPlain()
}

/** Every easy rule declares the last four, whether or not it touches a mark. */
const HARMLESS = [Placed, Fell, Change.Added, Change.Changed, Change.Removed, Change.Moved]

/** Whether the number of a player's marks is at least a good guess at how many moves they have made. */
export const marksCountMoves = ({ parts }: Rule.Linker): boolean =>
  parts.features.includes(OwnMarks.name) &&
  parts.moves.length === 1 &&
  parts.events.every(({ name, action }) => action === "note" || HARMLESS.some((kind) => kind.name === name))

/** How many marks each player has on the board. */
export const markCounts = ({ cells }: Rule.Draft, linker: Rule.Linker): Array<number> => {
  const owners = ownerTable(linker)
  return linker.parts.players.map((_, player) => cells.filter((code) => owners[code] === player).length)
}
