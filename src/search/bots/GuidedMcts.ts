import * as Ending from "../../core/engine/Ending.js"
import { IntList } from "../../core/engine/draft/IntList.js"
import type { Machine } from "../../core/engine/Machine.js"
import { NO_MOVE } from "../../core/engine/draft/packedMove.js"
import type { Random } from "../../core/engine/draft/Random.js"
import { type Counsel, FORCING } from "./Counsel.js"
import { Field, Mcts, ROOT } from "./Mcts.js"
import { slotOf, SLOTS } from "../walking/MoveOrder.js"

/**
 * The further fields of a node. `LATER` counts the playouts through its parent in which its player made its move at any
 * time. `WINNER` is 1 more than the player who is proven to win from it, and otherwise 0.
 */
const More = { LATER: 5, LATER_REWARD: 6, RATING: 7, WINNER: 8, SIZE: 9 } as const

/** After about so many visits, a move's own playouts count for as much as those in which it came later. */
const EQUIVALENCE = 1000
const EXPLORATION = 0.1
/** Every move starts with so many imagined draws, and with an imagined win or loss for each few points of its rating. */
const EVEN_VISITS = 10
const POINTS_PER_VISIT = 10
const EXPAND_AT = 4
/** Where the rules can judge, a playout stops after so many moves for each player. */
const JUDGED_ROUNDS = 3
/** A lead of so much is taken to win three games in four. */
const LEAD = 300

/**
 * `Mcts` for two or more players, with all that helps it. A move is credited with the playouts in which it came later
 * (RAVE). The rules rate new moves, and steer or cut short the playouts. With no chance, wins and losses are proven.
 */
export class GuidedMcts extends Mcts {
  /** The slots of the moves of this playout that lie past the tree. */
  private readonly later = new IntList()
  /** For each slot, the last playout in which its move was made, and its player did not come second to it. */
  private readonly stamps: Int32Array
  private readonly shares: Float64Array
  private stamp = 0

  constructor(
    machine: Machine,
    private readonly counsel: Counsel,
    moves: ReadonlyArray<number>,
    random: Random,
    bytes: number,
  ) {
    super(machine, moves, random, bytes, More.SIZE, EXPAND_AT)
    const { length } = machine.draft.layout.parts.players
    this.stamps = new Int32Array(length * SLOTS)
    this.shares = new Float64Array(length)
    this.rateChildren(ROOT)
  }

  /** The tree, from which a later search can take over a part. */
  get tree(): Float64Array {
    return this.nodes
  }

  /** The children of a node of such a tree, each with its move. */
  static childrenIn(tree: Float64Array, node: number): Array<readonly [child: number, move: number]> {
    return Array.from({ length: tree[node + Field.CHILDREN] }, (_, i) => {
      const child = tree[node + Field.FIRST_CHILD] + i * More.SIZE
      return [child, tree[child + Field.MOVE] | 0]
    })
  }

  /** Takes over what an earlier tree knows from one of its nodes, which stands for this one's root. */
  inherit(tree: Float64Array, from: number): void {
    const known = new Map(GuidedMcts.childrenIn(tree, from).map(([child, move]) => [move, child]))
    for (const [child, move] of GuidedMcts.childrenIn(this.nodes, ROOT)) {
      const old = known.get(move)
      if (old === undefined) continue
      this.nodes.set(tree.subarray(old, old + More.SIZE), child)
      this.nodes[ROOT + Field.VISITS] += tree[old + Field.VISITS]
    }
    // Each node that has been copied still points into the old tree, until its turn comes.
    for (let node = More.SIZE; node < this.used; node += More.SIZE) {
      const [first, count] = [this.nodes[node + Field.FIRST_CHILD], this.nodes[node + Field.CHILDREN]]
      if (count === 0) continue
      const start = this.allot(node, count)
      this.nodes.set(tree.subarray(first, first + count * More.SIZE), start)
    }
  }

  protected override get isSettled(): boolean {
    return this.nodes[ROOT + More.WINNER] > 0
  }

  protected override worthOf(child: number): number {
    const winner = this.nodes[child + More.WINNER] - 1
    const proof = winner < 0 ? 0 : winner === this.machine.draft.turn ? 1 : -1
    return super.worthOf(child) + proof * 2 ** 40
  }

  protected override grow(node: number): void {
    const { moves } = this.machine
    const sensible = this.counsel.sensible(this.machine.legalMoves())
    for (const move of sensible) moves.push(move)
    this.expand(node, sensible.length)
    this.rateChildren(node)
  }

  private rateChildren(node: number): void {
    const { nodes } = this
    let child = nodes[node + Field.FIRST_CHILD] | 0
    for (let left = nodes[node + Field.CHILDREN] | 0; left > 0; left--, child += More.SIZE) {
      const rating = this.counsel.rate(nodes[child + Field.MOVE] | 0)
      nodes[child + More.RATING] = Math.max(-FORCING, Math.min(FORCING, rating)) / POINTS_PER_VISIT
    }
  }

