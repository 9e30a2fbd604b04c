import type { Board } from "../core/data/Board.js"
import type { GameEvent } from "../core/data/GameEvent.js"
import type { Move } from "../core/data/Move.js"
import type { Outcome } from "../core/data/Outcome.js"
import type { Replay } from "./GameRecord.js"
import type { Seat, Series } from "./Series.js"

/**
 * A session at one moment. It never changes.
 *
 * @category models
 */
export interface Snapshot extends Replay {
  /** The series, with this round counted once it is over. */
  readonly series: Series
}

/**
 * What every event of a session has.
 *
 * @category events
 */
export interface EventHeader<Tag extends string> {
  /** Tells the events apart. */
  readonly _tag: Tag
  /** The session after the change that the event is part of. */
  readonly snapshot: Snapshot
}

/**
 * A move was accepted. Its cascade steps follow.
 *
 * @category events
 */
export interface MoveMade extends EventHeader<"MoveMade"> {
  /** Who made it. */
  readonly seat: Seat
  /** The move, in its canonical form. */
  readonly move: Move
  /** All that it caused, cascades included. */
  readonly events: ReadonlyArray<GameEvent>
}

/**
 * One step of a cascade.
 *
 * @category events
 */
export interface CascadeStep extends EventHeader<"CascadeStep"> {
  /** Counted from 1. */
  readonly step: number
  /** What happened in this step. */
  readonly events: ReadonlyArray<GameEvent>
  /** The board before it. */
  readonly before: Board<unknown>
  /** The board after it. */
  readonly after: Board<unknown>
}

/**
 * A player is to move.
 *
 * @category events
 */
export interface TurnBegan extends EventHeader<"TurnBegan"> {
  /** Who. */
  readonly seat: Seat
}

/**
 * A move was taken back.
 *
 * @category events
 */
export interface MoveUndone extends EventHeader<"MoveUndone"> {
  /** The move. */
  readonly move: Move
}

/**
 * The round is over.
 *
 * @category events
 */
export interface GameEnded extends EventHeader<"GameEnded"> {
  /** How. */
  readonly outcome: Outcome
}

/**
 * What a session tells its subscribers. Every change ends with a `TurnBegan` or a `GameEnded`.
 *
 * @category events
 */
export type Event = EventHeader<"RoundBegan"> | MoveMade | CascadeStep | MoveUndone | TurnBegan | GameEnded
