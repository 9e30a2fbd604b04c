// A game as the part of an address after `#`, which a browser never sends to a server.
import * as Either from "effect/Either"
import { isRecord } from "effect/Predicate"
import type { Refusal } from "../../core/data/errors.js"
import type * as Game from "../../core/game/Game.js"
import { quote } from "../../core/text/wording.js"
import { arrival, type Change } from "../../session/changes.js"
import type { GameRecord } from "../../session/records/GameRecord.js"
import { begin, type Opening } from "./rounds.js"

/**
 * The fragment that leads to a record of the game that a page was given, whose name the options may have changed. It
 * ends with a mark, since a link that is cut short may still be a legal game.
 */
export const toFragment = ({ options, start, seed, moves }: GameRecord, { name }: Game.Game): string =>
  new URLSearchParams({
    game: name,
    size: start.size,
    first: start.first,
    ...(start.board && { board: start.board.join("\n") }),
    ...(Object.keys(options).length > 0 && { options: JSON.stringify(options) }),
    ...(moves.length > 0 && { moves: moves.join(" ") }),
    seed: String(seed),
    end: "1",
  }).toString()

/** The fragment that leads to a game as it was left. */
export const homeOf = ({ name }: Game.Game): string => `#${new URLSearchParams({ game: name }).toString()}`

const fieldsOf = (fragment: string): URLSearchParams => new URLSearchParams(fragment.replace(/^#/, ""))

/** The game that a fragment names. */
export const gameIn = (fragment: string): string | null => fieldsOf(fragment).get("game")

/** Whether a fragment is meant as a link to a position of this game. Anchors and other games' links are the host's. */
export const holdsPosition = (fragment: string, { name }: Game.Game): boolean =>
  gameIn(fragment) === name && fieldsOf(fragment).size > 1

const openingIn = (fields: URLSearchParams, game: Game.Game): Either.Either<Opening, string> => {
  const [size, first, board] = ["size", "first", "board"].map((name) => fields.get(name) ?? undefined)
  const seed = fields.get("seed") ?? ""
  const moves = fields.get("moves")?.split(" ") ?? []
  const options = Either.getOrNull(Either.try((): unknown => JSON.parse(fields.get("options") ?? "{}")))
  if (fields.get("game") !== game.name) return Either.left(`It is for ${quote(fields.get("game") ?? "")}.`)
  if (fields.get("end") !== "1") return Either.left("Its end is missing.")
  if (!/^\d+$/.test(seed)) return Either.left("Its seed is not a whole number.")
  if (!isRecord(options)) return Either.left("Its options cannot be read.")
  return Either.right({ size, first, board, seed: Number(seed), moves, options })
}

/** The game that a fragment holds, or what is wrong with it. People play it, and no tally counts what others played. */
export const fromFragment = (fragment: string, game: Game.Game): Either.Either<Change, Refusal> =>
  openingIn(fieldsOf(fragment), game).pipe(
    Either.flatMap((opening) => Either.mapLeft(begin(game, opening), ({ message }) => message)),
    Either.map(([snapshot]) => arrival({ ...snapshot, series: { ...snapshot.series, results: [] } })),
    Either.mapLeft((why) => ({ _tag: "DamagedLink", message: `This link is damaged, and was not opened. ${why}` })),
  )
