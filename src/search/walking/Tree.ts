import { IntList } from "../../core/engine/draft/IntList.js"
import type { Walker } from "./Walker.js"

export const ROOT = 0

/** A node is two words; the arrays that the lists have outgrown take as much again. */
export const BYTES_PER_NODE = 16

/**
 * Positions for a search that goes layer by layer. A node holds only its parent and its move, however large the board
 * is: the walker gets to it by taking moves back and making others. That is cheap when a layer is visited in order.
 */
export class Tree {
  private readonly parents = new IntList()
  private readonly moves = new IntList()
  /** The nodes that the walker has gone through, by depth. */
  private readonly path: Array<number> = [ROOT]
  private depth = 0

  constructor(private readonly walker: Walker) {
    this.add(-1, -1)
  }

  get size(): number {
    return this.parents.length
  }

  add(parent: number, move: number): void {
    this.parents.push(parent)
    this.moves.push(move)
  }

  /** Brings the walker to a node, which lies at a depth. */
  goTo(node: number, depth: number): void {
    const { path, walker } = this
    let shared = depth
    for (let at = node; shared > this.depth || path[shared] !== at; at = this.parents.items[at]) path[shared--] = at
    for (; this.depth > shared; this.depth--) walker.undo()
    while (this.depth < depth) walker.play(this.moves.items[path[++this.depth]])
  }

  /** The moves that have led to the walker's node. */
  line(): Array<number> {
    return this.path.slice(1, this.depth + 1).map((node) => this.moves.items[node])
  }

  /** Goes back to the root, and forgets every other node. */
  clear(): void {
    this.walker.rewind()
    this.depth = 0
    this.parents.length = this.moves.length = 1
  }
}
