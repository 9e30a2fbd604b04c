import type { GameEvent } from "../data/declarations/GameEvent.js"
import type { Parts } from "../data/declarations/Parts.js"
import type { View } from "./View.js"

/**
 * What a law is judged on.
 *
 * @category laws
 */
export interface Evidence {
  /** The position before. */
  readonly before: View
  /** The position after. */
  readonly after: View
  /** What happened in between. */
  readonly events: ReadonlyArray<GameEvent>
  /** What the game declares. */
  readonly parts: Parts
  /** For a `deal` or a `move`: whether the player to move afterwards has a move, had the game gone on. */
  readonly canMove: boolean
}

/**
 * Something that a rule promises. `check` and `gridrules/laws` test it in every game that uses the rule.
 *
 * @category laws
 */
export interface Law {
  /** The promise, as a sentence. */
  readonly name: string
  /**
   * What it is judged around: each run of the rule's own `step`; each whole `move`; or a `deal`, which is a start
   * with no board given.
   */
  readonly on: "step" | "move" | "deal"
  /** Whether it was kept. */
  readonly holds: (evidence: Evidence) => boolean
}
