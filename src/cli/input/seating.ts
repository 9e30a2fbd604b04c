// Reads `--players`, for the terminal and for pages alike.
import * as Either from "effect/Either"
import { existsSync } from "node:fs"
import type { InvalidOption, Refusal } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Game } from "../../core/game/definition.js"
import { playerNamed } from "../../core/game/start.js"
import { quote } from "../../core/text/wording.js"
import { type BotFile, botName, readBotFile } from "../../node/bots/botFile.js"
import * as Bot from "../../search/Bot.js"
import { isBot, nameKey, tidyName } from "../../session/records/names.js"
import type { Seat } from "../../session/records/recordModel.js"
import { seatsOf } from "../../session/series/seats.js"
import type { Request } from "./position.js"

/** The files that have been named as players, by the names of their seats. A page can have none. */
export type OwnBots = Map<string, BotFile>

/** A bot is stored under one spelling. A person may be called Node.js, unless there is such a file. */
export const checkedName = (name: string, own?: OwnBots): Either.Either<string, InvalidOption> => {
  const bot = readBotFile(name)
  if (bot === undefined || !(/[/\\]|\.m?ts$/i.test(bot.file) || existsSync(bot.file))) {
    return isBot(name) ? Either.map(Bot.parse(name), Bot.toText) : Either.right(name)
  }
  if (own === undefined) return invalidOption(`A page cannot run ${quote(bot.file)}. Meet it with: gridrules play`)
  const seat = tidyName(botName(bot))
  own.set(seat, bot)
  return Either.right(seat)
}

/** One item of `--players`: a name, or a name and its mark, as in `Ann=O`. */
const entryOf = (game: Game, text: string, own?: OwnBots): Either.Either<string | Seat, InvalidOption> => {
  const cut = text.lastIndexOf("=")
  const mark = text.slice(cut + 1)
  return cut > 0 && playerNamed(game, mark) >= 0
    ? Either.map(checkedName(text.slice(0, cut), own), (name) => ({ name, mark }))
    : checkedName(text, own)
}

export const entriesOf = (
  game: Game,
  flag: string,
  own?: OwnBots,
): Either.Either<Array<string | Seat>, InvalidOption> =>
  Either.all(flag.split(",").map((text) => entryOf(game, text, own)))

/** The seats, where nobody is there to be asked. */
export const seatsIn = (game: Game, flag: string | undefined): Either.Either<Array<Seat>, Refusal> =>
  flag === undefined ? seatsOf(game, undefined) : Either.flatMap(entriesOf(game, flag), (it) => seatsOf(game, it))

/** `--first` may name a player as well as a mark. */
export const withStarter = (request: Request, seats: ReadonlyArray<Seat>): Request => {
  const { first } = request.setup
  if (first === undefined || playerNamed(request.game, first) >= 0) return request
  const named = seats.find(({ name }) => [first, `bot:${first}`].map(nameKey).includes(nameKey(name)))
  return { ...request, setup: { ...request.setup, first: named?.mark ?? first } }
}
