import type { Rule } from "gridrules"
import type { ZoneTable } from "../../words/ZoneTable.js"
import type { Gait, Stretch } from "./Gait.js"
import type { Mover } from "./Mover.js"
import { Act, type Trip, type Trips } from "./Trip.js"

export const sameCells = (a: ReadonlyArray<number>, b: ReadonlyArray<number>): boolean => {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return a.length === b.length
}

const takesAll = (trip: Trip, cells: ReadonlyArray<number>): boolean =>
  cells.every((at, i) => i >= trip.takes || trip.takesFrom(at))

/** Finds the trips of one piece at a time, whatever its movements. It works on a board of its own, which it leaves as it found it. */
export class Scout {
  /** If it is set, a chain is followed only along these stops and this end, and is not merged with any other. */
  route: ReadonlyArray<number> | undefined = undefined
  // `find` sets these before anything reads them. They are there from the start so that the object keeps one shape.
  private trips = undefined as unknown as Trips
  private mover = undefined as unknown as Mover
  private gait = undefined as unknown as Gait
  private from = 0
  /** Where this piece's trips begin in the list. */
  private first = 0
  /** A cell holds the number of this piece's search once a trip with no stops ends there. */
  private readonly reached: Float64Array
  private search = 0
  /** The pieces that are taken, but stand until the move ends. */
  private readonly doomed: Uint8Array
  /** For a chain that merges routes: the number of the walk that last reached each cell, less its share of stops. */
  private readonly soonest: Float64Array
  private walks = 0
  /** The stops so far, and how many pieces had been taken at each. */
  private readonly stops: Array<number> = []
  private readonly takesAtStop: Array<number> = []
  private readonly taken: Array<number> = []
  private readonly script: Array<number> = []
  private length = 0
  private takes = 0

  constructor(
    private readonly board: Int32Array,
    private readonly details: Rule.Details,
  ) {
    this.reached = new Float64Array(board.length)
    this.soonest = new Float64Array(board.length)
    this.doomed = new Uint8Array(board.length)
  }

  /** Adds to a list the trips that the piece on a cell can make in some of its gaits. */
  find(trips: Trips, from: number, mover: Mover, gaits: ReadonlyArray<Gait>): void {
    const { board } = this
    const code = board[from]
    this.trips = trips
    this.mover = mover
    this.from = from
    this.first = trips.count
    this.search++
    for (let i = 0; i < gaits.length; i++) {
      const gait = gaits[i]
      const leads = gait.leadsFrom(from, board)
      if (leads === 0 || !mover.mayStart(gait, from)) continue
      this.gait = gait
      this.walks++
      if (!gait.copies) board[from] = 0
      if (gait.landing === undefined) this.walk(0, from, undefined, 0)
      else this.hop(from, leads)
      board[from] = code
    }
  }

  /** `walk` for a short hop, along its leads. It is the commonest movement here, so both its legs are taken at once. */
  private hop(at: number, leads: number): boolean {
    const { board, doomed, gait, length, takes } = this
    const { onto, stretches } = gait
    const landing = stretches[1].onto
    const hops = gait.hopsAt(at)
    let hasEnded = false
    for (let fits = leads; fits !== 0; fits &= fits - 1) {
      const hop = 3 * (31 - Math.clz32(fits & -fits))
      const over = hops[hop]
      const to = hops[hop + 1]
      const hopped = board[over]
      if (!onto.has(over, hopped) || !landing.has(to, board[to]) || (doomed[over] | doomed[to]) !== 0) continue
      if (hopped !== 0 && stretches[0].end === "take") {
        this.taken[this.takes++] = over
        this.act(Act.TAKE, over, over)
        if (gait.takesAtEnd) doomed[over] = 1
        else board[over] = 0
      }
      if (board[to] === 0) this.act(Act.GO, to, to)
      const way = hops[hop + 2]
      if (board[to] === 0 ? this.land(to, way) : this.arrive(1, to, way)) hasEnded = true
      doomed[over] = 0
      board[over] = hopped
      this.length = length
      this.takes = takes
    }
    return hasEnded
  }

  /** Follows a leg from a cell, and all that comes after it. It says whether the last leg came to an end anywhere. */
  private walk(leg: number, at: number, turning: ReadonlyArray<Uint8Array> | undefined, before: number): boolean {
    const { board, doomed } = this
    const stretch = this.gait.stretches[leg]
    const { through, onto, isMeasured } = stretch
    const rays = stretch.raysAt(at)
    let hasEnded = false
    for (let i = 0; i < rays.length; i++) {
      const { way, stride, steps } = rays[i]
      if (turning !== undefined && turning[before][way] === 0) continue
      if (stretch.shoved !== undefined) {
        hasEnded = this.shove(stretch, stretch.shoved, at, way, stride, steps) || hasEnded
        continue
      }
      const least = isMeasured ? stretch.measure(stretch.leg.least, at, way) : stretch.least
      const most = isMeasured ? Math.min(steps, stretch.measure(stretch.leg.most, at, way)) : steps
      for (let step = 1, to = at + stride; step <= most && doomed[to] === 0; step++, to += stride) {
        const code = board[to]
        if (step >= least && onto.has(to, code)) hasEnded = this.arrive(leg, to, way) || hasEnded
        if (through === undefined ? code !== 0 : !through.has(to, code)) break
      }
    }
    return hasEnded
  }

