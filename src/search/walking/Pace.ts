import type { Scratch } from "../../core/engine/draft/Scratch.js"

/** At most about a millisecond of work, even where the rules are slow, so that a bot can keep to a short time. */
const EFFORT_PER_PAUSE = 2048

/**
 * Says when a search should pause, by the work that it has done. Asking a clock after every move would cost too much.
 */
export class Pace {
  private effort = 0

  /** Counts the move that the draft has just made. Some rules look at the whole board, though they change little. */
  afterMove(draft: Scratch): void {
    this.effort += 1 + draft.writes - draft.writesBeforeMove + (draft.grid.area >> 4)
  }

  add(effort: number): void {
    this.effort += effort
  }

  /** Whether a pause is due. If so, the count starts again. */
  isDue(): boolean {
    if (this.effort < EFFORT_PER_PAUSE) return false
    this.effort = 0
    return true
  }
}
