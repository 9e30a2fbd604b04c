import type { Refusal } from "../data/errors.js"
import { blame, blaming, Chain, hasChecks, stagesOf } from "./Chain.js"
import type { DraftView } from "./DraftView.js"
import * as Ending from "./Ending.js"
import type { Cause, Linked } from "./Hooks.js"
import type { IntList } from "./draft/IntList.js"
import { Legality } from "./Legality.js"
import type { Linkage } from "./Linker.js"
import { firstOf, kindOf, NO_MOVE, pack, secondOf } from "./draft/packedMove.js"
import type { Random } from "./draft/Random.js"
import type { Scratch } from "./draft/Scratch.js"

const STUCK: Cause = { name: "stuck", message: "No move is possible." }

// The questions for `Scratch.aside`. They stand here so that asking one makes no closure.
const allows = (legality: Legality, move: number): boolean => legality.allows(move)
const allowsCandidate = (legality: Legality, move: number): boolean => legality.allowsCandidate(move)
const pushCandidates = (legality: Legality): void => legality.pushAllCandidates()
const pushLegal = (legality: Legality, withAids: boolean): number => legality.pushLegal(withAids)
const hasMove = (legality: Legality, exceptKind: number): boolean => legality.hasMove(exceptKind)
const pick = (legality: Legality, random: Random): number => legality.pick(random)

/**
 * A game's rules, linked to one draft. It is the only place that says what is legal and what a move does: `Game.play`
 * and every search run through it. A rule's fault is thrown as a typed error, after which the machine is spoilt.
 */
export class Machine {
  readonly draft: Scratch
  readonly view: DraftView
  /** A stack: `pushLegalMoves` adds to it, and its caller lowers `length` again. */
  readonly moves: IntList
  readonly readsScore: boolean
  readonly promises: Chain<number>
  /** Present only if every share in the score is bounded. */
  readonly bounds: Chain<number> | undefined
  private readonly legality: Legality
  private readonly stages: Chain<void>
  private readonly tallies: Chain<void>
  private readonly ends: Chain<number>
  private readonly turns: Chain<void>
  private readonly rescues: Chain<void>
  private readonly stucks: Chain<number>
  private readonly claims: Chain<number>
  /** Whether anything happens once the next player is known to have a move. */
  private readonly hasAftermath: boolean

  constructor(
    linkage: Linkage,
    readonly linked: ReadonlyArray<Linked>,
  ) {
    const { draft } = linkage
    this.draft = draft
    this.view = linkage.draftView
    this.readsScore = linkage.readsScore
    this.stages = stagesOf([...linked, ...linked.map(({ rule, afterward }) => ({ rule, step: afterward }))], draft)
    const upToLastCheck = stagesOf(linked.slice(0, linked.findLastIndex(hasChecks) + 1), draft)
    const trial = (): boolean => {
      this.make(draft.current, upToLastCheck)
      return draft.refusal === undefined
    }
    this.legality = new Legality(this.view, linked, upToLastCheck.length > 0 ? trial : undefined)
    this.moves = this.legality.moves
    this.tallies = new Chain(linked, ({ tally }) => tally)
    this.ends = new Chain([...linked, ...linked.map(({ rule, limit }) => ({ rule, end: limit }))], ({ end }) => end)
    this.turns = new Chain(linked, ({ turn }) => turn)
    this.rescues = new Chain(linked, ({ rescue }) => rescue)
    this.stucks = new Chain(linked, ({ stuck }) => stuck)
    this.claims = new Chain(linked, ({ claim }) => claim)
    this.hasAftermath = this.claims.length > 0 || draft.history !== undefined
    this.promises = new Chain(linked, ({ promise }) => promise)
    const isBounded = linkage.conducts.every(({ scores, bounds }) => bounds || !scores)
    this.bounds = isBounded ? new Chain(linked, ({ bound }) => bound) : undefined
    draft.tally = () => this.tallies.run(draft, 0, 0)
    draft.hasMove = (exceptKind) => this.hasMove(exceptKind)
    draft.allows = (kind, a, b, detail = 0) => this.allows(draft.details.join(pack(kind, a, b), detail))
  }

  /** Whether a move is legal, in a game that is not over. */
  allows(move: number): boolean {
    return this.draft.aside(allows, this.legality, move)
  }

  /** Pushes the legal moves on `moves`, and says how many there are. Aids that are not for bots come only if asked for. */
  pushLegalMoves(withAids = false): number {
    return this.draft.ending === Ending.NONE ? this.draft.aside(pushLegal, this.legality, withAids) : 0
  }

  /** Pushes the moves that may be legal, for a search that tries few of them, and asks `allowsCandidate` of those. */
  pushCandidates(): void {
    this.draft.aside(pushCandidates, this.legality, undefined)
  }

