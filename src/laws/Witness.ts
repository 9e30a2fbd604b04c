import { orThrow } from "../core/data/codec.js"
import type { GameEvent } from "../core/data/declarations/GameEvent.js"
import type { Move } from "../core/data/declarations/Move.js"
import { DraftView } from "../core/engine/DraftView.js"
import type { Linked } from "../core/engine/Hooks.js"
import type { Machine } from "../core/engine/Machine.js"
import { NO_MOVE, packChecked } from "../core/engine/draft/packedMove.js"
import { Scratch, type Snapshot } from "../core/engine/draft/Scratch.js"
import { commit, load, newMachine } from "../core/game/machines.js"
import { deal, type Opening } from "../core/game/start.js"
import type { Pool, State } from "../core/game/stateModel.js"
import type { Law } from "../core/engine/Law.js"
import { writeRows } from "../core/data/board/boardText.js"

/** Is shown a law, and a function that says what went wrong with it. */
export type Judge = (law: string, complaint: () => string | undefined) => void

/**
 * Makes moves again on machines of its own: one as a search does, and one that shows each rule's laws their evidence.
 */
export class Witness {
  private readonly watched: Machine
  private readonly unwatched: Machine
  private readonly past: DraftView
  /** An empty board, which is what a deal starts from. */
  private readonly blank: Snapshot
  private readonly laws: ReadonlyArray<Law>

  constructor(
    private readonly pool: Pool,
    private readonly judge: Judge,
  ) {
    this.watched = newMachine(pool, (hooks, laws, draft) => this.decorate(hooks, laws, draft))
    this.unwatched = newMachine(pool)
    this.past = new DraftView(new Scratch(pool.layout, pool.size))
    this.blank = this.past.draft.snapshot()
    this.laws = pool.game.rules.flatMap(({ laws }) => laws)
  }

  private decorate(hooks: Linked, all: ReadonlyArray<Law>, draft: Scratch): Linked {
    const laws = all.filter(({ on }) => on === "step")
    const { rule, step, move } = hooks
    const observing = (run: () => void): void => {
      // A move that is only being tried has no log.
      const { log } = draft
      const [before, from] = [log && draft.snapshot(), log?.length]
      run()
      if (log && before) this.show(laws, before, log.slice(from), false, `A step of "${rule}"`)
    }
    if (laws.length === 0) return hooks
    return {
      ...hooks,
      step: step && ((): void => observing(step)),
      move: move && { ...move, play: (a, b) => observing(() => move.play(a, b)) },
    }
  }

  private show(
    laws: ReadonlyArray<Law>,
    before: Snapshot,
    events: ReadonlyArray<GameEvent>,
    canMove: boolean,
    what: string,
  ): void {
    const { past, watched } = this
    past.draft.restore(before)
    past.draft.current = watched.view.move ? this.packed(watched.view.move, past) : NO_MOVE
    const evidence = { before: past, after: watched.view, events, parts: this.pool.game.parts, canMove }
    const story = (): string =>
      laws[0].on === "deal"
        ? `The deal is ${this.text(watched.view)}.`
        : `${what} took the board from ${this.text(past)} to ${this.text(watched.view)}.`
    for (const law of laws) {
      this.judge(law.name, () => (law.holds(evidence) ? undefined : story()))
    }
  }

  private text(view: DraftView): string {
    return writeRows(view.board, this.pool.game.parts.cells).join("/")
  }

  private packed(move: Move, { draft }: Pick<Machine, "draft"> = this.unwatched): number {
    return orThrow(packChecked(draft, move))
  }

  private showWhole(on: "deal" | "move", before: Snapshot, events: ReadonlyArray<GameEvent>): void {
    const laws = this.laws.filter((law) => law.on === on)
    this.watched.draft.log = undefined
    if (laws.length > 0) this.show(laws, before, events, this.watched.hasMove(), `The ${on}`)
  }

  /** Judges the rules' laws on a start. */
  start(opening: Opening, seed: number): void {
    const { draft } = this.watched
    const log = (draft.log = [])
    deal(this.watched, opening, seed)
    if (opening.typed === undefined) this.showWhole("deal", { ...this.blank, scalars: draft.scalars() }, log)
  }

  /** Judges the rules' laws on a legal move. */
  move(state: State, move: Move): void {
    if (this.laws.length === 0) return
    const { draft } = this.watched
    load(this.watched, state)
    const before = draft.snapshot()
    const log = (draft.log = [])
    this.watched.advance(this.packed(move, this.watched))
    this.showWhole("move", before, log)
  }

  /** The state after a legal move that was made, taken back and made again, with no events and no highlights. */
  search(state: State, move: Move): State {
    const { unwatched } = this
    load(unwatched, state)
    unwatched.play(this.packed(move))
    unwatched.draft.undo()
    unwatched.advance(this.packed(move))
    return commit(this.pool, unwatched)
  }

  /** The state after a legal move, for which every watch has had its rule look at the whole board. */
  scan(state: State, move: Move): State {
    const { unwatched } = this
    load(unwatched, state)
    unwatched.draft.wakeWatches()
    unwatched.advance(this.packed(move))
    return commit(this.pool, unwatched)
  }

  /** The legal moves after a move, on a machine that has just made it. */
  movesAfter(state: State, move: Move): Array<Move> {
    const { unwatched } = this
    load(unwatched, state)
    unwatched.play(this.packed(move))
    return unwatched.legalMoves().map((it) => unwatched.view.moveOf(it))
  }

  /** The most that the score of a solo game can come to, if the rules' hints say. */
  ceiling(state: State): number {
    const { unwatched } = this
    const { players, hasScore } = this.pool.game.parts
    if (!hasScore || players.length > 1 || unwatched.bounds === undefined) return Infinity
    load(unwatched, state)
    return unwatched.draft.slots[0] + unwatched.bounds.sum(0)
  }
}
