import * as Ending from "../../core/engine/Ending.js"
import { IntList } from "../../core/engine/draft/IntList.js"
import type { Machine } from "../../core/engine/Machine.js"
import { NO_MOVE } from "../../core/engine/draft/packedMove.js"
import type { Random } from "../../core/engine/draft/Random.js"
import { Scalar, type Snapshot } from "../../core/engine/draft/Scratch.js"
import { budgetSlot, goalProgress, goalSlots } from "../walking/goalProgress.js"
import { Pace } from "../walking/Pace.js"
import { imagine, rankBy } from "./tactics.js"
import type { Work } from "../work.js"

/** The fields of a node. Its children stand side by side, and `REWARD` is the sum for the player who moved into it. */
export const Field = { MOVE: 0, VISITS: 1, REWARD: 2, FIRST_CHILD: 3, CHILDREN: 4, SIZE: 5 } as const

export const ROOT = 0
const EXPLORATION = 1
/** A leaf gets children on this visit. Waiting a little keeps the tree small where there are many moves. */
const EXPAND_AT = 2
/** Where goals measure progress and chance deals the rest, the later moves of a playout would add only noise. */
const GOAL_HORIZON = 5

/**
 * Monte Carlo tree search (UCT) for any number of players. A node is a sequence of moves, not a position, and every
 * playout imagines its own chance, so the search averages over futures and never sees the real one.
 */
export class Mcts {
  playouts = 0
  protected nodes: Float64Array
  protected used: number
  private readonly mostFields: number
  private readonly root: Snapshot
  /** The nodes of one descent, each with the player who moved into it. */
  protected readonly path = new IntList()
  /** How many moves from the root a playout goes. */
  private readonly horizon: number
  protected readonly hasChance: boolean
  private readonly rewards: (player: number) => number
  /** The least and the most that a playout has brought, which scale the exploration. */
  private least = Infinity
  private most = -Infinity

  /** A node has `size` fields. */
  constructor(
    protected readonly machine: Machine,
    private readonly moves: ReadonlyArray<number>,
    protected readonly random: Random,
    bytes: number,
    private readonly size: number = Field.SIZE,
    private readonly expandAt = EXPAND_AT,
  ) {
    const { draft } = machine
    this.nodes = new Float64Array(size * 256)
    this.used = size
    this.root = draft.snapshot()
    // The array doubles, and what it has outgrown may not have been collected yet.
    this.mostFields = Math.max(bytes / 4 / 8, size * (moves.length + 1))
    this.hasChance = draft.layout.parts.hasChance
    this.horizon =
      this.hasChance && goalSlots(draft).length > 0 ? GOAL_HORIZON : Math.max(100, Math.min(1000, 2 * draft.grid.area))
    this.rewards = rewards(machine)
    moves.forEach((move) => machine.moves.push(move))
    this.expand(ROOT, moves.length)
  }

  /** Plays on until so many playouts have been made. It leaves the machine wherever the last one ended. */
  *run(playouts: number): Work<void> {
    const { draft } = this.machine
    const pace = new Pace()
    for (; this.playouts < playouts && !this.isSettled; this.playouts++) {
      const root = this.nextRoot()
      draft.restore(root)
      imagine(this.machine, this.random)
      this.descend()
      pace.add(draft.writes - root.scalars[Scalar.WRITES] + 16)
      if (pace.isDue()) yield
      let move = this.firstMove()
      for (let left = this.horizon - this.path.length / 2; left > 0 && move !== NO_MOVE; left--) {
        move = this.nextMove(move)
        pace.afterMove(draft)
        if (pace.isDue()) yield
      }
      this.backUp()
    }
  }

  /** The position that the next playout sets out from. */
  protected nextRoot(): Snapshot {
    return this.root
  }

  /** Whether more playouts could teach nothing. */
  protected get isSettled(): boolean {
    return false
  }

  /** The first move of a playout past the tree, or `NO_MOVE`. */
  protected firstMove(): number {
    return this.machine.draft.ending === Ending.NONE ? this.machine.randomMove(this.random) : NO_MOVE
  }

  /** Makes a move of a playout, and gives the next, or `NO_MOVE`. */
  protected nextMove(move: number): number {
    return this.machine.advanceAndPick(move, this.random)
  }

  protected rewardFor(player: number): number {
    return this.rewards(player)
  }

