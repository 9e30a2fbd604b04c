// Reads the bots that a flag names.
import * as Either from "effect/Either"
import type { InvalidOption } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import { quote } from "../../core/text/wording.js"
import { type BotFile, readBotFile } from "../../node/bots/botFile.js"
import * as Bot from "../../search/Bot.js"

/** A built-in bot, or a file. */
export const readBot = (text: string): Either.Either<Bot.Any | BotFile, InvalidOption> => {
  const own = readBotFile(text)
  if (own !== undefined) return Either.right(own)
  return /[/\\]|\.m?[jt]s\b/i.test(text)
    ? invalidOption(
        `${quote(text)} is no bot. One's own is a .ts, .mts, .js or .mjs file, as in ./my-bot.ts or ./my-bot.ts:0.5s.`,
      )
    : Bot.parse(text)
}

/** Spaces split bots too, unless they are in the path of a file. */
export const readBots = (text: string): Either.Either<Array<Bot.Any | BotFile>, InvalidOption> => {
  const names = text.split(/[,;]/).flatMap((item) => {
    const words = item.split(/\s+/).filter((word) => word !== "")
    return readBotFile(item) && Either.isLeft(readBot(words[0])) ? item : words
  })
  return Either.all((names.length > 0 ? names : [text]).map(readBot))
}
