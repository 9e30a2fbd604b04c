import type { Rule } from "gridrules"
import { ahead } from "../words/ways.js"
import { tablesOf, type ZoneTable } from "../words/ZoneTable.js"
import { Gait } from "./Gait.js"
import { movementsOf, Promotion, type Troop, Troops } from "./troops.js"

/** A choice of what to become, for a piece that ends its move in a zone. */
export interface Choice {
  readonly zone: ZoneTable
  readonly letters: ReadonlyArray<string>
  /** The detail of each letter, for a move with no stops. */
  readonly details: ReadonlyArray<number>
}

// The fields of a ray, in the list of those from one cell.
export const STRIDE = 0
export const LEAST = 1
export const STEPS = 2
export const GAIT = 3
/** The most moves that can end on one of its cells, as four promotions do. */
export const WIDTH = 4
/** Whether another ray crosses one of its cells. */
const IS_SHARED = 5
export const RAY_SIZE = 6

/**
 * How the pieces of one code go. Most movements are rays, which it keeps as a flat list for each cell. The others are
 * `winding`, and are left to the `Scout`; for those it can only tell quickly that there is no need to look.
 */
export class Mover {
  readonly player: number
  /** The rays come first, so that a move which both sorts would name is the ray's. */
  readonly gaits: ReadonlyArray<Gait>
  readonly winding: ReadonlyArray<Gait>
  readonly choices: ReadonlyArray<Choice>
  /** The promotions that leave no choice, which a move need not name. */
  readonly fates: ReadonlyArray<Choice>
  /** Whether all of its rays do the same but for where they lead, so that a move by one needs no looking up. */
  readonly isUniform: boolean
  private readonly rays: Array<Int32Array | undefined>
  private readonly sources: Array<Int32Array | undefined> = []
  /** For each cell, the first steps of the winding gaits: the gait, a cell, and the one behind it or -1. */
  private readonly starts: Array<Int32Array | undefined>
  private readonly cells: Int32Array

  constructor(
    draft: Rule.Draft,
    linker: Rule.Linker,
    troop: Troop,
    readonly code: number,
  ) {
    const { parts } = linker
    const player = (this.player = parts.players.indexOf(troop.kind.owner ?? ""))
    const all = movementsOf(troop, parts)
      .filter(({ legs }) => legs.length > 0)
      .map((it) => new Gait(draft, linker, player, it))
    const rays = all.filter(({ isRay }) => isRay)
    this.winding = all.filter(({ isRay }) => !isRay)
    this.gaits = [...rays, ...this.winding]
    for (const gait of this.winding) gait.linkTo(this.winding)
    this.isUniform = rays.every(({ copies, shotCode }) => !copies && shotCode === rays[0].shotCode)
    const letterOf = (name: string): string => Troops.in(parts.facts).find((it) => it.name === name)?.letter ?? name
    const promotions = Promotion.in(parts.facts)
      .filter(({ piece }) => piece === troop.name)
      .map(({ zone, into }) => {
        const letters = into.map(letterOf)
        const details = letters.map((piece) => draft.details.numberOf({ piece }))
        return { zone: tablesOf("promote", zone, linker)[player], letters, details }
      })
    this.choices = promotions.filter(({ letters }) => letters.length > 1)
    this.fates = promotions.filter(({ letters }) => letters.length === 1)
    this.cells = draft.cells
    this.rays = new Array<undefined>(draft.grid.area).fill(undefined)
    this.starts = new Array<undefined>(draft.grid.area).fill(undefined)
  }

  choiceAt(to: number): Choice | undefined {
    const { choices } = this
    for (let i = 0; i < choices.length; i++) if (choices[i].zone.has(to, this.code)) return choices[i]
    return undefined
  }

  /** The piece that a move to a cell names, unless that goes without saying. */
  chosen(to: number, piece: string | undefined): string | undefined {
    if (piece === undefined) return undefined
    return this.fates.some(({ zone, letters }) => letters[0] === piece && zone.has(to, this.code)) ? undefined : piece
  }

  raysAt(from: number): Int32Array {
    return this.rays[from] ?? this.trace(from)
  }

