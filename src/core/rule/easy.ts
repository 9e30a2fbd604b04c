// The easy constructors. Each adapts a pure function of the public types onto the same hooks as the fast rules use.
import * as Equal from "effect/Equal"
import { isTagged } from "effect/Predicate"
import * as Board from "../data/board/Board.js"
import type * as Cell from "../data/declarations/Cell.js"
import { orThrow } from "../data/codec.js"
import type { Position } from "../data/board/coordinates.js"
import * as Declare from "../data/declarations/Declare.js"
import type { Refusal } from "../data/errors.js"
import type * as GameEvent from "../data/declarations/GameEvent.js"
import * as Move from "../data/declarations/Move.js"
import type { Outcome } from "../data/Outcome.js"
import type { DraftView } from "../engine/DraftView.js"
import * as Ending from "../engine/Ending.js"
import type { AddMove, Hooks } from "../engine/Hooks.js"
import type { Linkage } from "../engine/Linker.js"
import { firstOf, packChecked, secondOf } from "../engine/draft/packedMove.js"
import { unlisted } from "../engine/unlisted.js"
import * as Change from "./Change.js"
import { endingOf } from "./endingOf.js"
import { type About, leaf, type Rule } from "./model.js"
import type { StepView, View } from "../engine/View.js"

type AnyAbout = About<Declare.Declaration, string>

/**
 * A rule that may change the board, and so gives the events of `Change` beside its own `Gives`.
 *
 * @category models
 */
export type Changing<Gives extends Declare.Declaration, Needs extends string, Error extends Refusal = never> = Rule<
  Gives | Change.Events,
  Error,
  Needs
>

/** The author's annotation says what the cells are. Types are erased here, as they are throughout the linker. */
const typed = <C>(view: DraftView): StepView<C> => view as StepView<C>

/** The move that is being tested or made, which the hook's own `on` or `kind` has narrowed. */
const currentMove = <Name extends string, G extends Move.Gesture>(view: DraftView): Move.Move<Name, G> =>
  view.move as Move.Move<Name, G>

const needing = (about: AnyAbout, need: Declare.Need): AnyAbout => ({ ...about, needs: [...(about.needs ?? []), need] })

const isChangeList = (value: unknown): boolean => Array.isArray(value) && value.every(isTagged("Change"))

/** @internal */
export const changing = (
  name: string,
  about: AnyAbout,
  hooksOf: (view: DraftView, make: (changes: ReadonlyArray<Change.Change>) => void, linkage: Linkage) => Hooks<Refusal>,
): Rule => {
  const gives = [...(about.gives ?? []), Change.Added, Change.Changed, Change.Removed, Change.Moved]
  return leaf(name, { ...about, gives }, (linkage) => {
    const make = (changes: ReadonlyArray<Change.Change>): void => {
      if (!isChangeList(changes)) throw new Error("it must return a flat list of changes, or [] for none.")
      for (const change of changes) change.apply(linkage)
    }
    // Its changes may add to a score that another rule gives.
    linkage.note("scores")
    return hooksOf(linkage.view(), make, linkage)
  })
}

/**
 * Limits a rule to one kind of move.
 *
 * @category models
 */
export interface On<Name extends string = string, G extends Move.Gesture = Move.Gesture> {
  /** The kind. Some rule of the game must give it. */
  readonly on: Move.Kind<Name, G>
}

/** A rule whose step runs after every move, or after those of one kind. */
const changingAfter = (
  name: string,
  { on, ...about }: AnyAbout & Partial<On>,
  run: (view: DraftView, make: (changes: ReadonlyArray<Change.Change>) => void) => void,
): Rule =>
  changing(name, on ? needing(about, Declare.need(on.name)) : about, (view, make, linkage) => {
    const kind = on && linkage.moveKind(on)
    return {
      step: (): void => {
        if (kind === undefined || kind === linkage.draft.moveKind) run(view, make)
      },
    }
  })

/**
 * Gives some kinds of cell, and does nothing else.
 *
 * @category easy constructors
 */
export const cells = <const Kinds extends ReadonlyArray<Cell.Kind>>(...kinds: Kinds): Rule<Kinds[number]> =>
  leaf("cells", { gives: kinds }, () => [])

/**
 * Refuses some moves before they are made, with an error of your own: any value with a `_tag` and a `message`.
 *
 * @category easy constructors
 */
export const forbid = <
  const E extends Refusal,
  Name extends string = string,
  G extends Move.Gesture = Move.Gesture,
  C = unknown,
  Gives extends Declare.Declaration = never,
  Needs extends string = never,
>(
  name: string,
  definition: About<Gives, Needs> & {
    /** The kind of move to test, which also types `move`. By default every kind. */
    readonly on?: Move.Kind<Name, G>
    /** Whether to refuse the move. */
    readonly when: (view: View<C>, move: Move.Move<Name, G>) => boolean
    /** The refusal. */
    readonly error: (view: View<C>, move: Move.Move<Name, G>) => E
  },
): Rule<NoInfer<Gives>, NoInfer<E>, NoInfer<Needs>> =>
  leaf(name, definition.on ? needing(definition, Declare.need(definition.on.name)) : definition, (linkage) => {
    const view = linkage.view()
    return {
      guard: {
        on: definition.on,
        allows: () => !definition.when(typed(view), currentMove<Name, G>(view)),
        refuse: () => definition.error(typed(view), currentMove<Name, G>(view)),
      },
    }
  })

