// The three shapes that the goals of a level have: an underlay to clear, obstacles to break, and pieces to collect.
import { type Cell, type Declare, type GameEvent, type Rule } from "gridrules"
import { goalsIn, measuring } from "../endings/goals.js"
import { totalOf } from "../measures/total.js"
import { hasTrait } from "../traits.js"
import { Aims } from "../facets/goals.js"
import { reachOf, warnOf } from "./reach.js"
import { eventsOf, kindsIn } from "./specials/replay.js"

/** Gives the function that adds up an underlay. */
export const layersUnder = (draft: Rule.Draft, plane: number) => (): number => {
  let layers = 0
  for (let at = draft.grid.area - 1; at >= 0; at--) layers += draft.under(plane, at)
  return layers
}

/** The aim of a goal to clear an underlay. A blast on a sturdy piece does nothing for what lies under it. */
export const aimUnder = (goal: Declare.Counter, underlay: Declare.Underlay): Declare.Fact =>
  Aims.of({
    goal,
    worth: (draft, linker) => {
      const [plane, sturdy] = [linker.plane(underlay), linker.table((kind) => hasTrait(kind, "sturdy"))]
      return (at) => Number(draft.under(plane, at) > 0 && sturdy[draft.cells[at]] === 0)
    },
  })

/** The hooks of a goal to break all the fixed cells of some sort. `nouns` are its words for all of them, and for one. */
export const breaking =
  (counter: Declare.Counter, layersOf: (kind: Cell.Kind) => number | boolean, nouns: readonly [string, string]) =>
  (draft: Rule.Draft, linker: Rule.Linker): Rule.Hooks => {
    const layers = linker.table(layersOf)
    const remaining = totalOf(draft, layers)
    return {
      ...measuring(draft, linker.slot(counter), remaining),
      warn: () => (remaining() === 0 ? [`A goal is to clear the ${nouns[0]}, but the board has none.`] : []),
      warnAt: (): Array<Rule.Warning> => {
        const { borders } = reachOf(draft, linker)
        return warnOf(
          draft,
          (at) => layers[draft.cells[at]] > 0 && !borders(at),
          (cells) => `No match can be made next to ${cells}, so only a blast can break ${nouns[1]} there.`,
        )
      },
    }
  }

/** A goal to collect pieces, as they leave the board by one kind of event. */
export interface Collection {
  readonly counter: Declare.Counter
  readonly event: GameEvent.Kind
  readonly isWanted: (kind: Cell.Kind) => boolean
  /** Gives the measure of how far the wanted piece on a cell is on its way to being collected, from 0 to below 1. */
  readonly ripeness?: (draft: Rule.Draft, linker: Rule.Linker) => (at: number) => number
  /** The warning for when play cannot bring enough, given how many are needed and how many the board has. */
  readonly shortage: (linker: Rule.Linker, needed: number, held: number) => string | false
}

export const countsOnce = (name: string, { counter, event, isWanted }: Collection): Rule.Law => ({
  name,
  on: "move",
  holds: (evidence): boolean => {
    const got = eventsOf(evidence, event).map(({ cell }) => kindsIn(evidence.parts)(cell))
    return evidence.after.count(counter) === Math.max(0, evidence.before.count(counter) - got.filter(isWanted).length)
  },
})

/** A wanted piece on the board counts for a part of one that has been collected. */
const prospects = (
  { counter, isWanted, ripeness }: Collection,
  draft: Rule.Draft,
  linker: Rule.Linker,
): Rule.Strategy => {
  const { cells, slots } = draft
  const [slot, wanted, partOf] = [linker.slot(counter), linker.table(isWanted), ripeness?.(draft, linker)]
  const perGoal = 1000 / goalsIn(linker.parts).length
  const judge = (): number => {
    let [parts, held] = [0, 0]
    for (let at = 0; at < cells.length; at++) {
      if (wanted[cells[at]] === 0) continue
      parts += partOf?.(at) ?? 0
      held++
    }
    return slots[slot] > 0 ? (perGoal * parts) / Math.max(held, slots[slot]) : 0
  }
  return partOf ? { judge } : {}
}

export const collecting =
  (collection: Collection) =>
  (draft: Rule.Draft, linker: Rule.Linker): Rule.Hooks => {
    const { counter, event, isWanted, shortage } = collection
    const { slots } = draft
    const [gone, slot, wanted] = [linker.listen(event), linker.slot(counter), linker.table(isWanted)]
    const step = (): void => {
      while (gone.next()) if (wanted[gone.code] === 1 && slots[slot] > 0) slots[slot]--
    }
    return {
      step,
      strategy: prospects(collection, draft, linker),
      // A rule inside the cascade is asking, so this rule's step is still to come.
      tally: () => (draft.step > 0 ? step() : undefined),
      warn: (): Array<string> => {
        const held = totalOf(draft, wanted)()
        const warning = held < slots[slot] && shortage(linker, slots[slot], held)
        return warning ? [warning] : []
      },
    }
  }
