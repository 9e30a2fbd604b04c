import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import { listed, quote } from "../../../core/text/wording.js"
import { isGamePath } from "../../../node/games/gameSource.js"
import * as GameRecord from "../../../session/records/GameRecord.js"
import { GameStore, type HistoryFilter } from "../../../store/GameStore.js"
import { type LazyCatalogue, openGame } from "../../Catalogue.js"
import type { Action, Values } from "../../running/command.js"
import type { historyFlags, playersFlags } from "./storedFlags.js"
import { isTerminal, print, printJson, printPart } from "../../output/output.js"
import { table, tableInParts } from "../../output/table.js"
import { withStore } from "./openStore.js"

const RESULTS = ["playing", "won", "draw", "lost", "ended"] as const
const A_SCREENFUL = 20
const A_PAGE = 200

/** The name under which a game is stored. A name that is not built in may well be that of a user's game. */
const storedName = (typed: string | undefined): Effect.Effect<string | undefined, Refusal, LazyCatalogue> => {
  if (typed === undefined) return Effect.succeed(typed)
  const name = Effect.map(openGame(typed), ({ game }) => game.name)
  return isGamePath(typed) ? name : Effect.orElseSucceed(name, () => typed)
}

const localTime = (iso: string): string => {
  const time = new Date(iso)
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ")
}

const resultText = (record: GameRecord.GameRecord): string => {
  const { status, scores } = record.result
  const won = record.players.length > 1 ? Option.map(GameRecord.winner(record), (name) => `${name} won`) : Option.none()
  const told = Option.getOrElse(won, () => (status === "playing" ? "unfinished" : status))
  return scores.length === 0 ? told : `${told}, ${scores.join(":")}`
}

const entryOf = (record: GameRecord.GameRecord): unknown => ({
  id: record.id,
  game: record.game,
  players: record.players.map(({ name }) => name),
  status: record.result.status,
  winner: Option.getOrNull(GameRecord.winner(record)),
  scores: record.result.scores,
  moves: record.moves.length,
  series: record.series,
  startedAt: record.startedAt,
})

const rowOf = (it: GameRecord.GameRecord): Array<string | number> => {
  const names = it.players.map(({ name }) => name).join(", ")
  return [it.id, localTime(it.startedAt), it.game, names, it.moves.length, resultText(it)]
}

/** Hands over the games a page at a time, so that any number fits in memory. It gives the id of the last. */
const inPages = (
  filter: HistoryFilter,
  use: (page: ReadonlyArray<GameRecord.GameRecord>) => Effect.Effect<void>,
): Effect.Effect<string | undefined, Refusal, GameStore> =>
  Effect.gen(function* () {
    const store = yield* GameStore
    let olderThan: string | undefined
    for (let left = filter.limit ?? Infinity; left > 0; left -= A_PAGE) {
      const page = yield* store.history({ ...filter, olderThan, limit: Math.min(left, A_PAGE) })
      if (page.length === 0) break
      yield* use(page.map(({ record }) => record))
      olderThan = page[page.length - 1].record.id
    }
    return olderThan
  })

/** One JSON list, which is closed however the listing ends. */
const historyAsJson = (filter: HistoryFilter): Effect.Effect<void, Refusal, GameStore> =>
  Effect.suspend(() => {
    let isOpen = false
    const printPage = (page: ReadonlyArray<GameRecord.GameRecord>): Effect.Effect<void> => {
      const start = isOpen ? "," : "["
      isOpen = true
      return printPart(start + JSON.stringify(page.map(entryOf)).slice(1, -1))
    }
    return inPages(filter, (page) => Effect.uninterruptible(Effect.suspend(() => printPage(page)))).pipe(
      Effect.ensuring(Effect.suspend(() => (isOpen ? print("]") : Effect.void))),
      Effect.flatMap((last) => (last === undefined ? printJson([]) : Effect.void)),
    )
  })

export const history = (values: Values<typeof historyFlags>): Action =>
  Effect.gen(function* () {
    const result = RESULTS.find((it) => it === values.result?.toLowerCase())
    if (values.result !== undefined && result === undefined) {
      return yield* invalidOption(`--result takes ${listed(RESULTS, "or")}, not ${quote(values.result)}.`)
    }
    const filter = { player: values.player, game: yield* storedName(values.game), result }
    if (values.json) return yield* historyAsJson({ ...filter, limit: values.limit })
    const isCut = values.limit === undefined && isTerminal(process.stdout)
    const linesOf = tableInParts(["Id", "Started", "Game", "Players", "Moves", "Result"])
    const last = yield* inPages({ ...filter, limit: isCut ? A_SCREENFUL : values.limit }, (page) =>
      print(linesOf(page.map(rowOf))),
    )
    if (last === undefined) return yield* print("No stored game was found.")
    const older = isCut ? yield* (yield* GameStore).history({ ...filter, olderThan: last, limit: 1 }) : []
    if (older.length > 0) yield* print("There are older games: --limit N shows more.")
  }).pipe(withStore(values.db))

export const players = (values: Values<typeof playersFlags>): Action =>
  Effect.gen(function* () {
    const { player, against, limit, json } = values
    const [store, game] = [yield* GameStore, yield* storedName(values.game)]
    if (values.best) {
      if (game === undefined)
        return yield* invalidOption("--best needs --game NAME, since scores of two games do not compare.")
      if (against !== undefined) return yield* invalidOption("Give --best or --against, but not both.")
      const scores = yield* store.bestScores(game, { player, limit: limit ?? A_SCREENFUL })
      if (json) return yield* printJson(scores)
      const rows = scores.map(({ name, score, id }) => [name, score, id])
      return yield* print(rows.length === 0 ? "No score was found." : table(rows, ["Player", "Score", "Id"]))
    }
    if (against !== undefined && player === undefined) return yield* invalidOption("--against needs --player NAME.")
    const standings =
      against !== undefined && player !== undefined
        ? [yield* store.headToHead(player, against, game), yield* store.headToHead(against, player, game)]
        : yield* store.standings({ player, game, limit })
    if (json) return yield* printJson(standings)
    const rows = standings.map(({ name, played, won, drawn, lost }) => [name, played, won, drawn, lost])
    yield* print(rows.length === 0 ? "No player was found." : table(rows, ["Player", "Played", "Won", "Drawn", "Lost"]))
  }).pipe(withStore(values.db))