  private shove(stretch: Stretch, shoved: ZoneTable, at: number, way: number, stride: number, steps: number): boolean {
    const { board, length, takes } = this
    let count = 0
    for (let next = at + stride; count < steps && board[next] !== 0 && shoved.has(next, board[next]); next += stride)
      count++
    const beyond = at + (count + 1) * stride
    if (count === 0 || count >= steps || !stretch.onto.has(beyond, board[beyond])) return false
    const covered = board[beyond]
    if (covered !== 0) this.taken[this.takes++] = beyond
    for (let to = beyond; to !== at + stride; to -= stride) {
      this.act(Act.SHOVE, to - stride, to)
      board[to] = board[to - stride]
    }
    board[at + stride] = 0
    const hasEnded = this.arrive(0, at + stride, way)
    for (let to = at + stride; to !== beyond; to += stride) board[to] = board[to + stride]
    board[beyond] = covered
    this.length = length
    this.takes = takes
    return hasEnded
  }

  private act(act: number, from: number, to: number): void {
    const { script } = this
    script[this.length++] = act
    script[this.length++] = from
    script[this.length++] = to
  }

  private arrive(leg: number, at: number, way: number): boolean {
    const { board, gait, length, takes, stops } = this
    const { end } = gait.stretches[leg]
    const isLast = leg + 1 === gait.stretches.length
    const code = board[at]
    const isTaken = code !== 0 && end !== "pass"
    const lingers = isTaken && end === "take" && gait.takesAtEnd
    if (isTaken) this.taken[this.takes++] = at
    if (lingers) this.doomed[at] = 1
    else if (isTaken) board[at] = 0
    // A cell that the piece only crosses is no part of the move's name, unless something has been taken on the way.
    const isStop = end === "land" && (isLast || this.takes > 0)
    if (isStop || isTaken) this.act(isStop ? Act.GO : Act.TAKE, at, at)

    let hasEnded: boolean
    if (isLast) hasEnded = this.land(at, way)
    else {
      if (isStop) this.stopOn(at)
      hasEnded = this.walk(leg + 1, at, gait.stretches[leg + 1].follows, way)
      if (isStop) stops.pop()
    }
    this.doomed[at] = 0
    board[at] = code
    this.length = length
    this.takes = takes
    return hasEnded
  }

  /** The last leg has ended on a cell. It says whether that is allowed. */
  private land(at: number, way: number): boolean {
    const { gait, stops, route } = this
    if (!gait.isChain) {
      this.keep(at)
      return true
    }
    if (this.isRetraced(at)) return false
    // Even so, the piece could have gone on, which is all that the stop before needs to know.
    if (route !== undefined && route.at(stops.length) !== at) return true
    if (route === undefined && gait.mergesRoutes && gait.mayStop && !gait.links[0].follows && this.takes === 0) {
      // All that lies beyond a cell was found when it was reached before, by a route that was no longer.
      const mark = this.walks - stops.length / this.board.length
      if (this.soonest[at] >= mark) return true
      this.soonest[at] = mark
    }
    let goesOn = false
    for (let i = 0; i < gait.links.length; i++) {
      const { gait: next, follows } = gait.links[i]
      const leads = next.leadsFrom(at, this.board, follows?.[way])
      if (leads === 0 || !(next.isFree || this.mover.mayStart(next, at))) continue
      this.stopOn(at)
      this.gait = next
      if (next.landing === undefined ? this.walk(0, at, follows, way) : this.hop(at, leads)) goesOn = true
      this.gait = gait
      stops.pop()
    }
    if (!goesOn || gait.mayStop) this.keep(at)
    return true
  }

  private stopOn(at: number): void {
    this.takesAtStop[this.stops.length] = this.takes
    this.stops.push(at)
  }

  /** Whether a chain has stood on a cell since it last took a piece. If it could come back, it might never end. */
  private isRetraced(at: number): boolean {
    const { stops, takesAtStop, takes } = this
    for (let i = stops.length - 1; i >= 0 && takesAtStop[i] === takes; i--) if (stops[i] === at) return true
    return takes === 0 && at === this.from
  }

  /** Whether no route that is as short has the same end and the same captures. It drops those that are longer. */
  private outdoesTwins(to: number): boolean {
    const { trips, taken, takes } = this
    for (let i = trips.count - 1; i >= this.first; i--) {
      const trip = trips.all[i]
      if (trip.to !== to || trip.takes !== takes || (takes > 0 && !takesAll(trip, taken))) continue
      if (this.details.at(trip.detail).via.length <= this.stops.length) return false
      trips.remove(i)
    }
    return true
  }

  private keep(to: number): void {
    const { stops: via } = this
    if (this.gait.mergesRoutes && this.route === undefined && !this.outdoesTwins(to)) return
    // Where two movements would be written alike, the first is meant.
    const detail = via.length === 0 ? 0 : this.details.numberOf({ via })
    if (detail === 0 ? this.reached[to] === this.search : this.isListed(to)) return
    if (detail === 0) this.reached[to] = this.search
    const choice = this.mover.choiceAt(to)
    if (choice === undefined) return this.add(to, detail)
    for (let i = 0; i < choice.letters.length; i++) {
      this.add(to, detail === 0 ? choice.details[i] : this.details.numberOf({ via, piece: choice.letters[i] }))
    }
  }

  private isListed(to: number): boolean {
    const { trips, stops, details } = this
    for (let i = this.first; i < trips.count; i++) {
      if (trips.all[i].to !== to) continue
      const { via } = details.at(trips.all[i].detail)
      if (sameCells(via, stops)) return true
    }
    return false
  }

  private add(to: number, detail: number): void {
    const trip = this.trips.add(this.from, to, detail, this.takes, this.gait)
    const { script, length } = this
    for (let i = 0; i < length; i++) trip.script[i] = script[i]
    trip.length = length
    for (let i = 0; i < this.takes; i++) trip.taken[i] = this.taken[i]
  }
}
