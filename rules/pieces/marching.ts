// The hooks of an army's move: which there are, why another is refused, and what one does.
import { Change, InvalidMove, type Move, type Rule } from "gridrules"
import { EmptyCell } from "../errors.js"
import { listed, nameOf } from "../nameOf.js"
import { fieldOf } from "./Field.js"
import { Act, type Trip } from "./Trip.js"
import { Captured, Dropped, troopsByCode } from "./troops.js"

/** Gives the function that makes the trip of the present move on the draft. */
const making = (draft: Rule.Draft, linker: Rule.Linker): (() => void) => {
  const { cells } = draft
  const field = fieldOf(linker)
  const [moved, captured] = [linker.channel(Change.Moved), linker.channel(Captured)]
  const dropped = linker.parts.events.some(({ name }) => name === Dropped.name) ? linker.channel(Dropped) : undefined
  const go = (from: number, to: number): void => {
    if (from === to) return
    if (cells[to] !== 0) draft.remove(captured, to)
    draft.move(moved, from, to)
  }
  const follow = ({ from, script, length }: Trip): void => {
    for (let i = 0, at = from, done = 0; i < length; i += 3) {
      if (script[i] === Act.SHOVE) go(script[i + 1], script[i + 2])
      if (script[i] !== Act.GO) continue
      const to = script[i + 2]
      go(at, to)
      // What was hopped over goes once the piece has landed.
      for (at = to; done < i; done += 3) {
        if (script[done] === Act.TAKE && script[done + 2] !== at) draft.remove(captured, script[done + 2])
      }
    }
  }
  return () => {
    const trip = field.current()
    if (trip === undefined) throw new Error("it was asked to make a move that no piece can.")
    const { from, to, gait } = trip
    if (dropped && gait?.movement.copies) {
      for (let i = 0; i < trip.takes; i++) draft.remove(captured, trip.taken[i])
      draft.put(dropped, to, cells[from])
    } else if (trip.length === 0) go(from, to)
    else follow(trip)
    if (dropped && gait?.shot) draft.put(dropped, draft.details.at(draft.detail).shot, gait.shotCode)
    field.left = from
    field.landed = to
  }
}

/** The hooks of an army whose one piece is steered by the four directions. */
const steering = (kind: Move.Kind, draft: Rule.Draft, linker: Rule.Linker): Rule.Hooks<InvalidMove> => {
  const field = fieldOf(linker)
  const refuse = (): InvalidMove => new InvalidMove({ message: "The way is blocked. Go another way." })
  return {
    move: { kind, play: making(draft, linker) },
    guard: { on: kind, allows: () => field.named() !== undefined, refuse },
  }
}

