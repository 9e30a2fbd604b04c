import * as Ending from "../../core/engine/Ending.js"
import type { Machine } from "../../core/engine/Machine.js"
import { NO_MOVE } from "../../core/engine/draft/packedMove.js"
import { type Random, scramble } from "../../core/engine/draft/Random.js"
import { isTimed, shifted, WIN } from "../solving/AlphaBeta.js"
import { type Counsel, FORCING } from "./Counsel.js"
import { MoveOrder, slotOf } from "../walking/MoveOrder.js"
import { LONGEST_PATH, Path } from "../walking/Path.js"
import { Table } from "../walking/Table.js"
import { rankBy } from "./tactics.js"
import type { Work } from "../work.js"

/** The words of an entry. The table evicts by the last. */
const Word = { LOWER: 0, UPPER: 1, MOVE: 2, DEPTH: 3 } as const

/** Where the sorts of move stand in the order. A forcing move's rating is added, and the rest lie around 0. */
const Rank = { REMEMBERED: 1 << 28, FORCING: 1 << 24, KILLER: 1 << 20, FOOLISH: -(1 << 24) } as const

const DEEPEST = 60
/** How many plies past its depth the search follows forcing moves. It follows the answers to them twice as far. */
const AFTERMATH = 8
/** How much a quiet move is taken to gain at most, for each ply that is left. */
const MARGIN = 110
/** With so few plies left, moves that look hopeless are left out. */
const SHALLOW = 3
const MOST_HISTORY = 400
/** A judge may be slow, so the pauses are close together. */
const MOVES_PER_PAUSE = 16

/** How many plies less a quiet move is searched, if so many others were tried before it. */
const reductionOf = (depth: number, tried: number): number =>
  depth < 3 || tried < 3
    ? 0
    : Math.min(depth - 2, ((31 - Math.clz32(depth * depth)) * (31 - Math.clz32(tried)) + 5) >> 3)

/**
 * Alpha-beta for two players, to a depth at which the rules judge the position. It looks ever deeper, follows forcing
 * moves until the position is quiet, and spends less on moves that come late in its order. So unlike `AlphaBeta`, it
 * proves nothing.
 */
export class Lookahead {
  /** The best move so far. It can be read at any pause. */
  best: number
  /** How many moves have been made. */
  played = 0
  /** The depth that is being searched. */
  depth = 0
  private readonly path: Path
  private readonly table: Table
  private readonly order: MoveOrder
  /** For each ply, the last two quiet moves that were good enough there. */
  private readonly killers = new Int32Array(2 * LONGEST_PATH).fill(NO_MOVE)
  private readonly salt: number
  private moves: ReadonlyArray<number>

  /** It chooses among `moves`, and misjudges each position by up to `blur`. */
  constructor(
    private readonly machine: Machine,
    private readonly counsel: Counsel,
    moves: ReadonlyArray<number>,
    random: Random,
    bytes: number,
    private readonly blur = 0,
  ) {
    this.path = new Path(machine)
    this.table = new Table(4, bytes)
    this.order = new MoveOrder(machine)
    this.salt = random.below(2 ** 30)
    const ratings = moves.map((move) => counsel.rate(move))
    this.moves = rankBy(moves, ratings, random)
    this.best = this.moves[0]
  }

  /** Searches up to a depth, or until the end of the game is in sight. */
  *run(deepest = DEEPEST): Work<void> {
    const mover = this.machine.draft.turn
    for (this.depth = 1; this.depth <= deepest; this.depth++) {
      const { depth } = this
      const values = new Map<number, number>()
      let alpha = -WIN
      for (const move of this.moves) {
        const reduction = this.counsel.rate(move) >= FORCING ? 0 : Math.max(0, reductionOf(depth, values.size) - 1)
        this.path.play(move)
        const value = yield* this.probe(mover, alpha, WIN, depth - 1, values.size === 0 ? -1 : reduction)
        this.path.undo()
        values.set(move, value > alpha ? value : value - 1)
        if (value <= alpha) continue
        alpha = value
        this.best = move
      }
      if (isTimed(alpha) && WIN - Math.abs(alpha) <= depth) return
      // Past the first depth, all but the best values are mere bounds.
      const byValue =
        depth === 1 ? this.moves.toSorted((a, b) => Number(values.get(b)) - Number(values.get(a))) : this.moves
      this.moves = [this.best, ...byValue.filter((move) => move !== this.best)]
    }
  }

