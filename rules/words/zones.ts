import { getRights } from "effect/Array"
import { isTagged } from "effect/Predicate"
import { BoardSize, type Cell, Declare, Direction, type Game, Position, type Rule, Tiling } from "gridrules"
import { hasTrait } from "../traits.js"
import { gainOf, offsetsOf, orthogonal, type Ways } from "./ways.js"

/**
 * A cell, as a zone is asked about it.
 *
 * @category zones
 */
export interface Spot {
  /** Where it is. */
  readonly at: Position.Position
  /** What stands on it. It is left out when only the ground is in question. */
  readonly kind?: Cell.Kind | undefined
  /** For whom it is asked. */
  readonly player: string
  /** Which way is forward for that player. */
  readonly facing: Direction.Direction
  /** The position. It is left out when the answer is to be kept in a table. */
  readonly view?: Rule.View | undefined
}

/**
 * Some cells, which may depend on what stands on them, and on who asks.
 *
 * @category zones
 */
export interface Zone {
  /** Tells zones from other values. */
  readonly _tag: "Zone"
  /** Whether a cell is in it; or `undefined` if that depends on something that the spot leaves out. */
  readonly has: (spot: Spot) => boolean | undefined
  /** The pieces that it names, which the game must have. */
  readonly pieces: ReadonlyArray<string>
  /** The players that it names. */
  readonly players: ReadonlyArray<string>
  /** The cells that it names. */
  readonly cells: ReadonlyArray<string>
  /** Whether it may need the spot's `view`. */
  readonly needsView: boolean
}

/**
 * What is accepted for a zone: a zone; the name of a piece, or a kind of cell, for the cells that hold one; or a function
 * of the view, which can say anything but is slower.
 *
 * @category zones
 */
export type Where = Zone | string | Cell.Kind | ((view: Rule.View, at: Position.Position, player: string) => boolean)

const zone = (
  has: Zone["has"],
  { pieces = [], players = [], cells = [], needsView = false }: Partial<Zone> = {},
): Zone => ({ _tag: "Zone", has, pieces, players, cells, needsView })

/** What a zone that is made of others names and needs. */
const together = (zones: ReadonlyArray<Zone>): Omit<Zone, "_tag" | "has"> => ({
  pieces: zones.flatMap((it) => it.pieces),
  players: zones.flatMap((it) => it.players),
  cells: zones.flatMap((it) => it.cells),
  needsView: zones.some((it) => it.needsView),
})

const holding = (test: (kind: Cell.Kind, player: string) => boolean, pieces: ReadonlyArray<string> = []): Zone =>
  zone(({ kind, player }) => kind && test(kind, player), { pieces })

/** Whether a kind of cell goes by a name: that of its piece, its value or its symbol. */
export const isNamed = (kind: Cell.Kind, name: string): boolean =>
  kind.traits.includes(name) || kind.value === name || kind.symbol === name

export const zoneOf = (where: Where): Zone => {
  if (typeof where === "string") return holding((kind) => isNamed(kind, where), [where])
  if (typeof where === "function")
    return zone(({ view, at, player }) => view && where(view, at, player), { needsView: true })
  if (isTagged(where, "CellKind")) return holding(({ symbol }) => symbol === where.symbol, [where.symbol])
  if (isTagged(where, "Zone")) return where
  throw new TypeError(
    "A zone is a word such as `empty`, the name of a piece, a kind of cell, or a function of the view.",
  )
}

/**
 * Every cell.
 *
 * @category zones
 */
export const anywhere: Zone = zone(() => true)

/**
 * The cells that hold nothing.
 *
 * @category zones
 */
export const empty: Zone = holding(({ symbol }) => symbol === ".")

/**
 * The cells that hold a piece of the player's.
 *
 * @category zones
 */
export const own: Zone = holding(({ owner }, player) => owner === player)

/**
 * The cells that hold a piece of another player's.
 *
 * @category zones
 */
export const enemy: Zone = holding(({ owner }, player) => owner !== undefined && owner !== player)

/**
 * The cells where an underlay is above 0.
 *
 * @category zones
 */