export const marching = (
  kind: Move.Kind,
  draft: Rule.Draft,
  linker: Rule.Linker,
): Rule.Hooks<InvalidMove | EmptyCell> => {
  if (kind.gesture === "direction") return steering(kind, draft, linker)
  const { cells, details } = draft
  const field = fieldOf(linker)
  const gaits = field.movers.flatMap((mover) => mover?.gaits ?? [])
  const targets: Array<number> = []
  const shots: Array<number | undefined> = []

  const addShot = ({ from, to, detail }: Trip, shot: number, add: Rule.AddMove): void =>
    add(
      from,
      to,
      detail === 0 ? (shots[shot] ??= details.numberOf({ shot })) : details.numberOf({ ...details.at(detail), shot }),
    )

  const addAll = (trip: Trip, add: Rule.AddMove): void => {
    if (trip.gait?.shot === undefined) return add(trip.from, trip.to, trip.detail)
    for (let i = 0, count = field.targetsOf(trip, targets); i < count; i++) addShot(trip, targets[i], add)
  }

  const candidates = (add: Rule.AddMove): void => {
    const { all, count } = field.trips()
    for (let i = 0; i < count; i++) addAll(all[i], add)
  }

  // Each trip has a ticket for each cell that a shot could ever reach, so no trip's shots are listed until it is drawn.
  const reachOf = (at: number): number =>
    Math.max(1, ...gaits.map(({ shot }) => shot?.raysAt(at).reduce((sum, { steps }) => sum + steps, 0) ?? 1))
  const span = gaits.some(({ shot }) => shot) ? cells.reduce((most, _, at) => Math.max(most, reachOf(at)), 1) : 1
  const lottery: Rule.Lottery = {
    tickets: () => field.trips().count * span,
    draw: (ticket, add) => {
      const { all, count } = field.trips()
      const trip = all[ticket % count]
      const which = (ticket / count) | 0
      if (trip.gait?.shot !== undefined) {
        if (which < field.targetsOf(trip, targets)) addShot(trip, targets[which], add)
      } else if (which === 0) add(trip.from, trip.to, trip.detail)
    },
  }

  const allows = (): boolean => {
    const trip = field.named()
    if (trip?.gait?.shot === undefined) return trip !== undefined
    const count = field.targetsOf(trip, targets)
    return targets.slice(0, count).includes(details.at(draft.detail).shot)
  }

  /** The listed trip that the present move stands for: the same copy from another piece, or its route merged. */
  const listedTrip = (): Trip | undefined => {
    const own = field.named()
    if (!own?.gait?.movement.copies && !own?.gait?.movement.chaining?.mergesRoutes) return undefined
    const { all, count } = field.trips()
    const [taken, { piece }] = [own.taken.slice(0, own.takes), details.at(own.detail)]
    const isSource = ({ from, gait }: Trip): boolean =>
      own.gait?.movement.copies ? gait?.movement.copies === true && cells[from] === cells[own.from] : from === own.from
    return all
      .slice(0, count)
      .find(
        (it) =>
          it.to === own.to &&
          isSource(it) &&
          it.takes === own.takes &&
          taken.every((at) => it.takesFrom(at)) &&
          details.at(it.detail).piece === piece,
      )
  }
  const hasAliases = gaits.some(({ movement }) => movement.copies ?? movement.chaining?.mergesRoutes)
  const aliases = {
    canonical: (from: number): number => listedTrip()?.from ?? from,
    canonicalDetail: (): number => {
      const trip = listedTrip()
      return trip ? details.numberOf({ ...details.at(draft.detail), via: details.at(trip.detail).via }) : draft.detail
    },
  }

  const troops = troopsByCode(linker.parts)
  const refuse = (from: number, to: number): InvalidMove | EmptyCell => {
    const [troop, where, { players }] = [troops[cells[from]], nameOf(draft, from), linker.parts]
    const cure = players.length > 1 ? `Move one of ${players[draft.turn]}'s pieces.` : "Choose a piece."
    if (cells[from] === 0) return new EmptyCell({ message: `${where} is empty. ${cure}` })
    if (troop?.kind.owner !== players[draft.turn]) {
      const what = troop
        ? `${troop.name} on ${where} is ${troop.kind.owner}'s`
        : `${linker.parts.cells[cells[from]].label} on ${where} does not move`
      return new InvalidMove({ message: `The ${what}. ${cure}` })
    }
    const found: Array<readonly [to: number, detail: number]> = []
    const { all, count } = field.tripsFrom(from)
    for (let i = 0; i < count; i++) addAll(all[i], (_, end, detail = 0) => found.push([end, detail]))
    const legal = found.filter(([end, detail]) => draft.allows(field.kind, from, end, detail))
    const subject = `${/^[aeiou]/i.test(troop.name) ? "An" : "A"} ${troop.name} on ${where}`
    return new InvalidMove({ message: `${subject} ${options(draft, legal, to)}.` })
  }

  return {
    move: { kind, play: making(draft, linker), candidates, isExact: true, lottery, ...(hasAliases && aliases) },
    guard: { on: kind, allows, refuse },
  }
}

/** What a piece can do, as the end of a sentence, for a player who wanted it to go to a cell. */
const options = (
  draft: Rule.Draft,
  legal: ReadonlyArray<readonly [to: number, detail: number]>,
  wanted: number,
): string => {
  const names = (cells: ReadonlyArray<number>): string =>
    listed([...new Set(cells)].sort((a, b) => a - b).map((at) => nameOf(draft, at)))
  const there = legal.filter(([to]) => to === wanted).map(([, detail]) => draft.details.at(detail))
  if (legal.length === 0) return "has no move now"
  if (there.length === 0) return `can go to ${names(legal.map(([to]) => to))}`
  const routes = [...new Set(there.map(({ via }) => via.map((at) => nameOf(draft, at)).join("-")))]
  const pieces = [...new Set(there.flatMap(({ piece }) => piece ?? []))]
  const shots = there.map(({ shot }) => shot).filter((at) => at >= 0)
  return [
    `goes to ${nameOf(draft, wanted)} ${listed(routes.map((route) => (route === "" ? "directly" : `by ${route}`)))}`,
    ...(pieces.length > 0 ? [`becomes ${listed(pieces)}`] : []),
    ...(shots.length > 0 ? [`then shoots at ${names(shots)}`] : []),
  ].join(", and ")
}
