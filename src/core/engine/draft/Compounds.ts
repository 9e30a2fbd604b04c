import { IntList } from "./IntList.js"
import { scramble } from "./Random.js"

/**
 * What a `fromTo` move says beside its two cells, as the fast hooks see it.
 *
 * @category fast hooks
 */
export interface Detail {
  /** The cells on which the piece stops on its way. */
  readonly via: ReadonlyArray<number>
  /** The letter of the piece that it becomes, if the move names one. */
  readonly piece: string | undefined
  /** The cell on which it then puts something, or -1. */
  readonly shot: number
}

/**
 * Gives each `Detail` a number, which holds for the life of the draft. 0 is the detail of a move that has none.
 *
 * @category fast hooks
 */
export interface Details {
  /** The number of a detail. It takes a while, so keep the numbers that you use often. */
  numberOf(detail: Partial<Detail>): number
  /** The detail that has a number. */
  at(number: number): Detail
}

const NONE: Detail = { via: [], piece: undefined, shot: -1 }

/**
 * A plain move fills all 31 bits of its integer. So a move with a detail is numbered when it is first met, and is then an
 * integer below -1. The number outlives the position, as a search needs, but means nothing to another draft.
 */
export class Compounds implements Details {
  private readonly details: Array<Detail> = [NONE]
  /** For each detail, those that say one thing more: by a stop, by a piece, or by a shot as a number below 0. */
  private readonly longer: Array<Map<number | string, number> | undefined> = []
  /** The plain move and the detail of each compound. */
  private readonly pairs = new IntList()
  /** An open hash table of the compounds, in which 0 is free. */
  private table = new Int32Array(16)

  get size(): number {
    return this.details.length + this.pairs.length / 2
  }

  numberOf({ via = NONE.via, piece, shot = -1 }: Partial<Detail>): number {
    let number = 0
    for (let i = 0; i < via.length; i++) number = this.extend(number, via[i])
    if (piece !== undefined) number = this.extend(number, piece)
    return shot < 0 ? number : this.extend(number, ~shot)
  }

  private extend(number: number, part: number | string): number {
    const longer = (this.longer[number] ??= new Map<number | string, number>())
    let next = longer.get(part)
    if (next === undefined) {
      const { via, piece } = this.details[number]
      const detail =
        typeof part === "string"
          ? { via, piece: part, shot: -1 }
          : part < 0
            ? { via, piece, shot: ~part }
            : { via: [...via, part], piece, shot: -1 }
      longer.set(part, (next = this.details.push(detail) - 1))
    }
    return next
  }

  at(number: number): Detail {
    return this.details[number]
  }

  /** The move without its detail. */
  plain(move: number): number {
    return move >= -1 ? move : this.pairs.items[-2 * (move + 2)]
  }

  detailOf(move: number): number {
    return move >= -1 ? 0 : this.pairs.items[-2 * (move + 2) + 1]
  }

  join(plain: number, detail: number): number {
    if (detail === 0) return plain
    const at = this.placeOf(plain, detail)
    if (this.table[at] !== 0) return this.table[at]
    const move = (this.table[at] = -2 - this.pairs.length / 2)
    this.pairs.push(plain)
    this.pairs.push(detail)
    if (this.pairs.length > this.table.length) this.grow()
    return move
  }

  private placeOf(plain: number, detail: number): number {
    const { table } = this
    let at = scramble(plain, detail) & (table.length - 1)
    while (table[at] !== 0 && (this.plain(table[at]) !== plain || this.detailOf(table[at]) !== detail)) {
      at = (at + 1) & (table.length - 1)
    }
    return at
  }

  private grow(): void {
    const old = this.table
    this.table = new Int32Array(2 * old.length)
    for (const move of old) if (move !== 0) this.table[this.placeOf(this.plain(move), this.detailOf(move))] = move
  }
}
