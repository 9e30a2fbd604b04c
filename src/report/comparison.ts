// What changes between two versions of a level.
import { type Difference, pairedDifference } from "../search/simulation/rates.js"
import { whole } from "./figures.js"
import { botsOf, type Run, type Study } from "./Study.js"

/** For a run of the second of just two levels: how it differs from the same bots' run of the first. */
export const differenceOf = ({ subjects }: Study, run: Run): Difference | undefined => {
  const before = subjects.length === 2 ? subjects[0].runs[subjects[1].runs.indexOf(run)] : undefined
  return before && pairedDifference(before.report, run.report)
}

const points = (share: number): string => `${share < 0 ? "-" : "+"}${Math.abs(100 * share).toFixed(1)}`

/** A sentence or two for each bot. */
export const comparisonsOf = (study: Study): Array<string> => {
  const [first, second] = [study.subjects[0], study.subjects.at(1)]
  return (second?.runs ?? []).flatMap((run) => {
    const difference = differenceOf(study, run)
    if (second === undefined || difference === undefined) return []
    const { rate, low, high, pairs } = difference
    const verdict = low > 0 ? "It is easier." : high < 0 ? "It is harder." : "That may be chance."
    const figures = `${points(rate)} points (95% interval ${points(low)} to ${points(high)}, ${whole(pairs)} paired games)`
    return `${second.file ?? second.name} against ${first.file ?? first.name}, ${botsOf(run)}: ${figures}. ${verdict}`
  })
}