  protected override select(node: number): number {
    const { nodes, machine } = this
    // This stands in for a logarithm, whose last digit may differ between machines.
    const weight = EXPLORATION * Math.sqrt(32 - Math.clz32(nodes[node + Field.VISITS]))
    let best = -1
    let bestWorth = -Infinity
    let child = nodes[node + Field.FIRST_CHILD] | 0
    for (let left = nodes[node + Field.CHILDREN] | 0; left > 0; left--, child += More.SIZE) {
      const rating = nodes[child + More.RATING]
      const visits = nodes[child + Field.VISITS] + EVEN_VISITS + Math.abs(rating)
      const own = (nodes[child + Field.REWARD] + EVEN_VISITS / this.shares.length + Math.max(0, rating)) / visits
      const later = nodes[child + More.LATER]
      const trust = 1 / (later + visits + (later * visits) / EQUIVALENCE)
      let worth = own + trust * (nodes[child + More.LATER_REWARD] - later * own) + weight / Math.sqrt(visits)
      if (nodes[child + More.WINNER] > 0) worth = nodes[child + More.WINNER] - 1 === machine.draft.turn ? Infinity : -1
      if (worth <= bestWorth) continue
      if (this.hasChance && node !== ROOT && !machine.allows(nodes[child + Field.MOVE] | 0)) continue
      best = child
      bestWorth = worth
    }
    return best
  }

  protected override firstMove(): number {
    const { machine, path, nodes } = this
    const { draft } = machine
    this.later.length = 0
    if (draft.ending === Ending.NONE) {
      const move = this.counsel.suggest(this.random)
      return move === NO_MOVE ? machine.randomMove(this.random) : move
    }
    if (this.hasChance || Ending.winner(draft.ending) < 0) return NO_MOVE
    const winner = Ending.winner(draft.ending) + 1
    // A position is won if its player has a winning move, or if every move leads to the same player's win.
    for (let i = path.length - 2; i >= 0; i -= 2) {
      nodes[path.items[i] + More.WINNER] = winner
      const parent = i === 0 ? ROOT : path.items[i - 2]
      if (path.items[i + 1] + 1 !== winner && !this.allLeadTo(parent, winner)) return NO_MOVE
    }
    nodes[ROOT + More.WINNER] = winner
    return NO_MOVE
  }

  private allLeadTo(node: number, winner: number): boolean {
    const { nodes } = this
    const first = nodes[node + Field.FIRST_CHILD] | 0
    for (let i = nodes[node + Field.CHILDREN] - 1; i >= 0; i--) {
      if (nodes[first + i * More.SIZE + More.WINNER] !== winner) return false
    }
    return true
  }

  protected override nextMove(move: number): number {
    const { machine, later, counsel } = this
    later.push(slotOf(machine, move, machine.draft.turn))
    const next = machine.advanceAndPick(move, this.random, counsel.suggest)
    return counsel.judges.length > 0 && later.length >= JUDGED_ROUNDS * this.shares.length ? NO_MOVE : next
  }

  protected override rewardFor(player: number): number {
    return this.shares[player]
  }

  /** Shares out the win of this playout. */
  private share(): void {
    const { shares, counsel } = this
    const isJudged = this.machine.draft.ending === Ending.NONE && counsel.judges.length > 0
    let total = 0
    for (let player = 0; player < shares.length; player++) {
      const lead = isJudged ? counsel.judge(player) : 0
      total += shares[player] = isJudged ? 1 + lead / (LEAD + Math.abs(lead)) : super.rewardFor(player)
    }
    for (let player = 0; player < shares.length; player++) shares[player] /= total
  }

  /** Notes that a move was made, before any that has been noted so far. */
  private note(slot: number): void {
    const { stamps } = this
    for (let rival = slot % SLOTS; rival < stamps.length; rival += SLOTS) stamps[rival] = 0
    stamps[slot] = this.stamp
  }

  protected override backUp(): void {
    const { nodes, path, later, stamps, machine } = this
    this.share()
    super.backUp()
    const stamp = ++this.stamp
    for (let i = later.length - 1; i >= 0; i--) this.note(later.items[i])
    for (let i = path.length - 2; i >= 0; i -= 2) {
      const mover = path.items[i + 1]
      const parent = i === 0 ? ROOT : path.items[i - 2]
      this.note(slotOf(machine, nodes[path.items[i] + Field.MOVE] | 0, mover))
      let child = nodes[parent + Field.FIRST_CHILD] | 0
      for (let left = nodes[parent + Field.CHILDREN] | 0; left > 0; left--, child += More.SIZE) {
        if (stamps[slotOf(machine, nodes[child + Field.MOVE] | 0, mover)] !== stamp) continue
        nodes[child + More.LATER]++
        nodes[child + More.LATER_REWARD] += this.shares[mover]
      }
    }
  }
}
