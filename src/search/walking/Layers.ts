import * as Ending from "../../core/engine/Ending.js"
import { type Beam, BYTES_PER_PLACE } from "../solving/Beam.js"
import { budgetSlot } from "./goalProgress.js"
import type { Guide } from "./Guide.js"
import { settles } from "./settles.js"
import { Table } from "./Table.js"
import { BYTES_PER_NODE, ROOT, Tree } from "./Tree.js"
import type { Walker } from "./Walker.js"
import type { Work } from "../work.js"

/** A game that lasts longer than this is cut off. */
export const MAX_MOVES = 10_000

/** An entry holds a worth as a float, and then the moves that the budget had left. */
const BUDGET = 2

/**
 * How a pass has ended: it has seen every position that matters; it has left some out; it was given up since it came no
 * nearer to a win; or memory is full.
 */
export type Pass = "exact" | "partial" | "astray" | "full"

/**
 * Searches a solo game layer by layer, and keeps the best line of all its passes. With a guide, a win is worth 1 and
 * nothing else counts; with none, a line is worth its score. Of two lines that are worth the same, the shorter is better.
 */
export class Layers {
  nodes = 0
  line: ReadonlyArray<number> = []
  /** What the line is worth. */
  best = -Infinity
  /** The widest beam that fits in memory. */
  readonly widest: number
  /** The highest worth with which each position has been reached. */
  readonly seen: Table
  private readonly tree: Tree
  private readonly mostNodes: number
  private readonly budget: number
  /** Whether a line has been cut off, or two positions have been taken for one. */
  private hasSkimped = false
  /** The best rank of any position in this pass. */
  private record = -Infinity

  constructor(
    private readonly walker: Walker,
    bytes: number,
    private readonly guide: Guide | undefined,
  ) {
    this.tree = new Tree(walker)
    this.budget = budgetSlot(walker.draft)
    this.seen = new Table(4, 0.5 * bytes)
    this.mostNodes = (0.3 * bytes) / BYTES_PER_NODE
    this.widest = Math.floor((0.1 * bytes) / BYTES_PER_PLACE)
  }

  /** What a line that ends in the walker's position is worth. */
  worth(): number {
    const { draft } = this.walker
    return this.guide ? Number(Ending.winner(draft.ending) >= 0) : draft.slots[0]
  }

  /** Brings the walker back to the root, and forgets every position. */
  clear(): void {
    this.tree.clear()
    this.seen.clear()
    this.hasSkimped = false
    this.record = -Infinity
  }

  /**
   * Says whether to take a position for the same when it comes again with fewer moves left. That saves most of the work
   * where moves can be undone; but a rule may read the budget, so a pass in which it happens proves nothing.
   */
  overlookBudget(isOverlooked: boolean): void {
    this.clear()
    this.walker.overlook(isOverlooked ? this.budget : -1)
  }

  private movesLeft(): number {
    return this.budget < 0 ? 0 : this.walker.draft.slots[this.budget] | 0
  }

  private remember(entry: number): void {
    this.seen.floats[entry >> 1] = this.worth()
    this.seen.ints[entry + BUDGET] = this.movesLeft()
  }

  /** `patience` is how many layers in a row may be full, and hold nothing that looks better than what came before. */
  *pass(beam: Beam, patience = Infinity): Work<Pass> {
    const { walker, tree, seen } = this
    const { moves } = walker.machine
    this.clear()
    this.remember(seen.add(walker.low, walker.high))

    for (let depth = 0, first = ROOT, idle = 0; first < tree.size; depth++) {
      const [end, record] = [tree.size, this.record]
      beam.clear()
      for (let node = first; node < end && this.mayImprove(depth); node++) {
        tree.goTo(node, depth)
        if (seen.floats[seen.find(walker.low, walker.high) >> 1] > this.worth() || !this.isPromising(depth)) continue
        this.nodes++
        moves.length = 0
        for (let i = walker.pushLegalMoves() - 1; i >= 0; i--) {
          const move = moves.items[i]
          const fitted = !settles(() => walker.play(move)) || this.consider(beam, node, move, depth + 1)
          walker.undo()
          if (!fitted) return "full"
          if (walker.isDue()) yield
        }
      }
      if (!this.mayImprove(depth)) break
      beam.trim()
      if (tree.size + beam.size > this.mostNodes) return "full"
      idle = this.record > record ? 0 : idle + Number(beam.isFull)
      if (idle > patience) return "astray"
      for (let i = 0; i < beam.size; i++) tree.add(beam.parents[i], beam.moves[i])
      first = end
    }
    return beam.hasDropped || this.hasSkimped ? "partial" : "exact"
  }

  /** False once a win is known that is as quick as any that goes through a layer. */
  private mayImprove(depth: number): boolean {
    return this.guide === undefined || this.beats(1, depth + 1)
  }

  /** Whether the walker's position, `depth` moves from the root, could lead to a better line than the best. */
  private isPromising(depth: number): boolean {
    const { bounds } = this.walker.machine
    const most = this.guide ? 1 : bounds === undefined ? Infinity : this.worth() + bounds.sum(0)
    return this.beats(most, depth + 1)
  }

  private beats(worth: number, length: number): boolean {
    return worth > this.best || (worth === this.best && length < this.line.length)
  }

  /** Deals with the position after a move, and says whether it fitted in memory. */
  private consider(beam: Beam, parent: number, move: number, depth: number): boolean {
    const { walker, seen, guide } = this
    const worth = this.worth()
    const isOver = walker.draft.ending !== Ending.NONE
    if (isOver || depth === MAX_MOVES) {
      this.hasSkimped ||= !isOver
      if (!this.beats(worth, depth) || (guide && !isOver)) return true
      this.best = worth
      this.line = [...this.tree.line(), move]
      return true
    }
    let entry = seen.find(walker.low, walker.high)
    this.hasSkimped ||= entry >= 0 && seen.ints[entry + BUDGET] !== this.movesLeft()
    if ((entry >= 0 && seen.floats[entry >> 1] >= worth) || guide?.isHopeless()) return true
    const rank = guide ? guide.nearness() : worth + walker.machine.promises.sum(0)
    if (!beam.admits(rank) || !this.isPromising(depth)) return true
    if (entry < 0) entry = seen.add(walker.low, walker.high)
    if (entry < 0) return false
    this.remember(entry)
    this.record = Math.max(this.record, rank)
    beam.add(parent, move, rank)
    return true
  }
}
