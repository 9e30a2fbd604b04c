// The hooks of an army's move: which there are, why another is refused, and what one does.
import { Change, InvalidMove, type Move, type Rule } from "gridrules"
import { EmptyCell } from "../../errors.js"
import { listed, nameOf } from "../../nameOf.js"
import { fieldOf } from "./Field.js"
import { Sampler } from "./Sampler.js"
import { Act, type Trip } from "./Trip.js"
import { Captured, Dropped, troopsByCode } from "../troops.js"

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
    if (dropped && gait?.copies) {
      for (let i = 0; i < trip.takes; i++) draft.remove(captured, trip.length === 0 ? to : trip.taken[i])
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
  const targets: Array<number> = []
  const shots: Array<number | undefined> = []

  /** Where the moves go while the field shows its trips. It is kept here so that listing makes no closure. */
  let add: Rule.AddMove = () => undefined
  const addShot = ({ from, to, detail }: Trip, shot: number): unknown =>
    add(
      from,
      to,
      detail === 0 ? (shots[shot] ??= details.numberOf({ shot })) : details.numberOf({ ...details.at(detail), shot }),
    )
  const addAll = (trip: Trip): unknown => {
    if (trip.gait?.shot === undefined) return add(trip.from, trip.to, trip.detail)
    let isEnough: unknown = false
    for (let i = 0, count = field.targetsOf(trip, targets); i < count; i++) isEnough = addShot(trip, targets[i])
    return isEnough
  }
  const candidates = (into: Rule.AddMove): void => {
    add = into
    field.forEachTrip(addAll)
  }

  let sampler: Sampler | undefined
  const sample = (dice: Rule.Dice, into: Rule.AddMove, refused: number): void => {
    // A random move must not depend on what was asked of the position before.
    if (refused === 0) field.onlyWindingAt = NaN
    sampler ??= new Sampler(draft, field)
    const trip = sampler.draw(dice)
    if (trip === undefined) return
    add = into
    if (trip.gait?.shot === undefined) into(trip.from, trip.to, trip.detail)
    else addShot(trip, sampler.shot)
  }

  const allows = (): boolean => {
    const trip = field.named()
    if (trip?.gait?.shot === undefined) return trip !== undefined
    const count = field.targetsOf(trip, targets)
    return targets.slice(0, count).includes(details.at(draft.detail).shot)
  }

  /** The listed form of the present move: the same copy from an earlier piece, or the route that its own is merged in. */
  const listedForm = (): Pick<Trip, "from" | "detail"> | undefined => {
    const own = field.named()
    const copies = own !== undefined && field.isPlainCopy(own)
    if (own === undefined || !(copies || own.gait?.mergesRoutes)) return undefined
    const { from, to, takes } = own
    const [taken, { piece }] = [own.length === 0 ? [] : own.taken.slice(0, takes), details.at(own.detail)]
    let found: Pick<Trip, "from" | "detail"> | undefined
    field.forEachTrip((it) => {
      const isSource = copies ? field.isPlainCopy(it) && cells[it.from] === cells[from] : it.from === from
      const isSame = it.to === to && it.takes === takes && taken.every((at) => it.takesFrom(at))
      if (isSource && isSame && details.at(it.detail).piece === piece) found = { from: it.from, detail: it.detail }
      return found !== undefined
    })
    return found
  }
  const aliases = {
    canonical: (from: number): number => listedForm()?.from ?? from,
    canonicalDetail: (): number => {
      const { via, piece, shot } = details.at(draft.detail)
      const listedVia = via.length > 0 ? details.at(listedForm()?.detail ?? draft.detail).via : via
      return details.numberOf({ via: listedVia, piece: field.moverAt(draft.first).chosen(draft.second, piece), shot })
    },
  }

  const troops = troopsByCode(linker.parts)
  const refuse = (from: number, to: number): InvalidMove | EmptyCell => {
    const [troop, where, { players }] = [troops[cells[from]], nameOf(draft, from), linker.parts]
    const cure = players.length > 1 ? `It is the turn of ${players[draft.turn]}.` : "Choose a piece."
    if (cells[from] === 0) return new EmptyCell({ message: `There is no piece on ${where}. ${cure}` })
    if (troop?.kind.owner !== players[draft.turn]) {
      const what = `The ${troop?.name ?? linker.parts.cells[cells[from]].label} on ${where}`
      return new InvalidMove({ message: `${what} ${troop ? "is not yours" : "does not move"}. ${cure}` })
    }
    const found: Array<readonly [to: number, detail: number]> = []
    const { all, count } = field.tripsFrom(from)
    add = (_, end, detail = 0) => found.push([end, detail])
    all.slice(0, count).forEach(addAll)
    const legal = found.filter(([end, detail]) => draft.allows(field.kind, from, end, detail))
    const subject = `${/^[aeiou]/i.test(troop.name) ? "An" : "A"} ${troop.name} on ${where}`
    return new InvalidMove({ message: `${subject} ${options(draft, legal, to)}.` })
  }

  return {
    move: { kind, play: making(draft, linker), candidates, isExact: true, sample, ...aliases },
    guard: { on: kind, allows, refuse },
  }
}

/** What a piece can do, as the end of a sentence, for a player who wanted it to go to a cell. */
const options = (
  draft: Rule.Draft,
  legal: ReadonlyArray<readonly [to: number, detail: number]>,
  wanted: number,
): string => {
  const { columnOf, rowOf } = draft.grid
  const upward = draft.size.coordinates?.origin === "bottom" ? -1 : 1
  const byName = (a: number, b: number): number => columnOf[a] - columnOf[b] || upward * (rowOf[a] - rowOf[b])
  const names = (cells: ReadonlyArray<number>): string =>
    listed([...new Set(cells)].sort(byName).map((at) => nameOf(draft, at)))
  const beyond = legal.filter(([, detail]) => draft.details.at(detail).via.includes(wanted)).map(([to]) => to)
  const there = legal.filter(([to]) => to === wanted).map(([, detail]) => draft.details.at(detail))
  if (legal.length === 0) return "has no move now"
  if (there.length === 0 && beyond.length > 0)
    return `cannot stop on ${nameOf(draft, wanted)}: it must go on, to ${names(beyond)}`
  if (there.length === 0) return `can go to ${names(legal.map(([to]) => to))}`
  const routes = [...new Set(there.map(({ via }) => via.map((at) => nameOf(draft, at)).join("-")))]
  const pieces = [...new Set(there.flatMap(({ piece }) => piece ?? []))]
  const { piece } = draft.details.at(draft.detail)
  const shots = there.map(({ shot }) => shot).filter((at) => at >= 0)
  return [
    `goes to ${nameOf(draft, wanted)} ${listed(routes.map((route) => (route === "" ? "directly" : `by ${route}`)))}`,
    ...(pieces.length > 0
      ? [`becomes ${listed(pieces)}`]
      : piece === undefined
        ? []
        : ["has no such choice of what to become"]),
    ...(shots.length > 0 ? [`then shoots at ${names(shots)}`] : []),
  ].join(", and ")
}
