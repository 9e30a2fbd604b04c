// The combinators that turn the steps of some rules into a part of the set-up.
import { stagesOf } from "../engine/Chain.js"
import { type Any, type Combined, fromNode, type Rule } from "./model.js"

const MAX_DEALS = 100

const settingUp = (name: string, rules: ReadonlyArray<Any>, onTypedBoards: boolean): Rule =>
  fromNode({
    name,
    children: rules,
    setsUp: true,
    combine: ({ draft }, children) => {
      const linked = children.flat()
      const stages = stagesOf(linked, draft)
      const start = (typed: boolean): string | undefined => {
        if (typed && !onTypedBoards) return undefined
        const [planes, slots] = [draft.planes.slice(), draft.slots.slice(0, draft.layout.slotCount)]
        for (let tries = 1; ; tries++) {
          const { counter } = draft.chance
          stages.run(draft, 0, 0)
          const { refusal } = draft
          draft.refusal = undefined
          if (refusal === undefined) return undefined
          if (typed && draft.chance.counter === counter) return refusal().message
          if (tries === MAX_DEALS) return `No start could be dealt in ${MAX_DEALS} tries. ${refusal().message}`
          // All but chance goes back, so that the next try differs.
          draft.planes.set(planes)
          draft.slots.set(slots)
          draft.recount()
          draft.touch(0)
        }
      }
      return [
        ...linked.map(({ rule, prepare, start, warn, warnAt }) => ({ rule, prepare, start, warn, warnAt })),
        { rule: name, start },
      ]
    },
  })

/**
 * Runs the steps of some rules once, to set up a game that was given no board, and not after moves. If a check among
 * them fails, such as an `ensure`, they run again with new chance, up to 100 times.
 *
 * @category combinators
 */
export const atStart = <const R extends ReadonlyArray<Any>>(...rules: R): Combined<R[number]> =>
  settingUp("atStart", rules, false)

/**
 * {@link atStart}, on a given board too. Use it for what a board's text does not hold, such as a counter or an
 * underlay, and to test such a board: an `ensure` that fails refuses it.
 *
 * @category combinators
 */
export const atEveryStart = <const R extends ReadonlyArray<Any>>(...rules: R): Combined<R[number]> =>
  settingUp("atEveryStart", rules, true)
