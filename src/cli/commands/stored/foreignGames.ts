// Makes records of the games in another program's file, such as a PGN.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Iterable from "effect/Iterable"
import * as Option from "effect/Option"
import { createHash } from "node:crypto"
import type { Refusal } from "../../../core/data/errors.js"
import type { Game } from "../../../core/game/definition.js"
import { type Read, readGames } from "../../../core/game/formats/Format.js"
import { warnings } from "../../../core/game/play.js"
import { starterOf } from "../../../core/game/start.js"
import { formatNamed, perform, transcriptsIn } from "../../../core/game/formats/transcripts.js"
import { listed, printable } from "../../../core/text/wording.js"
import type { LoadedGame } from "../../../node/games/gameSource.js"
import { inputName } from "../../../node/files/readText.js"
import { InvalidRecord } from "../../../session/errors.js"
import * as GameRecord from "../../../session/records/GameRecord.js"
import { LONGEST_NAME, nameKey } from "../../../session/records/names.js"
import * as Series from "../../../session/series/Series.js"
import { type LazyCatalogue, allGames, openGame } from "../../Catalogue.js"
import type { Values } from "../../running/command.js"
import type { importFlags } from "./storedFlags.js"

export interface ForeignGame {
  readonly record: GameRecord.GameRecord
  readonly warnings: ReadonlyArray<string>
}

/** Our own records are JSON objects, where a PGN may begin with a comment in braces. */
const OURS = /^[\s\p{Cf}]*(\{\s*(["'}]|\/[/*]|$)|$)|"gridrules-game"/u

const ID_LENGTH = 12

interface Fit {
  readonly name: string
  /** How far the file's first game can be played: 0 if not at all. Between equals, the fewer doubts the better. */
  readonly score: number
  /** Why it cannot be read at all, if so. */
  readonly fault?: string | undefined
}

/** It gives nothing if the game has no format for such a file. */
const fitOf = (game: Game, text: string, format: string | undefined): Array<Fit> => {
  const { name } = game
  const named = format === undefined ? undefined : Either.getOrNull(formatNamed(game, format))
  const all = named === null ? undefined : transcriptsIn(game, text, {}, named)
  const first = Option.getOrUndefined(Iterable.head(all ?? []))
  if (first === undefined) return []
  const doubt = 1 - 1 / (1 + (first.warnings?.length ?? 0))
  return Either.match(perform(game, { setup: {}, passages: [first] }), {
    onRight: () => [{ name, score: first.moves.length + 1 - doubt }],
    onLeft: (error) => {
      const made = error._tag === "MoveRefused" ? error.number - 1 : 0
      return [{ name, score: Math.max(0, made - doubt), fault: first.moves.length === 0 ? error.message : undefined }]
    },
  })
}

/** A file says which game it is for by tags and moves that only that game can read. */
const gameFor = (text: string, format: string | undefined): Effect.Effect<string | undefined, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    const games = yield* allGames
    const fits = games.flatMap((game) => fitOf(game, text, format))
    if (fits.length === 0 && format === undefined) return undefined
    const best = Math.max(0, ...fits.map(({ score }) => score))
    const names = fits.filter(({ score }) => score === best).map(({ name }) => name)
    if (best > 0 && names.length === 1) return names[0]
    // A fault that several games find lies in the file, and naming a game would not help.
    const faults = fits.flatMap(({ fault }) => fault ?? [])
    const shared = faults.find((fault, i) => faults.includes(fault, i + 1))
    if (best === 0 && shared !== undefined) return yield* new InvalidRecord({ message: shared })
    const problem = best > 0 ? `It could be for ${listed(names, "or")}` : "No built-in game can play its first move"
    return yield* new InvalidRecord({
      message: `${problem}. Say which game it is for, with --game NAME or --game FILE.`,
    })
  })

const recordOf = (read: Read): Either.Either<ForeignGame, Refusal> =>
  Either.gen(function* () {
    const { start, traces, names, date, winner, isDrawn } = read
    const { game } = start
    const setup = { ...read.setup, options: undefined }
    const given = game.parts.players.map((mark) => names?.[mark]?.slice(0, LONGEST_NAME - 20) ?? "")
    const keys = given.map(nameKey)
    const players = game.parts.players.map((mark, i) =>
      keys[i] === "" ? mark : keys.indexOf(keys[i]) === keys.lastIndexOf(keys[i]) ? given[i] : `${given[i]} (${mark})`,
    )
    const moves = traces.map(({ move }) => move)
    // The id follows from the game, so that importing a file again adds nothing.
    const essence = JSON.stringify([game.name, game.options, setup, players, date, winner, moves])
    const id = createHash("sha256").update(essence).digest("hex").slice(0, ID_LENGTH)
    const series = yield* Series.make(game, { id, players, first: starterOf(game, setup) })
    const day = new Date(`${date}T00:00:00Z`)
    const startedAt = Number.isNaN(day.getTime()) ? undefined : day
    const { record, state } = yield* GameRecord.make(game, { ...setup, series, moves, startedAt })
    const how = winner ? `${printable(winner)} won off the board, as by resignation` : "It was drawn by agreement"
    const note = (winner || isDrawn) && state.status === "playing" ? [`${how}, so it is stored as unfinished.`] : []
    return { record, warnings: [...read.warnings, ...warnings(start), ...note] }
  })

/** All the games of a file, or else the first fault in it. It gives nothing for a file that is in no game's format. */
export const foreignGames = (
  text: string,
  { file, game: flag, format }: Values<typeof importFlags>,
): Effect.Effect<(LoadedGame & { readonly games: ReadonlyArray<ForeignGame> }) | undefined, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    if (format === undefined ? OURS.test(text) : format.toLowerCase() === "json") return undefined
    const inFile = ({ message }: Refusal): InvalidRecord =>
      new InvalidRecord({ message: `${inputName(file)}: ${message}` })
    const name = flag ?? (yield* Effect.mapError(gameFor(text, format), inFile))
    if (name === undefined) return undefined
    const loaded = yield* openGame(name)
    if (format !== undefined) yield* formatNamed(loaded.game, format)
    if (!loaded.game.formats) return undefined
    const games: Array<ForeignGame> = []
    for (const read of readGames(loaded.game, text, { format })) {
      games.push(yield* Either.mapLeft(Either.flatMap(read, recordOf), inFile))
    }
    if (games.length === 0) return yield* inFile({ _tag: "InvalidRecord", message: "There is no game in it." })
    return { ...loaded, games }
  })