  /** The root's moves, the most visited first. */
  ranking(): Array<number> {
    const { nodes } = this
    const children = this.moves.map((_, i) => nodes[ROOT + Field.FIRST_CHILD] + i * this.size)
    const moves = children.map((child) => nodes[child + Field.MOVE])
    const worths = children.map((child) => this.worthOf(child))
    return rankBy(moves, worths, this.random)
  }

  protected worthOf(child: number): number {
    const visits = this.nodes[child + Field.VISITS]
    const spread = this.most - this.least || 1
    return visits === 0 ? 0 : visits + (this.nodes[child + Field.REWARD] / visits - this.least) / spread
  }

  /** Makes room for the children of a node, and says where the first is. */
  protected allot(node: number, count: number): number {
    const first = this.used
    this.used += count * this.size
    if (this.used > this.nodes.length) {
      const longer = new Float64Array(2 * this.used)
      longer.set(this.nodes)
      this.nodes = longer
    }
    this.nodes[node + Field.FIRST_CHILD] = first
    this.nodes[node + Field.CHILDREN] = count
    return first
  }

  /** Gives children to a node, at whose position the machine stands. */
  protected grow(node: number): void {
    this.expand(node, this.machine.pushLegalMoves())
  }

  /** Takes `count` moves off the machine's stack, in random order, as the children of a node. */
  protected expand(node: number, count: number): void {
    const { moves } = this.machine
    for (let left = count, child = this.allot(node, count); left > 0; left--, child += this.size) {
      const pick = moves.length - 1 - this.random.below(left)
      this.nodes[child + Field.MOVE] = moves.items[pick]
      moves.items[pick] = moves.items[--moves.length]
    }
  }

  private descend(): void {
    const { machine, path } = this
    const { draft } = machine
    path.length = 0
    for (let node = ROOT; draft.ending === Ending.NONE && path.length < 2 * this.horizon;) {
      if (this.nodes[node + Field.CHILDREN] === 0) {
        if (this.nodes[node + Field.VISITS] < this.expandAt || this.used > this.mostFields) return
        this.grow(node)
      }
      node = this.select(node)
      if (node < 0) return
      path.push(node)
      path.push(draft.turn)
      machine.advance(this.nodes[node + Field.MOVE] | 0)
    }
  }

  /** The child to try, or -1 if chance has made them all illegal. */
  protected select(node: number): number {
    const { nodes } = this
    const visits = nodes[node + Field.VISITS]
    const weight = EXPLORATION * (this.most - this.least || 1) * Math.sqrt(Math.log(visits + 1))
    let best = -1
    let bestWorth = -Infinity
    let child = nodes[node + Field.FIRST_CHILD] | 0
    for (let left = nodes[node + Field.CHILDREN] | 0; left > 0; left--, child += Field.SIZE) {
      if (this.hasChance && node !== ROOT && !this.machine.allows(nodes[child + Field.MOVE] | 0)) continue
      const tried = nodes[child + Field.VISITS]
      if (tried === 0) return child
      const worth = nodes[child + Field.REWARD] / tried + weight / Math.sqrt(tried)
      if (worth > bestWorth) {
        best = child
        bestWorth = worth
      }
    }
    return best
  }

  protected backUp(): void {
    const { nodes, path } = this
    nodes[ROOT + Field.VISITS]++
    for (let i = 0; i < path.length; i += 2) {
      const reward = this.rewardFor(path.items[i + 1])
      nodes[path.items[i] + Field.VISITS]++
      nodes[path.items[i] + Field.REWARD] += reward
      if (reward < this.least) this.least = reward
      if (reward > this.most) this.most = reward
    }
  }
}

/** What the end of a playout is worth: a share of the win, or in a solo game its goals, or else its score. */
const rewards = (machine: Machine): ((player: number) => number) => {
  const { draft } = machine
  const { players, hasScore } = draft.layout.parts
  const won = (player: number): number => Number(Ending.winner(draft.ending) === player)
  if (players.length > 1) return (player) => (Ending.winner(draft.ending) < 0 ? 1 / players.length : won(player))
  if (goalSlots(draft).length === 0) return () => won(0) + (hasScore ? draft.slots[0] : 0)
  const [progress, budget] = [goalProgress(machine), budgetSlot(draft)]
  const allowed = budget < 0 ? 0 : draft.slots[budget]
  // An early win is a safer one.
  return () => progress() + won(0) * (0.25 + (allowed > 0 ? (0.25 * draft.slots[budget]) / allowed : 0))
}
