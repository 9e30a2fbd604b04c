import * as Ending from "../../core/engine/Ending.js"
import { Random } from "../../core/engine/draft/Random.js"
import { Beam } from "./Beam.js"
import { DepthFirst } from "./DepthFirst.js"
import { budgetSlot, goalSlots } from "../walking/goalProgress.js"
import { Guide } from "../walking/Guide.js"
import { Layers, MAX_MOVES, type Pass } from "../walking/Layers.js"
import { Pace } from "../walking/Pace.js"
import { settles } from "../walking/settles.js"
import { sketched } from "./sketched.js"
import type { Walker } from "../walking/Walker.js"
import { until, type Work } from "../work.js"

const WIDENING = 16
/** If a pass this wide is full for only so many layers, the game is small enough to try for a proof at once. */
const SCOUT_WIDTH = 256
const MOST_FULL_LAYERS = 12

/** What is looked for: the highest score, in the fewest moves; the win in the fewest moves; or any win. */
export type Quest = "score" | "quickestWin" | "anyWin"

/**
 * Solves a solo game. It is a beam search that is run again and again, ever wider. A narrow pass gives a good line at
 * once, and that line prunes the next. A pass that never had to drop a position was a full breadth-first search, and so
 * its answer is exact. A game for a score that looks small goes to `DepthFirst` after the first few passes, which proves
 * it sooner. A search for a win first tries the rules' sketch, if they have one.
 */
export class SoloSearch {
  isExact = false
  private readonly layers: Layers
  private readonly guide: Guide | undefined

  /** By default it plays as a person would: to win where there are goals, and otherwise for the score. */
  constructor(
    private readonly walker: Walker,
    private readonly bytes: number,
    private readonly quest: Quest = goalSlots(walker.draft).length > 0 ? "quickestWin" : "score",
  ) {
    const isForScore = quest === "score" && walker.draft.layout.parts.hasScore
    this.guide = isForScore ? undefined : new Guide(walker.machine)
    this.layers = new Layers(walker, bytes, this.guide)
  }

  get nodes(): number {
    return this.layers.nodes
  }

  /** The best line so far. A search for a win has none until it has found one. */
  get line(): ReadonlyArray<number> {
    return this.quest === "score" || this.layers.best > 0 ? this.layers.line : []
  }

  /** `msLeft` lets the last pass be as wide as there is time for. */
  *solve(msLeft: () => number = () => Infinity): Work<void> {
    const { layers, guide } = this
    const { draft } = this.walker
    if (draft.ending !== Ending.NONE || guide?.isHopeless()) {
      this.isExact = true
      return
    }
    if (guide === undefined) yield* this.playAtRandom()
    else if (this.quest === "anyWin") yield* this.findWin(guide, layers.widest)
    else if (!guide.isBlind) yield* this.findWin(guide, Math.min(SCOUT_WIDTH, layers.widest))
    if (this.quest === "anyWin") {
      this.isExact ||= layers.best > 0
      return
    }
    if (!this.isExact && !draft.layout.parts.hasScore) {
      // With no score to follow, a narrow beam wanders far past a near win, so going breadth first gets half of the
      // time.
      const half = msLeft() / 2
      yield* until(this.pass(new Beam(layers.widest)), () => msLeft() < half)
    }
    if (!this.isExact) yield* this.widen(msLeft)
  }

  private *pass(beam: Beam, patience?: number): Work<Pass> {
    const result = yield* this.layers.pass(beam, patience)
    this.isExact = result === "exact"
    return result
  }

  /** Stops at the first win. The answer is exact if there is none, or none that is quicker. */
  private *findWin({ simpler }: Guide, widest: number): Work<void> {
    const { layers } = this
    if (simpler !== undefined) {
      const found = yield* sketched(this.walker, simpler, this.bytes, (nodes) => (layers.nodes = nodes))
      this.isExact = found === "none" && simpler.isProof
      if (typeof found === "object") Object.assign(layers, { line: found, best: 1 })
    }
    const isOpen = (): boolean => layers.best < 1 && !this.isExact
    layers.overlookBudget(true)
    for (let width = 1; isOpen(); width = Math.min(widest, width * (width < 64 ? 2 : 4))) {
      const [beam, before] = [new Beam(width), layers.nodes]
      const result = yield* this.pass(beam, width === layers.widest ? Infinity : 16 + 4 * Math.log2(width))
      if (result === "full" || !beam.hasDropped || width === widest || !isOpen()) break
      // The hints may be leading away from a near win, so going breadth first gets as much work.
      const spent = 2 * layers.nodes - before
      if (result === "astray") yield* until(this.pass(new Beam(layers.widest)), () => layers.nodes > spent)
    }
    layers.overlookBudget(false)
    if (isOpen() && this.quest === "anyWin" && budgetSlot(this.walker.draft) >= 0) yield* this.pass(new Beam(widest))
  }

  private *widen(msLeft: () => number): Work<void> {
    const { widest } = this.layers
    for (let width = 1, isTried = false; ;) {
      const before = msLeft()
      const [beam, nodesBefore] = [new Beam(width), this.nodes]
      if ((yield* this.pass(beam)) === "full" || !beam.hasDropped || width === widest) return
      const passMs = before - msLeft()
      if (!isTried && width >= SCOUT_WIDTH && this.guide === undefined) {
        isTried = true
        if (this.nodes - nodesBefore <= MOST_FULL_LAYERS * width && (yield* this.prove(msLeft))) return
      }
      const affordable = before === Infinity ? Infinity : (0.85 * msLeft()) / passMs
      // A last wide pass is better than two that each take half the time.
      const factor =
        affordable < 1.2 ? WIDENING : affordable < 2 * WIDENING ? affordable : Math.min(WIDENING, affordable / 8)
      width = Math.min(widest, Math.ceil(width * factor))
    }
  }

  /** Goes depth first for at most half of the time, and says whether that settled it. */
  private *prove(msLeft: () => number): Work<boolean> {
    const { layers } = this
    layers.clear()
    const search = new DepthFirst(this.walker, layers.seen)
    const [half, nodesBefore] = [msLeft() / 2, layers.nodes]
    const isLate = (): boolean => {
      layers.nodes = nodesBefore + search.nodes
      return msLeft() < half
    }
    const line = yield* until(search.improve(layers.line, layers.best - layers.worth()), isLate)
    layers.nodes = nodesBefore + search.nodes
    layers.line = line ?? layers.line
    return (this.isExact = line !== undefined)
  }

  /** Gives a first line at once. On a large board, even the narrowest beam takes long to reach the end of a game. */
  private *playAtRandom(): Work<void> {
    const { machine, draft } = this.walker
    const [root, random, pace] = [draft.snapshot(), new Random(), new Pace()]
    const line: Array<number> = []
    this.layers.line = line
    while (draft.ending === Ending.NONE && line.length < MAX_MOVES) {
      const move = machine.randomMove(random)
      if (!settles(() => machine.advance(move))) break
      line.push(move)
      pace.afterMove(draft)
      if (pace.isDue()) yield
    }
    if (draft.ending !== Ending.NONE || line.length === MAX_MOVES) this.layers.best = this.layers.worth()
    draft.restore(root)
  }
}
