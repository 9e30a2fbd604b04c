import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import { invalidOption } from "../../../core/data/invalidOption.js"
import { deriveSeed } from "../../../core/engine/draft/Random.js"
import { printable } from "../../../core/text/wording.js"
import { botText } from "../../../node/bots/botFile.js"
import { inputName } from "../../../node/files/readText.js"
import { openSimulator } from "../../../node/workers/workers.js"
import { rewriteText } from "../../../node/files/writeText.js"
import { interval, many, percent, typedPercent } from "../../../report/figures.js"
import { standIn } from "../../../search/bots/greedy.js"
import { easierThan } from "../../../search/tuning/episode.js"
import { type Tuned, tune as tuneLevel } from "../../../search/tuning/tune.js"
import { readBots } from "../../input/bots.js"
import { openGame } from "../../Catalogue.js"
import type { Action } from "../../running/command.js"
import { print, printJson, printNote } from "../../output/output.js"
import { progress } from "../../output/progress.js"
import { table } from "../../output/table.js"
import { type Change, changedText, changesOf, starring } from "./changes.js"
import { type Level, readLevels } from "./levels.js"
import type { TuneValues } from "./tuneFlags.js"

interface Row {
  readonly level: Level
  readonly tuned: Tuned
  readonly name: string
  readonly target: number
  readonly winRate: Tuned["winRate"]
  readonly stars: Tuned["stars"]
  readonly changes: ReadonlyArray<Change>
  readonly warnings: ReadonlyArray<string>
}

const rowOf = (level: Level, tuned: Tuned, earlier: ReadonlyArray<Row>, withStars: boolean): Row => {
  const rated = { name: level.name, target: level.task.target, winRate: tuned.winRate }
  const warnings = [level.warnings, tuned.warnings, easierThan(earlier, rated) ?? []].flat()
  const stars = starring(level, tuned) && tuned.stars
  return { ...rated, level, tuned, stars, changes: changesOf(level, tuned, withStars), warnings }
}

const rowJson = ({
  level,
  tuned,
  name,
  target,
  winRate: { rate, low, high },
  stars,
  changes,
  warnings,
}: Row): object => ({
  level: level.file,
  name,
  target,
  winRate: rate,
  winRateInterval: { low, high },
  fixedDeal: level.task.setup.seed !== undefined,
  games: tuned.games,
  changes: changes.map(({ path, from, to }) => ({ path, from, to })),
  stars: stars ?? null,
  warnings,
})

const changeText = ({ label, from, to }: Change): string =>
  `${label} ${from === null ? "" : `${JSON.stringify(from)} to `}${JSON.stringify(to)}`

const tableOf = (rows: ReadonlyArray<Row>): Array<string> =>
  table(
    rows.map(({ level, name, target, winRate, stars, changes }) => [
      level.task.setup.seed === undefined ? name : `${name} (its one deal)`,
      typedPercent(target),
      percent(winRate.rate),
      interval(winRate),
      stars?.join(" ") ?? "",
      changes.map(changeText).join("; ") || "none",
    ]),
    ["Level", "Target", "Won", "95% interval", "Suggested stars", "Changes"],
  )

export const tune = (values: TuneValues): Action =>
  Effect.gen(function* () {
    const bots = yield* readBots(values.players)
    if (bots.length > 1) yield* invalidOption("tune takes one bot, since a level can meet its target for only one.")
    const { game, source } = yield* openGame(values.game)
    const levels = yield* readLevels(game, values)
    const seed = values.seed ?? (yield* Random.nextIntBetween(0, 1_000_000))

    const rows: Array<Row> = []
    yield* Effect.gen(function* () {
      const [simulate, show] = [yield* openSimulator(source, { ...values, bots: bots.map(standIn) }), yield* progress]
      for (const [i, level] of levels.entries()) {
        const onProgress = (): Effect.Effect<void> => Effect.sync(() => show(printable(level.name), i / levels.length))
        const tuned = yield* tuneLevel(level.task, deriveSeed(seed, i), (games) => simulate({ ...games, onProgress }))
        rows.push(rowOf(level, tuned, rows, values.stars))
      }
    }).pipe(Effect.scoped)

    const changed = rows.filter(({ changes }) => changes.length > 0)
    const games = rows.reduce((sum, { tuned }) => sum + tuned.games, 0)
    const player = botText(bots[0])
    if (!values.json) yield* print([printable(`${player}, ${many(games, "game")}, seed ${seed}`), ...tableOf(rows)])
    for (const { level, warnings } of values.json ? [] : rows) {
      for (const warning of warnings) yield* printNote(`Warning: ${inputName(level.file)}: ${printable(warning)}`)
    }
    const written = values.write ? changed : []
    for (const { level, tuned, changes } of written) {
      yield* rewriteText(level.file, level.text, changedText(level, tuned, changes))
      if (!values.json) yield* print(`Wrote ${inputName(level.file)}`)
    }
    if (values.json) {
      const files = written.map(({ level }) => level.file)
      yield* printJson({ game: game.name, players: [player], seed, games, levels: rows.map(rowJson), written: files })
    } else if (changed.length > written.length) yield* print("Nothing was written. Add --write to make these changes.")
  })
