import * as Declare from "../../core/data/declarations/Declare.js"
import * as Ending from "../../core/engine/Ending.js"
import { NO_MOVE } from "../../core/engine/draft/packedMove.js"
import type { Random } from "../../core/engine/draft/Random.js"
import { MoveOrder, slotOf } from "../walking/MoveOrder.js"
import { Table } from "../walking/Table.js"
import type { Walker } from "../walking/Walker.js"
import type { Work } from "../work.js"

/**
 * A win in n plies is worth `WIN - n`. In a game for a margin it is worth `WIN / 2` and the margin, however long it
 * takes.
 */
export const WIN = 1 << 29

/** A line that is longer than this is cut off. */
export const MAX_PLIES = 1000

/** The words of an entry. The table evicts by the last. */
const Word = { LOWER: 0, UPPER: 1, MOVE: 2, EFFORT: 3 } as const

const UNDECIDED = 1 << 30

export const isTimed = (value: number): boolean => Math.abs(value) >= WIN - 2 * MAX_PLIES && Math.abs(value) < WIN

/** The table counts a win's plies from its own position, and the search counts them from the root. */
export const shifted = (value: number, plies: number): number =>
  isTimed(value) ? value + Math.sign(value) * plies : value

/**
 * Alpha-beta for two players, with a null window: it only asks whether a value reaches a threshold, and gives a bound.
 * Asking for a win within n plies limits the depth to n, so every bound that it gives or stores is true of the whole
 * game.
 */
export class AlphaBeta {
  /** How many positions have had their moves listed. */
  nodes = 0
  /** Whether a line was cut off, or a margin did not fit, so that bounds are no longer certain. */
  wasCutOff = false
  /** The move that reached the threshold, after a test that succeeded. */
  chosen = NO_MOVE
  readonly forMargin: boolean
  private readonly table: Table
  private readonly order: MoveOrder
  private top = 0
  private lastBest = NO_MOVE

  /** `variety` breaks ties between the first moves. */
  constructor(
    readonly walker: Walker,
    bytes: number,
    private readonly variety?: Random,
  ) {
    const { parts } = walker.draft.layout
    this.forMargin = parts.hasScore && parts.features.includes(Declare.margin.name)
    this.table = new Table(4, bytes)
    this.order = new MoveOrder(walker.machine)
  }

  /** What a finished game is worth to a player. */
  finalValue(player: number, ply: number): number {
    const { ending, slots } = this.walker.draft
    const winner = Ending.winner(ending)
    const sign = winner < 0 ? 0 : winner === player ? 1 : -1
    if (!this.forMargin) return (sign * (WIN - ply)) | 0
    const margin = slots[player] - slots[1 - player] || 0
    const held = Math.round(Math.max(-WIN / 4, Math.min(WIN / 4, margin)))
    this.wasCutOff ||= held !== margin
    return sign * (WIN / 2) + held
  }

  /**
   * Whether the walker's position, `ply` moves from the root, is worth at least `threshold` to the player to move. An
   * answer that reaches the threshold is a lower bound, and any other is an upper bound.
   */
  test(threshold: number, ply: number): Work<number> {
    this.top = ply
    return this.search(threshold, ply)
  }

  /** The answer for the walker's position, if it can be had with no search. */
  private known(threshold: number, ply: number): number {
    if (!this.forMargin) {
      const soonest = WIN - (ply + 1)
      if (soonest < threshold) return soonest
      if (-soonest >= threshold) return -soonest
    }
    const { ints } = this.table
    const entry = this.table.find(this.walker.low, this.walker.high)
    if (entry < 0) return UNDECIDED
    const lower = shifted(ints[entry + Word.LOWER], -ply)
    const upper = shifted(ints[entry + Word.UPPER], -ply)
    return lower >= threshold ? lower : upper < threshold ? upper : UNDECIDED
  }

  /** `known`, for the position after a move, and from the side of the player who made it. */
  private knownAfter(mover: number, threshold: number, ply: number): number {
    const { draft } = this.walker
    if (draft.ending !== Ending.NONE) return this.finalValue(mover, ply)
    if (draft.turn === mover) return this.known(threshold, ply)
    const value = this.known(1 - threshold, ply)
    return value === UNDECIDED ? value : 0 - value
  }

