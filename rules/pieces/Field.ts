import { Direction, type Rule } from "gridrules"
import { tablesOf } from "../words/ZoneTable.js"
import { Gait } from "./Gait.js"
import { type Choice, type Mover, Scout } from "./Scout.js"
import { Trip, Trips } from "./Trip.js"
import { Marching, movementsOf, Promotion, Troops, troopsByCode } from "./troops.js"

/** An army, compiled for one draft: what its pieces can do in the present position. The rules of a game share one. */
export class Field {
  /** For each code, how it goes, if it is a piece. */
  readonly movers: ReadonlyArray<Mover | undefined>
  /** The number of the kind of move in which a piece goes, or -1. */
  readonly kind: number
  readonly scout: Scout
  /** A copy of the cells, to try things on. Call `sync` before, and put back what you change. */
  readonly board: Int32Array
  /** Where the piece of the move that has just been made came from, and where it stands. */
  left = -1
  landed = -1
  private readonly isSteered: boolean
  /** For each code, its owner if it can move, or else -1. */
  private readonly owners: Int32Array
  private readonly everyTrip = new Trips()
  private readonly someTrips = new Trips()
  private readonly plainTrip = new Trip()
  private readonly hasCopies: boolean
  private readonly copied = new Set<number>()
  private readonly oneStop = [0]
  private syncedAt = NaN
  private listedAt = NaN
  private listedFor = -1

  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
  ) {
    const { parts } = linker
    const letterOf = (name: string): string => Troops.in(parts.facts).find((it) => it.name === name)?.letter ?? name
    this.movers = troopsByCode(parts).map((troop) => {
      if (troop === undefined) return undefined
      const player = parts.players.indexOf(troop.kind.owner ?? "")
      const gaits = movementsOf(troop, parts)
        .filter(({ legs }) => legs.length > 0)
        .map((it) => new Gait(draft, linker, player, it))
      const promotions = Promotion.in(parts.facts).filter(({ piece, into }) => piece === troop.name && into.length > 1)
      const choices = promotions.map(({ zone, into }): Choice => {
        const letters = into.map(letterOf)
        const details = letters.map((piece) => draft.details.numberOf({ piece }))
        return { zone: tablesOf("promote", zone, linker)[player], letters, details }
      })
      return { player, gaits, choices }
    })
    const marching = Marching.in(parts.facts).at(0)
    this.kind = marching ? linker.moveKind(marching) : -1
    this.isSteered = marching?.gesture === "direction"
    this.owners = Int32Array.from(this.movers, (mover) => mover?.player ?? -1)
    this.hasCopies = this.movers.some((mover) => mover?.gaits.some(({ movement }) => movement.copies))
    this.board = new Int32Array(draft.grid.area)
    this.scout = new Scout(this.board, draft.details)
  }

  sync(): void {
    const { version, cells } = this.draft
    if (this.syncedAt === version) return
    this.syncedAt = version
    this.board.set(cells)
  }

  /** The trips of the player to move. They are kept for as long as the position stays the same. */
  trips(): Trips {
    const { everyTrip, board, owners, movers, scout } = this
    const { version, turn } = this.draft
    if (this.listedAt === version && this.listedFor === turn) return everyTrip
    this.listedAt = version
    this.listedFor = turn
    this.sync()
    everyTrip.count = 0
    for (let at = 0; at < board.length; at++) {
      if (owners[board[at]] === turn) scout.find(everyTrip, at, movers[board[at]] as Mover)
    }
    if (this.hasCopies) this.dropRepeatedCopies()
    return everyTrip
  }

  /** A copy is one move, whichever piece it comes from, so only the first piece keeps it. */
  private dropRepeatedCopies(): void {
    const { everyTrip, board, copied } = this
    const { all, count } = everyTrip
    copied.clear()
    everyTrip.count = 0
    for (let i = 0; i < count; i++) {
      const trip = all[i]
      if (trip.gait?.movement.copies) {
        const { size } = copied
        if (copied.add((trip.detail * this.movers.length + board[trip.from]) * board.length + trip.to).size === size)
          continue
      }
      all[i] = all[everyTrip.count]
      all[everyTrip.count++] = trip
    }
  }

  /** The trips of the piece on a cell. With a route, its chains are followed only along that. */
  tripsFrom(from: number, route?: ReadonlyArray<number>): Trips {
    const { someTrips, scout } = this
    this.sync()
    someTrips.count = 0
    const mover = this.movers[this.board[from]]
    scout.route = route
    if (mover !== undefined) scout.find(someTrips, from, mover)
    scout.route = undefined
    return someTrips
  }

  /** The details of the trips from one cell to another. */
  detailsBetween(from: number, to: number): Array<number> {
    const { all, count } = this.tripsFrom(from)
    return all.slice(0, count).flatMap((trip) => (trip.to === to ? trip.detail : []))
  }

  /** The cells that a trip can end by shooting at. */
  targetsOf({ from, to, gait, takes, taken, length }: Trip, into: Array<number>): number {
    const stretch = gait?.shot
    if (stretch === undefined) return 0
    const { board } = this
    const { through, onto, leg, isMeasured } = stretch
    const [code, covered] = [board[from], board[to]]
    if (!gait?.movement.copies) board[from] = 0
    for (let i = 0; length > 0 && i < takes; i++) board[taken[i]] = 0
    board[to] = code
    let count = 0
    const rays = stretch.raysAt(to)
    for (let i = 0; i < rays.length; i++) {
      const { way, stride, steps } = rays[i]
      const least = isMeasured ? stretch.measure(leg.least, to, way) : stretch.least
      const most = isMeasured ? Math.min(steps, stretch.measure(leg.most, to, way)) : steps
      for (let step = 1, at = to + stride; step <= most; step++, at += stride) {
        if (step >= least && onto.has(at, board[at])) into[count++] = at
        if (through === undefined ? board[at] !== 0 : !through.has(at, board[at])) break
      }
    }
    board[to] = covered
    board[from] = code
    if (length > 0) board.set(this.draft.cells)
    return count
  }

  /** The trip that the move which is being tested names, if the piece can make it. Its shot is not tested. */
  named(): Trip | undefined {
    const { draft } = this
    const { first: from, second: to, detail } = draft
    if (this.isSteered) return this.steered(Direction.offset(Direction.all[from]))
    if (this.owners[draft.cells[from]] !== draft.turn) return undefined
    const { via, piece, shot } = draft.details.at(detail)
    const { all, count } = this.tripsFrom(from, via.length === 0 ? this.direct(to) : [...via, to])
    for (let i = 0; i < count; i++) {
      const trip = all[i]
      if (trip.to !== to || (trip.gait?.shot !== undefined) !== shot >= 0) continue
      if (trip.detail === detail) return trip
      const its = draft.details.at(trip.detail)
      if (its.piece === piece && its.via.length === via.length && its.via.every((at, j) => at === via[j])) return trip
    }
    return undefined
  }

  private direct(to: number): ReadonlyArray<number> {
    this.oneStop[0] = to
    return this.oneStop
  }

  private steered({ rows, columns }: Direction.Offset): Trip | undefined {
    const { rowOf, columnOf } = this.draft.grid
    const { all, count } = this.trips()
    for (let i = 0; i < count; i++) {
      const { from, to } = all[i]
      if (Math.sign(rowOf[to] - rowOf[from]) === rows && Math.sign(columnOf[to] - columnOf[from]) === columns)
        return all[i]
    }
    return undefined
  }

  /**
   * The trip of the move that is being tested or made, once the army has allowed it; or nothing, for a move of another
   * kind. For a piece that can only go plainly, that needs no search.
   */
  current(): Trip | undefined {
    const { draft, plainTrip } = this
    if (draft.moveKind !== this.kind) return undefined
    const { first: from, second: to } = draft
    const gaits = this.isSteered ? undefined : this.movers[draft.cells[from]]?.gaits
    if (gaits === undefined) return this.named()
    for (let i = 0; i < gaits.length; i++) {
      if (gaits[i].isOpen && (!gaits[i].isPlain || gaits[i].shotCode !== gaits[0].shotCode)) return this.named()
    }
    plainTrip.from = from
    plainTrip.to = to
    plainTrip.takes = draft.cells[to] === 0 ? 0 : 1
    plainTrip.gait = gaits[0].isPlain ? gaits[0] : gaits.find(({ isOpen }) => isOpen)
    return plainTrip
  }
}

const newField = (draft: Rule.Draft, linker: Rule.Linker): Field => new Field(draft, linker)

export const fieldOf = (linker: Rule.Linker): Field => linker.shared(newField)
