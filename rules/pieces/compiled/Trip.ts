import type { Gait } from "./Gait.js"

/** The steps of a `Trip`'s script. Each is followed by two cells. */
export const Act = {
  /** The piece goes to a cell, and takes what stands there. */
  GO: 0,
  /** A piece that it has hopped over is taken. */
  TAKE: 1,
  /** Another piece is shoved from one cell to the next. */
  SHOVE: 2,
} as const

/** One move of a piece, and all that it does but for its shot. Trips are reused, so keep none. */
export class Trip {
  from = 0
  to = 0
  /** The number of its route and its promotion. */
  detail = 0
  /** How many pieces it takes. */
  takes = 0
  gait: Gait | undefined = undefined
  /** The first `length` are the acts. With none, the piece just goes to `to`. */
  readonly script: Array<number> = []
  length = 0

  /** With a script, the first `takes` are the cells of the pieces that it takes. */
  readonly taken: Array<number> = []

  takesFrom(at: number): boolean {
    if (this.length === 0) return this.takes > 0 && this.to === at
    for (let i = 0; i < this.takes; i++) if (this.taken[i] === at) return true
    return false
  }
}

/** A list of trips that allocates nothing once it has grown. */
export class Trips {
  readonly all: Array<Trip> = []
  count = 0

  add(from: number, to: number, detail: number, takes: number, gait: Gait): Trip {
    if (this.count === this.all.length) this.all.push(new Trip())
    const trip = this.all[this.count++]
    trip.from = from
    trip.to = to
    trip.detail = detail
    trip.takes = takes
    trip.gait = gait
    trip.length = 0
    return trip
  }

  /** Drops a trip, and keeps the order of the others. */
  remove(i: number): void {
    const { all } = this
    const dropped = all[i]
    for (let j = i + 1; j < this.count; j++) all[j - 1] = all[j]
    all[--this.count] = dropped
  }
}
