import type { Rule } from "gridrules"
import { type Groups, groupsOf, Side } from "../Groups.js"

/** What a stone of the player to move would do to the groups around a cell. Call `groups.sync` first. */
export class Tactics {
  readonly groups: Groups
  /** The liberties that were last counted. */
  readonly found = new Int32Array(3)
  /** After `libertiesAfter`: how many stones it would take, and how large its own group would be. */
  taken = 0
  size = 0
  private readonly diagonals: Int32Array

  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
  ) {
    const { grid } = draft
    this.groups = groupsOf(linker)
    const corners = grid.sides.length === 4 ? [0, 2, 5, 7] : []
    this.diagonals = new Int32Array(corners.length * grid.area).map((_, i) => {
      const next = grid.neighbor(i >> 2, corners[i & 3])
      return next < 0 ? grid.area : next
    })
  }

  /** Adds the empty cells beside a cell to the first `count` that were found, up to three, and leaves one cell out. */
  private gather(at: number, count: number, except: number): number {
    const { found } = this
    const { near, degree, sides } = this.groups
    for (let i = at * degree, end = i + degree; i < end && count < 3; i++) {
      const next = near[i]
      const isKnown = (count > 0 && found[0] === next) || (count > 1 && found[1] === next)
      if (sides[next] === Side.EMPTY && next !== except && !isKnown) found[count++] = next
    }
    return count
  }

  private gatherGroup(member: number, count: number, except: number): number {
    const { next } = this.groups
    let at = member
    do count = this.gather(at, count, except)
    while (count < 3 && (at = next[at]) !== member)
    return count
  }

  /** How many liberties the group on a cell has, up to three. If it has fewer, they are in `found`. */
  liberties(member: number): number {
    const { contacts, heads, degree } = this.groups
    return contacts[heads[member]] > 2 * degree ? 3 : this.gatherGroup(member, 0, -1)
  }

  /** The one liberty of the group on a cell, or -1 if it has more. */
  lastLiberty(member: number): number {
    const { contacts, heads, degree } = this.groups
    return contacts[heads[member]] <= degree && this.liberties(member) === 1 ? this.found[0] : -1
  }

  /** How many liberties a stone on a cell would have, up to three. */
  libertiesAfter(at: number): number {
    const { groups } = this
    const { near, degree, sides, heads, sizes } = groups
    const { turn } = this.draft
    let count = this.gather(at, 0, at)
    let freed = 0
    this.taken = 0
    this.size = 1
    for (let i = at * degree, end = i + degree, last = -1; i < end; i++) {
      const next = near[i]
      if (sides[next] < 0 || heads[next] === last) continue
      if (sides[next] === turn) {
        last = heads[next]
        this.size += sizes[last]
        if (count < 3) count = this.gatherGroup(next, count, at)
      } else if (groups.isLastLiberty(at, heads[next])) {
        freed++
        this.taken += sizes[heads[next]]
      }
    }
    return Math.min(3, count + freed + Number(this.taken > 1))
  }

  /** Whether a cell is the middle of a small space in one player's stones, and so decides if that is one eye or two. */
  isVital(at: number): boolean {
    const { near, degree, sides } = this.groups
    let [arms, owners] = [0, 0]
    for (let i = at * degree, end = i + degree; i < end; i++) {
      const next = near[i]
      if (sides[next] >= 0) owners |= 1 << sides[next]
      if (sides[next] !== Side.EMPTY) continue
      arms++
      for (let j = next * degree, last = j + degree; j < last; j++) {
        if (sides[near[j]] >= 0) owners |= 1 << sides[near[j]]
        else if (sides[near[j]] === Side.EMPTY && near[j] !== at) return false
      }
    }
    return arms > 1 && (owners & (owners - 1)) === 0
  }

  /** Whether a cell is closed in by the mover's own stones, which no rival can cut apart. */
  isOwnEye(at: number): boolean {
    const { groups, diagonals } = this
    const { near, degree, sides, heads } = groups
    const { turn } = this.draft
    for (let i = at * degree, end = i + degree; i < end; i++) {
      const side = sides[near[i]]
      if (side !== Side.WALL && (side !== turn || groups.isLastLiberty(at, heads[near[i]]))) return false
    }
    let [rivals, walls] = [0, 0]
    for (let i = 4 * at; i < 4 * at + 4 && i < diagonals.length; i++) {
      const side = sides[diagonals[i]]
      if (side === Side.WALL) walls = 1
      else if (side >= 0 && side !== turn) rivals++
    }
    return rivals + walls < 2
  }
}
