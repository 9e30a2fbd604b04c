// The bots of a series at the terminal.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { Scope } from "effect/Scope"
import type { Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import { printable } from "../../../core/text/wording.js"
import { readBotFile } from "../../../node/bots/botFile.js"
import { loadBot } from "../../../node/bots/loadBot.js"
import type { GameSource } from "../../../node/games/gameSource.js"
import * as Bot from "../../../search/Bot.js"
import { isBot } from "../../../session/records/names.js"
import * as Player from "../../../session/Player.js"
import type { Seat } from "../../../session/records/recordModel.js"
import { readBot } from "../../input/bots.js"
import { describeError } from "../../running/reportError.js"
import type { OwnBots } from "../../input/seating.js"
import { type Dialog, leave } from "./Dialog.js"

/** A stored name may have come from anywhere, so a file runs only if the user names it now. */
const askForFile = (dialog: Dialog, name: string, source: GameSource): Effect.Effect<Player.Player, Refusal, Scope> =>
  Effect.gen(function* () {
    const why = printable(`${name} is a file, which a stored game cannot start.`)
    if (!dialog.keyboard) return yield* invalidOption(`${why} Resume the game at a terminal, which asks for it.`)
    yield* dialog.say(why)
    for (;;) {
      const typed = (yield* dialog.ask("Type its path: ")).trim()
      if (/^(quit|exit)$/i.test(typed)) return yield* leave
      const loaded = yield* Effect.either(
        Effect.flatMap(readBot(typed), (bot) =>
          "file" in bot ? loadBot(bot, source) : Effect.succeed(Player.bot(bot)),
        ),
      )
      if (Either.isRight(loaded)) return loaded.right
      yield* dialog.say(describeError(loaded.left).message)
    }
  })

/** For each seat its bot, or nothing where a person sits. */
export const botsFor = (
  dialog: Dialog,
  seats: ReadonlyArray<Seat>,
  source: GameSource,
  own?: OwnBots,
): Effect.Effect<Array<Player.Player | undefined>, Refusal, Scope> =>
  Effect.forEach(seats, ({ name }): Effect.Effect<Player.Player | undefined, Refusal, Scope> => {
    if (!isBot(name)) return Effect.succeed(undefined)
    const file = own?.get(name)
    if (file !== undefined) return loadBot(file, source)
    const wasFile = readBotFile(name.slice("bot:".length)) !== undefined
    return wasFile ? askForFile(dialog, name, source) : Either.map(Bot.parse(name), Player.bot)
  })
