import { type EndlessCascade, RuleFailed } from "../data/errors.js"
import { messageOf } from "../text/wording.js"
import type { Linked } from "./Hooks.js"
import type { Scratch } from "./draft/Scratch.js"

/** By tag, since a user's game may come with its own copy of this library. */
export const isRuleError = (thrown: unknown): thrown is RuleFailed | EndlessCascade =>
  thrown instanceof Error && "_tag" in thrown && (thrown._tag === "RuleFailed" || thrown._tag === "EndlessCascade")

export const isEndless = (thrown: unknown): boolean => isRuleError(thrown) && thrown._tag === "EndlessCascade"

/** The typed error for something that a rule threw. */
export const blame = (rule: string, cause: unknown): RuleFailed | EndlessCascade =>
  isRuleError(cause)
    ? cause
    : new RuleFailed({ rule, cause, message: `The rule "${rule}" failed: ${messageOf(cause)}` })

/** Runs a hook outside the hot loops, and blames its rule for what it throws. */
export const blaming = <A>(rule: string, run: () => A): A => {
  try {
    return run()
  } catch (cause) {
    throw blame(rule, cause)
  }
}

/** The hooks of one kind, flat and in order. Each loop knows which rule it was in when something throws. */
export class Chain<out A> {
  readonly length: number
  readonly rules: ReadonlyArray<string>
  private readonly hooks: ReadonlyArray<(a: number, b: number) => A>

  constructor(linked: ReadonlyArray<Linked>, pick: (hooks: Linked) => ((a: number, b: number) => A) | undefined) {
    const picked = linked.map((hooks) => ({ rule: hooks.rule, hook: pick(hooks) }))
    this.hooks = picked.map(({ hook }) => hook).filter((hook) => hook !== undefined)
    this.rules = picked.filter(({ hook }) => hook !== undefined).map(({ rule }) => rule)
    this.length = this.hooks.length
  }

  /** Runs each, until a check refuses the move. */
  run(draft: Scratch, a: number, b: number): void {
    let i = 0
    try {
      for (; i < this.length && draft.refusal === undefined; i++) this.hooks[i](a, b)
    } catch (cause) {
      throw blame(this.rules[i], cause)
    }
  }

  /** Whether all say yes. */
  all(a: number, b: number): boolean {
    let i = 0
    try {
      for (; i < this.length; i++) if (!this.hooks[i](a, b)) return false
    } catch (cause) {
      throw blame(this.rules[i], cause)
    }
    return true
  }

  /** The first answer that is not 0. */
  first(this: Chain<number>): number {
    let i = 0
    try {
      for (; i < this.length; i++) {
        const answer = this.hooks[i](0, 0)
        if (answer) return answer
      }
    } catch (cause) {
      throw blame(this.rules[i], cause)
    }
    return 0
  }

  sum(this: Chain<number>, a: number, b = 0): number {
    let total = 0
    let i = 0
    try {
      for (; i < this.length; i++) total += this.hooks[i](a, b)
    } catch (cause) {
      throw blame(this.rules[i], cause)
    }
    return total
  }
}

export const hasChecks = (hooks: Linked): boolean => hooks.check !== undefined || hooks.checks === true

/** The steps and checks of some hooks, in order. */
export const stagesOf = (linked: ReadonlyArray<Linked>, draft: Scratch): Chain<void> =>
  new Chain(linked, ({ rule, step, check }) => {
    if (check === undefined) return step
    const refuse = (): ReturnType<typeof check.refuse> => blaming(rule, check.refuse)
    return () => {
      step?.()
      if (!check.holds()) draft.refusal = refuse
    }
  })
