// How a board is named and tinted. These rules change nothing in play.
import { type BoardSize, type Cell, Declare, Rule } from "gridrules"
import { darkCells, type Zone } from "../words/zones.js"

/**
 * Says how the cells are named, in moves, events and messages, in the terminal and on the page.
 *
 * @category set-up
 */
export const coordinates = (naming: BoardSize.Coordinates): Rule.Rule =>
  Rule.make("coordinates", {
    says: [Declare.coordinates.of(naming)],
    link: (_, linker) => {
      const { origin = "top", skips = "a" } = naming
      if (!["top", "bottom"].includes(origin) || !/^[a-z]$/.test(skips)) {
        linker.refuse(
          `"coordinates" cannot be followed: \`origin\` is "top" or "bottom", and \`skips\` one small letter.`,
        )
      }
      return []
    },
  })

/** Whether a cell is in a zone whatever stands on it, for one player or for any. */
export const coversOf =
  (zone: Zone, only?: string): Declare.Marking["covers"] =>
  (at, parts) =>
    (only === undefined ? parts.players : [only]).some(
      (player) => zone.has({ at, player, facing: Declare.facingOf(parts, player) }) === true,
    )

/**
 * Draws a zone on the board, as any player sees it. Only what does not depend on the pieces is drawn. With a `label`,
 * players are told what the cells are.
 *
 * @category set-up
 */
export const tint = (zone: Zone, color: Cell.Color, label?: string): Rule.Rule =>
  Rule.make("tint", { says: [Declare.marking.of({ color, label, covers: coversOf(zone) })] })

/**
 * A board with light and dark squares, and `a1` at the bottom left.
 *
 * @category set-up
 */
export const chessboard: Rule.Rule = Rule.all("chessboard", [
  coordinates({ origin: "bottom" }),
  tint(darkCells, "brown"),
])

/**
 * A board whose points are named as in Go: `a1` is at the bottom left, and there is no column `i`.
 *
 * @category set-up
 */
export const goBoard: Rule.Rule = coordinates({ origin: "bottom", skips: "i" })
