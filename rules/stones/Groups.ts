import { BoardSize, Position, type Rule, Tiling } from "gridrules"
import { ownerTable } from "../traits.js"
import { kept } from "../words/kept.js"
import { distinct, offsetsOf, orthogonal, type Ways } from "../words/ways.js"

/** What `sides` holds for a cell that is no player's. */
export const Side = { EMPTY: -1, WALL: -2 } as const

/** For each cell, the cells that some ways lead to or come from. One that is off the board is the index after the last. */
const neighborsAlong = (ways: Ways, { size, grid }: Rule.Draft): Int32Array => {
  const there = offsetsOf(ways, { tiled: size, facing: "up" })
  const steps = distinct([...there, ...there.map(({ rows, columns }) => ({ rows: -rows, columns: -columns }))])
  return Int32Array.from(
    BoardSize.positions(size).flatMap((at) =>
      steps.map((by) => Tiling.neighbors(at, [by]).map(Position.toIndex).at(0) ?? grid.area),
    ),
  )
}

const tables = (): Map<Ways, Int32Array> => new Map()

/**
 * The groups of a draft: the pieces of one player that are joined. It is a copy of the board that `sync` brings up to date,
 * in constant time for a piece that has been added. So it is no part of the position, and nothing of it is taken back: after
 * an undo it compares every cell.
 */
export class Groups {
  /** How many neighbours each cell has in `near`. */
  readonly degree: number
  readonly near: Int32Array
  /** Whose piece each cell holds, or a `Side`. */
  readonly sides: Int32Array
  /** For each piece, the one that stands for its group. What follows is kept for that one. */
  readonly heads: Int32Array
  readonly sizes: Int32Array
  /** How often a piece of the group lies beside an empty cell. A liberty counts once for each piece that it touches. */
  readonly contacts: Int32Array
  /** The bits that its pieces have in `bitsOf`, all together. */
  readonly bits: Int32Array
  /** For each piece, the next of its group, in a ring. */
  readonly next: Int32Array
  private readonly held: Int32Array
  private readonly sideOf: Int32Array
  private readonly loose: Int32Array
  /** The version of the draft that it shows. A number in an array is not boxed anew each time that it changes. */
  private readonly shown = Float64Array.of(NaN)

  /** `bitsOf` has some bits for each code on each cell, at `code * area + at`. */
  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
    ways: Ways = orthogonal,
    private readonly bitsOf = new Int32Array(draft.grid.area * linker.parts.cells.length),
  ) {
    const { area } = draft.grid
    const known = kept(draft, linker, tables, tables)
    this.near = known.get(ways) ?? neighborsAlong(ways, draft)
    known.set(ways, this.near)
    this.degree = this.near.length / area
    this.sideOf = ownerTable(linker).map((owner, code) => (owner >= 0 ? owner : code === 0 ? Side.EMPTY : Side.WALL))
    this.sides = new Int32Array(area + 1).fill(Side.EMPTY).fill(Side.WALL, area)
    this.heads = new Int32Array(area)
    this.sizes = new Int32Array(area)
    this.contacts = new Int32Array(area)
    this.bits = new Int32Array(area)
    this.next = new Int32Array(area)
    this.held = new Int32Array(area)
    this.loose = new Int32Array(area)
  }

  /** Call it before reading anything. */
  sync(): void {
    if (this.draft.version !== this.shown[0]) this.catchUp()
  }

  private catchUp(): void {
    const { draft, held } = this
    const { cells } = draft
    const isListed = draft.listsChangesSince(this.shown[0])
    for (let i = (isListed ? draft.changedCount : cells.length) - 1; i >= 0; i--) {
      const at = isListed ? draft.changedAt(i) : i
      if (held[at] === cells[at]) continue
      if (held[at] === 0) this.add(at)
      else this.rebuild(at)
    }
    this.shown[0] = draft.version
  }

  private add(at: number): void {
    const { near, sides, heads, contacts, degree } = this
    const code = this.draft.cells[at]
    const side = this.sideOf[code]
    this.held[at] = code
    sides[at] = side
    heads[at] = this.next[at] = at
    this.sizes[at] = 1
    this.bits[at] = this.bitsOf[code * heads.length + at]
    contacts[at] = 0
    let open = 0
    for (let i = at * degree, end = i + degree; i < end; i++) {
      const other = sides[near[i]]
      if (other === Side.EMPTY) open++
      else if (other >= 0) {
        const head = heads[near[i]]
        contacts[head]--
        if (other === side && head !== heads[at]) this.merge(head, heads[at])
      }
    }
    contacts[heads[at]] += open
  }

  private merge(a: number, b: number): void {
    const { heads, next, sizes } = this
    const large = sizes[a] < sizes[b] ? b : a
    const small = a + b - large
    for (let at = small, left = sizes[small]; left > 0; at = next[at], left--) heads[at] = large
    const after = next[large]
    next[large] = next[small]
    next[small] = after
    sizes[large] += sizes[small]
    this.contacts[large] += this.contacts[small]
    this.bits[large] |= this.bits[small]
  }

  /** A piece that goes may split its group. So the whole group is lifted, and what the draft has there is put down. */
  private rebuild(from: number): void {
    const { near, sides, heads, loose, degree } = this
    const count = this.sizes[heads[from]]
    for (let i = 0, at = from; i < count; i++, at = this.next[at]) {
      loose[i] = at
      sides[at] = Side.EMPTY
      this.held[at] = 0
    }
    for (let k = 0; k < count; k++) {
      for (let i = loose[k] * degree, end = i + degree; i < end; i++)
        if (sides[near[i]] >= 0) this.contacts[heads[near[i]]]++
    }
    for (let k = 0; k < count; k++) if (this.draft.cells[loose[k]] !== 0) this.add(loose[k])
  }

  /** Whether an empty cell is the only liberty of a group beside it. */
  isLastLiberty(at: number, head: number): boolean {
    const { near, sides, heads, degree } = this
    let left = this.contacts[head]
    if (left > degree) return false
    for (let i = at * degree, end = i + degree; i < end; i++) if (sides[near[i]] >= 0 && heads[near[i]] === head) left--
    return left === 0
  }
}

const bySides = (draft: Rule.Draft, linker: Rule.Linker): Groups => new Groups(draft, linker)

/** The groups that are joined by their sides. The rules of a game share them. */
export const groupsOf = (linker: Rule.Linker): Groups => linker.shared(bySides)
