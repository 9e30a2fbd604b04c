// For laws: the descriptions read as they are written, with no table, so that this shares nothing with what it tests.
import { type Cell, type Direction, type Game, GameEvent, Position, type Rule } from "gridrules"
import type { Distance, Leg, Movement } from "../../words/movements.js"
import { bearingOf, offsetsOf, sameOffset, type Ways } from "../../words/ways.js"
import { isIn, type Zone } from "../../words/zones.js"
import { Captured, movementsOf, Troops } from "../troops.js"

type Place = Position.Position

/** A move, as far as it has got. */
export interface Progress {
  readonly at: Place
  /** The stops, and how many pieces had been taken at each. The last is where the piece stands. */
  readonly stops: ReadonlyArray<readonly [at: Place, takes: number]>
  readonly taken: ReadonlyArray<Place>
  /** The cells that are no longer as the view shows them. `undefined` is a piece that is taken, but still in the way. */
  readonly changed: ReadonlyMap<Place, Cell.Kind | undefined>
  readonly way?: Direction.Offset | undefined
  readonly shot?: Place
}

/** Every way in which the piece on a cell can go, each route on its own. */
export const movesPlainly = (
  view: Rule.View,
  parts: Game.Parts,
  from: Place,
): Array<Progress & { readonly movement: Movement<unknown> }> => {
  const [piece, nothing] = [view.kindAt(from), parts.cells[0]]
  const troop = Troops.in(parts.facts).find(({ kind }) => kind.symbol === piece.symbol)
  const movements = troop ? movementsOf(troop, parts) : []
  const player = piece.owner ?? ""
  const bearing = bearingOf(parts, player)
  const kindAt = ({ changed }: Progress, at: Place): Cell.Kind | undefined =>
    changed.has(at) ? changed.get(at) : view.kindAt(at)
  const lies = (at: Place, zone: Zone, kind: Cell.Kind | undefined): boolean =>
    kind !== undefined && isIn(zone, view, parts, at, player, kind)
  const changing = (
    so: Progress,
    ...cells: ReadonlyArray<readonly [Place, Cell.Kind | undefined]>
  ): Progress["changed"] => new Map([...so.changed, ...cells])

  const ends = (so: Progress, leg: Leg, way: Direction.Offset): Array<Place> => {
    const measured = (distance: Distance): number =>
      typeof distance === "number" ? distance : distance(view, so.at, way)
    const path = Position.walk(so.at, way).slice(1)
    const isOpen = (at: Place): boolean => lies(at, leg.through, kindAt(so, at))
    return path.filter(
      (at, i) =>
        i + 1 >= measured(leg.least) &&
        i < measured(leg.most) &&
        path.slice(0, i).every(isOpen) &&
        lies(at, leg.onto, kindAt(so, at)),
    )
  }

  const shoved = (
    so: Progress,
    { onto }: Leg,
    shoves: NonNullable<Leg["shoves"]>,
    way: Direction.Offset,
  ): Array<Progress> => {
    const path = Position.walk(so.at, way).slice(1)
    const count = path.findIndex((at) => kindAt(so, at) === nothing || !lies(at, shoves.pieces, kindAt(so, at)))
    if (count < 1 || count > shoves.most || !lies(path[count], onto, kindAt(so, path[count]))) return []
    const taken = kindAt(so, path[count]) === nothing ? so.taken : [...so.taken, path[count]]
    const moved = path.slice(0, count).map((at, i) => [path[i + 1], kindAt(so, at)] as const)
    return [
      {
        at: path[0],
        stops: [...so.stops, [path[0], taken.length]],
        taken,
        changed: changing(so, ...moved, [path[0], nothing]),
        way,
      },
    ]
  }

  const once = ({ legs, chaining }: Movement<unknown>, start: Progress, turning?: Ways): Array<Progress> =>
    legs.reduce(
      (all, leg, i) =>
        all.flatMap((so) =>
          offsetsOf(leg.ways, bearing, i > 0 ? so.way : undefined)
            .filter((way) => i > 0 || !turning || offsetsOf(turning, bearing, so.way).some((it) => sameOffset(it, way)))
            .flatMap((way) => {
              if (leg.shoves) return shoved(so, leg, leg.shoves, way)
              return ends(so, leg, way).map((at): Progress => {
                const takes = leg.end !== "pass" && kindAt(so, at) !== nothing
                const taken = takes ? [...so.taken, at] : so.taken
                const isStop = leg.end === "land" && (i + 1 === legs.length || taken.length > 0)
                const changed = takes
                  ? changing(so, [at, leg.end === "take" && chaining?.takesAtEnd ? undefined : nothing])
                  : so.changed
                return { at, stops: isStop ? [...so.stops, [at, taken.length]] : so.stops, taken, changed, way }
              })
            }),
        ),
      [start],
    )

  const repeated = (movement: Movement<unknown>, so: Progress): Array<Progress> => {
    const { chaining } = movement
    const isFirst = so.way === undefined
    const isNew = ({ at, taken }: Progress): boolean =>
      !so.stops.some(([stop, takes]) => stop === at && takes === taken.length)
    const links = isFirst ? [movement] : movements.filter((it) => it.chaining === chaining)
    const next = links.flatMap((link) =>
      lies(so.at, link.from, piece) ? once(link, so, isFirst ? undefined : chaining?.turning) : [],
    )
    if (chaining === undefined) return next
    const onward = next.filter(isNew).flatMap((it) => repeated(movement, it))
    return !isFirst && (chaining.mayStop || onward.length === 0) ? [so, ...onward] : onward
  }

  return movements.flatMap((movement) => {
    const { requires, copies, shot } = movement
    if (requires && view.count(requires, requires.perPlayer ? player : undefined) <= 0) return []
    const start: Progress = {
      at: from,
      stops: [[from, 0]],
      taken: [],
      changed: new Map(copies ? [] : [[from, nothing]]),
    }
    return repeated(movement, start).flatMap((so) => {
      if (shot === undefined) return { ...so, movement }
      const landed = { ...so, changed: changing(so, ...so.taken.map((at) => [at, nothing] as const), [so.at, piece]) }
      return offsetsOf(shot.leg.ways, bearing).flatMap((way) =>
        ends(landed, shot.leg, way).map((at) => ({ ...so, shot: at, movement })),
      )
    })
  })
}

export const goesAsDescribed: Rule.Law = {
  name: "a piece goes as its description says, and takes what that says",
  on: "step",
  holds: ({ before, events, parts }) => {
    const { move } = before
    if (move?.gesture !== "fromTo") return true
    const names = (cells: ReadonlyArray<Place>): string => cells.map(String).sort().join()
    const taken = names(events.filter(({ _tag }) => _tag === Captured.name).flatMap(GameEvent.cells))
    const route = [move.from, ...(move.via ?? []), move.to].join()
    const from = before.positions[Position.toIndex(move.from)]
    return movesPlainly(before, parts, from).some(
      (it) =>
        it.stops.map(([at]) => at).join() === route &&
        String(it.shot) === String(move.shot) &&
        names(it.taken) === taken,
    )
  },
}