  /** Goes back to the root, as after a search that was abandoned. */
  rewind(): void {
    while (this.path.length > 0) this.path.undo()
    this.machine.moves.length = 0
  }

  private finalValue(player: number): number {
    const winner = Ending.winner(this.machine.draft.ending)
    return winner < 0 ? 0 : winner === player ? WIN - this.path.length : this.path.length - WIN
  }

  private judge(): number {
    const { blur } = this
    const value = this.counsel.judge(this.machine.draft.turn)
    return blur === 0 ? value : value + (scramble(this.path.low, this.salt) % blur)
  }

  /**
   * What the move just made is worth to its mover. Unless `reduction` is below 0, it first only asks whether the move
   * beats `alpha`, with so many plies less.
   */
  private *probe(mover: number, alpha: number, beta: number, depth: number, reduction: number): Work<number> {
    const { draft } = this.machine
    if (++this.played % MOVES_PER_PAUSE === 0) yield
    if (draft.ending !== Ending.NONE) return this.finalValue(mover)
    // Whoever could do better than to come back here would have done so the first time.
    if (this.path.isRepeated()) return 0
    const movesAgain = draft.turn === mover
    for (let top = reduction < 0 ? beta : alpha + 1, less = Math.max(0, reduction); ;) {
      const value = movesAgain
        ? yield* this.search(alpha, top, depth - less)
        : 0 - (yield* this.search(0 - top, 0 - alpha, depth - less))
      if (value <= alpha || (less === 0 && (top === beta || value >= beta))) return value
      if (less > 0) less = 0
      else top = beta
    }
  }

  /** What the position is worth to the player to move: exactly if that is between the bounds, and otherwise a bound. */
  private *search(alpha: number, beta: number, depth: number): Work<number> {
    const { machine, counsel, path, order, table } = this
    const { draft, moves } = machine
    const mover = draft.turn
    const ply = path.length
    if (ply >= LONGEST_PATH - 1 || depth <= -2 * AFTERMATH) return this.judge()
    const isPressed = counsel.isPressed()
    if (isPressed && depth >= 0 && ply < 2 * this.depth) depth++
    const isNarrow = beta - alpha === 1

    const entry = table.find(path.low, path.high)
    const remembered = entry < 0 ? NO_MOVE : table.ints[entry + Word.MOVE]
    if (entry >= 0 && isNarrow && table.ints[entry + Word.DEPTH] >= depth) {
      const lower = shifted(table.ints[entry + Word.LOWER], -ply)
      const upper = shifted(table.ints[entry + Word.UPPER], -ply)
      if (lower >= beta || upper <= alpha) return lower >= beta ? lower : upper
    }

    // Past its depth, a player who is not pressed may settle for the position as it stands.
    const maySettle = depth <= 0 && !isPressed
    const mayPrune = depth > 0 && isNarrow && !isPressed && !isTimed(beta) && counsel.gainsByMoving()
    const standing = maySettle || mayPrune ? this.judge() : -WIN
    if (maySettle && (standing >= beta || depth <= -AFTERMATH || counsel.rates.length === 0)) return standing
    if (mayPrune && depth <= SHALLOW && standing - MARGIN * depth >= beta) return standing
    if (mayPrune && depth > 1 && standing >= beta && draft.current !== NO_MOVE) {
      path.play(NO_MOVE)
      const value = yield* this.probe(mover, alpha, beta, depth - 3 - (depth >> 2), -1)
      path.undo()
      if (value >= beta) return isTimed(value) ? beta : value
    }

    const base = moves.length
    // A forcing move that could not make up the lag is not worth trying.
    const end = this.pushMoves(remembered, maySettle ? FORCING + Math.max(0, alpha - standing - 2 * MARGIN) : -WIN)
    let best = maySettle ? standing : -WIN
    let bestMove = NO_MOVE
    let tried = 0
    for (let i = base; i < end && best < beta; i++) {
      const move = order.takeBest(i, end)
      const rank = order.priorities.items[i]
      const isQuiet = rank < Rank.KILLER
      const hasWayOut = tried > 0 && !(best < 0 && isTimed(best))
      if (rank <= Rank.FOOLISH && tried > 0) break
      const isLate = mayPrune && isQuiet && hasWayOut && depth <= SHALLOW
      if (isLate && tried > 4 + 3 * depth * depth) break
      if (!machine.allowsCandidate(move)) continue
      path.play(move)
      const isMild = isQuiet && tried > 0 && draft.ending === Ending.NONE && depth > 0 && !counsel.isPressed()
      const isFutile = isLate && isMild && standing + MARGIN * depth <= alpha
      const reduction = tried === 0 ? -1 : isMild && !isPressed ? reductionOf(depth, tried) : 0
      const value = isFutile ? alpha : yield* this.probe(mover, Math.max(alpha, best), beta, depth - 1, reduction)
      path.undo()
      tried++
      if (depth > 0 && rank < Rank.FORCING) this.learn(move, value >= beta, depth)
      if (value <= best) continue
      best = value
      if (value > alpha) bestMove = move
    }
    moves.length = base

    if (tried === 0 && !maySettle) {
      machine.endStuck()
      return this.finalValue(mover)
    }
    if (depth > 0) this.store(best > alpha ? best : -WIN, best < beta ? best : WIN, bestMove, depth)
    return best
  }

