import { stringify } from "csv-stringify/sync"
import { printable } from "../core/text/wording.js"
import { adviceOf } from "./advice.js"
import { differenceOf } from "./comparison.js"
import { firstRate, statisticIn, statisticsOf } from "./overview.js"
import { botsOf, budgetOf, type Study } from "./Study.js"

/** A record for each level and bot. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export const csvOf = (study: Study): string => {
  const records = study.subjects.flatMap((subject) =>
    subject.runs.map((run) => {
      const { games, seed, solo, drawRate, length, cutOff, endless } = run.report
      const { rate, low, high } = firstRate(subject, run)
      const change = differenceOf(study, run)
      return {
        level: subject.name,
        file: subject.file,
        bot: botsOf(run),
        games,
        seed,
        budget: budgetOf(subject.sample),
        win_rate: rate,
        win_rate_low: low,
        win_rate_high: high,
        draw_rate: drawRate.rate,
        target: study.target,
        budget_for_target: adviceOf(run.report, study.target)?.moves,
        moves_left_on_win: solo?.movesLeft?.mean,
        mean_moves: length?.mean,
        mean_score: solo?.score?.mean,
        cut_off: cutOff,
        cascade_limit: endless,
        typical_win_seed: solo?.typicalWin,
        typical_loss_seed: solo?.typicalLoss,
        ...(change && { difference: change.rate, difference_low: change.low, difference_high: change.high }),
        ...Object.fromEntries(statisticsOf(study).map(({ name }) => [name, statisticIn(run, name)])),
        ...Object.fromEntries((solo?.goals ?? []).map(({ name, meanUnwon }) => [`${name}_on_loss`, meanUnwon])),
        ...(solo?.losses && { near_misses: solo.nearMisses }),
        ...Object.fromEntries((solo?.losses ?? []).map(({ cause, games }) => [`lost_by_${cause}`, games])),
      }
    }),
  )
  return stringify(records, {
    header: true,
    columns: [...new Set(records.flatMap((record) => Object.keys(record)))].map((key) => ({ key })),
    escape_formulas: true,
    cast: { string: (text) => printable(text).trim(), number: (value) => String(Number(value.toFixed(4))) },
  })
}
