import type { Rule } from "gridrules"
import { Does, type Effect } from "../../facets/effects.js"
import { Place } from "../../marks/place.js"
import { Pass } from "../../turns/passWhenStuck.js"
import { SwapSides } from "../../turns/pieRule.js"
import { type Groups, groupsOf, Side } from "../Groups.js"

const FORESEEN: ReadonlyArray<Effect> = ["nothing", "turns", "deals", "places", "surrounds", "changesSides"]

/** What putting down a stone would do, found without making the move. */
export class Foresight {
  private readonly groups: Groups

  constructor(
    private readonly draft: Rule.Draft,
    linker: Rule.Linker,
    /** Whether a group with no liberty is taken. */
    readonly takes: boolean,
  ) {
    this.groups = groupsOf(linker)
  }

  /** Whether the mover's stone on an empty cell would have a liberty, once the captures are made. */
  breathes(at: number): boolean {
    const { groups, draft } = this
    const { near, degree, sides, heads } = groups
    groups.sync()
    const end = (at + 1) * degree
    let open = 0
    for (let i = at * degree; i < end; i++) open += +(sides[near[i]] === Side.EMPTY)
    if (open > 0) return true
    for (let i = at * degree; i < end; i++) {
      const side = sides[near[i]]
      if (side === draft.turn ? !groups.isLastLiberty(at, heads[near[i]]) : this.wouldTake(at, near[i])) return true
    }
    return false
  }

  private wouldTake(at: number, neighbor: number): boolean {
    const { groups } = this
    return this.takes && groups.sides[neighbor] >= 0 && groups.isLastLiberty(at, groups.heads[neighbor])
  }

  /** Has a past suppose the board after the mover's stone, which is a code, has been put on an empty cell. */
  suppose(past: Rule.Past, at: number, code: number): void {
    const { groups, draft } = this
    const { near, degree, sides, heads, next, sizes } = groups
    const isLost = this.takes && !this.breathes(at)
    if (!isLost) past.suppose(at, code)
    for (let first = at * degree, i = first; this.takes && i < first + degree; i++) {
      const from = near[i]
      if ((sides[from] === draft.turn) !== isLost || !this.wouldTake(at, from)) continue
      let isNew = true
      for (let j = first; j < i; j++) isNew &&= heads[near[j]] !== heads[from]
      for (let cell = from, left = isNew ? sizes[heads[from]] : 0; left > 0; cell = next[cell], left--)
        past.suppose(cell, 0)
    }
  }
}

/**
 * For a rule that is being linked, if the rules before it only put down stones and take surrounded ones. Otherwise it must
 * make each move to see what comes of it.
 */
export const foresightOf = (draft: Rule.Draft, linker: Rule.Linker): Foresight | undefined => {
  const { moves, underlays } = linker.parts
  const earlier = Does.in(linker.earlier)
  const isForeseen =
    linker.vouched(Does)() !== undefined &&
    earlier.includes("places") &&
    earlier.every((it) => FORESEEN.includes(it)) &&
    moves.every(({ name }) => [Place, Pass, SwapSides].some((kind) => kind.name === name)) &&
    underlays.length === 0
  return isForeseen ? new Foresight(draft, linker, earlier.includes("surrounds")) : undefined
}
