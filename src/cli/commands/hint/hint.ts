import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Scope } from "effect/Scope"
import type { Refusal } from "../../../core/data/errors.js"
import { notateMove, writeMove } from "../../../core/game/play.js"
import { printable } from "../../../core/text/wording.js"
import { type BotFile, botText, isBotFile } from "../../../node/bots/botFile.js"
import { startBot } from "../../../node/bots/botHost.js"
import * as Bot from "../../../search/Bot.js"
import { checkPlaying } from "../../../search/errors.js"
import { Forfeit } from "../../../search/bots/ownBotModel.js"
import { guestMove } from "../../../session/guest.js"
import { readBot } from "../../input/bots.js"
import type { Action, Values } from "../../running/command.js"
import { print, printJson } from "../../output/output.js"
import { type GamePosition, loadPosition } from "../../input/position.js"
import type { hintFlags } from "./hintFlags.js"

const ownChoice = (bot: BotFile, position: GamePosition): Effect.Effect<Bot.Choice, Refusal, Scope> => {
  const { source, start, state, seed } = position
  const moves = position.moves.map((move) => writeMove(start, move))
  return Effect.flatMap(startBot(bot, source), (consult) =>
    Effect.mapBoth(guestMove(consult, { start, state, record: { moves, seed } }), {
      onSuccess: (move) => ({ move, exact: false }),
      onFailure: (error) =>
        error._tag === "Forfeit" ? new Forfeit({ message: `${bot.file} has no move. ${error.message}` }) : error,
    }),
  )
}

export const hint = (values: Values<typeof hintFlags>): Action =>
  Effect.gen(function* () {
    const bot = yield* readBot(values.bot)
    const position = yield* loadPosition(values)
    const { state, seed, seedDrawn, moves } = position
    yield* checkPlaying(state)
    const { move, exact } = yield* isBotFile(bot)
      ? ownChoice(bot, position)
      : Bot.choose(state, bot, { seed, ply: moves.length, memory: values.memory })
    const [text, notation] = [writeMove(state, move), notateMove(state, move)]
    if (values.json) {
      return yield* printJson({
        move: text,
        notation,
        turn: Option.getOrNull(state.turn),
        exact,
        bot: botText(bot),
        seed,
      })
    }
    const advice = `Try ${text}${notation === text ? "" : ` (${notation})`}${exact ? ": no move is better." : "."}`
    yield* print([printable(advice), ...(seedDrawn ? [`Seed: ${seed}`] : [])])
  })
