// The easy constructors again, with the types of one game. Only the types differ: the functions are the same.
import type * as Cell from "../data/declarations/Cell.js"
import type { Board } from "../data/board/chunkedBoard.js"
import type { Position } from "../data/board/coordinates.js"
import type { Counter, Declaration, Names } from "../data/declarations/Declare.js"
import type { Refusal } from "../data/errors.js"
import type * as GameEvent from "../data/declarations/GameEvent.js"
import type * as Move from "../data/declarations/Move.js"
import * as Outcome from "../data/Outcome.js"
import type { Parts } from "../data/declarations/Parts.js"
import type { StepView, View } from "../engine/View.js"
import * as Change from "./Change.js"
import { when } from "./combinators.js"
import {
  type Changing,
  end,
  ensure,
  forbid,
  judge,
  move,
  type On,
  onCell,
  onEvent,
  step,
  transform,
  whenStuck,
} from "./easy.js"
import type { About, Any, CellOf, Combined, MoveOf, PlayerOf, Rule } from "./model.js"

/**
 * A view of a game whose cells are `C`, whose players are `P` and whose moves are `M`.
 *
 * @category kits
 */
export interface BoundView<C, P extends string, M extends Move.Move> extends View<C> {
  /** The players' names. */
  readonly players: ReadonlyArray<P>
  /** The player who is making the move. */
  readonly player: P
  /** The player after that one in the list. */
  readonly opponent: P
  /** The move that is being tested or made. There is none at the start of a game. */
  readonly move: M | undefined
  /** The positions that hold a cell, in reading order. */
  positionsOf(this: void, cell: C | Cell.Kind<C>): ReadonlyArray<Position>
  /** The value of a counter. If each player has one, it is by default the mover's. */
  count(this: void, counter: Counter, player?: P): number
  /** A player's score, by default the mover's. */
  score(this: void, player?: P): number
}

/**
 * The `Change` module, which takes only the cells `C` and the players `P`.
 *
 * @category kits
 */
export interface BoundChange<C, P extends string> extends Omit<
  typeof Change,
  "put" | "update" | "add" | "set" | "score"
> {
  /** Makes a position hold a cell. */
  readonly put: (at: Position, cell: C | Cell.Kind<C>, as?: GameEvent.Kind<string, "put" | "change">) => Change.Change
  /** Makes a position hold a cell that depends on the one there by then. */
  readonly update: (at: Position, f: (cell: C) => C | Cell.Kind<C>) => Change.Change
  /** Adds to a counter. */
  readonly add: (counter: Counter, amount: number, player?: P) => Change.Change
  /** Gives a counter a value. */
  readonly set: (counter: Counter, value: number, player?: P) => Change.Change
  /** Adds to a player's score. */
  readonly score: (points: number, player?: P) => Change.Change
}

/**
 * The outcomes of a game whose players are `P`.
 *
 * @category kits
 */
export interface BoundOutcome<P extends string> extends Pick<typeof Outcome, "draw" | "lost" | "ended"> {
  /** A win, and the cells to show for it. */
  readonly won: (winner: P, cells?: ReadonlyArray<Position>) => Outcome.Outcome
}

/**
 * The easy constructors, `Change` and `Outcome`, for a game whose cells are `C`, whose players are `P` and whose moves
 * are `M`. `V` is the view that a test gets, and `S` the one that may draw on chance.
 *
 * @category kits
 */
export interface Kit<
  C,
  P extends string,
  M extends Move.Move,
  V = BoundView<C, P, M>,
  S = BoundView<C, P, M> & Pick<StepView, "random" | "pick">,
