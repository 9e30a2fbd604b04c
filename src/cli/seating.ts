// Reads `--players`, for the terminal and for pages alike.
import * as Either from "effect/Either"
import type { InvalidOption, Refusal } from "../core/data/errors.js"
import type { Game } from "../core/game/definition.js"
import { playerNamed } from "../core/game/start.js"
import * as Bot from "../search/Bot.js"
import { isBot, nameKey } from "../session/names.js"
import type { Seat } from "../session/recordModel.js"
import { seatsOf } from "../session/seats.js"
import type { Request } from "./position.js"

/** A bot is stored under one spelling. */
export const checkedName = (name: string): Either.Either<string, InvalidOption> =>
  isBot(name) ? Either.map(Bot.fromText(name), Bot.toText) : Either.right(name)

/** One item of `--players`: a name, or a name and its mark, as in `Ann=O`. */
const entryOf = (game: Game, text: string): Either.Either<string | Seat, InvalidOption> => {
  const cut = text.lastIndexOf("=")
  const mark = text.slice(cut + 1)
  return cut > 0 && playerNamed(game, mark) >= 0
    ? Either.map(checkedName(text.slice(0, cut)), (name) => ({ name, mark }))
    : checkedName(text)
}

export const entriesOf = (game: Game, flag: string): Either.Either<Array<string | Seat>, InvalidOption> =>
  Either.all(flag.split(",").map((text) => entryOf(game, text)))

/** The seats, where nobody is there to be asked. */
export const seatsIn = (game: Game, flag: string | undefined): Either.Either<Array<Seat>, Refusal> =>
  flag === undefined ? seatsOf(game, undefined) : Either.flatMap(entriesOf(game, flag), (it) => seatsOf(game, it))

/** `--first` may name a player as well as a mark. */
export const withStarter = (request: Request, seats: ReadonlyArray<Seat>): Request => {
  const { first } = request.setup
  if (first === undefined || playerNamed(request.game, first) >= 0) return request
  const named = seats.find(({ name }) => nameKey(name) === nameKey(first))
  return { ...request, setup: { ...request.setup, first: named?.mark ?? first } }
}
