import { type Cell, Declare, Ending, Rule } from "gridrules"
import { unwon } from "./moveBudget.js"

const Goals = Declare.feature("goals", { sole: true })

/** A goal is judged by `winOnGoals`, which must see its latest value. */
export const needsJudge: Declare.Need<"goals"> = Declare.need(Goals.name, {
  place: "later",
  cure: "put winOnGoals after it",
})

export const goalsIn = ({ counters }: Rule.Evidence["parts"]): Array<Declare.Counter> =>
  counters.filter(({ role }) => role === "goal")

/** Gives the test of whether there are goals, and all are met, as of the last tally. */
export const goalsMet = ({ slots }: Rule.Draft, linker: Rule.Linker): (() => boolean) => {
  const goals = goalsIn(linker.parts).map((counter) => linker.slot(counter))
  const isMet = (slot: number): boolean => slots[slot] <= 0
  return () => goals.length > 0 && goals.every(isMet)
}

const newWinTest = (draft: Rule.Draft, linker: Rule.Linker): (() => boolean) => {
  const areMet = goalsMet(draft, linker)
  let [version, step] = [NaN, NaN]
  return () => {
    // Several rules ask at the same point of a move.
    if (version !== draft.version || step !== draft.step) draft.tally()
    version = draft.version
    step = draft.step
    return areMet()
  }
}

/** Gives the test, for use in the middle of a move, of whether it has met every goal by now. */
export const wonSoFar = (linker: Rule.Linker): (() => boolean) => linker.shared(newWinTest)

/** The same test, for laws. */
export const isWonIn = (view: Rule.View, parts: Rule.Evidence["parts"]): boolean =>
  goalsIn(parts).length > 0 && goalsIn(parts).every((counter) => view.count(counter) <= 0)

/**
 * The game is won once every goal is met, and lost if it stops before that. With no goals, it does nothing.
 *
 * @category goals
 */
export const winOnGoals: Rule.Rule<Declare.Feature<"goals">> = Rule.make("winOnGoals", {
  gives: [Goals],
  link: (draft, linker) => {
    const [areMet, ending] = [goalsMet(draft, linker), unwon(linker)]
    return {
      end: () => (areMet() ? Ending.wonBy(draft.turn) : Ending.NONE),
      stuck: () => ending,
      warn: (): Array<string> => {
        if (areMet()) return ["Every goal is met before the first move."]
        return draft.hasMove() ? [] : ["The board has no legal move, so the game is over before it starts."]
      },
    }
  },
})

/** The hooks of a goal whose remainder can be worked out from the position. */
export const measuring = (draft: Rule.Draft, slot: number, remaining: () => number): Rule.Hooks => ({
  tally: (): void => {
    draft.slots[slot] = Math.max(0, Math.ceil(remaining()))
  },
})

/**
 * A goal of your own. `remaining` says how much of it is left in a position, and 0 is met. Bots play to lower it.
 *
 * @category goals
 */
export const goal = <const Name extends string, C = unknown>(
  name: Name,
  definition: {
    /** What players see beside it. */
    readonly label: string
    /** A picture to show beside it. */
    readonly look?: Cell.Look
    /** How much is left. */
    readonly remaining: (view: Rule.View<C>) => number
  },
): Rule.Rule<Declare.Counter<Name>, never, "goals"> => {
  const counter = Declare.counter(name, { label: definition.label, look: definition.look, role: "goal" })
  return Rule.make(name, {
    gives: [counter],
    needs: [needsJudge],
    link: (draft, linker) => {
      const view = linker.view<C>()
      return measuring(draft, linker.slot(counter), () => definition.remaining(view))
    },
  })
}

/**
 * The goal of reaching a score.
 *
 * @category goals
 */
export const reachScore = (points: number): Rule.Rule<Declare.Counter<"points">, never, "goals" | "score"> => {
  const counter = Declare.counter("points", { label: "Points to go", role: "goal" })
  return Rule.make("reachScore", {
    gives: [counter],
    needs: [needsJudge, Declare.need(Declare.score.name, { cure: "add a rule that scores" })],
    link: (draft, linker) => {
      // What is left of the goal is all that play depends on, and that is in the counter.
      const score = linker.scoreSlot("add")
      return measuring(draft, linker.slot(counter), () => points - draft.slots[score])
    },
  })
}
