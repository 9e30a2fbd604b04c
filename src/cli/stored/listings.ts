import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Refusal } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import { listed, quote } from "../../core/text/wording.js"
import { isGamePath } from "../../node/gameSource.js"
import * as GameRecord from "../../session/GameRecord.js"
import { GameStore } from "../../store/GameStore.js"
import { type Catalogue, openGame } from "../Catalogue.js"
import type { Action, Values } from "../command.js"
import type { historyFlags, playersFlags } from "./storedFlags.js"
import { isTerminal, print, printJson } from "../output.js"
import { table } from "../table.js"
import { withStore } from "./openStore.js"

const RESULTS = ["playing", "won", "draw", "lost", "ended"] as const
const A_SCREENFUL = 20

/** The name under which a game is stored. A name that is not built in may well be that of a user's game. */
const storedName = (typed: string | undefined): Effect.Effect<string | undefined, Refusal, Catalogue> => {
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

export const history = (values: Values<typeof historyFlags>): Action =>
  Effect.gen(function* () {
    const result = RESULTS.find((it) => it === values.result?.toLowerCase())
    if (values.result !== undefined && result === undefined) {
      return yield* invalidOption(`--result takes ${listed(RESULTS, "or")}, not ${quote(values.result)}.`)
    }
    const isCut = values.limit === undefined && !values.json && isTerminal(process.stdout)
    const limit = isCut ? A_SCREENFUL + 1 : values.limit
    const filter = { player: values.player, game: yield* storedName(values.game), result, limit }
    const records = (yield* (yield* GameStore).history(filter)).map(({ record }) => record)
    if (values.json) return yield* printJson(records.map(entryOf))
    if (records.length === 0) return yield* print("No stored game was found.")
    const rows = records.slice(0, isCut ? A_SCREENFUL : undefined).map((it) => {
      const names = it.players.map(({ name }) => name).join(", ")
      return [it.id, localTime(it.startedAt), it.game, names, it.moves.length, resultText(it)]
    })
    const more = rows.length < records.length ? ["There are older games: --limit N shows more."] : []
    yield* print([...table(rows, ["Id", "Started", "Game", "Players", "Moves", "Result"]), ...more])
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