  /** Pushes the candidates that are rated at least so high, each with its priority, and says where they end. */
  private pushMoves(remembered: number, least: number): number {
    const { machine, order, killers } = this
    const { moves, draft } = machine
    const killer = 2 * this.path.length
    let kept = moves.length
    machine.pushCandidates()
    order.cover()
    for (let i = kept; i < moves.length; i++) {
      const move = moves.items[i]
      const rating = this.counsel.rate(move)
      if (rating < least) continue
      let rank = rating + order.history[slotOf(machine, move, draft.turn)]
      if (rating <= -FORCING) rank = Rank.FOOLISH + rating
      else if (move === remembered) rank = Rank.REMEMBERED
      else if (rating >= FORCING) rank = Rank.FORCING + rating
      else if (move === killers[killer]) rank = Rank.KILLER + 1
      else if (move === killers[killer + 1]) rank = Rank.KILLER
      order.priorities.items[kept] = rank
      moves.items[kept++] = move
    }
    return (moves.length = kept)
  }

  /** Notes whether a quiet move was good enough. */
  private learn(move: number, wasEnough: boolean, depth: number): void {
    const { machine, killers } = this
    const { history } = this.order
    const slot = slotOf(machine, move, machine.draft.turn)
    const step = Math.min(MOST_HISTORY / 4, wasEnough ? 4 * depth * depth : depth)
    history[slot] += (wasEnough ? step : -step) - (((history[slot] * step) / MOST_HISTORY) | 0)
    const killer = 2 * this.path.length
    if (!wasEnough || killers[killer] === move) return
    killers[killer + 1] = killers[killer]
    killers[killer] = move
  }

  private store(lower: number, upper: number, move: number, depth: number): void {
    const { table, path } = this
    const found = table.find(path.low, path.high)
    const entry = found >= 0 ? found : table.claim(path.low, path.high)
    const { ints } = table
    ints[entry + Word.LOWER] = shifted(lower, path.length)
    ints[entry + Word.UPPER] = shifted(upper, path.length)
    if (found < 0 || move !== NO_MOVE) ints[entry + Word.MOVE] = move
    ints[entry + Word.DEPTH] = depth
  }
}