export const over = (underlay: Declare.Underlay): Zone =>
  zone(({ view, at }) => view && view.under(underlay, at) > 0, { needsView: true })

/**
 * The cells along the rim of the board.
 *
 * @category zones
 */
export const edge: Zone = zone(({ at }) => Tiling.isEdge(at))

/**
 * The corners of the board: four of a rectangle, six of a hexagon.
 *
 * @category zones
 */
export const corners: Zone = zone(({ at }) => Tiling.isCorner(at))

/** The zone of the cells that a function picks out of all those of a board. It is asked once for each size. */
const picked = (pick: (all: ReadonlyArray<Position.Position>) => ReadonlyArray<Position.Position>): Zone => {
  const known = new WeakMap<BoardSize.BoardSize, ReadonlySet<Position.Position>>()
  return zone(({ at }) => {
    if (!known.has(at.size)) known.set(at.size, new Set(pick(BoardSize.positions(at.size).filter(Tiling.has))))
    return known.get(at.size)?.has(at) === true
  })
}

/**
 * The first row.
 *
 * @category zones
 */
export const top: Zone = picked((all) => all.filter(({ row }) => row === all[0].row))

/**
 * The last row.
 *
 * @category zones
 */
export const bottom: Zone = picked((all) => all.filter(({ row }) => row === all[all.length - 1].row))

/**
 * The first cell of each row.
 *
 * @category zones
 */
export const left: Zone = picked((all) => all.filter(({ row }, i) => i === 0 || all[i - 1].row !== row))

/**
 * The last cell of each row.
 *
 * @category zones
 */
export const right: Zone = picked((all) => all.filter(({ row }, i) => all.at(i + 1)?.row !== row))

/**
 * The middle cell, or the few that share the middle.
 *
 * @category zones
 */
export const center: Zone = picked((all) => {
  const mean = (axis: "row" | "column"): number => all.reduce((sum, at) => sum + at[axis], 0) / all.length
  const [row, column] = [mean("row"), mean("column")]
  const distances = all.map((at) => {
    const { x, y } = Tiling.onPaper(at.size, { rows: at.row - row, columns: at.column - column })
    return Math.round(1e6 * Math.hypot(x, y))
  })
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity)
  return all.filter((_, i) => distances[i] === least)
})

/**
 * The dark squares of a chessboard, which has one at the bottom left. On hexagons they are a third of the cells: as on
 * squares, those that the diagonals join.
 *
 * @category zones
 */
export const darkCells: Zone = zone(
  ({ at }) => (at.size.rows - 1 - at.row + at.column) % (Tiling.isHexagonal(at.size) ? 3 : 2) === 0,
)

/** How many rows lie between a cell and the side that a player faces away from. */
const rowsBehind = ({ row, column, size }: Position.Position, facing: Direction.Direction): number =>
  gainOf({ rows: row, columns: column }, facing) -
  Math.min(0, gainOf({ rows: size.rows - 1, columns: size.columns - 1 }, facing))

/**
 * The rows on the player's own side, from the first to the `count`th.
 *
 * @category zones
 */
export const homeRows = (count: number): Zone => zone(({ at, facing }) => rowsBehind(at, facing) < count)

/**
 * One row, counted from 1 on the player's own side.
 *
 * @category zones
 */
export const homeRow = (number: number): Zone => zone(({ at, facing }) => rowsBehind(at, facing) === number - 1)

/**
 * So many rows on the side that the player faces.
 *
 * @category zones
 */
export const farRows = (count: number): Zone =>
  zone(({ at, facing }) => rowsBehind(at, Direction.opposite(facing)) < count)

/**
 * The last row that the player's pieces can reach.
 *
 * @category zones
 */
export const farRow: Zone = farRows(1)

/**
 * Some cells by name, such as `cells("a1 d4")`; `"d1-f3"` is a rectangle. The board must have them.
 *
 * @category zones
 */
export const cells = (names: string): Zone => {
  const ranges = names
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((range) => range.split("-"))
  const has: Zone["has"] = ({ at }) =>
    ranges.some((range) => {
      const ends = getRights(range.map((name) => Position.fromText(at.size, name)))
      const spans = (axis: "row" | "column"): boolean =>
        ends.some((end) => end[axis] <= at[axis]) && ends.some((end) => end[axis] >= at[axis])
      return spans("row") && spans("column")
    })
  return zone(has, { cells: ranges.flat() })
}

