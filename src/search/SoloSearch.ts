import * as Ending from "../core/engine/Ending.js"
import { Random } from "../core/engine/Random.js"
import { Beam, BYTES_PER_PLACE } from "./Beam.js"
import { DepthFirst } from "./DepthFirst.js"
import { goalProgress } from "./goalProgress.js"
import { Pace } from "./Pace.js"
import { settles } from "./settles.js"
import { Table } from "./Table.js"
import { BYTES_PER_NODE, ROOT, Tree } from "./Tree.js"
import type { Walker } from "./Walker.js"
import { until, type Work } from "./work.js"

/** A game that lasts longer than this is cut off. */
const MAX_MOVES = 10_000

const WIDENING = 16
/** If a pass this wide is full for only so many layers, the game is small enough to try for a proof at once. */
const SCOUT_WIDTH = 256
const MOST_FULL_LAYERS = 12

/**
 * Finds the highest score of a solo game, and the fewest moves that reach it; with no score, the quickest win. It is a
 * beam search that is run again and again, ever wider. A narrow pass gives a good line at once, and that line prunes
 * the next. A pass that never had to drop a position was a full breadth-first search, and so its answer is exact. A
 * game that looks small goes to `DepthFirst` after the first few passes, which proves it sooner.
 */
export class SoloSearch {
  nodes = 0
  isExact = false
  /** The best line so far, and what it is worth. */
  line: ReadonlyArray<number> = []
  private best = -Infinity
  private readonly tree: Tree
  /** The highest score with which each position has been reached. */
  private readonly seen: Table
  private readonly widest: number
  private readonly mostNodes: number
  private readonly hasScore: boolean
  private readonly progress: () => number
  private wasCutOff = false

  constructor(
    private readonly walker: Walker,
    bytes: number,
  ) {
    this.tree = new Tree(walker)
    this.seen = new Table(4, 0.5 * bytes)
    this.mostNodes = (0.3 * bytes) / BYTES_PER_NODE
    this.widest = Math.floor((0.1 * bytes) / BYTES_PER_PLACE)
    this.hasScore = walker.draft.layout.parts.hasScore
    this.progress = goalProgress(walker.draft)
  }

  /** `msLeft` lets the last pass be as wide as there is time for. */
  *solve(msLeft: () => number = () => Infinity): Work<void> {
    if (this.walker.draft.ending !== Ending.NONE) {
      this.isExact = true
      return
    }
    if (this.hasScore) yield* this.playAtRandom()
    else {
      // With no score to follow, a narrow beam wanders far past a near win, so going breadth first gets half of the
      // time.
      const half = msLeft() / 2
      yield* until(this.pass(new Beam(this.widest)), () => msLeft() < half)
      if (this.isExact) return
    }
    for (let width = 1, isTried = false; ;) {
      const before = msLeft()
      const [beam, nodesBefore] = [new Beam(width), this.nodes]
      const fitted = yield* this.pass(beam)
      if (!fitted || !beam.hasDropped || width === this.widest) return
      const passMs = before - msLeft()
      if (!isTried && width >= SCOUT_WIDTH && this.hasScore) {
        isTried = true
        if (this.nodes - nodesBefore <= MOST_FULL_LAYERS * width && (yield* this.prove(msLeft))) return
      }
      const affordable = before === Infinity ? Infinity : (0.85 * msLeft()) / passMs
      // A last wide pass is better than two that each take half the time.
      const factor =
        affordable < 1.2 ? WIDENING : affordable < 2 * WIDENING ? affordable : Math.min(WIDENING, affordable / 8)
      width = Math.min(this.widest, Math.ceil(width * factor))
    }
  }

