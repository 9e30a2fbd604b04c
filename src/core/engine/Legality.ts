import { aidOf } from "../data/declarations/aids.js"
import type { Refusal } from "../data/errors.js"
import { blame, blaming, Chain } from "./Chain.js"
import type { DraftView } from "./DraftView.js"
import type { AddMove, Linked, MoveHook } from "./Hooks.js"
import { IntList } from "./draft/IntList.js"
import { everyMove, firstOf, fitsOperands, kindOf, NO_MOVE, pack, secondOf } from "./draft/packedMove.js"
import type { Random } from "./draft/Random.js"
import type { Scratch } from "./draft/Scratch.js"
import { unlisted } from "./unlisted.js"

/** After so many samples that the guards refuse, few moves are legal, and listing them is quicker. */
const MOST_SAMPLES = 8
/** To see whether there is a move, so many candidates are tried before all are listed. */
const FEW = 2
const NO_LIMIT = 2 ** 30 - 1

/** One kind of move, linked. */
export interface Kind {
  readonly rule: string
  readonly hook: MoveHook
  /** Every move that notation can write, if testing those is a way to find the legal ones. Otherwise it is empty. */
  readonly space: Int32Array
  readonly guarded: ReadonlyArray<Linked>
  readonly guards: Chain<boolean>
  /** The guards that a candidate must still pass. */
  readonly candidateGuards: Chain<boolean>
  /** Whether its guards may allow a move that is no candidate. */
  readonly isLoose: boolean
  readonly hasPhases: boolean
  readonly isAid: boolean
  /** Pushes a candidate on the stack of moves. */
  readonly add: AddMove
  /** Where in `space` the last legal move was found. It is often still legal. */
  witness: number
}

/**
 * The one definition of a legal move: it is a candidate of its kind, every guard allows it, and it survives the checks.
 * The caller must ask through `Scratch.aside`, or on a move that has just been opened.
 */
export class Legality {
  /** A stack: `pushLegal` adds to it, and its caller lowers `length` again. */
  readonly moves = new IntList()
  readonly kinds: ReadonlyArray<Kind>
  /** The kinds that bots and solvers play. */
  private readonly searched: ReadonlyArray<Kind>
  private readonly draft: Scratch
  /** All the moves of those, if every kind has its `space`. */
  private readonly space: Int32Array | undefined
  /** For each kind, 1 if it is played only on empty cells. */
  private readonly emptyOnly: Int32Array

  private readonly hasAliases: boolean
  /** The number of the first kind that can be sampled, or -1. */
  private readonly sampled: number
  /** The height of the stack at which a listing may stop. */
  private enough = NO_LIMIT

  /** `trial` makes the move that is being tested, and says whether the checks held. A game with no check has none. */
  constructor(
    private readonly view: DraftView,
    linked: ReadonlyArray<Linked>,
    private readonly trial: (() => boolean) | undefined,
  ) {
    const { layout, size, details } = (this.draft = view.draft)
    const guardsOf = (all: ReadonlyArray<Linked>): Chain<boolean> => new Chain(all, ({ guard }) => guard?.allows)
    this.kinds = layout.parts.moves.flatMap(({ name }, index): Array<Kind> => {
      const giver = linked.find(({ move }) => move?.kind.name === name)
      if (giver?.move === undefined) return []
      const { rule, move: hook } = giver
      const guarded = linked.filter(({ guard }) => guard !== undefined && (guard.on?.name ?? name) === name)
      const isExact = hook.candidates !== undefined && hook.isExact === true && guarded.includes(giver)
      const isLoose = hook.candidates !== undefined && !isExact
      return [
        {
          rule,
          hook,
          space: Int32Array.from(isLoose ? [] : everyMove(layout.parts, size, index)),
          guarded,
          guards: guardsOf(guarded),
          candidateGuards: guardsOf(guarded.filter((hooks) => !isExact || hooks !== giver)),
          isLoose,
          isAid: aidOf(layout.parts, name) !== undefined,
          hasPhases: hook.isOpen !== undefined,
          add: (a, b, detail = 0) => {
            if (!fitsOperands(a, b))
              throw new Error(`it lists a move with the operands ${a} and ${b}, which do not fit.`)
            this.moves.push(detail === 0 ? pack(index, a, b) : details.join(pack(index, a, b), detail))
            return this.moves.length >= this.enough
          },
          witness: 0,
        },
      ]
    })
    this.hasAliases = this.kinds.some(({ hook }) => hook.canonical ?? hook.canonicalDetail)
    this.emptyOnly = Int32Array.from(this.kinds, ({ hook }) => Number(hook.isOnEmpty === true))
    this.searched = this.kinds.filter(({ hook }) => aidOf(layout.parts, hook.kind.name)?.isForBots !== false)
    this.sampled = this.searched.some(({ isAid }) => isAid)
      ? -1
      : this.kinds.findIndex((it) => it.hook.sample && !it.isAid)
    this.space = this.searched.every(({ space }) => space.length > 0)
      ? Int32Array.from(this.searched.flatMap(({ space }) => Array.from(space)))
      : undefined
  }

