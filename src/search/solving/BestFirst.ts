import { IntList } from "../../core/engine/draft/IntList.js"
import type { Course, Sketch } from "../../core/engine/PuzzleHints.js"
import { scramble } from "../../core/engine/draft/Random.js"
import { Table } from "../walking/Table.js"
import type { Work } from "../work.js"

const NONE = -1

/** A node is these words, and then its position. `SIBLING` is the next node that waits at the same distance. */
const Word = { PARENT: 0, SIBLING: 1, POSITION: 2 } as const

/** The words of an entry in the table. */
const Entry = { NODE: 0, SIDE: 1 } as const

/** The nodes of one course that have not been searched: for each distance, a queue. */
class Frontier {
  private readonly firsts: Array<number> = []
  private readonly lasts: Array<number> = []
  private nearest = 0

  constructor(private readonly words: IntList) {}

  add(node: number, distance: number): void {
    while (this.firsts.length <= distance) this.firsts.push(NONE)
    if (this.firsts[distance] === NONE) this.firsts[distance] = node
    else this.words.items[this.lasts[distance] + Word.SIBLING] = node
    this.lasts[distance] = node
    this.nearest = Math.min(this.nearest, distance)
  }

  take(): number {
    const { firsts } = this
    while (firsts[this.nearest] === NONE) this.nearest++
    if (this.nearest === firsts.length) return NONE
    const node = firsts[this.nearest]
    firsts[this.nearest] = this.words.items[node + Word.SIBLING]
    return node
  }
}

/**
 * Finds a win in a sketch, by always going on from the position that looks nearest to one. If the sketch can be played
 * backward, a second search does that by turns with the first, until they meet: most puzzles are far easier from one end.
 */
export class BestFirst {
  nodes = 0
  /** How many steps have been tried. */
  steps = 0
  private readonly words = new IntList()
  private readonly seen: Table
  private readonly mostWords: number
  private readonly courses: ReadonlyArray<Course>
  private readonly frontiers = [new Frontier(this.words), new Frontier(this.words)]
  private length = 0
  private result: ReadonlyArray<Int32Array> | "full" | undefined

  constructor({ forward, backward }: Sketch, bytes: number) {
    this.courses = backward ? [forward, backward] : [forward]
    this.seen = new Table(2, 0.3 * bytes)
    // The list doubles, and the arrays that it has outgrown take as much again.
    this.mostWords = 2 ** Math.min(28, Math.floor(Math.log2((0.6 * bytes) / 8)))
  }

  /** The positions from the start to a win; or whether there is none, or memory is full. */
  *solve(): Work<ReadonlyArray<Int32Array> | "none" | "full"> {
    const { courses, frontiers } = this
    for (const [side, { starts }] of courses.entries()) for (const start of starts) this.visit(start, NONE, side)
    for (let side = 0, effort = 0; this.result === undefined; side = (side + 1) % courses.length) {
      const node = frontiers[side].take()
      if (node === NONE) return "none"
      this.nodes++
      const before = this.steps
      courses[side].next(this.positionOf(node), (to) => this.visit(to, node, side))
      effort += (1 + this.steps - before) * this.length
      if (effort < 2048) continue
      effort = 0
      yield
    }
    return this.result
  }

  private visit(position: Int32Array, parent: number, side: number): void {
    if (this.result !== undefined) return
    const { seen, words } = this
    this.steps++
    this.length = position.length
    let [low, high] = [1, 2]
    for (let i = 0; i < position.length; i++) {
      low = scramble(low + position[i], 0x2545f491)
      high = scramble(high, position[i])
    }
    let entry = seen.find(low || 1, high)
    if (entry >= 0) {
      if (seen.ints[entry + Entry.SIDE] === side) return
      const met = seen.ints[entry + Entry.NODE]
      // One that was dropped from that end leads nowhere.
      if (met === NONE) return
      const [out, back] = side === 0 ? [parent, met] : [met, parent]
      this.result = [...this.pathFrom(out).reverse(), ...this.pathFrom(back)]
      return
    }
    entry = words.length + Word.POSITION + position.length > this.mostWords ? -1 : seen.add(low || 1, high)
    if (entry < 0) {
      this.result = "full"
      return
    }
    const distance = Math.ceil(this.courses[side].distance(position))
    const node = distance === Infinity ? NONE : words.length
    seen.ints[entry + Entry.NODE] = node
    seen.ints[entry + Entry.SIDE] = side
    if (node === NONE) return
    words.push(parent)
    words.push(NONE)
    for (let i = 0; i < position.length; i++) words.push(position[i])
    if (side === 0 && distance === 0) this.result = this.pathFrom(node).reverse()
    else this.frontiers[side].add(node, distance)
  }

  private positionOf(node: number): Int32Array {
    return this.words.items.slice(node + Word.POSITION, node + Word.POSITION + this.length)
  }

  /** The positions from a node to the one that its course set out from. */
  private pathFrom(node: number): Array<Int32Array> {
    const path: Array<Int32Array> = []
    for (let at = node; at !== NONE; at = this.words.items[at + Word.PARENT]) path.push(this.positionOf(at))
    return path
  }
}
