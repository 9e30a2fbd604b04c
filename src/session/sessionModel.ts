import type { Outcome } from "../core/data/Outcome.js"
import type { Game } from "../core/game/definition.js"
import type { State } from "../core/game/stateModel.js"
import type { Replay } from "./records/GameRecord.js"
import type { Seat, Series } from "./series/Series.js"

/**
 * What the types of a session have for their state `S` when none is named: that of any game. It reads as a plain
 * `State`, and a type that has it can stand wherever one of a certain game is expected.
 *
 * @category types
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- No other type is assignable both ways.
export type AnyState = any

/**
 * `S`, or for {@link AnyState} a plain `State`.
 *
 * @category types
 */
export type Known<S extends State> = [S] extends [symbol] ? State : S

/**
 * The types of a game, or of any of a union of games.
 *
 * @category types
 */
export interface Types<out G extends Game> {
  /** Its cells. */
  readonly cell: G["parts"]["cells"][number]["value"]
  /** Its moves. */
  readonly move: NonNullable<G["_Types"]>[0]
  /** What its rules refuse a move with. */
  readonly error: NonNullable<G["_Types"]>[1]
  /** Its events. */
  readonly event: NonNullable<G["_Types"]>[2]
}

/**
 * The state of a game's sessions, as in `Session<StateOf<typeof ticTacToe>>`.
 *
 * @category types
 */
export type StateOf<G extends Game> = State<Types<G>["cell"], Types<G>["move"], Types<G>["error"], Types<G>["event"]>

/**
 * A move that was made in a session, and what came of it.
 *
 * @category models
 */
export interface Trace<out S extends State = AnyState> {
  /** The move, in its canonical form. */
  readonly move: Types<Known<S>["game"]>["move"]
  /** All that it caused, cascades included. */
  readonly events: ReadonlyArray<Types<Known<S>["game"]>["event"]>
  /** The state afterwards. */
  readonly state: Known<S>
}

/**
 * A session at one moment. It never changes.
 *
 * @category models
 */
export interface Snapshot<out S extends State = AnyState> extends Replay<Known<S>> {
  /** Each move, with its events and the state after it. */
  readonly traces: ReadonlyArray<Trace<S>>
  /** The series, with this round counted once it is over. */
  readonly series: Series
}

/**
 * What every event of a session has.
 *
 * @category events
 */
export interface EventHeader<Tag extends string, out S extends State = AnyState> {
  /** Tells the events apart. */
  readonly _tag: Tag
  /** The session after the change that the event is part of. */
  readonly snapshot: Snapshot<S>
}

/**
 * A move was accepted. Its cascade steps follow.
 *
 * @category events
 */
export interface MoveMade<out S extends State = AnyState> extends EventHeader<"MoveMade", S> {
  /** Who made it. */
  readonly seat: Seat
  /** The move, in its canonical form. */
  readonly move: Trace<S>["move"]
  /** All that it caused, cascades included. */
  readonly events: Trace<S>["events"]
}

/**
 * One step of a cascade.
 *
 * @category events
 */
export interface CascadeStep<out S extends State = AnyState> extends EventHeader<"CascadeStep", S> {
  /** Counted from 1. */
  readonly step: number
  /** What happened in this step. */
  readonly events: Trace<S>["events"]
  /** The board before it. */
  readonly before: Known<S>["board"]
  /** The board after it. */
  readonly after: Known<S>["board"]
}

/**
 * A player is to move.
 *
 * @category events
 */
export interface TurnBegan<out S extends State = AnyState> extends EventHeader<"TurnBegan", S> {
  /** Who. */
  readonly seat: Seat
}

/**
 * A move was taken back.
 *
 * @category events
 */
export interface MoveUndone<out S extends State = AnyState> extends EventHeader<"MoveUndone", S> {
  /** The move. */
  readonly move: Trace<S>["move"]
}

/**
 * The round is over.
 *
 * @category events
 */
export interface GameEnded<out S extends State = AnyState> extends EventHeader<"GameEnded", S> {
  /** How. */
  readonly outcome: Outcome
}

/**
 * What a session tells its subscribers. Every change ends with a `TurnBegan` or a `GameEnded`.
 *
 * @category events
 */
export type Event<S extends State = AnyState> =
  EventHeader<"RoundBegan", S> | MoveMade<S> | CascadeStep<S> | MoveUndone<S> | TurnBegan<S> | GameEnded<S>
