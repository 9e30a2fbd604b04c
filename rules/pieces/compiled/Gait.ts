// Movements, compiled for one player and one size.
import { BoardSize, type Direction, type Rule } from "gridrules"
import type { Distance, Leg, Movement } from "../../words/movements.js"
import {
  ahead,
  type Bearing,
  bearingOf,
  distinct,
  gainOf,
  offsetsOf,
  sameOffset,
  turns,
  type Ways,
} from "../../words/ways.js"
import { anywhere, empty } from "../../words/zones.js"
import { tablesOf, type ZoneTable } from "../../words/ZoneTable.js"

/** One direction from one cell. */
export interface Ray {
  /** Which of its leg's `offsets` it follows. */
  readonly way: number
  readonly stride: number
  /** How many steps it can take at most, on an empty board. */
  readonly steps: number
}

interface Context {
  readonly draft: Rule.Draft
  readonly linker: Rule.Linker
  readonly player: number
  readonly bearing: Bearing
}

/** How many times a step can be repeated from a cell before it leaves the board. */
export const roomFor = ({ grid }: Rule.Draft, at: number, { rows, columns }: Direction.Offset): number => {
  const room = (by: number, from: number, side: number): number =>
    by === 0 ? Infinity : Math.floor((by < 0 ? from : side - 1 - from) / Math.abs(by))
  return Math.min(room(rows, grid.rowOf[at], grid.rows), room(columns, grid.columnOf[at], grid.columns))
}

/** For each step that may have come before, which of some steps are among the ways that may follow it. */
const followers = (
  ways: Ways,
  before: ReadonlyArray<Direction.Offset>,
  steps: ReadonlyArray<Direction.Offset>,
  bearing: Bearing,
): Array<Uint8Array> =>
  before.map((last) => {
    const allowed = offsetsOf(ways, bearing, last)
    return Uint8Array.from(steps, (it) => Number(allowed.some((other) => sameOffset(other, it))))
  })

export class Stretch {
  readonly offsets: ReadonlyArray<Direction.Offset>
  /** If its ways turn from the step before: for each way of that step, which of its own may follow. */
  readonly follows: ReadonlyArray<Uint8Array> | undefined
  /** `undefined` for empty cells. */
  readonly through: ZoneTable | undefined
  readonly onto: ZoneTable
  readonly shoved: ZoneTable | undefined
  readonly end: Leg["end"]
  readonly isOneStep: boolean
  /** The fewest steps, where `isMeasured` is false. */
  readonly least: number
  /** Whether a function gives a distance. */
  readonly isMeasured: boolean
  /** Whether two of its ways point in one direction, and so can lead to one cell. */
  readonly overlaps: boolean
  private readonly rays: Array<ReadonlyArray<Ray> | undefined>
  private readonly view: Rule.View | undefined

  constructor(
    private readonly context: Context,
    readonly leg: Leg,
    before: ReadonlyArray<Direction.Offset>,
  ) {
    const { draft, linker, player, bearing } = context
    const tableOf = (zone: Leg["onto"]): ZoneTable => tablesOf("army", zone, linker)[player]
    this.offsets = distinct([undefined, ...before].flatMap((last) => offsetsOf(leg.ways, bearing, last)))
    this.follows = turns(leg.ways) && before.length > 0 ? followers(leg.ways, before, this.offsets, bearing) : undefined
    this.through = leg.through === empty ? undefined : tableOf(leg.through)
    this.onto = tableOf(leg.onto)
    this.shoved = leg.shoves && tableOf(leg.shoves.pieces)
    this.end = leg.end
    this.isOneStep = leg.most === 1 && !leg.shoves
    this.overlaps = this.offsets.some((a) =>
      this.offsets.some(
        (b) => a !== b && a.rows * b.columns === a.columns * b.rows && a.rows * b.rows + a.columns * b.columns > 0,
      ),
    )
    this.least = typeof leg.least === "number" ? Math.max(1, leg.least) : 1
    this.isMeasured = typeof leg.least !== "number" || typeof leg.most !== "number"
    this.rays = new Array<undefined>(draft.grid.area).fill(undefined)
    this.view = this.isMeasured ? linker.view() : undefined
  }

