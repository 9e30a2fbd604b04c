import type { Rule } from "gridrules"
import type { Field } from "./Field.js"
import type { Trip } from "./Trip.js"

/** After so many blanks, few moves are left, and listing them is quicker. */
const MOST_DRAWS = 200

/**
 * Picks a move at random, each as likely as any other, without listing them all. Each move that a piece could make along
 * a ray on an empty board has a ticket, and so has each winding trip. Tickets are drawn until one is a move here.
 */
export class Sampler {
  /** The cell that the trip which was drawn last shoots at. */
  shot = -1
  /** The most targets that a shot can have, or 0 if nothing shoots. */
  private readonly lots: number
  /** Where the tickets of each piece stop. In a game with shots, they are the places in `ends` of its moves along rays. */
  private readonly stops: Int32Array
  private readonly ends: Array<number> = []
  private readonly targets: Array<number> = []

  constructor(
    private readonly draft: Rule.Draft,
    private readonly field: Field,
  ) {
    this.stops = new Int32Array(draft.grid.area)
    const shots = field.movers.flatMap((mover) => mover?.gaits.flatMap(({ shot }) => shot ?? []) ?? [])
    this.lots = Math.max(
      0,
      ...shots.map((shot) => draft.cells.reduce((most, _, at) => Math.max(most, shot.cellsFrom(at)), 1)),
    )
  }

  /** A trip, and in `shot` its shot; or nothing, if it gives up. */
  draw(dice: Rule.Dice): Trip | undefined {
    if (this.lots > 0) return this.drawWithShot(dice)
    const { field, stops } = this
    const { pieces } = field
    const { all, count } = field.windingTrips()
    let tickets = 0
    for (let i = 0, mustered = field.mayRide ? field.muster() : 0; i < mustered; i++) {
      stops[i] = tickets += field.moverAt(pieces[i]).ticketsAt(pieces[i])
    }
    for (let draws = Math.min(MOST_DRAWS, 2 * (count + tickets)); draws > 0; draws--) {
      const ticket = dice.below(count + tickets) - count
      if (ticket < 0) return all[ticket + count]
      let piece = 0
      while (stops[piece] <= ticket) piece++
      const end = field.moverAt(pieces[piece]).endUnder(pieces[piece], stops[piece] - 1 - ticket)
      if (end >= 0) return field.ending(pieces[piece], end)
    }
    return undefined
  }

  /** Blanks in both parts of a move would multiply, so the trips are listed, and only the shot is left to luck. */
  private drawWithShot(dice: Rule.Dice): Trip | undefined {
    const { field, ends, stops, lots } = this
    const { pieces } = field
    let listed = 0
    for (let i = 0, count = field.muster(); i < count; i++)
      stops[i] = listed = field.moverAt(pieces[i]).list(pieces[i], ends, listed)
    const { all, count } = field.windingTrips()
    for (let draws = count + listed === 0 ? 0 : MOST_DRAWS; draws > 0; draws--) {
      const i = dice.below(count + listed) - count
      let piece = 0
      while (i >= 0 && stops[piece] <= i) piece++
      const trip = i < 0 ? all[i + count] : field.ending(pieces[piece], ends[i])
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
