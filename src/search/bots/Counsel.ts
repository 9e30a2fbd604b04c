import { blaming, Chain } from "../../core/engine/Chain.js"
import * as Ending from "../../core/engine/Ending.js"
import type { Linked } from "../../core/engine/Hooks.js"
import type { Machine } from "../../core/engine/Machine.js"
import { firstOf, NO_MOVE, pack, secondOf } from "../../core/engine/draft/packedMove.js"
import { Random } from "../../core/engine/draft/Random.js"
import { type Offer, type Strategy, strategyOf } from "../../core/engine/Strategy.js"

/** A move that is rated so high forces matters, and one that is rated as far below 0 is foolish. */
export const FORCING = 1000

/** Whatever the rules say, a judgement stays far below a win. */
const MOST = 1_000_000

const held = (value: number): number => Math.max(-MOST, Math.min(MOST, value)) | 0

const rewardsLosing = (machine: Machine): boolean => {
  const { draft } = machine
  const { cells, players } = draft.layout.parts
  const { turn } = draft
  draft.begin(NO_MOVE)
  try {
    draft.cells.forEach((code, at) => cells[code].owner === players[turn] && draft.set(at, 0))
    draft.ending = machine.judgeAfter((turn + 1) % players.length)
    if (draft.ending === Ending.NONE) machine.endStuck()
    return Ending.winner(draft.ending) === turn
  } catch {
    // Play may never reach such a position, so a rule need not be ready for it.
    return false
  } finally {
    draft.undo()
  }
}

/** All that a game's rules know of good play, put together. `Strategy` says what each answer means. */
export class Counsel {
  readonly judges: Chain<number>
  readonly rates: Chain<number>
  private readonly pressures: Chain<number>
  private readonly initiatives: Chain<boolean>
  private readonly suggestions: Chain<number>
  private dice = new Random()
  private suggested = NO_MOVE

  constructor(private readonly machine: Machine) {
    const { linked } = machine
    const prospects = { rewardsLosing: (): boolean => rewardsLosing(machine) }
    const strategies = new Map<Linked, Strategy | undefined>(
      linked.map((hooks) => [hooks, blaming(hooks.rule, () => strategyOf(hooks.strategy, prospects))]),
    )
    const chain = <A>(pick: (strategy: Strategy) => ((a: number, b: number) => A) | undefined): Chain<A> =>
      new Chain(linked, (hooks) => pick(strategies.get(hooks) ?? {}))
    const offer: Offer = (kind, a, b) => {
      if (this.suggested === NO_MOVE && machine.allows(pack(kind, a, b))) this.suggested = pack(kind, a, b)
      return this.suggested !== NO_MOVE
    }
    this.judges = chain(({ judge }) => judge)
    this.rates = chain(({ rate }) => rate)
    this.pressures = chain(({ isPressed }) => isPressed && ((): number => Number(isPressed())))
    this.initiatives = chain(({ gainsByMoving }) => gainsByMoving)
    this.suggestions = chain(
      ({ suggest }) =>
        suggest &&
        ((): number => {
          suggest(this.dice, offer)
          return Number(this.suggested !== NO_MOVE)
        }),
    )
  }

  judge(player: number): number {
    return held(this.judges.sum(player))
  }

  rate(move: number): number {
    if (this.rates.length === 0) return 0
    const { draft } = this.machine
    const { current } = draft
    const plain = draft.details.plain(move)
    draft.current = move
    const rating = this.rates.sum(firstOf(plain), secondOf(plain))
    draft.current = current
    return held(rating)
  }

  isPressed(): boolean {
    return this.pressures.first() !== 0
  }

  gainsByMoving(): boolean {
    return this.initiatives.length > 0 && this.initiatives.all(0, 0)
  }

  /** A legal move for a playout, or `NO_MOVE`. */
  readonly suggest = (dice: Random): number => {
    this.dice = dice
    this.suggested = NO_MOVE
    this.suggestions.first()
    return this.suggested
  }

  /** Those of some moves that are not foolish, or else all of them. */
  sensible(moves: ReadonlyArray<number>): ReadonlyArray<number> {
    const kept = moves.filter((move) => this.rate(move) > -FORCING)
    return kept.length > 0 ? kept : moves
  }
}

const counsels = new WeakMap<Machine, Counsel>()

export const counselOf = (machine: Machine): Counsel => {
  const counsel = counsels.get(machine) ?? new Counsel(machine)
  counsels.set(machine, counsel)
  return counsel
}
