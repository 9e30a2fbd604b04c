// What a simulation found, in words. The terminal and the page both show these.
import { botText } from "../node/bots/botFile.js"
import type { SoloReport } from "../search/Simulation.js"
import { type Advice, adviceOf } from "./advice.js"
import { decimal, many, percent, rateText, spreadText, typedPercent, whole } from "./figures.js"
import { causesOf, holdoutsOf, nearMissesOf } from "./losses.js"
import { botsOf, hasGoals, type Run, seatsOf, showsWins, type Subject } from "./Study.js"

export interface Fact {
  readonly label: string
  readonly text: string
  /** A command that shows it. */
  readonly command?: string | undefined
}

export const DISCLAIMER =
  "Bots are not people. These figures rank levels against each other; they do not predict how often players will win."

const fact = <A>(label: string, value: A | null | undefined, text: (value: A) => string): Array<Fact> =>
  value === null || value === undefined ? [] : [{ label, text: text(value) }]

const lines = (label: string, texts: ReadonlyArray<string>): Array<Fact> =>
  texts.map((text, i) => ({ label: i === 0 ? label : "", text }))

const example = (label: string, seed: number | null, { watch }: Run, text = `seed ${seed ?? ""}`): Array<Fact> =>
  seed === null || watch === undefined ? [] : [{ label, text, command: watch(seed) }]

const adviceText = ({ moves, rate, low, high, last }: Advice): string =>
  moves === null || rate === null
    ? `more than ${many(last.moves, "move")}, which give ${percent(last.rate)}; raise --play-on to look further`
    : `${many(moves, "move")}, for ${percent(rate)} (95% interval ${low ?? moves} to ${high ?? `over ${last.moves}`} moves)`

export const leftOnLoss = ({ goals }: SoloReport): Array<string> =>
  goals.flatMap(({ label, meanUnwon, start }) =>
    meanUnwon === null ? [] : `${label} ${decimal(meanUnwon)} of ${whole(start)}`,
  )

const soloFacts = (subject: Subject, run: Run, solo: SoloReport, target: number | undefined): Array<Fact> => [
  ...fact("Won", showsWins(subject, run) ? solo.winRate : null, rateText),
  ...fact(`Budget for ${typedPercent(target ?? 0)}`, adviceOf(run.report, target), adviceText),
  ...fact("Moves left on a win", solo.movesLeft, spreadText),
  ...lines("Why it was lost", causesOf(run, solo)),
  ...fact("Near misses", nearMissesOf(subject, run, solo), String),
  ...lines("Left on a loss", leftOnLoss(solo)),
  ...lines("What held out", holdoutsOf(subject, solo)),
  ...fact("Score", solo.score, spreadText),
]

const duelFacts = ({ sample }: Subject, { bots, report }: Run): Array<Fact> => [
  ...seatsOf(sample).map((player, seat) => ({
    label: `${player} (${botText(bots[seat % bots.length])}) won`,
    text: `${whole(report.wins[player])}: ${rateText(report.winRates[player])}`,
  })),
  { label: "Drawn", text: `${whole(report.draws)}: ${rateText(report.drawRate)}` },
  ...fact("Mean score", report.meanScores, (scores) =>
    Object.entries(scores)
      .map(([player, score]) => `${player} ${decimal(score)}`)
      .join(", "),
  ),
]

export const factsOf = (subject: Subject, run: Run, target: number | undefined): Array<Fact> => {
  const { solo, length, statistics, cutOff, maxMoves, endless, endlessSeed, forfeits = [] } = run.report
  const unwon = hasGoals(subject.sample)
    ? "Typical loss"
    : showsWins(subject, run)
      ? "Typical unwon game"
      : "Typical game"
  return [
    ...(solo === null ? duelFacts(subject, run) : soloFacts(subject, run, solo, target)),
    ...fact("Moves in a game", length, spreadText),
    ...(length === null ? [] : statistics).map(({ label, mean, share }) => ({
      label,
      text: share === 0 ? "none" : `${mean.toFixed(2)} a game, in ${percent(share)} of the games`,
    })),
    ...fact("Cut off", cutOff || null, () => `${many(cutOff, "game")}, at ${many(maxMoves, "move")}`),
    ...fact("Cascade limit", endless || null, () => `${many(endless, "game")} hit it (counted as not won)`),
    ...example("First to hit it", endlessSeed, run),
    ...forfeits.flatMap(({ player, games, seed, reason }) => [
      { label: solo ? "Forfeited" : `${player} forfeited`, text: `${many(games, "game")}. In the first: ${reason}` },
      ...example("That game", seed, run),
    ]),
    ...example("Typical win", solo?.typicalWin ?? null, run),
    ...example(unwon, solo?.typicalLoss ?? null, run),
  ]
}

export const headlineOf = (run: Run): string =>
  `${botsOf(run)}, ${many(run.report.games, "game")}, seed ${run.report.seed}`
