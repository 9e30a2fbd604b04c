import { machineFor } from "../core/game/machines.js"
import type { State } from "../core/game/stateModel.js"
import type { Any, Choice, Options } from "./botModel.js"
import { BotChance, decide } from "./decide.js"
import { bytesOf, type Work } from "./work.js"

/** The work of `Bot.choose`, apart from Effect's runtime, which a page does not carry. */
export function* choosing(state: State, bot: Any, options: Options): Work<Choice> {
  const began = performance.now()
  const machine = machineFor(state)
  // Linking the rules is part of the bot's time.
  const seconds = bot.seconds && Math.max(1e-9, bot.seconds - (performance.now() - began) / 1000)
  const random = new BotChance().startGame(options.seed ?? 0).forPly(options.ply ?? 0)
  const { move, exact } = yield* decide(machine, { ...bot, seconds }, random, bytesOf(options))
  return { move: machine.view.moveOf(move), exact }
}
