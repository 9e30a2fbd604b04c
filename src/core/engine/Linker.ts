import type * as Cell from "../data/declarations/Cell.js"
import type { Counter, Facet, Fact, Underlay } from "../data/declarations/Declare.js"
import type * as GameEvent from "../data/declarations/GameEvent.js"
import type * as Move from "../data/declarations/Move.js"
import type { Parts } from "../data/declarations/Parts.js"
import type { Past } from "./draft/History.js"
import type { Law } from "./Law.js"
import type { StepView } from "./View.js"
import { type Channel, type Inbox, Queue } from "./draft/Channel.js"
import type { Draft, Watch } from "./draft/Draft.js"
import { DraftView } from "./DraftView.js"
import type { Linked } from "./Hooks.js"
import { MAX_WATCHES, type Scratch, SlotWatch } from "./draft/Scratch.js"

/**
 * What a fast rule can ask of its game, once, while it is being linked.
 *
 * @category fast hooks
 */
export interface Linker {
  /** All that the game's rules declare. A cell's code is its index in `parts.cells`. */
  readonly parts: Parts
  /** What the rules before this one in the list say. `parts.facts` has what all of them do. */
  readonly earlier: ReadonlyArray<Fact>
  /** What this rule says. */
  readonly own: ReadonlyArray<Fact>
  /** The names of the rules that give a declaration, for messages. */
  giversOf(name: string): ReadonlyArray<string>
  /**
   * For reasoning that holds only if no rule does anything unforeseen. The function that it gives has the answers to a
   * facet, or `undefined` if a rule that can change the position has given none, or counts only at times. Call that
   * from a hook, since it must see the hooks of every rule.
   */
  vouched<A>(facet: Facet<A>): () => ReadonlyArray<A> | undefined
  /** The code of a cell. */
  code(cell: unknown): number
  /** A number for each code, to look up in hot loops. `true` is 1, and `false` is 0. */
  table(of: (kind: Cell.Kind, code: number) => number | boolean): Int32Array
  /** The number of a kind of move, or -1 if the game lacks it. */
  moveKind(kind: Move.Kind): number
  /**
   * Where a counter stands in `draft.slots`. If each player has one, add the player. Say `"add"` if you only write to
   * it: search can then leave a statistic out when it compares positions.
   */
  slot(counter: Counter, use?: "add" | "read"): number
  /**
   * Where the score stands in `draft.slots`; add the player. Say `"read"` if play depends on it: search then tells
   * positions with different scores apart.
   */
  scoreSlot(use: "add" | "read"): number
  /** The plane of an underlay, for `draft.under`. */
  plane(underlay: Underlay): number
  /** Where to send events of a kind that this rule gives. */
  channel<A extends GameEvent.Action>(kind: GameEvent.Kind<string, A>): Channel<A>
  /** This rule's own queue of the events of a kind, or of several in the order in which they happened. */
  listen(kind: GameEvent.Kind, ...more: ReadonlyArray<GameEvent.Kind>): Inbox
  /** The draft as an easy rule sees it, for a fast rule that takes a function of its user's. */
  view<C = unknown>(): StepView<C>
  /** The positions that the game has been in. Some rule must give `Declare.history`. */
  past(): Past
  /** A new watch over the board. */
  watch(): Watch
  /**
   * Working memory that several rules share, made when the first asks for it. It must carry nothing between moves, and
   * no settings: those belong in a facet.
   */
  shared<A>(make: (draft: Draft, linker: Linker) => A): A
  /** Says why this rule cannot work in this game, and the cure. The game is then an `InvalidGame`. */
  refuse(problem: string): void
}

/**
 * Lets the laws wrap the hooks of each rule that has no children.
 *
 * @internal
 */
export type Decorator = (hooks: Linked, laws: ReadonlyArray<Law>, draft: Scratch) => Linked

/**
 * What linking has shown of one rule.
 *
 * @internal
 */
export interface Conduct {
  readonly says: ReadonlyArray<Fact>
  /** Whether it can change the position. */
  acts: boolean
  /** Whether it can add to the score, and whether it says by how much at most. */
  scores: boolean
  bounds: boolean
}

/** @internal */
export class Linkage implements Linker {
  readonly parts: Parts
  readsScore = false
  readonly draftView: DraftView
  /** One for each rule that has been linked, and then one for the rule that is being linked. */
  readonly conducts: Array<Conduct> = []
  private isLinking = false
  readonly problems: Array<string> = []
  private readonly channels = new Map<string, Channel>()
  private readonly memory = new Map<unknown, unknown>()

