import { Declare, GameEvent, type Rule } from "gridrules"
import { heldTest } from "../facets/places.js"
import { groupTable, hasTrait } from "../traits.js"
import { type Run, Runs } from "./Runs.js"

/**
 * A piece is part of a match. The amount is the match's length.
 *
 * @category events
 */
export const Matched: GameEvent.Kind<"Matched", "note"> = GameEvent.kind("Matched", "note")

/**
 * A piece was taken off the board.
 *
 * @category events
 */
export const Cleared: GameEvent.Kind<"Cleared", "remove"> = GameEvent.kind("Cleared", "remove")

/** The fewest pieces that make a match. */
export const MatchLength: Declare.Facet<number> = Declare.facet("matchLength")

/** Said by a rule that makes a match of each square of two by two. */
export const MatchesSquares: Declare.Facet<true> = Declare.facet("matchesSquares")

/**
 * A blast reached a piece, or a match was made next to a fixed one. It is reported at most once a step for each cell.
 *
 * @category events
 */
export const Hit: GameEvent.Kind<"Hit", "note"> = GameEvent.kind("Hit", "note")

/**
 * What one step of a cascade is about to clear. `match` starts it, the rules of special pieces add to it, and `clear`
 * carries it out.
 *
 * @category fast hooks
 */
export interface Clearing {
  /** How many matches there are in this step. They stay known until the next one. */
  readonly runCount: number
  /** One of them: first those in rows, then those in columns, each in reading order. */
  run(i: number): Run
  /** The match that crosses another at a cell. */
  crossing(run: Run, at: number): Run | undefined
  /** Blasts a cell. A piece there fires, if it can, and is cleared. */
  hit(at: number): void
  /** Clears a cell, and keeps the piece there from firing. */
  spend(at: number): void
  /** Says what a kind of piece does when it is matched or hit. Call it while linking. */
  onFire(code: number, fire: (at: number) => void): void
  /** Leaves a new piece on a cell, once the step has cleared it. */
  leave(channel: Rule.Channel<"put">, at: number, code: number): void
}

const Fate = { NONE: 0, DOOMED: 1, SPENT: 2 } as const

interface Birth {
  readonly channel: Rule.Channel<"put">
  readonly at: number
  readonly code: number
}

export class Cascade implements Clearing {
  readonly groups: Int32Array
  readonly runs: Runs
  /** It is at rest while no match stands on the board. */
  readonly watch: Rule.Watch
  readonly doomed: Int32Array
  doomedCount = 0
  readonly births: Array<Birth> = []
  /** What waits until the blasts of this step have died down. It may set off more. */
  readonly deferred: Array<() => void> = []
  readonly isHeld: ((at: number) => boolean) | undefined
  private readonly fixed: Int32Array
  private readonly fates: Uint8Array
  private readonly holes: Int32Array
  private readonly fires: Array<((at: number) => void) | undefined>
  private canFire = false
  private hits: Rule.Channel<"note"> | undefined

  constructor(
    private readonly draft: Rule.Draft,
    private readonly linker: Rule.Linker,
  ) {
    this.groups = groupTable(linker.parts.cells)
    // In a game with no `match`, nothing is long enough.
    const [shortest = draft.grid.area + 1] = MatchLength.in(linker.parts.facts)
    this.runs = new Runs(
      draft.grid,
      draft.cells,
      this.groups,
      shortest,
      MatchesSquares.in(linker.parts.facts).length > 0,
    )
    this.watch = linker.watch()
    this.doomed = new Int32Array(draft.grid.area)
    this.fates = new Uint8Array(draft.grid.area)
    this.holes = linker.table((kind) => hasTrait(kind, "hole"))
    this.fixed = linker.table((kind) => hasTrait(kind, "fixed"))
    this.isHeld = heldTest(draft, linker)
    this.fires = linker.parts.cells.map(() => undefined)
  }

  get runCount(): number {
    return this.runs.count
  }

  run(i: number): Run {
    return this.runs.all[i]
  }

  crossing(run: Run, at: number): Run | undefined {
    return this.runs.crossing(run, at)
  }

  /** Forgets the last step. */
  reset(): void {
    for (let i = 0; i < this.doomedCount; i++) this.fates[this.doomed[i]] = Fate.NONE
    this.doomedCount = 0
    if (this.births.length > 0) this.births.length = 0
  }

  /** Whether a cell holds something that this step has not reached yet. */
  isSpared(at: number): boolean {
    const code = this.draft.cells[at]
    return this.fates[at] === Fate.NONE && code !== 0 && this.holes[code] === 0
  }

  /** Adds a cell to those that go, and says whether it is new among them. */
  doom(at: number): boolean {
    if (!this.isSpared(at)) return false
    this.fates[at] = Fate.DOOMED
    this.doomed[this.doomedCount++] = at
    return true
  }

  hit(at: number): void {
    if (this.doom(at)) this.draft.note((this.hits ??= this.linker.channel(Hit)), at)
  }

  /** Hits the fixed cells next to one that is in a match. */
  hitFixedNeighbors(at: number): void {
    const { cells, grid } = this.draft
    for (let side = 0; side < grid.sides.length; side++) {
      const neighbor = grid.neighbor(at, grid.sides[side])
      if (neighbor >= 0 && this.fixed[cells[neighbor]] === 1) this.hit(neighbor)
    }
  }

  spend(at: number): void {
    this.doom(at)
    if (this.fates[at] === Fate.DOOMED) this.fates[at] = Fate.SPENT
  }

  onFire(code: number, fire: (at: number) => void): void {
    this.fires[code] = fire
    this.canFire = true
  }

  /** Fires each doomed piece in turn. What a blast hits joins the end of the queue. */
  fireAll(): void {
    for (let i = 0; this.canFire; this.deferred.shift()?.()) {
      for (; i < this.doomedCount; i++) {
        const at = this.doomed[i]
        if (this.fates[at] === Fate.DOOMED && !this.isHeld?.(at)) this.fire(this.draft.cells[at], at)
      }
      if (this.deferred.length === 0) return
    }
  }

  /** Does on a cell what a kind of piece does when it is hit. */
  fire(code: number, at: number): void {
    this.fires[code]?.(at)
  }

  leave(channel: Rule.Channel<"put">, at: number, code: number): void {
    this.births.push({ channel, at, code })
  }
}

const newCascade = (draft: Rule.Draft, linker: Rule.Linker): Cascade => new Cascade(draft, linker)

export const cascadeOf = (linker: Rule.Linker): Cascade => linker.shared(newCascade)

/**
 * The clearing of a game, for the fast rule of a special piece. The rule belongs between `match` and `clear`.
 *
 * @category fast hooks
 */
export const clearingOf = (linker: Rule.Linker): Clearing => {
  // Whoever holds the clearing can clear cells. Opening the channel tells the engine so, and hints then keep quiet.
  if (linker.giversOf(Cleared.name).length > 0) linker.channel(Cleared)
  return cascadeOf(linker)
}
