// Where a fish flies to.
import { Declare, type Rule } from "gridrules"
import { Aims } from "../../facets/goals.js"
import { cascadeOf } from "../../matching/Clearing.js"
import { hasTrait } from "../../traits.js"

const wholeOf = ({ name }: Declare.Counter): Declare.Counter => Declare.counter(`${name}AtMost`)

/** To compare the shares that are left of several goals, the size of each that is measured on the board must be kept. */
export const wholesOf = (goals: Rule.Any | undefined): Array<Declare.Counter> => {
  const counters = goals?.gives.filter((it) => it._tag === "Counter").filter(({ role }) => role === "goal") ?? []
  return counters.length > 1 ? counters.filter(({ initial }) => initial === 0).map(wholeOf) : []
}

export interface Targets {
  /** Notes how large the goals are. Call it as each move begins. */
  readonly measure: () => void
  /** The best of the cells that this step has not reached, or -1 if there is none. */
  readonly choose: () => number
}

export const targetsOf = (draft: Rule.Draft, linker: Rule.Linker): Targets => {
  const { cells, slots } = draft
  const [cascade, sturdy] = [cascadeOf(linker), linker.table((kind) => hasTrait(kind, "sturdy"))]
  const aims = Aims.in(linker.parts.facts).map(({ goal, worth }) => {
    const whole = goal && linker.parts.counters.find(({ name }) => name === wholeOf(goal).name)
    return {
      goal,
      worth: worth(draft, linker),
      left: goal ? linker.slot(goal) : -1,
      whole: whole ? linker.slot(whole) : -1,
    }
  })
  const measured = aims.filter(({ whole }) => whole >= 0)
  const values = new Float64Array(cells.length)
  return {
    measure: (): void => {
      for (const { left, whole } of measured) slots[whole] = Math.max(slots[whole], slots[left])
    },
    choose: (): number => {
      draft.tally()
      // A danger is worth more than 1, a goal its share, and a cell that no blast can hurt least of all.
      for (let at = 0; at < cells.length; at++) values[at] = cascade.isSpared(at) ? -sturdy[cells[at]] : -Infinity
      for (const { goal, worth, left, whole } of aims) {
        const share = goal && slots[left] / Math.max(1, slots[left], whole < 0 ? goal.initial : slots[whole])
        for (let at = 0; at < cells.length; at++) {
          const own = values[at] === -Infinity || share === 0 ? 0 : worth(at)
          if (own > 0) values[at] = Math.max(values[at], share ?? 1 + own)
        }
      }
      let [best, ties] = [-1, 0]
      for (const value of values) {
        if (value > best) [best, ties] = [value, 0]
        if (value === best) ties++
      }
      let at = -1
      for (let skips = ties > 0 ? draft.random(ties) : -1; skips >= 0; skips--) at = values.indexOf(best, at + 1)
      return at
    },
  }
}