  /** Whether any move is legal. */
  allows(move: number): boolean {
    const plain = this.draft.details.plain(move)
    const kind = this.kinds[kindOf(plain)]
    this.draft.current = move
    return (
      kind.guards.all(firstOf(plain), secondOf(plain)) &&
      (!kind.isLoose || this.candidatesOf(kind).includes(this.canonical(move))) &&
      (this.trial === undefined || this.draft.attempt(this.trial))
    )
  }

  /** Whether a move that its kind has listed is legal. */
  allowsCandidate(move: number): boolean {
    const plain = this.draft.details.plain(move)
    this.draft.current = move
    return (
      this.kinds[kindOf(plain)].candidateGuards.all(firstOf(plain), secondOf(plain)) &&
      (this.trial === undefined || this.draft.attempt(this.trial))
    )
  }

  /** Why the move that has just been opened is refused, as far as can be told without making it. */
  refusalOf(move: number): Refusal | undefined {
    const { moveKind, first: a, second: b } = this.draft
    const kind = this.kinds[moveKind]
    if (!kind.guards.all(a, b)) {
      const refusing = kind.guarded.find((hooks) => !blaming(hooks.rule, () => hooks.guard?.allows(a, b)))
      return blaming(refusing?.rule ?? kind.rule, () => {
        if (refusing?.guard === undefined) throw new Error("a guard changed its mind. Guards must be pure functions.")
        return refusing.guard.refuse(a, b)
      })
    }
    if (!kind.isLoose) return undefined
    const candidates = this.candidatesOf(kind)
    return candidates.includes(this.canonical(move)) ? undefined : unlisted(this.view, Array.from(candidates))
  }

  /** The listed form of the move that is being tested. */
  canonical(move: number): number {
    if (!this.hasAliases) return move
    const { moveKind, first, second, detail, details } = this.draft
    const { rule, hook } = this.kinds[moveKind]
    try {
      const plain = pack(moveKind, hook.canonical?.(first) ?? first, second)
      return details.join(plain, hook.canonicalDetail?.() ?? detail)
    } catch (cause) {
      throw blame(rule, cause)
    }
  }

  private isShut({ rule, hook }: Kind): boolean {
    try {
      return hook.isOpen?.() === false
    } catch (cause) {
      throw blame(rule, cause)
    }
  }

  private pushCandidates(kind: Kind): void {
    const { rule, hook, space, add } = kind
    if (kind.hasPhases && this.isShut(kind)) return
    if (hook.candidates === undefined) {
      for (let i = 0; i < space.length; i++) this.moves.push(space[i])
      return
    }
    this.draft.current = NO_MOVE
    try {
      hook.candidates(add)
    } catch (cause) {
      throw blame(rule, cause)
    }
  }

  /** Pushes the candidates of every kind on `moves`. */
  pushAllCandidates(): void {
    for (let k = 0; k < this.searched.length; k++) this.pushCandidates(this.searched[k])
  }

