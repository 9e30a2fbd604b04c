import { Cell, Rule } from "gridrules"
import * as Piece from "./Piece.js"

const Hole = Cell.kind(Piece.Hole, { symbol: "_", label: "hole", look: { shape: "hole" }, traits: ["hole"] })

/**
 * A typed board may have holes, `_`, which are no part of it. Candies fall through them and blasts pass over them, but
 * no match runs across one.
 *
 * @category match-3
 */
export const holes: Rule.Rule<Cell.Kind<Piece.Piece>> = Rule.make("holes", {
  gives: [Hole],
  laws: [
    {
      name: "holes stay as they are",
      on: "move",
      holds: ({ before, after }) => String(before.positionsOf(Piece.Hole)) === String(after.positionsOf(Piece.Hole)),
    },
  ],
})
