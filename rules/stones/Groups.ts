import { BoardSize, Position, type Rule, Tiling } from "gridrules"
import { ownerTable } from "../traits.js"
import { kept } from "../words/kept.js"
import { distinct, offsetsOf, orthogonal, type Ways } from "../words/ways.js"

/** What `sides` holds for a cell that is no player's. */
export const Side = { EMPTY: -1, WALL: -2 } as const

/** For each cell, the cells that some ways lead to or come from. One that is off the board is the index after the last. */
export const neighborsAlong = (ways: Ways, { size, grid }: Rule.Draft): Int32Array => {
  const there = offsetsOf(ways, { tiled: size, facing: "up" })
  const steps = distinct([...there, ...there.map(({ rows, columns }) => ({ rows: -rows, columns: -columns }))])
  return Int32Array.from(
    BoardSize.positions(size).flatMap((at) =>
      steps.map((by) => Tiling.neighbors(at, [by]).map(Position.toIndex).at(0) ?? grid.area),
    ),
  )
}

/** How many of a word's bits are set. */
export const bitCount = (bits: number): number => {
  const pairs = bits - ((bits >> 1) & 0x55555555)
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}

/** One word has a bit for each. */
const MOST_WAYS = 30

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
  /** For each piece, the one that stands for its group. What follows is kept for that one. Any other cell stands for itself. */
  readonly heads: Int32Array
  readonly sizes: Int32Array
  /** How often a piece of the group lies beside an empty cell. A liberty counts once for each piece that it touches. */
  readonly contacts: Int32Array
  /** The bits that its pieces have in `bitsOf`, all together. */
  readonly bits: Int32Array
  /** For each piece, the next of its group, in a ring. */
  readonly next: Int32Array
  /** For each player, no group has more bits than this. It only goes up here; whoever has looked at them all may lower it. */
  readonly mostBits: Int32Array
  private readonly held: Int32Array
  private readonly sideOf: Int32Array
  /** Room for the pieces of one group. */
  private readonly loose: Int32Array
  /** The version of the draft that it shows. A number in an array is not boxed anew each time that it changes. */
  private readonly shown = Float64Array.of(NaN)

  /** `bitsOf` has some bits for each code on each cell, at `code * area + at`. Given it, no `contacts` are kept. */
  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
    ways: Ways = orthogonal,
    private readonly bitsOf?: Int32Array,
  ) {
    const { area } = draft.grid
    const known = kept(draft, linker, tables, tables)
    this.near = known.get(ways) ?? neighborsAlong(ways, draft)
    known.set(ways, this.near)
    this.degree = this.near.length / area
    this.sideOf = ownerTable(linker).map((owner, code) => (owner >= 0 ? owner : code === 0 ? Side.EMPTY : Side.WALL))
    this.sides = new Int32Array(area + 1).fill(Side.EMPTY).fill(Side.WALL, area)
    this.heads = new Int32Array(area + 1).map((_, at) => at)
    this.sizes = new Int32Array(area)
    this.contacts = new Int32Array(area + 1)
    this.bits = new Int32Array(area)
    this.mostBits = new Int32Array(linker.parts.players.length)
    this.next = new Int32Array(area)
    this.held = new Int32Array(area)
    this.loose = new Int32Array(area)
    if (this.degree > MOST_WAYS) linker.refuse(`Groups can be joined in at most ${MOST_WAYS} ways: give fewer.`)
  }

  /** Call it before reading anything. */
  sync(): void {
    if (this.draft.version !== this.shown[0]) this.catchUp()
  }

  private catchUp(): void {
    const { draft } = this
    if (draft.listsChangesSince(this.shown[0])) {
      for (let i = draft.changedCount - 1; i >= 0; i--) this.update(draft.changedAt(i))
    } else {
      this.compareAll()
    }
    this.shown[0] = draft.version
  }

  private compareAll(): void {
    const { held } = this
    const { cells } = this.draft
    let gone = 0
    for (let at = 0; at < held.length; at++) if (held[at] !== cells[at] && held[at] !== 0) gone++
    // When a playout has been taken back, starting again is quicker than lifting its groups one by one.
    if (gone > held.length >> 3) {
      for (let at = 0; at < held.length; at++) this.lift(at)
      this.mostBits.fill(0)
    }
    for (let at = 0; at < held.length; at++) this.update(at)
  }

  private update(at: number): void {
    if (this.held[at] === this.draft.cells[at]) return
    if (this.held[at] === 0) this.add(at)
    else this.rebuild(at)
  }

  private lift(at: number): void {
    this.held[at] = 0
    this.sides[at] = Side.EMPTY
    this.heads[at] = at
  }

  // No processor can predict what a cell's neighbours hold, so these two look at them with no branch.
  private add(at: number): void {
    const { near, sides, heads, degree, bitsOf } = this
    const code = this.draft.cells[at]
    const side = this.sideOf[code]
    const first = at * degree
    let friends = 0
    for (let i = 0; i < degree; i++) friends |= +(sides[near[first + i]] === side) << i
    if (bitsOf === undefined) this.takeLiberty(at)
    else this.bits[at] = bitsOf[code * this.held.length + at]
    this.held[at] = code
    sides[at] = side
    this.next[at] = at
    this.sizes[at] = 1
    if (side < 0) return
    let own = at
    for (; friends !== 0; friends &= friends - 1) {
      const head = heads[near[first + 31 - Math.clz32(friends & -friends)]]
      if (own === at) own = this.attach(at, head)
      else if (head !== own) own = this.merge(head, own)
    }
    if (bitsOf === undefined) return
    const count = bitCount(this.bits[own])
    if (count > this.mostBits[side]) this.mostBits[side] = count
  }

  private takeLiberty(at: number): void {
    const { near, sides, heads, contacts, degree } = this
    let open = 0
    for (let i = at * degree, end = i + degree; i < end; i++) {
      contacts[heads[near[i]]]--
      open += +(sides[near[i]] === Side.EMPTY)
    }
    contacts[at] = open
  }

  /** Makes two groups one, and gives the piece that stands for it. */
  private merge(a: number, b: number): number {
    const { heads, next, sizes } = this
    const large = sizes[a] < sizes[b] ? b : a
    const small = a + b - large
    for (let at = next[small]; at !== small; at = next[at]) heads[at] = large
    return this.attach(small, large)
  }

  /** The last step of a merge, and all of it for a lone piece. */
  private attach(small: number, large: number): number {
    const { next, sizes } = this
    this.heads[small] = large
    const after = next[large]
    next[large] = next[small]
    next[small] = after
    sizes[large] += sizes[small]
    this.contacts[large] += this.contacts[small]
    this.bits[large] |= this.bits[small]
    return large
  }

  /** A piece that goes may split its group. So the whole group is lifted, and what the draft has there is put down. */
  private rebuild(from: number): void {
    const { near, heads, loose, degree } = this
    const count = this.sizes[heads[from]]
    for (let i = 0, at = from; i < count; i++, at = this.next[at]) {
      loose[i] = at
      this.lift(at)
    }
    for (let k = 0; k < count; k++) {
      for (let i = loose[k] * degree, end = i + degree; i < end; i++) this.contacts[heads[near[i]]]++
    }
    for (let k = 0; k < count; k++) if (this.draft.cells[loose[k]] !== 0) this.add(loose[k])
  }

  /** Whether an empty cell is the only liberty of a group beside it. */
  isLastLiberty(at: number, head: number): boolean {
    const { near, heads, degree } = this
    let left = this.contacts[head]
    if (left > degree) return false
    for (let i = at * degree, end = i + degree; i < end; i++) left -= +(heads[near[i]] === head)
    return left === 0
  }
}

const bySides = (draft: Rule.Draft, linker: Rule.Linker): Groups => new Groups(draft, linker)

/** The groups that are joined by their sides. The rules of a game share them. */
export const groupsOf = (linker: Rule.Linker): Groups => linker.shared(bySides)
