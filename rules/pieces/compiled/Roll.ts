import type { Rule } from "gridrules"
import type { Gait } from "./Gait.js"
import type { Mover } from "./Mover.js"

/** What a code can be to a player. Each has a byte to itself, so that one integer holds all three for eight cells. */
const Role = { OWN: 0, HOPPABLE: 8, LANDABLE: 16 } as const

/** How many cells one read of four bytes covers, from whichever bit it starts. */
const SPAN = 24

const rolesOfEight = (roles: Int32Array, cells: Int32Array, at: number): number =>
  roles[cells[at]] |
  (roles[cells[at + 1]] << 1) |
  (roles[cells[at + 2]] << 2) |
  (roles[cells[at + 3]] << 3) |
  (roles[cells[at + 4]] << 4) |
  (roles[cells[at + 5]] << 5) |
  (roles[cells[at + 6]] << 6) |
  (roles[cells[at + 7]] << 7)

/** Adds to a list the cells whose bits are set, and says where it stops. */
const listBits = (bits: number, first: number, into: Int32Array, count: number): number => {
  for (; bits !== 0; bits &= bits - 1) into[count++] = first + 31 - Math.clz32(bits & -bits)
  return count
}

/**
 * Where one player's pieces stand, and which of them might hop. No processor can predict that, so the board is turned
 * into bits with no branch, and many cells are tested at once.
 */
export class Roll {
  /** The winding gaits of all the player's pieces. */
  readonly winding: ReadonlyArray<Gait>
  /** Whether any of them goes along a ray. */
  readonly hasRays: boolean
  /** Whether every winding gait is a short hop. If not, `listHoppers` would miss some. */
  readonly onlyHops: boolean
  private readonly cells: Int32Array
  private readonly roles: Int32Array
  private readonly strides: Int32Array
  /** A bit for each cell and role. A role's bytes have a margin around them, for hops that lead off the board. */
  private readonly bytes: DataView
  private readonly own: number
  private readonly hoppable: number
  private readonly landable: number

  constructor({ cells, grid }: Rule.Draft, linker: Rule.Linker, movers: ReadonlyArray<Mover>) {
    this.winding = movers.flatMap(({ winding }) => winding)
    this.hasRays = movers.some(({ gaits, winding }) => gaits.length > winding.length)
    const hops = this.winding.filter(({ landing }) => landing !== undefined)
    this.onlyHops = hops.length === this.winding.length
    this.cells = cells
    const owned = linker.table((_, code) => movers.some((mover) => mover.code === code))
    this.roles = owned.map((isOwn, code) =>
      hops.reduce(
        (roles, { hoppable, landable }) =>
          roles | (hoppable[code] << Role.HOPPABLE) | (landable[code] << Role.LANDABLE),
        isOwn << Role.OWN,
      ),
    )
    const offsets = hops.flatMap(({ stretches }) => stretches[0].offsets)
    const strides = offsets.map(({ rows, columns }) => rows * grid.columns + columns)
    this.strides = Int32Array.from(new Set(strides.filter((stride) => Math.abs(stride) < grid.area)))
    const margin = (this.strides.reduce((most, stride) => Math.max(most, Math.abs(stride)), 0) >> 2) + 5
    const length = margin + (grid.area >> 3) + 1
    this.own = margin
    this.hoppable = margin + length
    this.landable = margin + 2 * length
    this.bytes = new DataView(new ArrayBuffer(margin + 3 * length))
  }

  /** Lists the cells of the player's pieces, and says how many they are. */
  listPieces(into: Int32Array): number {
    const { cells, roles, bytes, own } = this
    const mayHop = this.onlyHops && this.strides.length > 0
    for (let first = 0; first < cells.length; first += 8) {
      let bits = 0
      if (first + 8 <= cells.length) bits = rolesOfEight(roles, cells, first)
      else for (let at = first; at < cells.length; at++) bits |= roles[cells[at]] << (at - first)
      bytes.setUint8(own + (first >> 3), bits >> Role.OWN)
      if (!mayHop) continue
      bytes.setUint8(this.hoppable + (first >> 3), bits >> Role.HOPPABLE)
      bytes.setUint8(this.landable + (first >> 3), bits >> Role.LANDABLE)
    }
    let count = 0
    for (let first = 0; first < cells.length; first += 32) {
      count = listBits(bytes.getInt32(own + (first >> 3), true), first, into, count)
    }
    return count
  }

  /** After `listPieces`, lists all those that can hop and a few that cannot: it heeds no edge, nor which piece is which. */
  listHoppers(into: Int32Array): number {
    const { strides } = this
    let count = 0
    for (let first = 0; first < this.cells.length; first += SPAN) {
      let bits = 0
      for (let i = 0; i < strides.length; i++) {
        bits |= this.from(this.hoppable, first + strides[i]) & this.from(this.landable, first + 2 * strides[i])
      }
      count = listBits(bits & this.from(this.own, first) & ((1 << SPAN) - 1), first, into, count)
    }
    return count
  }

  /** A role's bits from a cell on. */
  private from(role: number, at: number): number {
    return this.bytes.getInt32(role + (at >> 3), true) >> (at & 7)
  }
}
