import { machineFor } from "../../core/game/machines.js"
import { type Secrecy, secrecyOf, seenState, usualViewer } from "../../core/game/views/secrecy.js"
import type { Game } from "../../core/game/definition.js"
import type { State } from "../../core/game/stateModel.js"
import type { Any, Choice, Options } from "./botModel.js"
import { BotChance, decide } from "./decide.js"
import { bytesOf, type Work } from "../work.js"

/** What a game with secrets brings for its bots. Each function is given a state as the player to move has seen it. */
export interface Guessing extends Secrecy {
  readonly guessing: (seen: State, bot: Any, options: Options) => Work<Choice>
  /** What a bot may have in place of the game's seed. */
  readonly seedFor: (seen: State, seed: number) => number
}

/** The rules that declare a secret give all of it. */
export const guessingIn = (game: Game): Guessing | undefined => secrecyOf(game) as Guessing | undefined

/** The work of `Bot.choose`, apart from Effect's runtime, which a page does not carry. */
export function* choosing(state: State, bot: Any, options: Options): Work<Choice> {
  const secrets = guessingIn(state.game)
  // A random move needs only the legal ones, which are in the view.
  if (secrets && (bot.name !== "random" || state.origin?.seen)) {
    return yield* secrets.guessing(seenState(state, usualViewer(state)), bot, options)
  }
  const began = performance.now()
  const machine = machineFor(state)
  // Linking the rules is part of the bot's time.
  const seconds = bot.seconds && Math.max(1e-9, bot.seconds - (performance.now() - began) / 1000)
  const random = new BotChance().startGame(options.seed ?? 0).forPly(options.ply ?? 0)
  const { move, exact } = yield* decide(machine, { ...bot, seconds }, random, bytesOf(options))
  return { move: machine.view.moveOf(move), exact }
}