  private *search(threshold: number, ply: number): Work<number> {
    if (ply >= MAX_PLIES) {
      this.wasCutOff = true
      return 0
    }
    const { walker, order } = this
    const { draft, machine } = walker
    const { moves } = machine
    const mover = draft.turn
    const base = moves.length
    const started = this.nodes++
    const entry = this.table.find(walker.low, walker.high)
    const remembered = entry < 0 ? NO_MOVE : this.table.ints[entry + Word.MOVE]
    let best = -WIN
    let bestMove = NO_MOVE

    // First each move is only tried: many are settled by an ending or by the table, and the rest get a priority.
    let open = base
    const end = base + walker.pushLegalMoves()
    order.cover()
    for (let i = base; i < end && best < threshold; i++) {
      const move = moves.items[i]
      walker.play(move)
      const value = this.knownAfter(mover, threshold, ply + 1)
      if (value === UNDECIDED) {
        order.priorities.items[open] = move === remembered ? UNDECIDED : this.priority(move, mover, ply)
        moves.items[open++] = move
      } else if (value > best) {
        best = value
        bestMove = move
      }
      walker.undo()
      if (walker.isDue()) yield
    }

    // A reply that wins at once against one move often wins against the next, which then needs no search.
    let punisher = NO_MOVE
    for (let i = base; i < open && best < threshold; i++) {
      const move = order.takeBest(i, open)
      walker.play(move)
      let value = i === base ? UNDECIDED : this.knownAfter(mover, threshold, ply + 1)
      if (value === UNDECIDED && punisher !== NO_MOVE) value = this.punished(punisher, mover, threshold, ply + 1)
      if (value === UNDECIDED) {
        value =
          draft.turn === mover
            ? yield* this.search(threshold, ply + 1)
            : 0 - (yield* this.search(1 - threshold, ply + 1))
      }
      if (value === ply + 2 - WIN) punisher = this.lastBest
      walker.undo()
      if (value > best) {
        best = value
        bestMove = move
      }
      if (value >= threshold && !this.usesHints) order.history[slotOf(machine, move, mover)]++
    }

    moves.length = base
    this.store(best, best >= threshold ? bestMove : NO_MOVE, ply, this.nodes - started)
    this.lastBest = bestMove
    if (ply === this.top && best >= threshold) this.chosen = bestMove
    return best
  }

  /**
   * What the walker's position is worth to the player who has just moved, if one given reply is enough to settle it.
   */
  private punished(reply: number, mover: number, threshold: number, ply: number): number {
    const { walker } = this
    if (walker.draft.turn === mover || !walker.machine.allows(reply)) return UNDECIDED
    walker.play(reply)
    const value = walker.draft.ending === Ending.NONE ? UNDECIDED : this.finalValue(mover, ply + 1)
    walker.undo()
    return value < threshold ? value : UNDECIDED
  }

  private get usesHints(): boolean {
    return this.walker.machine.promises.length > 0
  }

  /** The rules' hint, or with none, how often the move has been good enough elsewhere. */
  private priority(move: number, mover: number, ply: number): number {
    if (ply === 0 && this.variety !== undefined) return this.variety.below(WIN)
    const { machine } = this.walker
    const worth = this.usesHints ? machine.promises.sum(mover) : this.order.history[slotOf(machine, move, mover)]
    return Math.max(-WIN, Math.min(WIN, worth)) | 0
  }

  /** `move` is the one that reached the threshold, if any did. */
  private store(value: number, move: number, ply: number, effort: number): void {
    const { table, walker } = this
    let entry = table.find(walker.low, walker.high)
    if (entry < 0) {
      entry = table.claim(walker.low, walker.high)
      table.ints[entry + Word.LOWER] = -WIN
      table.ints[entry + Word.UPPER] = WIN
      table.ints[entry + Word.MOVE] = NO_MOVE
    }
    const { ints } = table
    if (move === NO_MOVE) ints[entry + Word.UPPER] = Math.min(ints[entry + Word.UPPER], shifted(value, ply))
    else {
      ints[entry + Word.LOWER] = Math.max(ints[entry + Word.LOWER], shifted(value, ply))
      ints[entry + Word.MOVE] = move
    }
    ints[entry + Word.EFFORT] = Math.min(WIN, ints[entry + Word.EFFORT] + effort)
  }
}
