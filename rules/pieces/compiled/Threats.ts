import type { Direction, Rule } from "gridrules"
import { distinct, sameOffset } from "../../words/ways.js"
import { type Field, fieldOf } from "./Field.js"
import { type Gait, roomFor } from "./Gait.js"
import { Trips } from "./Trip.js"

/** A way from which a cell can be attacked: for each code, the gaits that would bring it from there. */
interface Approach {
  readonly back: Direction.Offset
  readonly range: number
  readonly gaits: ReadonlyArray<ReadonlyArray<Gait> | undefined>
  /** The codes that have such gaits, a bit each. Past 32 they share bits, which only costs time. */
  readonly bits: number
}

/** The fields of an approach to one cell. */
const Line = { BITS: 0, STRIDE: 1, STEPS: 2, APPROACH: 3, SIZE: 4 } as const

const rangeOf = ({ stretches }: Gait): number => Number(stretches[0].leg.most)

/**
 * Who attacks a piece of one code. Most movements are followed backward from its cell, so that no move is listed. The
 * pieces that can take it in other ways are asked for their trips.
 */
export class Threats {
  /** Whether some attack depends on more than the cells, so that it can be judged only once a move has been made. */
  readonly needsView: boolean
  private readonly field: Field
  private readonly lines: Array<Int32Array | undefined>
  private readonly approaches: ReadonlyArray<Approach>
  /** The codes that attack along some approach. */
  private readonly attackers: Int32Array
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
    this.attackers = Int32Array.from(rays.keys()).filter((code) => rays[code].length > 0)
    this.approaches = distinct(rays.flat().flatMap(({ stretches }) => stretches[0].offsets)).map((by) => {
      const along = rays.map((gaits) =>
        gaits.filter(({ stretches }) => stretches[0].offsets.some((it) => sameOffset(it, by))),
      )
      const back = { rows: -by.rows, columns: -by.columns }
      return {
        back,
        bits: along.reduce((bits, gaits, code) => (gaits.length > 0 ? bits | (1 << code) : bits), 0),
        range: Math.max(...along.flat().map(rangeOf)),
        gaits: along.map((gaits) => (gaits.length > 0 ? gaits : undefined)),
      }
    })
    this.lines = new Array<undefined>(draft.grid.area).fill(undefined)
  }

  private trace(at: number): Int32Array {
    const lines = this.approaches.flatMap(({ back, range, bits }, approach) => {
      const steps = Math.min(range, roomFor(this.draft, at, back))
      return steps > 0 ? [bits, back.rows * this.draft.grid.columns + back.columns, steps, approach] : []
    })
    return (this.lines[at] = new Int32Array(lines))
  }

  /** The cell of a piece that could take the one on a cell of the field's board, or -1. */
  attackerOf(at: number): number {
    const { board } = this.field
    const { attackers } = this
    const { counts } = this.draft
    const lines = this.lines[at] ?? this.trace(at)
    let present = 0
    for (let i = 0; i < attackers.length; i++) if (counts[attackers[i]] > 0) present |= 1 << attackers[i]
    for (let line = 0; line < lines.length; line += Line.SIZE) {
      const bits = lines[line + Line.BITS] & present
      if (bits === 0) continue
      const stride = lines[line + Line.STRIDE]
      let from = at + stride
      let distance = 1
      for (const steps = lines[line + Line.STEPS]; distance < steps && board[from] === 0; from += stride) distance++
      if ((bits & (1 << board[from])) === 0) continue
      const able = this.approaches[lines[line + Line.APPROACH]].gaits[board[from]]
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
