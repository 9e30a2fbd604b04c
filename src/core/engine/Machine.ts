import type { Refusal } from "../data/errors.js"
import { blame, blaming, Chain, hasChecks, stagesOf } from "./Chain.js"
import type { DraftView } from "./DraftView.js"
import * as Ending from "./Ending.js"
import type { Linked, MoveHook } from "./Hooks.js"
import { IntList } from "./IntList.js"
import type { Linkage } from "./Linker.js"
import { everyMove, firstOf, kindOf, NO_MOVE, pack, secondOf } from "./packedMove.js"
import type { Random } from "./Random.js"
import type { Scratch } from "./Scratch.js"

/** One kind of move, linked. */
interface Kind {
  readonly rule: string
  readonly hook: MoveHook
  /** Every move that notation can write; none for a `fromTo` kind. */
  readonly space: Int32Array
  readonly guards: Chain<boolean>
  readonly guarded: ReadonlyArray<Linked>
  /** Pushes a candidate on the machine's stack of moves. */
  readonly add: (a: number, b: number) => void
  /** Where in `space` the last legal move was found. It is often still legal. */
  witness: number
}

/**
 * A game's rules, linked to one draft. It is the only place that says what is legal and what a move does: `Game.play`
 * and every search run through it. A rule's fault is thrown as a typed error, after which the machine is spoilt.
 */
export class Machine {
  readonly draft: Scratch
  readonly view: DraftView
  /** A stack: `pushLegalMoves` adds to it, and its caller lowers `length` again. */
  readonly moves = new IntList()
  readonly readsScore: boolean
  readonly promises: Chain<number>
  /** Present only if every share in the score is bounded. */
  readonly bounds: Chain<number> | undefined
  private readonly kinds: ReadonlyArray<Kind>
  /** All the moves, unless a kind has too many to list. */
  private readonly space: Int32Array | undefined
  private readonly stages: Chain<void>
  /** The stages up to the last check. */
  private readonly trialStages: Chain<void>
  private readonly tallies: Chain<void>
  private readonly ends: Chain<number>
  private readonly turns: Chain<void>
  private readonly rescues: Chain<void>
  private readonly stucks: Chain<number>

  constructor(
    linkage: Linkage,
    readonly linked: ReadonlyArray<Linked>,
  ) {
    const { draft, parts } = linkage
    this.draft = draft
    this.view = linkage.draftView
    this.readsScore = linkage.readsScore
    this.kinds = parts.moves.flatMap(({ name }, index): Array<Kind> => {
      const giver = linked.find(({ move }) => move?.kind.name === name)
      const guarded = linked.filter(({ guard }) => guard !== undefined && (guard.on?.name ?? name) === name)
      if (giver?.move === undefined) return []
      const space = Int32Array.from(everyMove(parts, draft.size, index))
      const add = (a: number, b: number): void => this.moves.push(pack(index, a, b))
      const guards = new Chain(guarded, ({ guard }) => guard?.allows)
      return [{ rule: giver.rule, hook: giver.move, space, guards, guarded, add, witness: 0 }]
    })
    this.space = parts.moves.some(({ gesture }) => gesture === "fromTo")
      ? undefined
      : Int32Array.from(this.kinds.flatMap(({ space }) => Array.from(space)))
    this.stages = stagesOf(linked, draft)
    this.trialStages = stagesOf(linked.slice(0, linked.findLastIndex(hasChecks) + 1), draft)
    this.tallies = new Chain(linked, ({ tally }) => tally)
    this.ends = new Chain([...linked, ...linked.map(({ rule, limit }) => ({ rule, end: limit }))], ({ end }) => end)
    this.turns = new Chain(linked, ({ turn }) => turn)
    this.rescues = new Chain(linked, ({ rescue }) => rescue)
    this.stucks = new Chain(linked, ({ stuck }) => stuck)
    this.promises = new Chain(linked, ({ promise }) => promise)
    const bounds = new Chain(linked, ({ bound }) => bound)
    this.bounds = bounds.length === linkage.scoreShares ? bounds : undefined
    draft.hasMove = (exceptKind) => this.hasMove(exceptKind)
  }

