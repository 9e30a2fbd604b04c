import type { Refusal } from "../data/errors.js"
import { blame, blaming, Chain } from "./Chain.js"
import type { DraftView } from "./DraftView.js"
import type { Linked, MoveHook } from "./Hooks.js"
import { IntList } from "./IntList.js"
import { everyMove, firstOf, kindOf, NO_MOVE, pack, secondOf } from "./packedMove.js"
import type { Random } from "./Random.js"
import type { Scratch } from "./Scratch.js"
import { unlisted } from "./unlisted.js"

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
  /** Pushes a candidate on the stack of moves. */
  readonly add: (a: number, b: number) => void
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
  private readonly draft: Scratch
  /** All the moves, if every kind has its `space`. */
  private readonly space: Int32Array | undefined

  private readonly hasAliases: boolean

  /** `trial` makes the move that is being tested, and says whether the checks held. A game with no check has none. */
  constructor(
    private readonly view: DraftView,
    linked: ReadonlyArray<Linked>,
    private readonly trial: (() => boolean) | undefined,
  ) {
    const { layout, size } = (this.draft = view.draft)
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
          add: (a, b) => this.moves.push(pack(index, a, b)),
          witness: 0,
        },
      ]
    })
    this.hasAliases = this.kinds.some(({ hook }) => hook.canonical !== undefined)
    this.space = this.kinds.every(({ space }) => space.length > 0)
      ? Int32Array.from(this.kinds.flatMap(({ space }) => Array.from(space)))
      : undefined
  }

  /** Whether any move is legal. */
  allows(move: number): boolean {
    const kind = this.kinds[kindOf(move)]
    this.draft.current = move
    return (
      kind.guards.all(firstOf(move), secondOf(move)) &&
      (!kind.isLoose || this.candidatesOf(kind).includes(this.canonical(move))) &&
      (this.trial === undefined || this.draft.attempt(this.trial))
    )
  }

  private allowsCandidate(move: number): boolean {
    this.draft.current = move
    return (
      this.kinds[kindOf(move)].candidateGuards.all(firstOf(move), secondOf(move)) &&
      (this.trial === undefined || this.draft.attempt(this.trial))
    )
  }

  /** Why the move that has just been opened is refused, as far as can be told without making it. */
  refusalOf(move: number): Refusal | undefined {
    const kind = this.kinds[kindOf(move)]
    const a = firstOf(move)
    const b = secondOf(move)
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

  canonical(move: number): number {
    const { rule, hook } = this.kinds[kindOf(move)]
    const { canonical } = hook
    if (canonical === undefined) return move
    try {
      return pack(kindOf(move), canonical(firstOf(move)), secondOf(move))
    } catch (cause) {
      throw blame(rule, cause)
    }
  }

  private pushCandidates({ rule, hook, space, add }: Kind): void {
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
  pushLegal(): number {
    const { moves } = this
    const base = moves.length
    for (let k = 0; k < this.kinds.length; k++) {
      const kind = this.kinds[k]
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
    for (let i = base; i < moves.length && !found; i++) found = this.allowsCandidate(moves.items[i])
    moves.length = base
    return found
  }

  /** Tests random candidates until one is legal, which takes far fewer tests than listing them all. */
  pick(random: Random): number {
    const { space, moves } = this
    if (space !== undefined) {
      // Most games have one kind of move, with nothing to ask but its guards.
      const { guards } = this.kinds[0]
      const isPlain = this.kinds.length === 1 && this.trial === undefined && !this.hasAliases
      for (let tries = space.length; tries > 0; tries--) {
        const move = space[random.below(space.length)]
        this.draft.current = move
        if (isPlain ? guards.all(firstOf(move), secondOf(move)) : this.allows(move) && this.canonical(move) === move)
          return move
      }
    }
    const base = moves.length
    for (let k = 0; k < this.kinds.length; k++) this.pushCandidates(this.kinds[k])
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
