// What a worker of the editor does: it plays a batch of games, or solves a puzzle.
import { orThrow } from "../../../core/data/codec.js"
import type { Game } from "../../../core/game/definition.js"
import { type Setup, start } from "../../../core/game/start.js"
import type { Options } from "../../../search/simulation/Options.js"
import { planOf } from "../../../search/simulation/plan.js"
import { Runner } from "../../../search/simulation/Runner.js"
import type { Tally } from "../../../search/simulation/Tally.js"
import type { Any } from "../../../search/bots/botModel.js"
import type { Solution } from "../../../search/solving/solutionModel.js"
import { solving } from "../../../search/solving/solving.js"
import type { Work } from "../../../search/work.js"
import { explain } from "../../faults.js"

export type Games = Options<Any>

export type Order = { readonly games: Games; readonly first: number; readonly end: number } | { readonly puzzle: Setup }

export interface Solved {
  /** The length of a win, if one was found. */
  readonly moves: number | undefined
  /** Whether no win is shorter, or whether there surely is none. */
  readonly exact: boolean
}

export type Reply = { readonly answer: Tally | Solved } | { readonly problem: string }

/** The name of a worker that does this. The others think for a game that is being played. */
export const MEASURER = "measurer"

export const SOLVING_SECONDS = 3

const finished = <A>(work: Work<A>): A => {
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
  }
}

const solved = (game: Game, setup: Setup): Solved => {
  const state = orThrow(start(game, setup))
  if (state.status !== "playing") return { moves: state.status === "won" ? 0 : undefined, exact: true }
  const attempt = (aim: "score" | "win"): Solution =>
    finished(orThrow(solving(state, { for: aim, seconds: SOLVING_SECONDS, memory: 128 })))
  const lengthOf = (it: Solution): number | undefined =>
    it._tag === "Solo" && it.status === "won" ? it.line.length : undefined
  const any = attempt("win")
  if (lengthOf(any) === undefined) return { moves: undefined, exact: any.exact }
  const best = attempt("score")
  const moves = Math.min(any.line.length, lengthOf(best) ?? Infinity)
  return { moves, exact: best.exact && moves === lengthOf(best) && !state.game.parts.hasScore }
}

export const runMeasurer = (game: Game): void => {
  let last: { readonly key: string; readonly runner: Runner } | undefined
  const answer = (order: Order): Tally | Solved => {
    if ("puzzle" in order) return solved(game, order.puzzle)
    const key = JSON.stringify(order.games)
    if (last?.key !== key) last = { key, runner: new Runner(orThrow(planOf(game, order.games))) }
    const tally = last.runner.newTally()
    finished(last.runner.run(order.first, order.end, tally))
    return tally
  }
  addEventListener("message", ({ data }: MessageEvent<Order>) => {
    try {
      postMessage({ answer: answer(data) } satisfies Reply)
    } catch (thrown) {
      last = undefined
      postMessage({ problem: explain(thrown) } satisfies Reply)
    }
  })
}
