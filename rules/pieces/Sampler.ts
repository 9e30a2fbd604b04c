import type { Rule } from "gridrules"
import type { Field } from "./Field.js"
import type { Gait, Stretch } from "./Gait.js"
import { GAIT, LEAST, type Mover, RAY_SIZE, STEPS, STRIDE, WIDTH } from "./Mover.js"
import type { Trip } from "./Trip.js"

/** After so many blanks, few moves are left, and listing them is quicker. */
const MOST_DRAWS = 200

/**
 * Picks a move at random, each as likely as any other, without listing them all. Every piece gets the same number of
 * tickets, enough for all that any could do on an empty board, and each winding trip gets one. Tickets are drawn until
 * one is a move here.
 */
export class Sampler {
  /** The cell that the trip which was drawn last shoots at. */
  shot = -1
  /** For each code, the most moves along rays that it can have. */
  private readonly bounds: Int32Array
  /** The most targets that a shot can have, or 0 if nothing shoots. */
  private readonly lots: number
  /** In a game with shots, the trips along rays: their cells and details, and their gaits. */
  private readonly ends: Array<number> = []
  private readonly gaits: Array<Gait> = []
  private listed = 0
  private readonly targets: Array<number> = []

  constructor(
    private readonly draft: Rule.Draft,
    private readonly field: Field,
  ) {
    const mostCells = (stretches: ReadonlyArray<Stretch>): number =>
      draft.cells.reduce(
        (most, _, at) =>
          Math.max(
            most,
            stretches.reduce((sum, it) => sum + it.cellsFrom(at), 0),
          ),
        0,
      )
    const boundOf = ({ gaits, choices }: Mover): number =>
      mostCells(gaits.flatMap(({ isRay, stretches }) => (isRay ? stretches : []))) *
      Math.max(1, ...choices.map(({ letters }) => letters.length))
    this.bounds = Int32Array.from(field.movers, (mover) => (mover ? boundOf(mover) : 0))
    const shots = field.movers.flatMap((mover) => mover?.gaits.flatMap(({ shot }) => shot ?? []) ?? [])
    this.lots = Math.max(0, ...shots.map((shot) => Math.max(1, mostCells([shot]))))
  }

  /** A trip, and in `shot` its shot; or nothing, if it gives up. */
  draw(dice: Rule.Dice): Trip | undefined {
    if (this.lots > 0) return this.drawWithShot(dice)
    const { field, bounds } = this
    const { cells, counts, version } = this.draft
    const { all, count } = field.windingTrips()
    const pieces = field.onlyWindingAt === version ? 0 : field.muster()
    let each = 0
    for (let code = 1; code < bounds.length; code++) if (bounds[code] > each && counts[code] > 0) each = bounds[code]
    const total = count + pieces * each
    for (let draws = Math.min(MOST_DRAWS, 2 * total); draws > 0; draws--) {
      const ticket = dice.below(total) - count
      if (ticket < 0) return all[ticket + count]
      const piece = (ticket / each) | 0
      const from = field.pieces[piece]
      const rest = ticket - piece * each
      const trip = rest < bounds[cells[from]] ? this.tripUnder(from, rest) : undefined
      if (trip !== undefined) return trip
    }
    return undefined
  }

  private tripUnder(from: number, ticket: number): Trip | undefined {
    const mover = this.field.moverAt(from)
    const rays = mover.raysAt(from)
    for (let ray = 0, rest = ticket; ray < rays.length; ray += RAY_SIZE) {
      const width = rays[ray + WIDTH]
      const tickets = (rays[ray + STEPS] - rays[ray + LEAST] + 1) * width
      if (rest >= tickets) {
        rest -= tickets
        continue
      }
      const steps = rays[ray + LEAST] + (width === 1 ? rest : (rest / width) | 0)
      const to = from + steps * rays[ray + STRIDE]
      if (!mover.reaches(from, rays, ray, steps) || !mover.isListed(from, to, rays, ray)) break
      const detail = width === 1 ? 0 : (mover.choiceAt(to)?.details ?? [0]).at(rest % width)
      return detail === undefined ? undefined : this.field.along(mover.gaits[rays[ray + GAIT]], from, to, detail)
    }
    return undefined
  }

  private readonly list = ({ from, to, detail, gait, length }: Trip): boolean => {
    // The winding trips come last, and the field keeps those.
    if (length > 0 || gait === undefined) return true
    const { ends, listed } = this
    ends[3 * listed] = from
    ends[3 * listed + 1] = to
    ends[3 * listed + 2] = detail
    this.gaits[this.listed++] = gait
    return false
  }

  /** Blanks in both parts of a move would multiply, so the trips are listed, and only the shot is left to luck. */
  private drawWithShot(dice: Rule.Dice): Trip | undefined {
    const { field, ends, gaits, lots } = this
    this.listed = 0
    field.forEachTrip(this.list)
    const { all, count } = field.windingTrips()
    const total = count + this.listed
    for (let draws = total === 0 ? 0 : MOST_DRAWS; draws > 0; draws--) {
      const i = dice.below(total) - count
      const trip = i < 0 ? all[i + count] : field.along(gaits[i], ends[3 * i], ends[3 * i + 1], ends[3 * i + 2])
      if (this.aims(trip, dice.below(lots))) return trip
    }
    return undefined
  }

  /** Whether one of a trip's lots is a move. A trip with no shot has just the first. */
  private aims(trip: Trip, lot: number): boolean {
    const { gait, from, to } = trip
    const stretch = gait?.shot
    if (stretch === undefined) return lot === 0
    if (
      trip.length > 0 ||
      gait?.copies === true ||
      stretch.through !== undefined ||
      stretch.isMeasured ||
      stretch.overlaps
    ) {
      const isHit = lot < this.field.targetsOf(trip, this.targets)
      this.shot = this.targets[lot]
      return isHit
    }
    const { cells } = this.draft
    const rays = stretch.raysAt(to)
    for (let i = 0, rest = lot; i < rays.length; i++) {
      const { stride, steps } = rays[i]
      const distance = stretch.least + rest
      rest -= steps - stretch.least + 1
      if (rest >= 0) continue
      for (let step = 1, at = to + stride; step <= distance; step++, at += stride)
        if (cells[at] !== 0 && at !== from) return false
      this.shot = to + distance * stride
      return stretch.onto.has(this.shot, 0)
    }
    return false
  }
}
