import type { Rule } from "gridrules"

/** A window that lacks more marks than this is not counted. */
export const FARTHEST = 5

/**
 * The stretches of `length` cells that could still become a player's line, counted by how many marks they lack. `sync`
 * follows the draft, at a cost for each cell that differs from when it was last called.
 */
export class Windows {
  private readonly totals: Int32Array
  private readonly crossings: Int32Array
  /** For each player and window, their marks in it, and `length` more for each thing that spoils it. */
  private readonly fills: Int32Array
  private readonly known: Int32Array
  private readonly area: number
  private version = NaN

  /** If `exact`, a player's own mark at either end spoils a window too. */
  constructor(
    private readonly draft: Rule.Draft,
    private readonly owners: Int32Array,
    private readonly players: number,
    private readonly length: number,
    private readonly exact: boolean,
  ) {
    const area = (this.area = draft.grid.area)
    this.totals = new Int32Array(players * FARTHEST)
    this.crossings = new Int32Array(players * FARTHEST * area)
    this.fills = new Int32Array(players * 4 * area)
    this.known = new Int32Array(area)
  }

  /** How many of a player's windows lack so many marks. A window with none of theirs is left out. */
  count(player: number, lacking: number): number {
    return this.totals[player * FARTHEST + lacking - 1]
  }

  /** How many of those hold a cell. */
  through(at: number, player: number, lacking: number): number {
    return this.crossings[(at * this.players + player) * FARTHEST + lacking - 1]
  }

  sync(): void {
    const { known } = this
    const { cells, version } = this.draft
    if (version === this.version) return
    this.version = version
    for (let at = 0; at < cells.length; at++) {
      if (cells[at] === known[at]) continue
      if (known[at] !== 0) this.change(at, known[at], -1)
      if (cells[at] !== 0) this.change(at, cells[at], 1)
      known[at] = cells[at]
    }
  }

  private change(at: number, code: number, by: number): void {
    const { length, players, area } = this
    const { grid } = this.draft
    const owner = this.owners[code]
    const reach = Number(this.exact)
    for (let heading = 0; heading < 4; heading++) {
      const stride = grid.strides[heading]
      const last = Math.min(grid.room(at, 7 - heading), length - 1 + reach)
      // A window starts so many steps back. At -1 and at `length`, the cell is just outside it.
      for (let back = Math.max(-reach, length - 1 - grid.room(at, heading)); back <= last; back++) {
        const first = at - back * stride
        const isInside = back >= 0 && back < length
        for (let player = 0; player < players; player++) {
          if (!isInside && player !== owner) continue
          const window = (heading * area + first) * players + player
          this.tally(first, stride, player, this.fills[window], -1)
          this.fills[window] += isInside && player === owner ? by : by * length
          this.tally(first, stride, player, this.fills[window], 1)
        }
      }
    }
  }

  private tally(first: number, stride: number, player: number, fill: number, by: number): void {
    const { length, players, crossings } = this
    if (fill === 0 || fill >= length || length - fill > FARTHEST) return
    const index = player * FARTHEST + length - fill - 1
    this.totals[index] += by
    for (let i = 0, at = first; i < length; i++, at += stride) crossings[at * players * FARTHEST + index] += by
  }
}
