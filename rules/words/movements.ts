import type { Cell, Declare, Direction, Position, Rule } from "gridrules"
import { ahead, type Ways } from "./ways.js"
import { and, anywhere, empty, enemy, or, takeable, type Where, type Zone, zoneOf } from "./zones.js"

/**
 * A number of steps. As a function, it is given where the piece stands and the step that it would repeat, in `rows` and
 * `columns`.
 *
 * @category movements
 */
export type Distance = number | ((view: Rule.View, from: Position.Position, way: Direction.Offset) => number)

/**
 * One straight part of a movement.
 *
 * @category movements
 */
export interface Leg {
  /** The directions that it can take. */
  readonly ways: Ways
  /** The fewest steps. */
  readonly least: Distance
  /** The most steps. */
  readonly most: Distance
  /** What it can pass over. */
  readonly through: Zone
  /** Where it can end. */
  readonly onto: Zone
  /** What happens there: the piece lands, and takes what stood there; or it goes on, and takes that or leaves it. */
  readonly end: "land" | "take" | "pass"
  /** For a push: what it shoves along, and how many in a line. `onto` is then where the last of those goes. */
  readonly shoves?: Readonly<Record<"pieces", Zone> & Record<"most", number>>
}

/**
 * How a movement is repeated within one move.
 *
 * @category movements
 */
export interface Chaining {
  /** Whether the piece may stop while it could go on. By default it may not. */
  readonly mayStop?: boolean
  /** The ways that each repetition may take, such as `ahead`. By default any of the movement's. */
  readonly turning?: Ways
  /** Whether what it takes stays on the board, and in its way, until the move ends. By default it goes at once. */
  readonly takesAtEnd?: boolean
  /** Whether routes with the same ends and the same captures are one move. By default only if nothing is hopped and taken. */
  readonly mergesRoutes?: boolean
}

/**
 * How a piece can go: a description, which the engine compiles to tables. `Shot` is the cell that it shoots.
 *
 * @category movements
 */
export interface Movement<out Shot = never> {
  /** Where the piece must stand. */
  readonly from: Zone
  /** Its parts, in order. */
  readonly legs: ReadonlyArray<Leg>
  /** Whether they are repeated. The movements of a piece that hold the same value here are links of one chain. */
  readonly chaining?: Chaining | undefined
  /** Whether the piece stays, and a new one arrives. */
  readonly copies?: boolean | undefined
  /** What the piece then shoots, and how. */
  readonly shot?: Readonly<Record<"cell", Cell.Kind<Shot>> & Record<"leg", Leg>> | undefined
  /** A counter that must be above 0 for the piece's owner. */
  readonly requires?: Declare.Counter | undefined
  /** Why the description makes no sense, if it does not. */
  readonly flaw?: string | undefined
}

/**
 * One {@link Movement}, or a list of which any will do.
 *
 * @category movements
 */
export type Movements<Shot = never> = Movement<Shot> | ReadonlyArray<Movements<Shot>>

export const eachOf = <Shot>(movements: Movements<Shot>): Array<Movement<Shot>> =>
  "legs" in movements ? [movements] : movements.flatMap(eachOf)

/**
 * Where a movement starts and ends.
 *
 * @category movements
 */
export interface Ends {
  /** Where the piece must stand. By default anywhere. */
  readonly from?: Where
  /**
   * Where it can land, taking what stands there. By default anywhere; for a hop, on an empty cell. It never takes a
   * friend, nor something that belongs to nobody unless this zone names it.
   */
  readonly onto?: Where
  /** Lets it take a friend by landing. */
  readonly friends?: boolean
}

/**
 * How far a ride goes, and over what.
 *
 * @category movements
 */
export interface Reach {
  /** What it can pass over. By default empty cells. */
  readonly through?: Where
  /** The fewest steps. By default 1. */
  readonly least?: Distance
  /** The most steps. By default any number. */
  readonly most?: Distance
  /** Both the fewest and the most. */
  readonly exactly?: Distance
}

const OPEN = or(empty, enemy)

const legOf = (
  ways: Ways,
  { exactly, least = exactly ?? 1, most = exactly ?? Infinity, through = empty }: Reach,
  onto: Where,
  end: Leg["end"],
): Leg => ({ ways, least, most, through: zoneOf(through), onto: zoneOf(onto), end })

const movement = ({ from = anywhere }: Ends, ...legs: ReadonlyArray<Leg>): Movement => ({ from: zoneOf(from), legs })

/**
 * Any number of steps in one direction, as a rook goes.
 *
 * @category movements
 */
export const ride = (ways: Ways, options: Ends & Reach = {}): Movement =>
  movement(
    options,
    legOf(
      ways,
      options,
      (options.onto ?? options.friends) ? takeable(options.onto ?? anywhere, options.friends) : OPEN,
      "land",
    ),
  )

/**
 * One step, as a king goes.
 *
 * @category movements
 */
