import type { BoardSize, Position } from "../core/data/board/coordinates.js"
import * as Declare from "../core/data/declarations/Declare.js"
import type { Offset } from "../core/data/board/Direction.js"
import type { Parts } from "../core/data/declarations/Parts.js"
import * as Tiling from "../core/data/board/Tiling.js"
import { pieceOf, titleOf } from "./names.js"

/** A game's markings, each in the colour that it is drawn in. */
const markingsOf = (parts: Parts): Array<Declare.Marking> =>
  Declare.marking.in(parts.facts).map((it) => ({ ...it, color: pieceOf(parts, it.player)?.look.color ?? it.color }))

/** The markings that have a name, each name once. */
export const legendOf = (parts: Parts): Array<Declare.Marking> =>
  markingsOf(parts).filter((one, i, all) => one.label && all.findIndex((it) => titleOf(it) === titleOf(one)) === i)

/** The markings of a cell, the topmost last. */
export const markingsAt = (parts: Parts, at: Position): Array<Declare.Marking> =>
  markingsOf(parts).filter(({ covers }) => covers(at, parts))

/** Those that tint the cell itself. */
export const tintsAt = (parts: Parts, at: Position): Array<Declare.Marking> =>
  markingsAt(parts, at).filter(({ isRim }) => !isRim)

/** One side of a cell, on the rim of the board. */
export interface Rim {
  readonly at: Position
  readonly side: Offset
  readonly marking: Declare.Marking
}

/** The coloured parts of a board's rim. Of a cell's markings, a side takes the one whose own rim faces most as it does. */
export const rimsOf = (parts: Parts, size: BoardSize): Array<Rim> => {
  const openSides = (at: Position): Array<Offset> =>
    Tiling.sides(size).filter((side) => Tiling.neighbors(at, [side]).length === 0)
  const angleOf = (by: Offset): number => Math.atan2(Tiling.onPaper(size, by).y, Tiling.onPaper(size, by).x)
  const rims = markingsOf(parts)
    .filter(({ isRim }) => isRim)
    .map((marking) => {
      const cells = size.positions.filter((at) => Tiling.isEdge(at) && marking.covers(at, parts))
      const total = (axis: keyof Offset): number => cells.flatMap(openSides).reduce((sum, side) => sum + side[axis], 0)
      return { marking, cells, facing: angleOf({ rows: total("rows"), columns: total("columns") }) }
    })
  return [...new Set(rims.flatMap(({ cells }) => cells))].flatMap((at) =>
    openSides(at).map((side) => {
      const fit = ({ facing }: (typeof rims)[number]): number => Math.cos(facing - angleOf(side))
      const { marking } = rims.filter(({ cells }) => cells.includes(at)).reduce((a, b) => (fit(b) > fit(a) ? b : a))
      return { at, side, marking }
    }),
  )
}
