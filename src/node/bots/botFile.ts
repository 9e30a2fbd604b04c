import { hasProperty } from "effect/Predicate"
import { type Any, isBotName } from "../../search/bots/botModel.js"
import { toText } from "../../search/Bot.js"
import { LONGEST_NAME } from "../../session/records/names.js"
import { isGamePath } from "../games/gameSource.js"

/**
 * A `.ts`, `.mts`, `.js` or `.mjs` file whose default export is an `OwnBot`. It runs in a process of its own, with all
 * the rights of this one.
 *
 * @category bots
 */
export interface BotFile {
  /** Its path. */
  readonly file: string
  /** The time that it is told to think for each move, 1 by default. It forfeits after twice that and 2 seconds more. */
  readonly seconds?: number | undefined
}

/** @internal */
export const isBotFile = (bot: unknown): bot is BotFile => hasProperty(bot, "file")

/**
 * Reads `./my-bot.ts` or `./my-bot.ts:0.5s`.
 *
 * @internal
 */
export const readBotFile = (text: string): BotFile | undefined => {
  const [, file, seconds] = /^(.*?)(?::(\d*\.?\d+)s)?$/is.exec(text.trim()) as Array<string | undefined>
  if (file === undefined || !isGamePath(file) || isBotName(file)) return undefined
  return seconds === undefined ? { file } : { file, seconds: Number(seconds) }
}

/**
 * A bot as `--players` takes it.
 *
 * @internal
 */
export const botText = (bot: Any | BotFile): string =>
  isBotFile(bot) ? bot.file + (bot.seconds === undefined ? "" : `:${bot.seconds}s`) : toText(bot)

/**
 * A bot's name in a record. That of a file only tells people which it was: no record ever causes code to be loaded.
 *
 * @internal
 */
export const botName = (bot: Any | BotFile): string =>
  isBotFile(bot) ? `bot:${botText(bot).slice("bot:".length - LONGEST_NAME)}` : toText(bot)