/**
 * Refuses a move by what it has led to, at this rule's place in the list.
 *
 * @category easy constructors
 */
export const ensure = <
  const E extends Refusal,
  C = unknown,
  Gives extends Declare.Declaration = never,
  Needs extends string = never,
>(
  name: string,
  definition: About<Gives, Needs> & {
    /** Whether the move may stand. */
    readonly that: (view: View<C>) => boolean
    /** The refusal. */
    readonly error: (view: View<C>) => E
  },
): Rule<NoInfer<Gives>, NoInfer<E>, NoInfer<Needs>> =>
  leaf(name, definition, (linkage) => {
    const view = typed<C>(linkage.view())
    return { check: { holds: () => definition.that(view), refuse: () => definition.error(view) } }
  })

/**
 * Makes some changes after every move, at this rule's place in the list. With `on`, it runs only after moves of that
 * kind, and is given the move.
 *
 * @category easy constructors
 */
export const step: {
  <
    Name extends string,
    G extends Move.Gesture,
    C = unknown,
    Gives extends Declare.Declaration = never,
    Needs extends string = never,
  >(
    name: string,
    changes: (view: StepView<C>, move: Move.Move<Name, G>) => ReadonlyArray<Change.Change>,
    about: About<Gives, Needs> & On<Name, G>,
  ): Changing<NoInfer<Gives>, NoInfer<Needs>>
  <C = unknown, Gives extends Declare.Declaration = never, Needs extends string = never>(
    name: string,
    changes: (view: StepView<C>) => ReadonlyArray<Change.Change>,
    about?: About<Gives, Needs>,
  ): Changing<NoInfer<Gives>, NoInfer<Needs>>
} = <C>(
  name: string,
  changes: (view: StepView<C>, move: never) => ReadonlyArray<Change.Change>,
  about: AnyAbout & Partial<On> = {},
): Rule => changingAfter(name, about, (view, make) => make(changes(typed(view), view.move as never)))

/**
 * Replaces the board after every move, at this rule's place in the list. Each cell that differs is an event.
 *
 * @category easy constructors
 */
export const transform = <C = unknown, Gives extends Declare.Declaration = never, Needs extends string = never>(
  name: string,
  f: (board: Board.Board<C>, view: StepView<C>) => Board.Board<unknown>,
  about: About<Gives, Needs> = {},
): Changing<NoInfer<Gives>, NoInfer<Needs>> =>
  step(
    name,
    (view: StepView<C>) => {
      const board = f(view.board, view)
      if (!Board.isBoard(board)) throw new Error("it must return a Board. If it has an Either, it must unwrap it.")
      const cells = Array.from(orThrow(Board.copyTo<unknown>(board, view.board)))
      return view.positions.flatMap((at, i) =>
        Equal.equals(view.cellAt(at), cells[i]) ? [] : Change.put(at, cells[i]),
      )
    },
    about,
  )

/**
 * Gives cells a reaction: it runs for each cell that a move names, at this rule's place in the list.
 *
 * @category easy constructors
 */
export const onCell = <C = unknown, Gives extends Declare.Declaration = never, Needs extends string = never>(
  name: string,
  react: (view: StepView<C>, at: Position) => ReadonlyArray<Change.Change>,
  about: About<Gives, Needs> & Partial<On> = {},
): Changing<NoInfer<Gives>, NoInfer<Needs>> =>
  changingAfter(name, about, (view, make) => {
    for (const at of view.move ? Move.cells(view.move) : []) make(react(typed(view), at))
  })

/**
 * Reacts to each event of one kind that earlier rules have reported, at this rule's place in the list.
 *
 * @category easy constructors
 */
export const onEvent = <
  Name extends string,
  A extends GameEvent.Action,
  C = unknown,
  Gives extends Declare.Declaration = never,
  Needs extends string = never,
>(
  name: string,
  kind: GameEvent.Kind<Name, A>,
  react: (view: StepView<C>, event: GameEvent.GameEvent<C, Name, A>) => ReadonlyArray<Change.Change>,
  about: About<Gives, Needs> = {},
): Changing<NoInfer<Gives>, NoInfer<Needs | Name>> =>
  changing(name, needing(about, Declare.need(kind.name, { place: "earlier" })), (view, make, linkage) => {
    const [channel, inbox] = [linkage.channel(kind), linkage.listen(kind)]
    return {
      step: (): void => {
        // The events are read first, so that a reaction is not fed its own events without end.
        const events: Array<GameEvent.GameEvent> = []
        while (inbox.next()) {
          events.push(linkage.draft.eventOf(channel, inbox.from, inbox.at, inbox.code, inbox.amount, inbox.step))
        }
        // The inbox holds only events of this kind.
        for (const event of events) make(react(typed(view), event as GameEvent.GameEvent<C, Name, A>))
      },
    }
  })