  /** They stay valid until the stack is next pushed on. */
  private candidatesOf(kind: Kind): Int32Array {
    const { moves, draft } = this
    const [base, { current }] = [moves.length, draft]
    this.pushCandidates(kind)
    const candidates = moves.items.subarray(base, moves.length)
    moves.length = base
    draft.current = current
    return candidates
  }

  /** Pushes the legal moves on `moves`, and says how many there are. */
  pushLegal(withAids: boolean): number {
    const { moves } = this
    const base = moves.length
    const kinds = withAids ? this.kinds : this.searched
    for (let k = 0; k < kinds.length; k++) {
      const kind = kinds[k]
      let kept = moves.length
      this.pushCandidates(kind)
      if (kind.candidateGuards.length === 0 && this.trial === undefined) continue
      for (let i = kept; i < moves.length; i++) {
        const move = moves.items[i]
        if (this.allowsCandidate(move)) moves.items[kept++] = move
      }
      moves.length = kept
    }
    return moves.length - base
  }

  hasMove(exceptKind: number): boolean {
    for (let k = 0; k < this.kinds.length; k++) if (k !== exceptKind && this.hasMoveOf(this.kinds[k])) return true
    return false
  }

  private hasMoveOf(kind: Kind): boolean {
    const { space } = kind
    if (kind.isAid || (kind.hasPhases && this.isShut(kind))) return false
    for (let tried = 0, i = kind.witness; tried < space.length; tried++, i = i + 1 === space.length ? 0 : i + 1) {
      if (!this.allows(space[i])) continue
      kind.witness = i
      return true
    }
    if (space.length > 0) return false
    const { moves } = this
    const base = moves.length
    this.enough = base + FEW
    this.pushCandidates(kind)
    this.enough = NO_LIMIT
    const listed = moves.length - base
    if (this.popUntilLegal(base)) return true
    if (listed < FEW) return false
    this.pushCandidates(kind)
    return this.popUntilLegal(base)
  }

  private popUntilLegal(base: number): boolean {
    const { moves } = this
    let found = false
    for (let i = base; i < moves.length && !found; i++) found = this.allowsCandidate(moves.items[i])
    moves.length = base
    return found
  }

  /** A legal move from the kind that can be sampled, if no other kind has one. It may give up. */
  private sample(random: Random): number {
    const { moves, kinds } = this
    const { rule, hook, add } = kinds[this.sampled]
    if (kinds.length > 1 && this.hasMove(this.sampled)) return NO_MOVE
    for (let refused = 0, base = moves.length; refused < MOST_SAMPLES; refused++) {
      this.draft.current = NO_MOVE
      try {
        hook.sample?.(random, add, refused)
      } catch (cause) {
        throw blame(rule, cause)
      }
      if (moves.length === base) break
      const move = moves.items[--moves.length]
      if (this.allowsCandidate(move)) return move
    }
    return NO_MOVE
  }

  /** Tests random candidates until one is legal, which takes far fewer tests than listing them all. */
  pick(random: Random): number {
    const { space, moves, emptyOnly } = this
    const { cells } = this.draft
    if (space !== undefined) {
      // Most games have nothing to ask but the guards.
      const isPlain = this.trial === undefined && !this.hasAliases
      for (let tries = space.length; tries > 0; tries--) {
        const move = space[random.below(space.length)]
        if (emptyOnly[kindOf(move)] !== 0 && cells[firstOf(move)] !== 0) continue
        const { guards } = this.kinds[kindOf(move)]
        this.draft.current = move
        if (isPlain ? guards.all(firstOf(move), secondOf(move)) : this.allows(move) && this.canonical(move) === move)
          return move
      }
    }
    const sampled = this.sampled < 0 ? NO_MOVE : this.sample(random)
    if (sampled !== NO_MOVE) return sampled
    const base = moves.length
    this.pushAllCandidates()
    while (moves.length > base) {
      const pick = base + random.below(moves.length - base)
      const move = moves.items[pick]
      moves.items[pick] = moves.items[--moves.length]
      if (!this.allowsCandidate(move)) continue
      moves.length = base
      return move
    }
    return NO_MOVE
  }
}