  private trace(from: number): Int32Array {
    const rays = this.gaits.flatMap((gait, index) => {
      if (!gait.isRay || gait.from?.mayHave(from, this.code) === false) return []
      const { least } = gait.stretches[0]
      return gait.stretches[0].raysAt(from).map(({ stride, steps }) => {
        const ends: Array<number> = []
        for (let step = least; step <= steps; step++) ends.push(from + step * stride)
        const widths = this.choices
          .filter(({ zone }) => ends.some((to) => zone.mayHave(to, this.code)))
          .map(({ letters }) => letters.length)
        return { ends, fields: [stride, least, steps, index, Math.max(1, ...widths)] }
      })
    })
    const [seen, twice] = [new Set<number>(), new Set<number>()]
    for (const { ends } of rays) for (const to of ends) (seen.has(to) ? twice : seen).add(to)
    // Rays that share no cell can stand in reading order, which is how a player would list the moves.
    if (twice.size === 0) rays.sort((a, b) => a.ends[0] - b.ends[0])
    const list = (this.rays[from] = new Int32Array(rays.length * RAY_SIZE))
    rays.forEach(({ fields, ends }, i) => list.set([...fields, Number(ends.some((to) => twice.has(to)))], i * RAY_SIZE))
    return list
  }

  /** Whether the ray at an index of the list leads, in so many steps, to where the piece can land. */
  reaches(from: number, rays: Int32Array, ray: number, steps: number): boolean {
    const { cells } = this
    const stride = rays[ray + STRIDE]
    let to = from + stride
    for (let step = 1; step < steps; step++, to += stride) if (cells[to] !== 0) return false
    const gait = this.gaits[rays[ray + GAIT]]
    return this.mayStart(gait, from) && gait.onto.has(to, cells[to])
  }

  mayStart(gait: Gait, from: number): boolean {
    return gait.isOpen && (gait.from === undefined || gait.from.has(from, this.code))
  }

  /** The index of the first ray that leads from one cell to another, or -1. */
  rayTo(from: number, to: number): number {
    const rays = this.raysAt(from)
    for (let ray = 0; ray < rays.length; ray += RAY_SIZE) {
      const stride = rays[ray + STRIDE]
      const steps = to - from === stride ? 1 : rays[ray + STEPS] === 1 ? 0 : ((to - from) / stride) | 0
      const isOn = steps >= rays[ray + LEAST] && steps <= rays[ray + STEPS] && from + steps * stride === to
      if (isOn && this.reaches(from, rays, ray, steps)) return ray
    }
    return -1
  }

  gaitTo(from: number, to: number): Gait | undefined {
    const ray = this.rayTo(from, to)
    return ray < 0 ? undefined : this.gaits[this.raysAt(from)[ray + GAIT]]
  }

  /** The first piece of this code that a ray can copy to a cell, or -1. */
  firstToCopy(to: number): number {
    const { cells } = this
    const sources = this.sources[to] ?? this.traceSources(to)
    for (let i = 0; i < sources.length; i++) {
      if (cells[sources[i]] === this.code && this.gaitTo(sources[i], to)?.copies === true) return sources[i]
    }
    return -1
  }

  private traceSources(to: number): Int32Array {
    const copying = this.gaits.filter(({ isRay, copies }) => isRay && copies)
    const leadsThere = (from: number): boolean =>
      copying.some(({ stretches }) =>
        stretches[0].raysAt(from).some(({ stride, steps }) => {
          const distance = (to - from) / stride
          return Number.isInteger(distance) && distance >= 1 && distance <= steps
        }),
      )
    return (this.sources[to] = Int32Array.from(this.cells.keys()).filter(leadsThere))
  }

  /** Whether a move along a ray is listed under that ray, and not under an earlier one or an earlier piece. */
  isListed(from: number, to: number, rays: Int32Array, ray: number): boolean {
    if (rays[ray + IS_SHARED] === 1 && this.rayTo(from, to) !== ray) return false
    return this.isUniform || !this.gaits[rays[ray + GAIT]].copies || this.firstToCopy(to) === from
  }

  /** False if no winding gait can start from a cell. Most hops fail on the next cell or the one behind it. */
  mayWind(from: number): boolean {
    const { cells, winding } = this
    const starts = this.starts[from] ?? this.traceStarts(from)
    for (let i = 0; i < starts.length; i += 3) {
      const gait = winding[starts[i]]
      const next = starts[i + 1]
      if (next < 0) return true
      if (!gait.onto.has(next, cells[next])) continue
      const behind = starts[i + 2]
      if (behind < 0 || gait.stretches[1].onto.has(behind, cells[behind])) return true
    }
    return false
  }

  private traceStarts(from: number): Int32Array {
    const starts = this.winding.flatMap(({ stretches }, index) => {
      const [first, second] = [stretches[0], stretches.at(1)]
      if (first.leg.most !== 1 || first.shoved) return [index, -1, -1]
      const isHop = second?.leg.ways === ahead && second.leg.most === 1
      return first.raysAt(from).flatMap(({ stride, way }) => {
        const next = from + stride
        if (!isHop) return [index, next, -1]
        return second.raysAt(next).some((it) => second.follows?.[way][it.way] === 1) ? [index, next, next + stride] : []
      })
    })
    return (this.starts[from] = Int32Array.from(starts))
  }
}
