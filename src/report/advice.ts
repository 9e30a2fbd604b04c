import * as Option from "effect/Option"
import { type BudgetRate, budgetFor, type Report } from "../search/Simulation.js"

/** The budget of moves for a win rate. A budget that lies beyond the curve is `null`. */
export interface Advice {
  readonly winRate: number
  /** The smallest budget that gives at least that rate. */
  readonly moves: number | null
  /** The rate that it gives. */
  readonly rate: number | null
  /** The same budget by the top of the 95% band. */
  readonly low: number | null
  /** The same budget by the bottom of the band. */
  readonly high: number | null
  /** The end of the curve. */
  readonly last: BudgetRate
}

export const adviceOf = (report: Report, winRate: number | undefined): Advice | undefined => {
  const curve = report.solo?.curve ?? []
  const last = curve.at(-1)
  if (winRate === undefined || last === undefined) return undefined
  const found = Option.getOrUndefined(budgetFor(report, winRate))
  const by = (edge: "low" | "high"): number | null => curve.find((point) => point[edge] >= winRate)?.moves ?? null
  return { winRate, moves: found?.moves ?? null, rate: found?.rate ?? null, low: by("high"), high: by("low"), last }
}
