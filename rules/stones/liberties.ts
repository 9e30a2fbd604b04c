// Groups as an easy rule reads them. The laws use these too, as they share nothing with the fast rules' tables.
import { type Position, type Rule, Tiling } from "gridrules"
import { offsetsOf, orthogonal, type Ways } from "../words/ways.js"

/**
 * The piece on a cell, and all of its player's that are joined to it: by their sides, or in other ways. A cell that holds
 * no player's piece has no group.
 *
 * @category groups
 */
export const groupAt = (view: Rule.View, at: Position.Position, ways: Ways = orthogonal): Array<Position.Position> => {
  const { owner } = view.kindAt(at)
  const steps = (["up", "down"] as const).flatMap((facing) => offsetsOf(ways, { tiled: view.size, facing }))
  const from = view.positions[at.row * view.size.columns + at.column]
  return owner === undefined ? [] : Tiling.flood(from, (next) => view.kindAt(next).owner === owner, steps)
}

/**
 * The empty cells that share a side with the group on a cell.
 *
 * @category groups
 */
export const libertiesAt = (view: Rule.View, at: Position.Position): Array<Position.Position> =>
  [...new Set(groupAt(view, at).flatMap((it) => Tiling.neighbors(it)))].filter(view.isEmpty)

/** Whether a cell holds a piece whose group has no liberty. */
export const isSurrounded = (view: Rule.View, at: Position.Position): boolean =>
  view.kindAt(at).owner !== undefined && libertiesAt(view, at).length === 0
