import { printable } from "../../../core/text/wording.js"
import { many, percent } from "../../../report/figures.js"
import type { ArenaReport } from "../../../search/arena/ArenaReport.js"
import { table } from "../../output/table.js"

const signed = (value: number): string => (value > 0 ? `+${value}` : String(value))

/** An arena's report as lines for the terminal. */
export const arenaText = (
  game: string,
  { games, seed, seconds, cutOff, standings, pairs }: ArenaReport,
): Array<string> => {
  const rows = standings.map((it) => [
    it.name,
    signed(it.elo),
    `${signed(it.low)} to ${signed(it.high)}`,
    ...[it.games, it.wins, it.draws, it.losses],
    percent(it.score),
  ])
  const duels = pairs.map(({ players, wins, draws, losses }) => [...players, wins, draws, losses])
  const notes = [
    ...standings.flatMap(({ name, forfeits, fault }) =>
      fault === null ? [] : `${name} forfeited ${many(forfeits, "game")}. In the first: ${fault}`,
    ),
    ...(cutOff > 0 ? [`${many(cutOff, "game")} did not end, and ${cutOff === 1 ? "counts" : "count"} as drawn.`] : []),
  ]
  return [
    printable(`${game}: ${many(games, "game")} in ${seconds.toFixed(1)} s, seed ${seed}`),
    "",
    ...table(rows, ["Bot", "Elo", "95% interval", "Games", "Won", "Drawn", "Lost", "Score"]),
    ...(pairs.length > 1 ? ["", ...table(duels, ["Bot", "Against", "Won", "Drawn", "Lost"])] : []),
    ...(notes.length > 0 ? ["", ...notes.map(printable)] : []),
  ]
}
