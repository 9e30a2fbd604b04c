import { machineFor } from "../core/game/machines.js"
import type { State } from "../core/game/stateModel.js"
import type { Any, Choice, Options } from "./botModel.js"
import { BotChance, decide } from "./decide.js"
import { bytesOf, type Work } from "./work.js"

/** The work of `Bot.choose`, apart from Effect's runtime, which a page does not carry. */
export function* choosing(state: State, bot: Any, options: Options): Work<Choice> {
  const machine = machineFor(state)
  const random = new BotChance().startGame(options.seed ?? 0).forPly(options.ply ?? 0)
  const { move, exact } = yield* decide(machine, bot, random, bytesOf(options))
  return { move: machine.view.moveOf(move), exact }
}