export const step = (ways: Ways, options: Ends = {}): Movement => ride(ways, { ...options, most: 1 })

/**
 * So many cells one way and so many across, over anything: `leap(1, 2)` is a knight's move. On hexagons, across is a sixth of a turn.
 *
 * @category movements
 */
export const leap = (along: number, across: number, options: Ends = {}): Movement =>
  step({ along: "sides", leap: [Math.abs(along), Math.abs(across)] }, options)

/**
 * Over one piece to the cell behind it, as in draughts.
 *
 * @category movements
 */
export const hop = (
  ways: Ways,
  options: Ends & {
    /** What it hops over. By default an enemy. */
    readonly over?: Where
    /** Whether that is taken. By default it is. */
    readonly takes?: boolean
    /** Whether it may cross empty cells `"before"` that piece, `"after"` it, or both. By default it may not. */
    readonly flying?: boolean | "before" | "after"
  } = {},
): Movement => {
  const { over = enemy, onto = empty, takes = true, flying = false } = options
  const reach = (side: "before" | "after"): Reach => (flying === true || flying === side ? {} : { most: 1 })
  return movement(
    options,
    legOf(ways, reach("before"), over, takes ? "take" : "pass"),
    legOf(ahead, reach("after"), takeable(onto, options.friends), "land"),
  )
}

/**
 * One step onto a piece, which is shoved one cell on, as a crate is in Sokoban.
 *
 * @category movements
 */
export const push = (
  ways: Ways,
  pieces: Where,
  options: Pick<Ends, "from"> & {
    /** Where the shoved piece can go. By default onto an empty cell. */
    readonly onto?: Where
    /** How many pieces in a line it can shove. By default one. */
    readonly most?: number
  } = {},
): Movement =>
  movement(options, {
    ...legOf(ways, { most: 1 }, takeable(options.onto ?? empty), "land"),
    shoves: { pieces: zoneOf(pieces), most: options.most ?? 1 },
  })

/**
 * The piece stays, and a new one appears where a movement leads. That is one move, whichever piece it came from.
 *
 * @category movements
 */
export const copy = <Shot = never>(movements: Movements<Shot>): Array<Movement<Shot>> =>
  eachOf(movements).map((it) => ({ ...it, copies: true }))

/**
 * A movement, or any of several, again and again within one move, as in `c3-e5-g7`.
 * Unless it takes a piece, it never comes to a cell twice.
 *
 * @category movements
 */
export const chain = (movements: Movements, options: Chaining = {}): Array<Movement> => {
  const all = eachOf(movements)
  const takes = all.some(({ legs }) => legs.some(({ end }) => end === "take"))
  const chaining = { ...options, mergesRoutes: options.mergesRoutes ?? !takes }
  return all.map((it) => ({ ...it, chaining }))
}

/**
 * After moving, the piece puts something on an empty cell that it could ride to, as in `d1-d7/g7`. It comes last in a
 * {@link sequence}.
 *
 * @category movements
 */
export const shoot = <Shot>(
  cell: Cell.Kind<Shot>,
  ways: Ways,
  options: Reach & Pick<Ends, "onto"> = {},
): Movement<Shot> => ({
  from: anywhere,
  legs: [],
  shot: { cell, leg: legOf(ways, options, options.onto ? and(empty, options.onto) : empty, "land") },
})

const followedBy = <Shot>(first: Movement<Shot>, next: Movement<Shot>): Movement<Shot> => {
  const last = first.legs.at(-1)
  if (last === undefined || first.shot) return { ...first, flaw: "`shoot` must come last in a sequence" }
  const legs = first.legs.with(-1, next.from === anywhere ? last : { ...last, onto: and(last.onto, next.from) })
  if (next.legs.length === 0) {
    return { ...first, legs, shot: next.shot, flaw: last.shoves ? "`shoot` cannot follow a push" : first.flaw }
  }
  const isMixed =
    first.chaining ?? next.chaining ?? first.copies ?? next.copies ?? [...legs, ...next.legs].find((leg) => leg.shoves)
  const flaw = isMixed
    ? "a chain, a copy or a push cannot be a part of a sequence: make it of the whole sequence"
    : undefined
  return { ...first, legs: [...legs, ...next.legs], shot: next.shot, flaw: first.flaw ?? next.flaw ?? flaw }
}

/**
 * Some movements, one after another, as one move. A horse that can be blocked is
 * `sequence(step(orthogonal, { onto: empty }), step(outward))`.
 *
 * @category movements
 */
export const sequence = <Shot = never>(
  first: Movements,
  ...others: ReadonlyArray<Movements<Shot>>
): Array<Movement<NoInfer<Shot>>> =>
  others.reduce<Array<Movement<Shot>>>(
    (heads, next) => heads.flatMap((head) => eachOf(next).map((it) => followedBy(head, it))),
    eachOf(first),
  )