  raysAt(at: number): ReadonlyArray<Ray> {
    return this.rays[at] ?? this.trace(at)
  }

  private trace(at: number): ReadonlyArray<Ray> {
    const { draft } = this.context
    const { most, shoves } = this.leg
    const limit = shoves ? shoves.most + 1 : typeof most === "number" ? most : Infinity
    const rays = this.offsets.map((by, way) => ({
      way,
      stride: (by.rows * draft.grid.columns + by.columns) | 0,
      steps: Math.min(limit, roomFor(draft, at, by)) | 0,
    }))
    return (this.rays[at] = rays.filter(({ steps }) => steps >= this.least))
  }

  /** How many cells it could end on, from one of an empty board. */
  cellsFrom(at: number): number {
    return this.raysAt(at).reduce((sum, { steps }) => sum + steps - this.least + 1, 0)
  }

  measure(distance: Distance, at: number, way: number): number {
    if (typeof distance === "number" || this.view === undefined) return Number(distance)
    const steps = distance(this.view, BoardSize.positions(this.view.size)[at], this.offsets[way])
    if (!(steps >= 0)) throw new Error(`a distance is a number from 0, but a function gave ${steps}.`)
    return steps
  }
}

/** A gait in which a chain can go on; and, if it must keep to some ways, which may follow each way of the last leg. */
export interface Link {
  readonly gait: Gait
  readonly follows: ReadonlyArray<Uint8Array> | undefined
}

const NO_CODES = new Int32Array()

/** A short hop has at most so many ways, so that one integer has a bit for each. */
const ALL_WAYS = new Uint8Array(30).fill(1)

export class Gait {
  readonly stretches: ReadonlyArray<Stretch>
  /** `undefined` for anywhere. */
  readonly from: ZoneTable | undefined
  /** Where its first leg can end. */
  readonly onto: ZoneTable
  readonly shot: Stretch | undefined
  readonly shotCode: number
  // These repeat what the movement says. Movements come in many shapes, and so are slow to read.
  readonly isChain: boolean
  readonly mayStop: boolean
  readonly takesAtEnd: boolean
  readonly mergesRoutes: boolean
  /** For a chain: the gaits in which it can go on. `Mover` fills it in. */
  links: ReadonlyArray<Link> = []
  /** Whether it is one straight leg, within a fixed range and up to the first piece, so that a table can hold it. */
  readonly isRay: boolean
  readonly copies: boolean
  /** Whether it can start anywhere, at any time. */
  readonly isFree: boolean
  /** If it is a short hop, over the next cell and onto the one behind: where it can land. */
  readonly landing: ZoneTable | undefined
  /** Whether it always gains ground. */
  readonly advances: boolean
  /** The slot of the counter that it requires, or -1. */
  private readonly gate: number
  private readonly slots: Float64Array
  private readonly bearing: Bearing
  private readonly hops: Array<Int32Array | undefined>
  /** For a short hop: the codes that it could hop over, and those that it could land on. */
  readonly hoppable: Int32Array
  readonly landable: Int32Array