/**
 * Another zone for each player, as in `perPlayer({ Black: darkCells, White: not(darkCells) })`. One who is left out has no
 * cell.
 *
 * @category zones
 */
export const perPlayer = (wheres: Readonly<Record<string, Where>>): Zone => {
  const zones = new Map(Object.entries(wheres).map(([player, where]) => [player, zoneOf(where)]))
  const named = together([...zones.values()])
  const has: Zone["has"] = (spot) => (zones.has(spot.player) ? zones.get(spot.player)?.has(spot) : false)
  return zone(has, { ...named, players: [...named.players, ...zones.keys()] })
}

const joined = (decisive: boolean, wheres: ReadonlyArray<Where>): Zone => {
  const zones = wheres.map(zoneOf)
  const has: Zone["has"] = (spot) => {
    let answer: boolean | undefined = !decisive
    for (const each of zones) {
      const found = each.has(spot)
      if (found === decisive) return decisive
      if (found === undefined) answer = undefined
    }
    return answer
  }
  return zone(has, together(zones))
}

/**
 * The cells that are in all of some zones.
 *
 * @category zones
 */
export const and = (...zones: ReadonlyArray<Where>): Zone => joined(false, zones)

/**
 * The cells that are in any of some zones.
 *
 * @category zones
 */
export const or = (...zones: ReadonlyArray<Where>): Zone => joined(true, zones)

/**
 * The cells that are in none of some zones.
 *
 * @category zones
 */
export const not = (...zones: ReadonlyArray<Where>): Zone => {
  const any = or(...zones)
  return zone((spot) => {
    const found = any.has(spot)
    return found === undefined ? undefined : !found
  }, any)
}

/**
 * The cells from which one step, by default an orthogonal one, leads into a zone.
 *
 * @category zones
 */
export const nextTo = (where: Where, ways: Ways = orthogonal): Zone => {
  const inner = zoneOf(where)
  const [onSquares, onHexagons] = (["square", "hexagonal"] as const).map((shape) =>
    Direction.all.map((facing) => offsetsOf(ways, { tiled: { tiling: { shape } }, facing })),
  )
  return zone(
    (spot) => {
      const { player, facing, view } = spot
      const { size } = spot.at
      const positions = BoardSize.positions(size)
      let answer: boolean | undefined = false
      for (const by of (Tiling.isHexagonal(size) ? onHexagons : onSquares)[Direction.all.indexOf(facing)]) {
        const row = spot.at.row + by.rows
        const column = spot.at.column + by.columns
        if (row < 0 || row >= size.rows || column < 0 || column >= size.columns) continue
        const at = positions[row * size.columns + column]
        if (!Tiling.has(at)) continue
        const found = inner.has({ at, kind: view?.kindAt(at), player, facing, view })
        if (found === true) return true
        if (found === undefined) answer = undefined
      }
      return answer
    },
    { ...inner, needsView: true },
  )
}

/**
 * A zone whose pieces are to be taken, narrowed to what an author means by it: no friend, and nothing that belongs to
 * nobody unless the zone names it. So a zone such as `homeRows(3)` says where, and not whom.
 */
export const takeable = (where: Where, friends = false): Zone => {
  const given = zoneOf(where)
  if (given === empty || given === enemy) return given
  return and(given, or(empty, enemy, friends ? own : empty, and(not(own), or(...given.pieces))))
}

/** A hole is no part of the board, and so lies in no zone. */
export const isHole = (kind: Cell.Kind): boolean => hasTrait(kind, "hole")

/** Whether a cell of a position is in a zone, read plainly and with no table. */
export const isIn = (
  where: Zone,
  view: Rule.View,
  parts: Game.Parts,
  at: Position.Position,
  player: string,
  kind = view.kindAt(at),
): boolean => !isHole(kind) && where.has({ at, kind, player, facing: Declare.facingOf(parts, player), view }) === true