  /** Whether a move is legal, in a game that is not over. */
  allows(move: number): boolean {
    this.draft.current = move
    return (
      this.kinds[kindOf(move)].guards.all(firstOf(move), secondOf(move)) &&
      (this.trialStages.length === 0 || this.draft.attempt(this.survivesChecks))
    )
  }

  private readonly survivesChecks = (): boolean => {
    this.make(this.draft.current, this.trialStages)
    return this.draft.refusal === undefined
  }

  private pushCandidates({ rule, hook, space, add }: Kind): void {
    if (hook.candidates === undefined) {
      for (let i = 0; i < space.length; i++) this.moves.push(space[i])
      return
    }
    try {
      hook.candidates(add)
    } catch (cause) {
      throw blame(rule, cause)
    }
  }

  /** Pushes the legal moves on `moves`, and says how many there are. */
  pushLegalMoves(): number {
    const { moves } = this
    const base = moves.length
    if (this.draft.ending !== Ending.NONE) return 0
    for (let k = 0; k < this.kinds.length; k++) this.pushCandidates(this.kinds[k])
    let kept = base
    for (let i = base; i < moves.length; i++) {
      const move = moves.items[i]
      if (this.allows(move)) moves.items[kept++] = move
    }
    moves.length = kept
    return kept - base
  }

  /** The legal moves, for code that is not in a hurry. */
  legalMoves(): Array<number> {
    const { moves } = this
    const count = this.pushLegalMoves()
    const legal = new Array<number>(count)
    moves.length -= count
    for (let i = 0; i < count; i++) legal[i] = moves.items[moves.length + i]
    return legal
  }

  hasMove(exceptKind = -1): boolean {
    const { current } = this.draft
    let found = false
    for (let k = 0; k < this.kinds.length && !found; k++) found = k !== exceptKind && this.hasMoveOf(this.kinds[k])
    this.draft.current = current
    return found
  }

  private hasMoveOf(kind: Kind): boolean {
    const { space } = kind
    for (let tried = 0, i = kind.witness; tried < space.length; tried++, i = i + 1 === space.length ? 0 : i + 1) {
      if (!this.allows(space[i])) continue
      kind.witness = i
      return true
    }
    if (space.length > 0) return false
    const { moves } = this
    const base = moves.length
    this.pushCandidates(kind)
    let found = false
    for (let i = base; i < moves.length && !found; i++) found = this.allows(moves.items[i])
    moves.length = base
    return found
  }

  /** A legal move, each as likely as any other, in a game that is not over. */
  randomMove(random: Random): number {
    const move = this.pick(random)
    if (move !== NO_MOVE) return move
    throw blame(this.kinds[0].rule, "a move was legal a moment ago, and now none is. Guards must be pure functions.")
  }

  /** Tests random candidates until one is legal, which takes far fewer tests than listing them all. */
  private pick(random: Random): number {
    const { space, moves } = this
    if (space !== undefined) {
      for (let tries = space.length; tries > 0; tries--) {
        const move = space[random.below(space.length)]
        if (this.allows(move) && this.canonical(move) === move) return move
      }
    }
    const base = moves.length
    for (let k = 0; k < this.kinds.length; k++) this.pushCandidates(this.kinds[k])
    while (moves.length > base) {
      const pick = base + random.below(moves.length - base)
      const move = moves.items[pick]
      moves.items[pick] = moves.items[--moves.length]
      if (!this.allows(move)) continue
      moves.length = base
      return move
    }
    return NO_MOVE
  }

  /** Makes a legal move, which `draft.undo` takes back. */
  play(move: number): void {
    this.draft.begin(move)
    this.make(move, this.stages)
    this.conclude()
  }

  /**
   * `play`, for a search that lists the next moves anyway. It does not look whether a move is left, unless a rule could
   * make one; so the caller must call `endStuck` if it finds none.
   */
  playLazily(move: number): void {
    this.draft.begin(move)
    this.make(move, this.stages)
    this.conclude(this.rescues.length > 0)
  }

