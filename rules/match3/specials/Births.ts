import type { Rule } from "gridrules"
import { type Clearing, clearingOf } from "../../matching/Clearing.js"
import { Made } from "../../matching/Made.js"
import type { Run } from "../../matching/Runs.js"
import { Swap } from "../../matching/swap.js"
import { heldTest } from "../../facets/places.js"
import { checkRank } from "./order.js"

/**
 * The options of a special candy's rule.
 *
 * @category match-3
 */
export interface SpecialOptions {
  /** Whether matches leave this special, as they do by default. One on a typed board fires either way. */
  readonly births?: boolean | undefined
}

/** Tells whether this is the step that the player's swap has set off. */
export const swapStep = (draft: Rule.Draft, linker: Rule.Linker): (() => boolean) => {
  const swap = linker.moveKind(Swap)
  return () => draft.step === 1 && swap >= 0 && draft.moveKind === swap
}

/**
 * Leaves one special for each shape: a match, and all those that are joined to it by crossings.
 *
 * @category matching
 */
export interface Births {
  /** Gives a special to each shape that has none yet. `earned` is the code that a match deserves, or 0. */
  award(earned: (run: Run) => number): void
}

/**
 * The births of a special of your own, for its fast rule. That rule gives `Made`, says its `Rank`, stands between `match`
 * and `clear`, and calls `award` in its step.
 *
 * @category matching
 */
export const birthsOf = (draft: Rule.Draft, linker: Rule.Linker): Births => {
  checkRank(linker)
  return new Shapes(draft, linker)
}

class Shapes implements Births {
  private readonly clearing: Clearing
  private readonly made: Rule.Channel<"put">
  private readonly isSwapStep: () => boolean
  private readonly isHeld: ((at: number) => boolean) | undefined
  /** The first cell of the shape that is not held. */
  private free = 0
  private landing = 0
  private crossing = 0

  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
  ) {
    this.clearing = clearingOf(linker)
    this.made = linker.channel(Made)
    this.isSwapStep = swapStep(draft, linker)
    this.isHeld = heldTest(draft, linker)
  }

  award(earned: (run: Run) => number): void {
    const { clearing } = this
    for (let i = 0; i < clearing.runCount; i++) {
      const run = clearing.run(i)
      const code = run.claimed ? 0 : earned(run)
      if (code === 0) continue
      const usual = this.birthplace(run)
      const at = this.isHeld?.(usual) ? this.free : usual
      if (at < this.draft.grid.area) clearing.leave(this.made, at, code)
    }
  }

  private birthplace(run: Run): number {
    const { area } = this.draft.grid
    this.landing = this.crossing = this.free = area
    this.claim(run)
    if (this.landing < area && this.isSwapStep()) return this.landing
    return this.crossing < area ? this.crossing : run.start + ((run.length - 1) >> 1) * run.stride
  }

  private claim(run: Run): void {
    const { first, second } = this.draft
    run.claimed = true
    for (let i = 0, at = run.start; i < run.length; i++, at += run.stride) {
      if (at === first || at === second) this.landing = Math.min(this.landing, at)
      if (at < this.free && !this.isHeld?.(at)) this.free = at
      const other = this.clearing.crossing(run, at)
      if (other === undefined) continue
      this.crossing = Math.min(this.crossing, at)
      if (!other.claimed) this.claim(other)
    }
  }
}
