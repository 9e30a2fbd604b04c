import * as Ending from "../../core/engine/Ending.js"
import { NO_MOVE } from "../../core/engine/draft/packedMove.js"
import { type AlphaBeta, MAX_PLIES, WIN } from "./AlphaBeta.js"
import type { Work } from "../work.js"

/** Narrows the value of a two-player position by tests against thresholds. Its fields can be read at any pause. */
export class DuelSearch {
  /** The bounds on the value, for the player to move. */
  lower = -WIN
  upper = WIN
  /** The move that secures `lower`, and once the value is known, a best line as far as it has been followed. */
  line: Array<number> = []
  /** Whether the line reaches the end of the game. */
  isComplete = false

  /** The search's walker stands at the position, `ply` moves from the root. */
  constructor(
    readonly search: AlphaBeta,
    private readonly ply = 0,
  ) {}

  get isKnown(): boolean {
    return this.lower >= this.upper && !this.search.wasCutOff
  }

  private *test(threshold: number): Work<void> {
    if (threshold <= this.lower || threshold > this.upper) return
    const bound = yield* this.search.test(threshold, this.ply)
    if (bound < threshold) this.upper = bound
    else {
      this.lower = bound
      this.line = [this.search.chosen]
    }
  }

  /** Looks ever deeper for a forced win of either side. While the tree grows slowly, it takes longer strides. */
  private *deepen(): Work<void> {
    for (let depth = this.ply + 1, stride = 1, lastCost = 0; ; depth = Math.min(MAX_PLIES, depth + stride)) {
      const before = this.search.nodes
      yield* this.test(WIN - depth)
      if (this.lower <= 0) yield* this.test(depth + 1 - WIN)
      if (this.lower > 0 || this.upper < 0 || this.lower === this.upper || depth === MAX_PLIES) return
      const cost = this.search.nodes - before
      stride = cost < 8 * lastCost ? 4 * stride : 2
      lastCost = cost
    }
  }

  /** Finds who wins, and then strides out from the least that the win can be worth. */
  private *gallop(): Work<void> {
    yield* this.test(1)
    yield* this.test(0)
    for (let stride = 1; this.lower < this.upper && (this.upper === WIN || this.lower === -WIN); stride *= 2) {
      yield* this.test(this.upper === WIN ? this.lower + stride : this.upper + 1 - stride)
    }
  }

  /** Finds the value, and a move that has it. A game that can go on for ever may keep both bounds open. */
  *findValue(): Work<void> {
    yield* this.search.forMargin ? this.gallop() : this.deepen()
    if (!this.search.forMargin && this.lower <= 0 && this.upper >= 0) return
    while (this.lower < this.upper) yield* this.test(Math.ceil((this.lower + this.upper) / 2))
  }

  /** Follows the best line to the end of the game, and comes back. */
  *findLine(): Work<void> {
    const { search } = this
    const { walker } = search
    const player = walker.draft.turn
    const line = (this.line = [this.line[0]])
    walker.play(line[0])
    while (walker.draft.ending === Ending.NONE) {
      search.chosen = NO_MOVE
      yield* search.test(walker.draft.turn === player ? this.lower : 0 - this.lower, this.ply + line.length)
      if (search.chosen === NO_MOVE) break
      line.push(search.chosen)
      walker.play(search.chosen)
    }
    this.isComplete = walker.draft.ending !== Ending.NONE
    line.forEach(() => walker.undo())
  }

  *solve(): Work<void> {
    yield* this.findValue()
    if (this.isKnown) yield* this.findLine()
  }
}
