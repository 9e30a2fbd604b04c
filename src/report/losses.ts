// How a level's games were lost, in words.
import { toText } from "../core/data/board/Position.js"
import type { SoloReport } from "../search/Simulation.js"
import { many, percent, whole } from "./figures.js"
import { heatMapsOf, heatText } from "./leftovers.js"
import { budgetOf, type Run, type Subject } from "./Study.js"

/** So many more moves are what a player is usually offered. */
const EXTRA_MOVES = 5
const MOST_CELLS = 5

const unwonIn = ({ report }: Run, { winRate }: SoloReport): number => Math.round(report.games * (1 - winRate.rate))

/** A line for each cause. */
export const causesOf = (run: Run, solo: SoloReport): Array<string> =>
  (solo.losses ?? []).map(
    ({ message, games }) => `${message} ${many(games, "game")}, ${percent(games / unwonIn(run, solo))} of the losses`,
  )

export const nearMissesOf = ({ sample }: Subject, run: Run, solo: SoloReport): string | undefined => {
  const [{ nearMisses, curve, winRate }, unwon] = [solo, unwonIn(run, solo)]
  if (nearMisses === undefined || unwon === 0) return undefined
  const later = curve.at((budgetOf(sample) ?? Infinity) + EXTRA_MOVES - 1)
  const saved =
    later && `; ${EXTRA_MOVES} more moves would have won ${whole((later.rate - winRate.rate) * run.report.games)}`
  return `${whole(nearMisses)} of ${whole(unwon)} lost with nine tenths of the goals done${saved ?? ""}`
}

/** For each thing that was left, the cells that had the most of it. */
export const holdoutsOf = ({ sample }: Subject, { left }: SoloReport): Array<string> =>
  (left ? heatMapsOf(sample, left) : []).flatMap((map) => {
    const cells = sample.board.size.positions.map((at) => ({ at, value: map.valueAt(at) ?? 0 }))
    const worst = cells.filter(({ value }) => value >= 0.005).sort((a, b) => b.value - a.value)
    const named = worst.slice(0, MOST_CELLS).map(({ at, value }) => `${toText(at)} (${heatText(map, value)})`)
    return named.length === 0 ? [] : `${map.name} on ${named.join(", ")}`
  })

/** For a table: the commonest causes, in a few words. */
export const causesInBrief = (run: Run): string | undefined => {
  const { solo } = run.report
  return (
    solo?.losses?.map(({ cause, games }) => `${cause} ${Math.round((100 * games) / unwonIn(run, solo))}%`).join(", ") ||
    undefined
  )
}