  constructor(
    draft: Rule.Draft,
    linker: Rule.Linker,
    player: number,
    readonly movement: Movement<unknown>,
  ) {
    const { legs, chaining, shot, requires } = movement
    const bearing = bearingOf(linker.parts, linker.parts.players[player])
    const context = { draft, linker, player, bearing }
    const stretches: Array<Stretch> = []
    for (const leg of legs) stretches.push(new Stretch(context, leg, stretches.at(-1)?.offsets ?? []))
    const [first] = stretches
    this.stretches = stretches
    this.onto = first.onto
    this.from = movement.from === anywhere ? undefined : tablesOf("army", movement.from, linker)[player]
    this.shot = shot && new Stretch(context, shot.leg, [])
    this.shotCode = shot ? linker.code(shot.cell) : 0
    this.isChain = chaining !== undefined
    this.mayStop = chaining?.mayStop === true
    this.takesAtEnd = chaining?.takesAtEnd === true
    this.mergesRoutes = chaining?.mergesRoutes === true
    this.isRay = legs.length === 1 && !chaining && !first.shoved && !first.through && !first.isMeasured
    this.copies = movement.copies === true
    const gains = stretches.map(({ offsets }) => Math.min(...offsets.map((by) => gainOf(by, bearing.facing))))
    this.advances = gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0)
    this.gate = requires ? linker.slot(requires) + (requires.perPlayer ? player : 0) : -1
    this.slots = draft.slots
    this.bearing = bearing
    this.isFree = this.gate < 0 && this.from === undefined
    const isShort = ({ leg, isOneStep, offsets }: Stretch): boolean =>
      isOneStep && leg.least === 1 && offsets.length <= ALL_WAYS.length
    const isHop = legs.length === 2 && stretches.every(isShort) && first.end !== "land" && legs[1].ways === ahead
    this.landing = isHop ? stretches[1].onto : undefined
    this.hoppable = isHop ? first.onto.byCode() : NO_CODES
    this.landable = this.landing?.byCode() ?? NO_CODES
    this.hops = new Array<undefined>(isHop ? draft.grid.area : 0).fill(undefined)
  }

  linkTo(gaits: ReadonlyArray<Gait>): void {
    const { chaining } = this.movement
    const { offsets } = this.stretches[this.stretches.length - 1]
    this.links = gaits
      .filter(({ movement }) => chaining !== undefined && movement.chaining === chaining)
      .map((gait) => ({
        gait,
        follows: chaining?.turning && followers(chaining.turning, offsets, gait.stretches[0].offsets, this.bearing),
      }))
  }

  /** The short hops from a cell, three numbers each: the cell that is hopped, the one behind it, and the way there. */
  hopsAt(from: number): Int32Array {
    return this.hops[from] ?? this.traceHops(from)
  }

  private traceHops(from: number): Int32Array {
    const [first, second] = this.stretches
    // A leg that goes `ahead` has the ways of the one before it, in the same order.
    const hops = first
      .raysAt(from)
      .flatMap(({ stride, way }) =>
        second.raysAt(from + stride).some((it) => it.way === way) ? [from + stride, from + 2 * stride, way] : [],
      )
    return (this.hops[from] = new Int32Array(hops))
  }

  /**
   * 0 if it is quick to see that it cannot start from a cell. For a short hop, it is a bit for each of `hopsAt` that has
   * the right pieces on its cells, found with no branch, as none could be predicted.
   */
  leadsFrom(from: number, cells: Int32Array, ways: Uint8Array = ALL_WAYS): number {
    if (this.landing === undefined) return 1
    const { hoppable, landable } = this
    const hops = this.hopsAt(from)
    let fits = 0
    for (let hop = hops.length - 3; hop >= 0; hop -= 3) {
      fits = (fits << 1) | (hoppable[cells[hops[hop]]] & landable[cells[hops[hop + 1]]] & ways[hops[hop + 2]])
    }
    return fits
  }

  /** False if it is quick to see that a move cannot begin with it. Most fail on the next cell or the one behind. */
  mayBegin(from: number, cells: Int32Array): boolean {
    if (this.landing !== undefined) return this.leadsFrom(from, cells) !== 0
    const first = this.stretches[0]
    if (!this.isOpen || !first.isOneStep) return this.isOpen
    const rays = first.raysAt(from)
    for (let i = 0; i < rays.length; i++)
      if (this.onto.has(from + rays[i].stride, cells[from + rays[i].stride])) return true
    return false
  }

  mayTake(code: number): boolean {
    return this.stretches.some(({ leg, onto }) => leg.end !== "pass" && onto.mayHaveAnywhere(code))
  }

  get isOpen(): boolean {
    return this.gate < 0 || this.slots[this.gate] > 0
  }
}