/**
 * A new kind of move.
 *
 * @category easy constructors
 */
export const move = <
  Name extends string,
  G extends Move.Gesture,
  C = unknown,
  Gives extends Declare.Declaration = never,
  Needs extends string = never,
>(
  kind: Move.Kind<Name, G>,
  definition: About<Gives, Needs> & {
    /** The fields of each legal move. Without it every move of the kind is legal; a `fromTo` kind must have it. */
    readonly legal?: (view: View<C>) => ReadonlyArray<Move.Fields[G]>
    /** Why a move that `legal` does not list is refused, as a sentence: "That piece is not yours." */
    readonly reason?: (view: View<C>, move: Move.Move<Name, G>) => string | undefined
    /** What the move does. */
    readonly play: (view: StepView<C>, move: Move.Move<Name, G>) => ReadonlyArray<Change.Change>
  },
): Changing<Move.Kind<Name, G> | NoInfer<Gives>, NoInfer<Needs>> =>
  changing(kind.name, { ...definition, gives: [kind, ...(definition.gives ?? [])] }, (view, make, linkage) => {
    const play = (): void => make(definition.play(typed(view), currentMove<Name, G>(view)))
    const { legal } = definition
    if (legal === undefined) return { move: { kind, play } }

    const { draft } = linkage
    const packed = (fields: Move.Fields[G]): number => orThrow(packChecked(draft, kind.make(fields)))
    // The guard asks once for each candidate, so the list is kept for as long as the position stays the same.
    let kept = { version: NaN, turn: -1, slots: new Float64Array(), moves: new Set<number>() }
    const listedMoves = (): ReadonlySet<number> => {
      const { version, turn, slots } = draft
      let isSame = kept.version === version && kept.turn === turn
      for (let i = 0; isSame && i < kept.slots.length; i++) isSame = kept.slots[i] === slots[i]
      if (!isSame) {
        const moves = new Set(draft.aside(legal, typed<C>(view), undefined).map(packed))
        kept = { version, turn, slots: slots.slice(0, draft.layout.slotCount), moves }
      }
      return kept.moves
    }
    const refuse = (): Refusal =>
      unlisted(view, Array.from(listedMoves()), definition.reason?.(typed(view), currentMove<Name, G>(view)))
    const candidates = (add: AddMove): void => {
      const { details } = draft
      for (const it of listedMoves()) add(firstOf(details.plain(it)), secondOf(details.plain(it)), details.detailOf(it))
    }
    return {
      move: { kind, play, candidates, isExact: true },
      guard: { on: kind, allows: () => listedMoves().has(draft.current), refuse },
    }
  })

const judging = <C>(linkage: Linkage, judge: (view: View<C>) => Outcome | undefined): (() => Ending.Ending) => {
  const view = linkage.view()
  return () => {
    const outcome = judge(typed(view))
    return outcome ? endingOf(outcome, view) : Ending.NONE
  }
}

/**
 * Ends the game, when it gives an outcome. It is asked after every move, and at the start.
 *
 * @category easy constructors
 */
export const end = <C = unknown, Gives extends Declare.Declaration = never, Needs extends string = never>(
  name: string,
  judge: (view: View<C>) => Outcome | undefined,
  about: About<Gives, Needs> = {},
): Rule<NoInfer<Gives>, never, NoInfer<Needs>> => leaf(name, about, (linkage) => ({ end: judging(linkage, judge) }))

/**
 * Says how the game ends when `view.player` has no move.
 *
 * @category easy constructors
 */
export const whenStuck = <C = unknown, Gives extends Declare.Declaration = never, Needs extends string = never>(
  name: string,
  judge: (view: View<C>) => Outcome,
  about: About<Gives, Needs> = {},
): Rule<NoInfer<Gives>, never, NoInfer<Needs>> => leaf(name, about, (linkage) => ({ stuck: judging(linkage, judge) }))

/**
 * Tells the bot `strong` how good a position is for a player, where 100 is about a pawn in chess. The bot compares the
 * players' worths, and adds the difference to what the other rules say. In a solo game with goals, every
 * bot that looks ahead reads it, and 1,000 is worth all the goals. It changes nothing in the game.
 *
 * @category easy constructors
 */
export const judge = <C = unknown, Gives extends Declare.Declaration = never, Needs extends string = never>(
  name: string,
  worth: (view: View<C>, player: string) => number,
  about: About<Gives, Needs> = {},
): Rule<NoInfer<Gives>, never, NoInfer<Needs>> =>
  leaf(name, about, (linkage) => {
    const view = typed<C>(linkage.draftView)
    const lead = (player: number): number => {
      const worths = view.players.map((it) => worth(view, it))
      const odd = worths.findIndex((it) => !Number.isFinite(it))
      if (odd >= 0) throw new Error(`it must return a finite number, and not ${worths[odd]}.`)
      const [own] = worths.splice(player, 1)
      return worths.length === 0 ? own : own - Math.max(...worths)
    }
    return { strategy: { judge: lead } }
  })
