/**
 * Players for any game, from its rules alone. A bot is seeded, and never sees or changes the game's future chance: it
 * looks ahead on copies that it has reseeded.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Bot, Game, Move } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const state = Game.unsafePlayAll(Game.unsafeStart(ticTacToe), "a1 b2 a2")
 * const choice = await Effect.runPromise(Bot.choose(state, { name: "perfect" }))
 * Move.toText(choice.move) // => "a3"
 * ```
 *
 * @module
 */
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import type { GameOver, InvalidOption, RuleError } from "../core/data/errors.js"
import { invalidOption } from "../core/data/invalidOption.js"
import type { Move } from "../core/data/Move.js"
import { machineFor } from "../core/game/machines.js"
import type { State } from "../core/game/stateModel.js"
import { listed, quote, suggestion } from "../core/text/wording.js"
import { type Bot, checkBot, isBotName, type Name, NAMES } from "./botModel.js"
import { BotChance, decide } from "./decide.js"
import { checkPlaying, checkState } from "./errors.js"
import { bytesOf, inSlices, type Work } from "./work.js"

export { type Bot, isBotName, type Name }

/**
 * The names of the bots, the weakest first.
 *
 * @category constants
 */
export const names: ReadonlyArray<Name> = NAMES

/**
 * Reads `bot:mcts`, or with a budget of playouts or of time, `bot:mcts:500` or `bot:mcts:2s`.
 *
 * @category text
 */
export const fromText = (text: string): Either.Either<Bot, InvalidOption> => {
  const [typed, ...budgets] = text.trim().toLowerCase().replace(/^bot:/, "").split(":")
  const name = names.find((known) => known === typed)
  if (name === undefined) {
    const all = names.map((known) => `bot:${known}`)
    return invalidOption(
      `There is no bot ${quote(text)}.${suggestion(`bot:${typed}`, all)} The bots are ${listed(all, "and")}.`,
    )
  }
  let bot: Bot = { name }
  for (const budget of budgets) {
    if (/^[1-9]\d{0,11}$/.test(budget)) bot = { ...bot, playouts: Number(budget) }
    else if (/^\d*\.?\d+s$/.test(budget) && parseFloat(budget) > 0) bot = { ...bot, seconds: parseFloat(budget) }
    else
      return invalidOption(
        `${quote(budget)} is no budget. Write playouts, as in bot:mcts:500, or seconds, as in bot:mcts:2s.`,
      )
  }
  return Either.right(bot)
}

/**
 * Writes a bot as {@link fromText} reads it.
 *
 * @category text
 */
export const toText = ({ name, playouts, seconds }: Bot): string =>
  `bot:${name}${playouts === undefined ? "" : `:${playouts}`}${seconds === undefined ? "" : `:${seconds}s`}`

/**
 * A bot's move.
 *
 * @category models
 */
export interface Choice<out M extends Move = Move> {
  /** The move. */
  readonly move: M
  /** Whether it is proven that no move is better. */
  readonly exact: boolean
}

/**
 * What fixes a bot's own chance, and limits its memory.
 *
 * @category models
 */
export interface Options {
  /** The game's seed. With `ply`, it makes a bot play just as it does in a simulation. By default 0. */
  readonly seed?: number | undefined
  /** How many moves have been made. By default 0. */
  readonly ply?: number | undefined
  /** The most megabytes to use for tables. By default 512. */
  readonly memory?: number | undefined
}

/**
 * The work of `choose`, for a page, which carries no Effect runtime.
 *
 * @internal
 */
export function* choosing(state: State, bot: Bot, options: Options): Work<Choice> {
  const machine = machineFor(state)
  const random = new BotChance().startGame(options.seed ?? 0).forPly(options.ply ?? 0)
  const { move, exact } = yield* decide(machine, bot, random, bytesOf(options))
  return { move: machine.view.moveOf(move), exact }
}

/**
 * The move that a bot makes. It thinks in short slices, so it can be interrupted, and never freezes its thread.
 *
 * @category playing
 */
export const choose = <M extends Move>(
  state: State<unknown, M>,
  bot: Bot,
  options: Options = {},
): Effect.Effect<Choice<M>, GameOver | InvalidOption | RuleError> =>
  Effect.gen(function* () {
    yield* checkBot(bot)
    yield* checkState(state)
    yield* checkPlaying(state)
    // The machine makes only moves of the game's own kinds.
    return (yield* inSlices(choosing(state, bot, options))) as Choice<M>
  })