  endStuck(): void {
    this.finish(this.whenStuck())
  }

  /** Makes a legal move for good, which is a little quicker. */
  advance(move: number): void {
    this.draft.advance(move)
    this.make(move, this.stages)
    this.conclude()
  }

  /**
   * The same as `advance` and then `randomMove`, or `NO_MOVE` if the game is over. Picking a move shows that there is
   * one, which saves looking for it.
   */
  advanceAndPick(move: number, random: Random): number {
    const { draft } = this
    const { counter } = random
    draft.advance(move)
    this.make(move, this.stages)
    this.conclude(false)
    if (draft.ending !== Ending.NONE) return NO_MOVE
    const next = this.pick(random)
    if (next !== NO_MOVE) return next
    draft.current = move
    random.counter = counter
    this.endStuck()
    return draft.ending === Ending.NONE ? this.randomMove(random) : NO_MOVE
  }

  /** Makes any move for good, or leaves the draft as it was and says why not. */
  offer(move: number): Refusal | undefined {
    const { draft } = this
    const { rule, guards, guarded } = this.kinds[kindOf(move)]
    const a = firstOf(move)
    const b = secondOf(move)
    draft.advance(move)
    if (!guards.all(a, b)) {
      const refusing = guarded.find((hooks) => !blaming(hooks.rule, () => hooks.guard?.allows(a, b)))
      return blaming(refusing?.rule ?? rule, () => {
        if (refusing?.guard === undefined) throw new Error("a guard changed its mind. Guards must be pure functions.")
        return refusing.guard.refuse(a, b)
      })
    }
    const named = this.canonical(move)
    draft.begin(named)
    this.make(named, this.stages)
    const refusal = draft.refusal?.()
    if (refusal === undefined) this.conclude()
    else draft.undo()
    return refusal
  }

  private canonical(move: number): number {
    const { rule, hook } = this.kinds[kindOf(move)]
    const { canonical } = hook
    if (canonical === undefined) return move
    try {
      return pack(kindOf(move), canonical(firstOf(move)), secondOf(move))
    } catch (cause) {
      throw blame(rule, cause)
    }
  }

  private make(move: number, stages: Chain<void>): void {
    const { rule, hook } = this.kinds[kindOf(move)]
    try {
      hook.play(firstOf(move), secondOf(move))
    } catch (cause) {
      throw blame(rule, cause)
    }
    stages.run(this.draft, 0, 0)
  }

  private conclude(looksForMove = true): void {
    const { draft } = this
    // A check that depends on chance can fail under another seed than the one that listed the move.
    draft.refusal = undefined
    let ending = this.judge()
    if (ending === Ending.NONE) {
      if (!draft.again) this.turns.run(draft, 0, 0)
      if (looksForMove && !this.hasMove()) ending = this.whenStuck()
    }
    this.finish(ending)
  }

  /** Judges the first position, as if the player before the first had just made it. */
  judgeStart(): void {
    const { draft } = this
    const { turn } = draft
    const { length } = draft.layout.parts.players
    draft.turn = (turn + length - 1) % length
    const ending = this.judge()
    draft.turn = turn
    this.finish(ending !== Ending.NONE || this.hasMove() ? ending : this.whenStuck())
  }

  private judge(): Ending.Ending {
    this.tallies.run(this.draft, 0, 0)
    return this.ends.first()
  }

  private whenStuck(): Ending.Ending {
    this.rescues.run(this.draft, 0, 0)
    if (this.rescues.length > 0 && this.hasMove()) return Ending.NONE
    return this.stucks.first() || (this.draft.layout.parts.players.length > 1 ? Ending.DRAW : Ending.ENDED)
  }

  private finish(ending: Ending.Ending): void {
    this.draft.ending = ending
    // It is nobody's turn in a finished game, so equal endings compare equal.
    if (ending !== Ending.NONE) this.draft.turn = 0
  }
}