  constructor(
    readonly draft: Scratch,
    readonly giversOf: (name: string) => ReadonlyArray<string>,
    readonly decorate: Decorator = (hooks) => hooks,
  ) {
    this.parts = draft.layout.parts
    this.draftView = new DraftView(draft)
  }

  /** Links one rule, and notes what it asks for meanwhile. */
  linking(says: ReadonlyArray<Fact>, link: (conduct: Conduct) => ReadonlyArray<Linked>): ReadonlyArray<Linked> {
    const conduct = { says, acts: false, scores: false, bounds: false }
    this.conducts.push(conduct)
    this.isLinking = true
    const linked = link(conduct)
    this.isLinking = false
    return linked
  }

  /** Notes something of the rule that is being linked. Easy rules also ask for things as they play, which tells nothing. */
  note(what: "acts" | "scores"): void {
    if (this.isLinking) this.conducts[this.conducts.length - 1][what] = true
  }

  get own(): ReadonlyArray<Fact> {
    return this.conducts.at(-1)?.says ?? []
  }

  get earlier(): ReadonlyArray<Fact> {
    return this.conducts.slice(0, -1).flatMap(({ says }) => says)
  }

  vouched<A>(facet: Facet<A>): () => ReadonlyArray<A> | undefined {
    return () =>
      this.conducts.every(({ acts, says }) => !acts || facet.in(says).length > 0)
        ? facet.in(this.parts.facts)
        : undefined
  }

  view<C = unknown>(): DraftView & StepView<C> {
    // Anything can be read through a view.
    this.readsScore = true
    // The author's annotation says what the cells are.
    return this.draftView as DraftView & StepView<C>
  }

  code(cell: unknown): number {
    return this.draft.layout.code(cell)
  }

  table(of: (kind: Cell.Kind, code: number) => number | boolean): Int32Array {
    const { cells } = this.parts
    const table = new Int32Array(cells.length)
    for (let code = 0; code < cells.length; code++) table[code] = Number(of(cells[code], code))
    return table
  }

  moveKind({ name }: Move.Kind): number {
    return this.parts.moves.findIndex((kind) => kind.name === name)
  }

  slot(counter: Counter, use: "add" | "read" = "read"): number {
    if (use === "read") this.draft.layout.noteRead(counter)
    return this.draft.layout.slot(counter)
  }

  scoreSlot(use: "add" | "read"): number {
    if (!this.parts.hasScore) throw new Error("no rule gives a score. List Declare.score in `gives`.")
    if (use === "read") this.readsScore = true
    this.note("scores")
    return 0
  }

  plane(underlay: Underlay): number {
    return this.draft.layout.plane(underlay)
  }

  channel<A extends GameEvent.Action>(kind: GameEvent.Kind<string, A>): Channel<A> {
    if (kind.action !== "note") this.note("acts")
    return this.channelOf(kind)
  }

  private channelOf<A extends GameEvent.Action>(kind: GameEvent.Kind<string, A>): Channel<A> {
    if (!this.parts.events.some(({ name }) => name === kind.name)) {
      throw new Error(`no rule gives the event "${kind.name}". List it in \`gives\`.`)
    }
    const channel = { kind, queues: this.channels.get(kind.name)?.queues ?? [] }
    this.channels.set(kind.name, channel)
    return channel
  }

  listen(...kinds: ReadonlyArray<GameEvent.Kind>): Inbox {
    const queue = new Queue()
    for (const kind of kinds) this.channelOf(kind).queues.push(queue)
    this.draft.queues.push(queue)
    return queue
  }

  past(): Past {
    if (this.draft.history === undefined) throw new Error("no rule gives a history. List Declare.history in `gives`.")
    return this.draft.history
  }

  watch(): Watch {
    const { draft } = this
    if (draft.slotCount === draft.slots.length) throw new Error(`a game has at most ${MAX_WATCHES} watches.`)
    return new SlotWatch(draft, draft.slotCount++)
  }

  refuse(problem: string): void {
    this.problems.push(problem)
  }

  shared<A>(make: (draft: Draft, linker: Linker) => A): A {
    if (!this.memory.has(make)) this.memory.set(make, make(this.draft, this))
    // Each entry is what its own key made.
    return this.memory.get(make) as A
  }
}