  /** Goes depth first for at most half of the time, and says whether that settled it. */
  private *prove(msLeft: () => number): Work<boolean> {
    this.tree.clear()
    this.seen.clear()
    const search = new DepthFirst(this.walker, this.seen)
    const [half, nodesBefore] = [msLeft() / 2, this.nodes]
    const isLate = (): boolean => {
      this.nodes = nodesBefore + search.nodes
      return msLeft() < half
    }
    const line = yield* until(search.improve(this.line, this.best - this.score()), isLate)
    this.nodes = nodesBefore + search.nodes
    this.line = line ?? this.line
    return (this.isExact = line !== undefined)
  }

  /** Gives a first line at once. On a large board, even the narrowest beam takes long to reach the end of a game. */
  private *playAtRandom(): Work<void> {
    const { machine, draft } = this.walker
    const [root, random, pace] = [draft.snapshot(), new Random(), new Pace()]
    const line: Array<number> = []
    this.line = line
    while (draft.ending === Ending.NONE && line.length < MAX_MOVES) {
      const move = machine.randomMove(random)
      if (!settles(() => machine.advance(move))) break
      line.push(move)
      pace.afterMove(draft)
      if (pace.isDue()) yield
    }
    if (draft.ending !== Ending.NONE || line.length === MAX_MOVES) this.best = this.score()
    draft.restore(root)
  }

  private score(): number {
    const { draft } = this.walker
    return this.hasScore ? draft.slots[0] : Number(Ending.winner(draft.ending) >= 0)
  }

  /** Whether the walker's position, `depth` moves from the root, could lead to a better line than the best. */
  private isPromising(depth: number): boolean {
    const { bounds } = this.walker.machine
    const most = !this.hasScore ? 1 : bounds === undefined ? Infinity : this.score() + bounds.sum(0)
    return this.beats(most, depth + 1)
  }

  private beats(score: number, length: number): boolean {
    return score > this.best || (score === this.best && length < this.line.length)
  }

  /** Says whether it fitted in memory. */
  private *pass(beam: Beam): Work<boolean> {
    const { walker, tree, seen } = this
    const { moves } = walker.machine
    tree.clear()
    seen.clear()
    this.wasCutOff = false
    seen.floats[seen.add(walker.low, walker.high) >> 1] = this.score()

    for (let depth = 0, first = ROOT; first < tree.size; depth++) {
      const end = tree.size
      beam.clear()
      for (let node = first; node < end; node++) {
        tree.goTo(node, depth)
        if (seen.floats[seen.find(walker.low, walker.high) >> 1] > this.score() || !this.isPromising(depth)) continue
        this.nodes++
        moves.length = 0
        for (let i = walker.pushLegalMoves() - 1; i >= 0; i--) {
          const move = moves.items[i]
          const fitted = !settles(() => walker.play(move)) || this.consider(beam, node, move, depth + 1)
          walker.undo()
          if (!fitted) return false
          if (walker.isDue()) yield
        }
      }
      beam.trim()
      if (tree.size + beam.size > this.mostNodes) return false
      for (let i = 0; i < beam.size; i++) tree.add(beam.parents[i], beam.moves[i])
      first = end
    }
    this.isExact = !beam.hasDropped && !this.wasCutOff
    return true
  }

  /** Deals with the position after a move, and says whether it fitted in memory. */
  private consider(beam: Beam, parent: number, move: number, depth: number): boolean {
    const { walker, seen } = this
    const score = this.score()
    const isOver = walker.draft.ending !== Ending.NONE
    if (isOver || depth === MAX_MOVES) {
      this.wasCutOff ||= !isOver
      if (!this.beats(score, depth) || !(isOver || this.hasScore)) return true
      this.best = score
      this.line = [...this.tree.line(), move]
      return true
    }
    let entry = seen.find(walker.low, walker.high)
    if (entry >= 0 && seen.floats[entry >> 1] >= score) return true
    const worth = (this.hasScore ? score : this.progress()) + walker.machine.promises.sum(0)
    if (!beam.admits(worth) || !this.isPromising(depth)) return true
    if (entry < 0) entry = seen.add(walker.low, walker.high)
    if (entry < 0) return false
    seen.floats[entry >> 1] = score
    beam.add(parent, move, worth)
    return true
  }
}
