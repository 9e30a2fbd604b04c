// Movements, compiled for one player and one size.
import { BoardSize, Declare, type Direction, type Rule } from "gridrules"
import type { Distance, Leg, Movement } from "../words/movements.js"
import { distinct, gainOf, offsetsOf, sameOffset, turns, type Ways } from "../words/ways.js"
import { anywhere, empty } from "../words/zones.js"
import { tablesOf, type ZoneTable } from "../words/ZoneTable.js"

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
  readonly facing: Direction.Direction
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
  facing: Direction.Direction,
): Array<Uint8Array> =>
  before.map((last) => {
    const allowed = offsetsOf(ways, facing, last)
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
  /** The fewest steps, where `isMeasured` is false. */
  readonly least: number
  /** Whether a function gives a distance. */
  readonly isMeasured: boolean
  private readonly rays: Array<ReadonlyArray<Ray> | undefined>
  private readonly view: Rule.View | undefined

  constructor(
    private readonly context: Context,
    readonly leg: Leg,
    before: ReadonlyArray<Direction.Offset>,
  ) {
    const { draft, linker, player, facing } = context
    const tableOf = (zone: Leg["onto"]): ZoneTable => tablesOf("army", zone, linker)[player]
    this.offsets = distinct([undefined, ...before].flatMap((last) => offsetsOf(leg.ways, facing, last)))
    this.follows = turns(leg.ways) && before.length > 0 ? followers(leg.ways, before, this.offsets, facing) : undefined
    this.through = leg.through === empty ? undefined : tableOf(leg.through)
    this.onto = tableOf(leg.onto)
    this.shoved = leg.shoves && tableOf(leg.shoves.pieces)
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
    return distance(this.view, BoardSize.positions(this.view.size)[at], this.offsets[way])
  }
}

export class Gait {
  readonly stretches: ReadonlyArray<Stretch>
  /** `undefined` for anywhere. */
  readonly from: ZoneTable | undefined
  /** Where its first leg can end. */
  readonly onto: ZoneTable
  readonly shot: Stretch | undefined
  readonly shotCode: number
  /** For a chain that must keep to some ways: for each way of the last leg, which of the first may follow. */
  readonly repeats: ReadonlyArray<Uint8Array> | undefined
  /** Whether it is one straight leg, within a fixed range and up to the first piece, so that a table can hold it. */
  readonly isRay: boolean
  readonly copies: boolean
  /** Whether it always gains ground. */
  readonly advances: boolean
  /** The slot of the counter that it requires, or -1. */
  private readonly gate: number
  private readonly slots: Float64Array

  constructor(
    draft: Rule.Draft,
    linker: Rule.Linker,
    player: number,
    readonly movement: Movement<unknown>,
  ) {
    const { legs, chaining, shot, requires } = movement
    const facing = Declare.facingOf(linker.parts, linker.parts.players[player])
    const context = { draft, linker, player, facing }
    const stretches: Array<Stretch> = []
    for (const leg of legs) stretches.push(new Stretch(context, leg, stretches.at(-1)?.offsets ?? []))
    const [first, last] = [stretches[0], stretches[stretches.length - 1]]
    this.stretches = stretches
    this.onto = first.onto
    this.from = movement.from === anywhere ? undefined : tablesOf("army", movement.from, linker)[player]
    this.shot = shot && new Stretch(context, shot.leg, [])
    this.shotCode = shot ? linker.code(shot.cell) : 0
    this.repeats = chaining?.turning && followers(chaining.turning, last.offsets, first.offsets, facing)
    this.isRay = legs.length === 1 && !chaining && !first.shoved && !first.through && !first.isMeasured
    this.copies = movement.copies === true
    const gains = stretches.map(({ offsets }) => Math.min(...offsets.map((by) => gainOf(by, facing))))
    this.advances = gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0)
    this.gate = requires ? linker.slot(requires) + (requires.perPlayer ? player : 0) : -1
    this.slots = draft.slots
  }

  mayTake(code: number): boolean {
    return this.stretches.some(({ leg, onto }) => leg.end !== "pass" && onto.mayHaveAnywhere(code))
  }

  get isOpen(): boolean {
    return this.gate < 0 || this.slots[this.gate] > 0
  }
}