> {
  /** What a rule can ask to happen. */
  readonly Change: BoundChange<C, P>
  /** How a rule can end the game. */
  readonly Outcome: BoundOutcome<P>
  /** `Rule.forbid`. */
  readonly forbid: <
    const E extends Refusal,
    K extends Move.Kind = never,
    Gives extends Declaration = never,
    Needs extends string = never,
  >(
    name: string,
    definition: About<Gives, Needs> & {
      /** The kind of move to test. By default every kind. */
      readonly on?: K
      /** Whether to refuse the move. */
      readonly when: (view: V, move: MoveOn<K, M>) => boolean
      /** The refusal. */
      readonly error: (view: V, move: MoveOn<K, M>) => E
    },
  ) => Rule<NoInfer<Gives>, NoInfer<E>, NoInfer<Needs>>
  /** `Rule.ensure`. */
  readonly ensure: <const E extends Refusal, Gives extends Declaration = never, Needs extends string = never>(
    name: string,
    definition: About<Gives, Needs> & {
      /** Whether the move may stand. */
      readonly that: (view: V) => boolean
      /** The refusal. */
      readonly error: (view: V) => E
    },
  ) => Rule<NoInfer<Gives>, NoInfer<E>, NoInfer<Needs>>
  /** `Rule.step`. */
  readonly step: <K extends Move.Kind = never, Gives extends Declaration = never, Needs extends string = never>(
    name: string,
    changes: (view: S, move: MoveOn<K, M | undefined>) => ReadonlyArray<Change.Change>,
    about?: About<Gives, Needs> & Partial<Readonly<Record<"on", K>>>,
  ) => Changing<NoInfer<Gives>, NoInfer<Needs>>
  /** `Rule.onCell`. */
  readonly onCell: <Gives extends Declaration = never, Needs extends string = never>(
    name: string,
    react: (view: S, at: Position) => ReadonlyArray<Change.Change>,
    about?: About<Gives, Needs> & Partial<On>,
  ) => Changing<NoInfer<Gives>, NoInfer<Needs>>
  /** `Rule.onEvent`. */
  readonly onEvent: <
    Name extends string,
    A extends GameEvent.Action,
    Gives extends Declaration = never,
    Needs extends string = never,
  >(
    name: string,
    kind: GameEvent.Kind<Name, A>,
    react: (view: S, event: GameEvent.GameEvent<C, Name, A>) => ReadonlyArray<Change.Change>,
    about?: About<Gives, Needs>,
  ) => Changing<NoInfer<Gives>, NoInfer<Needs | Name>>
  /** `Rule.transform`. */
  readonly transform: <Gives extends Declaration = never, Needs extends string = never>(
    name: string,
    f: (board: Board<C>, view: S) => Board<C>,
    about?: About<Gives, Needs>,
  ) => Changing<NoInfer<Gives>, NoInfer<Needs>>
  /** `Rule.move`. */
  readonly move: <
    Name extends string,
    G extends Move.Gesture,
    Gives extends Declaration = never,
    Needs extends string = never,
  >(
    kind: Move.Kind<Name, G>,
    definition: About<Gives, Needs> & {
      /** The fields of each legal move. */
      readonly legal?: (view: V) => ReadonlyArray<Move.Fields[G]>
      /** Why a move that `legal` does not list is refused. */
      readonly reason?: (view: V, move: Move.Move<Name, G>) => string | undefined
      /** What the move does. */
      readonly play: (view: S, move: Move.Move<Name, G>) => ReadonlyArray<Change.Change>
    },
  ) => Changing<Move.Kind<Name, G> | NoInfer<Gives>, NoInfer<Needs>>
  /** `Rule.end`. */
  readonly end: <Gives extends Declaration = never, Needs extends string = never>(
    name: string,
    judge: (view: V) => Outcome.Outcome | undefined,
    about?: About<Gives, Needs>,
  ) => Rule<NoInfer<Gives>, never, NoInfer<Needs>>
  /** `Rule.whenStuck`. */
  readonly whenStuck: <Gives extends Declaration = never, Needs extends string = never>(
    name: string,
    judge: (view: V) => Outcome.Outcome,
    about?: About<Gives, Needs>,
  ) => Rule<NoInfer<Gives>, never, NoInfer<Needs>>
  /** `Rule.judge`. */
  readonly judge: <Gives extends Declaration = never, Needs extends string = never>(
    name: string,
    worth: (view: V, player: P) => number,
    about?: About<Gives, Needs>,
  ) => Rule<NoInfer<Gives>, never, NoInfer<Needs>>
  /** `Rule.when`. */
  readonly when: <const R extends ReadonlyArray<Any>>(
    condition: (view: V) => boolean,
    ...rules: R
  ) => Combined<R[number]>
}

/**
 * The moves of a kind, or `Otherwise` if no kind was named.
 *
 * @category kits
 */
export type MoveOn<K extends Move.Kind, Otherwise> = [K] extends [never]
  ? Otherwise
  : Move.Move<K["name"], K["gesture"]>

/**
 * A game, as far as a kit needs to know it.
 *
 * @category kits
 */
export interface Source<C, P extends string, M extends Move.Move> {
  /** Its cells. */
  readonly parts: Pick<Parts<C>, "cells">
  /** Its players. */
  readonly _Names?: Names<P>
  /** Its moves. */
  readonly _Types?: readonly [M, unknown, unknown]
}

/**
 * The easy constructors, bound to the cells, players and moves of a game or of some rules. In a rule that is made with
 * them, a cell or a player that the game lacks is a compile error. More rules may follow a game, for the cells and moves
 * that a variant adds.
 *
 * @example
 * ```ts
 * import { Position, Rule } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const { end, Outcome } = Rule.kit(ticTacToe)
 * const corner = end("corner", (view) =>
 *   view.positionsOf("O").some(Position.isCorner) ? Outcome.won("O") : undefined,
 * )
 * corner.name // => "corner"
 * ```
 *
 * @category kits
 */
export const kit: {
  <C, P extends string, M extends Move.Move, const R extends ReadonlyArray<Any>>(
    game: Source<C, P, M>,
    ...more: R
  ): Kit<C | Exclude<CellOf<R[number]>, null>, P, M | MoveOf<R[number]>>
  <const R extends ReadonlyArray<Any>>(
    ...rules: R
  ): Kit<CellOf<R[number]>, PlayerOf<R[number]>, [MoveOf<R[number]>] extends [never] ? Move.Move : MoveOf<R[number]>>
} = () =>
  // The arguments are there only for their types, which the linker erases anyway.
  ({ Change, Outcome, forbid, ensure, step, onCell, onEvent, transform, move, end, whenStuck, judge, when }) as never