  allowsCandidate(move: number): boolean {
    return this.draft.aside(allowsCandidate, this.legality, move)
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
    return this.draft.aside(hasMove, this.legality, exceptKind)
  }

  /** A legal move, each as likely as any other, in a game that is not over. */
  randomMove(random: Random): number {
    const move = this.draft.aside(pick, this.legality, random)
    if (move !== NO_MOVE) return move
    const [{ rule }] = this.legality.kinds
    throw blame(rule, "a move was legal a moment ago, and now none is. Guards must be pure functions.")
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

  /** Passes the turn with no move made, whatever the rules say, until `draft.undo`. Search learns from it what is threatened. */
  skip(): void {
    const { draft } = this
    draft.begin(NO_MOVE)
    this.turns.run(draft, 0, 0)
    draft.history?.record()
    draft.history?.forget()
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
   * one, which saves looking for it. `prefer` may give a legal move to take instead.
   */
  advanceAndPick(move: number, random: Random, prefer?: (random: Random) => number): number {
    const { draft } = this
    const { counter } = random
    draft.advance(move)
    this.make(move, this.stages)
    // A rescue may change the position, so it must come before that is recorded.
    this.conclude(this.hasAftermath && this.rescues.length > 0)
    if (draft.ending !== Ending.NONE) return NO_MOVE
    const preferred = prefer === undefined ? NO_MOVE : prefer(random)
    if (preferred !== NO_MOVE) return preferred
    const next = draft.aside(pick, this.legality, random)
    if (next !== NO_MOVE) return next
    random.counter = counter
    this.endStuck()
    return draft.ending === Ending.NONE ? this.randomMove(random) : NO_MOVE
  }

  /** Makes any move for good, or leaves the draft as it was and says why not. */
  offer(move: number): Refusal | undefined {
    const { draft } = this
    draft.advance(move)
    const early = this.legality.refusalOf(move)
    if (early !== undefined) return early
    const named = this.legality.canonical(move)
    draft.begin(named)
    this.make(named, this.stages)
    const refusal = draft.refusal?.()
    if (refusal === undefined) this.conclude()
    else draft.undo()
    return refusal
  }

  private make(move: number, stages: Chain<void>): void {
    const plain = this.draft.details.plain(move)
    const { rule, hook } = this.legality.kinds[kindOf(plain)]
    try {
      hook.play(firstOf(plain), secondOf(plain))
    } catch (cause) {
      throw blame(rule, cause)
    }
    if (stages.length > 0) stages.run(this.draft, 0, 0)
  }

  private conclude(looksForMove = true): void {
    const { draft } = this
    // A check that depends on chance can fail under another seed than the one that listed the move.
    draft.refusal = undefined
    let ending = this.judge()
    if (ending === Ending.NONE) {
      const mover = draft.turn
      if (!draft.again) this.turns.run(draft, 0, 0)
      if (looksForMove && !this.hasMove()) ending = this.whenStuck()
      if (this.hasAftermath && ending === Ending.NONE) {
        draft.history?.record()
        ending = this.claimed(mover)
        if (ending !== Ending.NONE && !looksForMove && !this.hasMove()) ending = this.whenStuck()
      }
    }
    this.finish(ending)
  }

  private claimed(mover: number): Ending.Ending {
    const { draft } = this
    const { turn } = draft
    draft.turn = mover
    const ending = this.claims.first()
    draft.turn = turn
    return ending
  }

  /** Judges the first position, as if the player before the first had just made it. */
  judgeStart(): void {
    const { turn, layout, history } = this.draft
    const { length } = layout.parts.players
    const previous = (turn + length - 1) % length
    let ending = this.judgeAfter(previous)
    if (ending === Ending.NONE && !this.hasMove()) ending = this.whenStuck()
    history?.load([])
    this.finish(ending || this.claimed(previous))
  }

  /** Runs the tallies and the endings as if a player had just made the position. */
  judgeAfter(mover: number): Ending.Ending {
    const { draft } = this
    const { turn } = draft
    draft.turn = mover
    const ending = this.judge()
    draft.turn = turn
    return ending
  }

  private judge(): Ending.Ending {
    if (this.tallies.length > 0) this.tallies.run(this.draft, 0, 0)
    return this.ends.first()
  }

  /** Why a solo game has stopped with nothing won, if it has and the rules can tell. */
  cause(): Cause | undefined {
    if (this.draft.ending !== Ending.LOST && this.draft.ending !== Ending.ENDED) return undefined
    for (const { rule, cause } of this.linked) {
      const said = cause && blaming(rule, cause)
      if (said) return said
    }
    return this.draft.layout.parts.players.length > 1 || this.hasMove() ? undefined : STUCK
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
