import type { Rule } from "gridrules"
import { kept } from "../../words/kept.js"
import { tablesOf, type ZoneTable } from "../../words/ZoneTable.js"
import { Gait } from "./Gait.js"
import { movementsOf, Promotion, type Troop, Troops } from "../troops.js"

/** A choice of what to become, for a piece that ends its move in a zone. */
export interface Choice {
  readonly zone: ZoneTable
  readonly letters: ReadonlyArray<string>
  /** The detail of each letter, for a move with no stops. */
  readonly details: ReadonlyArray<number>
}

/** The fields of a ray, in the list of those from one cell. */
const Ray = { STRIDE: 0, LEAST: 1, STEPS: 2, GAIT: 3, WIDTH: 4, IS_SHARED: 5, SIZE: 6 } as const

// A move along a ray from a known cell is one integer, an "end": where it leads, its gait, and which choice it takes.
const endOf = (to: number, gait: number, choice: number): number => to | (gait << 14) | (choice << 22)
export const cellOf = (end: number): number => end & 0x3fff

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
  /** Whether a winding trip could be a move that is listed elsewhere too. */
  readonly mayRepeat: boolean
  /** Whether all of its rays do the same but for where they lead, so that a move by one needs no looking up. */
  readonly isUniform: boolean
  private readonly rays: Array<Int32Array | undefined>
  /** For each cell, the moves along rays on an empty board: the index of the ray, the steps, and the choice. */
  private readonly tickets: Array<Int32Array | undefined>
  private readonly sources: Array<Int32Array | undefined>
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
    this.mayRepeat = rays.length > 0 || all.some(({ copies }) => copies)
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
    const blank = (): Array<Int32Array | undefined> => new Array<undefined>(draft.grid.area).fill(undefined)
    const tables = kept(draft, linker, troop, () => ({ rays: blank(), tickets: blank(), sources: blank() }))
    this.rays = tables.rays
    this.tickets = tables.tickets
    this.sources = tables.sources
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

  private raysAt(from: number): Int32Array {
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
        // The fifth is the most moves that can end on one of its cells, as four promotions do.
        return { ends, fields: [stride, least, steps, index, Math.max(1, ...widths)] }
      })
    })
    const [seen, twice] = [new Set<number>(), new Set<number>()]
    for (const { ends } of rays) for (const to of ends) (seen.has(to) ? twice : seen).add(to)
    // Rays that share no cell can stand in reading order, which is how a player would list the moves.
    if (twice.size === 0) rays.sort((a, b) => a.ends[0] - b.ends[0])
    const list = (this.rays[from] = new Int32Array(rays.length * Ray.SIZE))
    rays.forEach(({ fields, ends }, i) => list.set([...fields, Number(ends.some((to) => twice.has(to)))], i * Ray.SIZE))
    return list
  }

  /** Whether the ray at an index of the list leads, in so many steps, to where the piece can land. */
  private reaches(from: number, rays: Int32Array, ray: number, steps: number): boolean {
    const { cells } = this
    const stride = rays[ray + Ray.STRIDE]
    let to = from + stride
    for (let step = 1; step < steps; step++, to += stride) if (cells[to] !== 0) return false
    const gait = this.gaits[rays[ray + Ray.GAIT]]
    return gait.onto.has(to, cells[to]) && (gait.isFree || this.mayStart(gait, from))
  }

  mayStart(gait: Gait, from: number): boolean {
    return gait.isOpen && (gait.from === undefined || gait.from.has(from, this.code))
  }

  /** The index of the first ray that leads from one cell to another, or -1. */
  rayTo(from: number, to: number): number {
    const rays = this.raysAt(from)
    for (let ray = 0; ray < rays.length; ray += Ray.SIZE) {
      const stride = rays[ray + Ray.STRIDE]
      const steps = to - from === stride ? 1 : rays[ray + Ray.STEPS] === 1 ? 0 : ((to - from) / stride) | 0
      const isOn = steps >= rays[ray + Ray.LEAST] && steps <= rays[ray + Ray.STEPS] && from + steps * stride === to
      if (isOn && this.reaches(from, rays, ray, steps)) return ray
    }
    return -1
  }

  gaitTo(from: number, to: number): Gait | undefined {
    const ray = this.rayTo(from, to)
    return ray < 0 ? undefined : this.gaits[this.raysAt(from)[ray + Ray.GAIT]]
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
  private isListed(from: number, to: number, rays: Int32Array, ray: number): boolean {
    if (rays[ray + Ray.IS_SHARED] === 1 && this.rayTo(from, to) !== ray) return false
    return this.isUniform || !this.gaits[rays[ray + Ray.GAIT]].copies || this.firstToCopy(to) === from
  }

  gaitOf(end: number): Gait {
    return this.gaits[(end >> 14) & 0xff]
  }

  detailOf(end: number): number {
    return this.choices.length === 0 ? 0 : (this.choiceAt(cellOf(end))?.details[end >> 22] ?? 0)
  }

  /** Lists the ends of the moves along rays from a cell, after the first `count` of a list, and says where they stop. */
  list(from: number, into: Array<number>, count: number): number {
    const { cells } = this
    const rays = this.raysAt(from)
    for (let ray = 0; ray < rays.length; ray += Ray.SIZE) {
      const index = rays[ray + Ray.GAIT]
      const gait = this.gaits[index]
      if (!gait.isFree && !this.mayStart(gait, from)) continue
      const { onto } = gait
      const stride = rays[ray + Ray.STRIDE]
      const least = rays[ray + Ray.LEAST]
      const steps = rays[ray + Ray.STEPS]
      const isSimple = this.isUniform && rays[ray + Ray.IS_SHARED] === 0 && rays[ray + Ray.WIDTH] === 1
      for (let step = 1, to = from + stride; step <= steps; step++, to += stride) {
        const code = cells[to]
        if (step >= least && onto.has(to, code)) {
          if (isSimple) into[count++] = endOf(to, index, 0)
          else if (this.isListed(from, to, rays, ray)) {
            const choices = this.choiceAt(to)?.letters.length ?? 1
            for (let choice = 0; choice < choices; choice++) into[count++] = endOf(to, index, choice)
          }
        }
        if (code !== 0) break
      }
    }
    return count
  }

  /** How many moves along rays the piece could make from a cell of an empty board. */
  ticketsAt(from: number): number {
    return (this.tickets[from] ?? this.traceTickets(from)).length
  }

  /** The end of one of the moves that the piece could make on an empty board, if it can make it here; or else -1. */
  endUnder(from: number, ticket: number): number {
    const tickets = this.tickets[from] ?? this.traceTickets(from)
    const rays = this.raysAt(from)
    const ray = tickets[ticket] >> 16
    const steps = (tickets[ticket] >> 8) & 0xff
    if (!this.reaches(from, rays, ray, steps)) return -1
    const to = from + steps * rays[ray + Ray.STRIDE]
    const choice = tickets[ticket] & 0xff
    if (choice > 0 && choice >= (this.choiceAt(to)?.letters.length ?? 1)) return -1
    return this.isListed(from, to, rays, ray) ? endOf(to, rays[ray + Ray.GAIT], choice) : -1
  }

  private traceTickets(from: number): Int32Array {
    const rays = this.raysAt(from)
    const tickets: Array<number> = []
    for (let ray = 0; ray < rays.length; ray += Ray.SIZE) {
      for (let steps = rays[ray + Ray.LEAST]; steps <= rays[ray + Ray.STEPS]; steps++) {
        for (let choice = 0; choice < rays[ray + Ray.WIDTH]; choice++) tickets.push((ray << 16) | (steps << 8) | choice)
      }
    }
    return (this.tickets[from] = new Int32Array(tickets))
  }

  mayWind(from: number): boolean {
    const { cells, winding } = this
    for (let i = 0; i < winding.length; i++) if (winding[i].mayBegin(from, cells)) return true
    return false
  }
}
