import * as Ending from "../../core/engine/Ending.js"
import { MAX_PLIES } from "./AlphaBeta.js"
import { settles } from "../walking/settles.js"
import type { Table } from "../walking/Table.js"
import type { Walker } from "../walking/Walker.js"
import type { Work } from "../work.js"

/** A line is worth its points times this, less its moves, so that one number orders by both. */
const POINT = 2 * MAX_PLIES

/** An entry holds what the rest of the game is worth as a float, and then these words. */
const Word = { KIND: 2, MOVE: 3 } as const

/** `OPEN` is a position that the search is inside of. */
const Kind = { OPEN: 0, AT_MOST: 1, EXACT: 2 } as const

/**
 * Proves the best line of a solo game with a score, by branch and bound. It makes each move once, where a search by
 * layers must make some again to get from one position to the next. But it gives up if a position comes again within a
 * line, a line is too long, or the table is full.
 */
export class DepthFirst {
  nodes = 0
  private hasGivenUp = false

  /** The table has four words, and is empty. */
  constructor(
    private readonly walker: Walker,
    private readonly table: Table,
  ) {}

  /** The best line, given one that gains some points; or nothing, if it gives up. */
  *improve(known: ReadonlyArray<number>, points: number): Work<ReadonlyArray<number> | undefined> {
    const { walker, table } = this
    const toBeat = points * POINT - known.length
    const worth = known.length < MAX_PLIES ? yield* this.search(toBeat, 0) : undefined
    if (worth === undefined || this.hasGivenUp) return undefined
    if (worth <= toBeat) return known
    const line: Array<number> = []
    while (walker.draft.ending === Ending.NONE) {
      line.push(table.ints[table.find(walker.low, walker.high) + Word.MOVE])
      walker.play(line[line.length - 1])
    }
    walker.rewind()
    return line
  }

  /** What the rest of the game is worth, if that is above `toBeat`; and otherwise a bound on it that is not. */
  private *search(toBeat: number, depth: number): Work<number> {
    const { walker, table } = this
    const { draft, machine, low, high } = walker
    const { moves } = machine
    const found = table.find(low, high)
    const opened = found < 0 ? table.add(low, high) : found
    if (opened < 0 || depth === MAX_PLIES) {
      this.hasGivenUp = true
      return 0
    }
    table.ints[opened + Word.KIND] = Kind.OPEN
    this.nodes++

    const score = draft.slots[0]
    const base = moves.length
    const end = base + walker.pushLegalMoves()
    let best = -Infinity
    let bestMove = 0
    if (end === base) {
      machine.endStuck()
      best = (draft.slots[0] - score) * POINT
    }
    for (let i = base; i < end && !this.hasGivenUp; i++) {
      const move = moves.items[i]
      if (settles(() => walker.play(move, "lazily"))) {
        const gain = (draft.slots[0] - score) * POINT - 1
        const needed = Math.max(toBeat, best) - gain
        const worth = gain + (this.known(needed) ?? (yield* this.search(needed, depth + 1)))
        if (worth > best) {
          best = worth
          bestMove = move
        }
      }
      walker.undo()
      if (walker.isDue()) yield
    }
    moves.length = base

    // The table may have grown since.
    const entry = table.find(low, high)
    table.floats[entry >> 1] = best
    table.ints[entry + Word.KIND] = end === base || best > toBeat ? Kind.EXACT : Kind.AT_MOST
    table.ints[entry + Word.MOVE] = bestMove
    return best
  }

  /** The answer of `search` for the walker's position, if it can be had with no search. */
  private known(toBeat: number): number | undefined {
    const { walker, table } = this
    if (walker.draft.ending !== Ending.NONE) return 0
    const entry = table.find(walker.low, walker.high)
    if (entry >= 0) {
      const kind = table.ints[entry + Word.KIND]
      this.hasGivenUp ||= kind === Kind.OPEN
      if (kind !== Kind.AT_MOST || table.floats[entry >> 1] <= toBeat) return table.floats[entry >> 1]
    }
    const most = (walker.machine.bounds?.sum(0) ?? Infinity) * POINT
    return most <= toBeat ? most : undefined
  }
}
