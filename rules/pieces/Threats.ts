import type { Direction, Rule } from "gridrules"
import { distinct, sameOffset } from "../words/ways.js"
import { type Field, fieldOf } from "./Field.js"
import { type Gait, roomFor } from "./Gait.js"
import { Trips } from "./Trip.js"

/** A way from which a cell can be attacked: for each code, the gaits that would bring it from there. */
interface Line {
  readonly stride: number
  readonly steps: number
  readonly gaits: ReadonlyArray<ReadonlyArray<Gait> | undefined>
}

const rangeOf = ({ stretches }: Gait): number => Number(stretches[0].leg.most)

/**
 * Who attacks a piece of one code. Most movements are followed backward from its cell, so that no move is listed. The
 * pieces that can take it in other ways are asked for their trips.
 */
export class Threats {
  /** Whether some attack depends on more than the cells, so that it can be judged only once a move has been made. */
  readonly needsView: boolean
  private readonly field: Field
  private readonly lines: Array<ReadonlyArray<Line> | undefined>
  private readonly directions: ReadonlyArray<
    Omit<Line, "steps" | "stride"> & { readonly back: Direction.Offset; readonly range: number }
  >
  /** For each code, whether it has an attack that cannot be followed backward. */
  private readonly devious: Uint8Array
  private readonly hasDevious: boolean
  private readonly trips = new Trips()

  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
    private readonly victim: number,
  ) {
    const { movers } = (this.field = fieldOf(linker))
    const attacks = movers.map((mover) =>
      mover && mover.player !== movers[victim]?.player ? mover.gaits.filter((gait) => gait.mayTake(victim)) : [],
    )
    const rays = attacks.map((gaits) => gaits.filter(({ isRay, shot }) => isRay && !shot))
    this.devious = Uint8Array.from(attacks, (gaits, code) => Number(gaits.length > rays[code].length))
    this.hasDevious = this.devious.includes(1)
    this.needsView = attacks
      .flat()
      .some(
        ({ from, stretches }) =>
          [from, ...stretches.flatMap(({ through, onto, shoved }) => [through, onto, shoved])].some(
            (zone) => zone?.needsView,
          ) || stretches.some(({ isMeasured }) => isMeasured),
      )
    this.directions = distinct(rays.flat().flatMap(({ stretches }) => stretches[0].offsets)).map((by) => {
      const along = rays.map((gaits) =>
        gaits.filter(({ stretches }) => stretches[0].offsets.some((it) => sameOffset(it, by))),
      )
      const back = { rows: -by.rows, columns: -by.columns }
      return {
        back,
        range: Math.max(...along.flat().map(rangeOf)),
        gaits: along.map((gaits) => (gaits.length > 0 ? gaits : undefined)),
      }
    })
    this.lines = new Array<undefined>(draft.grid.area).fill(undefined)
  }

  private trace(at: number): ReadonlyArray<Line> {
    const lines = this.directions.map(({ back, range, gaits }) => ({
      stride: (back.rows * this.draft.grid.columns + back.columns) | 0,
      steps: Math.min(range, roomFor(this.draft, at, back)) | 0,
      gaits,
    }))
    return (this.lines[at] = lines.filter(({ steps }) => steps > 0))
  }

  /** The cell of a piece that could take the one on a cell of the field's board, or -1. */
  attackerOf(at: number): number {
    const { board } = this.field
    const lines = this.lines[at] ?? this.trace(at)
    for (let i = 0; i < lines.length; i++) {
      const { stride, steps, gaits } = lines[i]
      let from = at + stride
      let distance = 1
      for (; distance < steps && board[from] === 0; from += stride) distance++
      const able = gaits[board[from]]
      if (able !== undefined && this.reaches(able, from, at, distance)) return from
    }
    return this.hasDevious ? this.deviousAttackerOf(at) : -1
  }

  private reaches(gaits: ReadonlyArray<Gait>, from: number, at: number, distance: number): boolean {
    for (let i = 0; i < gaits.length; i++) {
      const gait = gaits[i]
      const { least, onto } = gait.stretches[0]
      if (distance < least || distance > rangeOf(gait) || !gait.isOpen || !onto.has(at, this.victim)) continue
      if (gait.from === undefined || gait.from.has(from, this.field.board[from])) return true
    }
    return false
  }

  private deviousAttackerOf(at: number): number {
    const { board, movers, scout } = this.field
    const { trips } = this
    for (let from = 0; from < board.length; from++) {
      const mover = this.devious[board[from]] === 1 ? movers[board[from]] : undefined
      if (mover === undefined) continue
      trips.count = 0
      scout.find(trips, from, mover, mover.gaits)
      for (let i = 0; i < trips.count; i++) if (trips.all[i].takesFrom(at)) return from
    }
    return -1
  }
}
