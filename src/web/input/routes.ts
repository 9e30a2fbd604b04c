// The moves of a piece as the cells that a player names for them, one after another. It needs no DOM.
import { groupBy } from "effect/Array"
import * as Either from "effect/Either"
import * as Move from "../../core/data/declarations/Move.js"
import type { Position } from "../../core/data/board/Position.js"
import { packChecked } from "../../core/engine/draft/packedMove.js"
import { borrow, catchingFaults, handBack } from "../../core/game/machines.js"
import type { State } from "../../core/game/stateModel.js"

/** A state and its legal moves, which are worked out once. */
export interface Scene {
  readonly state: State
  readonly legal: ReadonlyArray<Move.Move>
}

/** A move, and its cells in the order of the clicks. */
export interface Route {
  readonly move: Move.Move
  readonly cells: ReadonlyArray<Position>
}

type Trip = Move.Move<string, "fromTo">

/** A sweep of many pieces has too many ways round to find them all. */
const MOST_DETOURS = 200

/** Whether the rules accept a move. It is far quicker than playing it, which would put each refusal into words. */
const allows = (state: State, move: Move.Move): boolean =>
  catchingFaults(() => {
    const machine = borrow(state.pool, state)
    const isAllowed = Either.map(packChecked(machine.draft, move), (packed) => machine.allows(packed))
    handBack(state.pool, machine, state)
    return isAllowed
  }).pipe(Either.getOrElse(() => false))

/** Whether a cell lies on the straight way from one cell to another. Without `isBounded`, the way goes on beyond it. */
export const isOnWay = (from: Position, to: Position, at: Position, isBounded = true): boolean => {
  const [down, right, rows, columns] = [
    to.row - from.row,
    to.column - from.column,
    at.row - from.row,
    at.column - from.column,
  ]
  const along = down * rows + right * columns
  return down * columns === right * rows && along > 0 && (!isBounded || along <= down * down + right * right)
}

/** The trips that differ in one stop, made sooner or later, or in a run of stops that is gone round the other way. */
const detoursOf = (trip: Trip): Array<Trip> => {
  const { from, via = [] } = trip
  return via
    .flatMap((stop, i) => [
      ...from.size.positions.filter((at) => isOnWay(via[i - 1] ?? from, stop, at, false)).map((at) => via.with(i, at)),
      ...via.slice(0, i).map((_, first) => via.toSpliced(first, i + 1 - first, ...via.slice(first, i + 1).reverse())),
    ])
    .map((other) => ({ ...trip, via: other }))
}

/** A piece's listed trips, and those that the rules accept in the place of a listed one. */
const tripsFrom = ({ state, legal }: Scene, from: Position): Array<Trip> => {
  const keyOf = (trip: Trip): string => trip._tag + Move.toText(trip)
  const listed = legal.filter((move) => move.gesture === "fromTo")
  const found = listed.filter((trip) => trip.from === from)
  const tried = new Set(found.map(keyOf))
  const consider = (trip: Trip): void => {
    if (!tried.has(keyOf(trip)) && allows(state, trip)) found.push(trip)
    tried.add(keyOf(trip))
  }
  // Another piece's trip may stand for this one's. One try tells for all the shots that can follow it.
  for (const shots of Object.values(groupBy(listed, (trip) => [trip._tag, trip.from, trip.to].join()))) {
    if (allows(state, { ...shots[0], from })) for (const trip of shots) consider({ ...trip, from })
  }
  for (let i = 0; i < Math.min(found.length, MOST_DETOURS); i++) detoursOf(found[i]).forEach(consider)
  return found
}

const known = new WeakMap<Scene, Map<Position, Array<Route>>>()

const routesFrom = (scene: Scene, from: Position): Array<Route> => {
  const byCell = known.get(scene) ?? new Map<Position, Array<Route>>()
  const routes = byCell.get(from) ?? [
    ...tripsFrom(scene, from).map((move) => ({ move, cells: Move.cells(move) })),
    ...scene.legal
      .filter((move) => move.gesture === "swap" && Move.cells(move).includes(from))
      .map((move) => ({ move, cells: [from, ...Move.cells(move).filter((at) => at !== from)] })),
  ]
  known.set(scene, byCell.set(from, routes))
  return routes
}

/** The moves that begin with some clicks. */
export const routesAlong = (scene: Scene, clicks: ReadonlyArray<Position>): Array<Route> =>
  clicks.length === 0
    ? []
    : routesFrom(scene, clicks[0]).filter(({ cells }) => clicks.every((at, i) => at === cells[i]))

/** The cells that can be clicked next. */
export const targetsAfter = (scene: Scene, clicks: ReadonlyArray<Position>): Array<Position> => [
  ...new Set(routesAlong(scene, clicks).flatMap(({ cells }) => cells.at(clicks.length) ?? [])),
]

/** The moves that take no further click. */
export const endingsAfter = (scene: Scene, clicks: ReadonlyArray<Position>): Array<Move.Move> =>
  routesAlong(scene, clicks).flatMap(({ move, cells }) => (cells.length === clicks.length ? [move] : []))
