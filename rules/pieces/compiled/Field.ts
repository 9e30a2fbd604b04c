import { Direction, type Rule } from "gridrules"
import type { Gait } from "./Gait.js"
import { cellOf, Mover } from "./Mover.js"
import { Roll } from "./Roll.js"
import { sameCells, Scout } from "./Scout.js"
import { Trip, Trips } from "./Trip.js"
import { Marching, troopsByCode } from "../troops.js"

const NO_TRIPS = new Trips()

const isAnyOpen = (gaits: ReadonlyArray<Gait>): boolean => {
  for (let i = 0; i < gaits.length; i++) if (gaits[i].isOpen) return true
  return false
}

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
  /** A version of the draft in which a rule has found that it allows no move along a ray. It only guides random play. */
  onlyWindingAt = NaN
  /** After `muster`, the cells of the pieces of the player to move. */
  readonly pieces: Int32Array
  private pieceCount = 0
  private readonly isSteered: boolean
  private readonly rolls: ReadonlyArray<Roll>
  private readonly hoppers: Int32Array
  private readonly winding = new Trips()
  private readonly ofOnePiece = new Trips()
  private readonly ends: Array<number> = []
  private readonly straight = new Trip()
  private readonly oneStop = [0]
  private syncedAt = NaN
  private musteredAt = NaN
  private musteredFor = -1
  private isWound = false

  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
  ) {
    const { parts } = linker
    const marching = Marching.in(parts.facts).at(0)
    this.movers = troopsByCode(parts).map((troop, code) => troop && new Mover(draft, linker, troop, code))
    this.kind = marching ? linker.moveKind(marching) : -1
    this.isSteered = marching?.gesture === "direction"
    const movers = this.movers.filter((it) => it !== undefined)
    this.rolls = parts.players.map(
      (_, i) =>
        new Roll(
          draft,
          linker,
          movers.filter(({ player }) => player === i),
        ),
    )
    this.hoppers = new Int32Array(draft.grid.area)
    this.pieces = new Int32Array(draft.grid.area)
    this.board = new Int32Array(draft.grid.area)
    this.scout = new Scout(this.board, draft.details)
  }

  /** Lists the pieces of the player to move in `pieces`, unless they are there already, and says how many they are. */
  muster(): number {
    const { version, turn } = this.draft
    if (this.musteredAt === version && this.musteredFor === turn) return this.pieceCount
    this.musteredAt = version
    this.musteredFor = turn
    this.isWound = false
    return (this.pieceCount = this.rolls[turn].listPieces(this.pieces))
  }

  /** False if it is known that the player to move has no move along a ray. */
  get mayRide(): boolean {
    return this.rolls[this.draft.turn].hasRays && this.onlyWindingAt !== this.draft.version
  }

  /** How the piece on a cell goes. There must be one. */
  moverAt(at: number): Mover {
    return this.movers[this.draft.cells[at]] as Mover
  }

  sync(): void {
    const { version, cells } = this.draft
    if (this.syncedAt === version) return
    this.syncedAt = version
    this.board.set(cells)
  }

  /** Shows each trip of the player to move to a visitor, until that gives `true`. The visitor must not test moves. */
  forEachTrip(visit: (trip: Trip) => unknown): void {
    const { ends } = this
    for (let piece = 0, pieces = this.muster(); piece < pieces; piece++) {
      const from = this.pieces[piece]
      const listed = this.moverAt(from).list(from, ends, 0)
      for (let i = 0; i < listed; i++) if (visit(this.ending(from, ends[i])) === true) return
    }
    const { all, count } = this.windingTrips()
    for (let i = 0; i < count; i++) if (visit(all[i]) === true) return
  }

  /** The trips of the player to move that follow no ray. They are kept for as long as the position stays the same. */
  windingTrips(): Trips {
    const { winding } = this
    const roll = this.rolls[this.draft.turn]
    if (!isAnyOpen(roll.winding)) return NO_TRIPS
    const mustered = this.muster()
    if (this.isWound) return winding
    this.isWound = true
    winding.count = 0
    const pieces = roll.onlyHops ? this.hoppers : this.pieces
    const count = roll.onlyHops ? roll.listHoppers(pieces) : mustered
    for (let piece = 0; piece < count; piece++) {
      const from = pieces[piece]
      const mover = this.moverAt(from)
      if (!roll.onlyHops && !mover.mayWind(from)) continue
      this.sync()
      const first = winding.count
      this.scout.find(winding, from, mover, mover.winding)
      for (let i = winding.count - 1; mover.mayRepeat && i >= first; i--)
        if (this.isRepeated(mover, i, first)) winding.remove(i)
    }
    return winding
  }

  /** Whether a winding trip is a move that is listed elsewhere: by a ray, or as the copy of an earlier piece. */
  private isRepeated(mover: Mover, i: number, firstOfPiece: number): boolean {
    const { all } = this.winding
    const { cells, details } = this.draft
    const { from, to, detail, takes, gait } = all[i]
    const isDirect = detail === 0 || details.at(detail).via.length === 0
    const isMerged = gait?.mergesRoutes === true && takes === Number(cells[to] !== 0)
    if ((isDirect || isMerged) && mover.rayTo(from, to) >= 0) return true
    if (!this.isPlainCopy(all[i])) return false
    for (let j = 0; j < firstOfPiece; j++) {
      if (all[j].to === to && cells[all[j].from] === cells[from] && this.isPlainCopy(all[j])) return true
    }
    return mover.firstToCopy(to) >= 0
  }

  /** Whether a trip is a copy that is the same whichever piece it comes from: it has no stops, and takes nothing on its way. */
  isPlainCopy({ to, detail, takes, gait }: Trip): boolean {
    const { cells, details } = this.draft
    return gait?.copies === true && takes === Number(cells[to] !== 0) && details.at(detail).via.length === 0
  }

  /** The trips of the piece on a cell, in all its gaits or in some. With a route, chains are followed only along that. */
  tripsFrom(from: number, route?: ReadonlyArray<number>, gaits?: ReadonlyArray<Gait>): Trips {
    const { ofOnePiece, scout } = this
    const mover = this.movers[this.draft.cells[from]]
    this.sync()
    ofOnePiece.count = 0
    scout.route = route
    if (mover !== undefined) scout.find(ofOnePiece, from, mover, gaits ?? mover.gaits)
    scout.route = undefined
    return ofOnePiece
  }

  /** The details of the trips from one cell to another. */
  detailsBetween(from: number, to: number): Array<number> {
    const { all, count } = this.tripsFrom(from)
    return all.slice(0, count).flatMap((trip) => (trip.to === to ? trip.detail : []))
  }

  /** Lists the cells that a trip can end by shooting at, and says how many there are. */
  targetsOf({ from, to, gait, takes, taken, length }: Trip, into: Array<number>): number {
    const stretch = gait?.shot
    if (stretch === undefined) return 0
    this.sync()
    const { board } = this
    const { through, onto, leg, isMeasured, overlaps } = stretch
    const code = board[from]
    const covered = board[to]
    if (!gait?.copies) board[from] = 0
    for (let i = 0; length > 0 && i < takes; i++) board[taken[i]] = 0
    board[to] = code
    let count = 0
    const rays = stretch.raysAt(to)
    for (let i = 0; i < rays.length; i++) {
      const { way, stride, steps } = rays[i]
      const least = isMeasured ? stretch.measure(leg.least, to, way) : stretch.least
      const most = isMeasured ? Math.min(steps, stretch.measure(leg.most, to, way)) : steps
      for (let step = 1, at = to + stride; step <= most; step++, at += stride) {
        if (step >= least && onto.has(at, board[at]) && !(overlaps && into.slice(0, count).includes(at)))
          into[count++] = at
        if (through === undefined ? board[at] !== 0 : !through.has(at, board[at])) break
      }
    }
    board[to] = covered
    board[from] = code
    if (length > 0) board.set(this.draft.cells)
    return count
  }

  /** The trip of a ray, in an object that the next call reuses. */
  private along(gait: Gait, from: number, to: number, detail: number): Trip {
    const { straight } = this
    straight.gait = gait
    straight.from = from
    straight.to = to
    straight.detail = detail
    straight.takes = this.draft.cells[to] === 0 ? 0 : 1
    return straight
  }

  /** The same, from an end that `Mover` has given. */
  ending(from: number, end: number): Trip {
    const mover = this.moverAt(from)
    return this.along(mover.gaitOf(end), from, cellOf(end), mover.detailOf(end))
  }

  /** The winding trip of a move, if those of this position are still at hand. */
  private recalled(from: number, to: number, detail: number): Trip | undefined {
    const { version, versionBefore, turn, changedCount } = this.draft
    const isFresh = this.musteredAt === version || (this.musteredAt === versionBefore && changedCount === 0)
    if (!this.isWound || !isFresh || this.musteredFor !== turn) return undefined
    const { all, count } = this.winding
    for (let i = 0; i < count; i++) {
      const trip = all[i]
      if (trip.to === to && trip.from === from && trip.detail === detail && trip.gait?.shot === undefined) return trip
    }
    return undefined
  }

  /** The trip that the move which is being tested names, if the piece can make it. Its shot is not tested. */
  named(): Trip | undefined {
    const { draft } = this
    const { first: from, second: to, detail } = draft
    if (this.isSteered) return this.steered(Direction.heading[Direction.all[from]])
    const mover = this.movers[draft.cells[from]]
    if (mover?.player !== draft.turn) return undefined
    const { via, piece: said, shot } = draft.details.at(detail)
    const piece = mover.chosen(to, said)
    const gait = via.length === 0 ? mover.gaitTo(from, to) : undefined
    if (gait !== undefined) {
      const choice = mover.choiceAt(to)
      const which = choice === undefined || piece === undefined ? -1 : choice.letters.indexOf(piece)
      const fits = (gait.shot !== undefined) === shot >= 0 && (choice === undefined ? piece === undefined : which >= 0)
      return fits ? this.along(gait, from, to, choice?.details[which] ?? 0) : undefined
    }
    const recalled = this.recalled(from, to, detail)
    if (recalled !== undefined) return recalled
    this.oneStop[0] = to
    const { all, count } = this.tripsFrom(from, via.length === 0 ? this.oneStop : [...via, to], mover.winding)
    for (let i = 0; i < count; i++) {
      const trip = all[i]
      if (trip.to !== to || (trip.gait?.shot !== undefined) !== shot >= 0) continue
      if (trip.detail === detail) return trip
      const its = draft.details.at(trip.detail)
      if (its.piece === piece && sameCells(its.via, via)) return trip
    }
    return undefined
  }

  /** The first trip of the player's first piece that ends along a heading, a step before any longer one. */
  private steered(heading: number): Trip | undefined {
    const { grid } = this.draft
    const from = this.muster() > 0 ? this.pieces[0] : -1
    if (from < 0 || grid.room(from, heading) === 0) return undefined
    const gait = this.moverAt(from).gaitTo(from, from + grid.strides[heading])
    if (gait !== undefined) return this.along(gait, from, from + grid.strides[heading], 0)
    const { rows, columns } = Direction.compass[heading]
    const { all, count } = this.tripsFrom(from)
    for (let i = 0; i < count; i++) {
      const { to } = all[i]
      if (
        Math.sign(grid.rowOf[to] - grid.rowOf[from]) === rows &&
        Math.sign(grid.columnOf[to] - grid.columnOf[from]) === columns
      )
        return all[i]
    }
    return undefined
  }

  /**
   * The trip of the move that is being tested or made, once the army has allowed it; or nothing, for a move of another
   * kind. For most pieces, that needs no search.
   */
  current(): Trip | undefined {
    const { draft } = this
    if (draft.moveKind !== this.kind) return undefined
    const from = draft.first
    const mover = this.isSteered ? undefined : this.movers[draft.cells[from]]
    if (mover === undefined || !mover.isUniform || isAnyOpen(mover.winding)) return this.named()
    return this.along(mover.gaits[0], from, draft.second, 0)
  }
}

const newField = (draft: Rule.Draft, linker: Rule.Linker): Field => new Field(draft, linker)

export const fieldOf = (linker: Rule.Linker): Field => linker.shared(newField)
