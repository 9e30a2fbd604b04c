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
import type { Move } from "../core/data/declarations/Move.js"
import type { State } from "../core/game/stateModel.js"
import { listed, quote, suggestion } from "../core/text/wording.js"
import {
  ALL_NAMES,
  type Any,
  type AnyName,
  type Bot,
  checkBot,
  type Choice,
  isBotName,
  type Name,
  NAMES,
  type Options,
} from "./bots/botModel.js"
import { choosing } from "./bots/choosing.js"
import { checkPlaying, checkState } from "./errors.js"
import { inSlices } from "./work.js"

export { type Any, type AnyName, type Bot, type Choice, isBotName, type Name, type Options }

/**
 * The names of the bots that use no knowledge of good play, the weakest first.
 *
 * @category constants
 */
export const names: ReadonlyArray<Name> = NAMES

/**
 * The names of all the bots.
 *
 * @category constants
 */
export const allNames: ReadonlyArray<AnyName> = ALL_NAMES

/**
 * Reads any bot: `bot:strong`; with a budget of work or of time, `bot:strong:500` or `bot:strong:0.5s`; or with a skill,
 * `bot:casual:70%`.
 *
 * @category text
 */
export const parse = (text: string): Either.Either<Any, InvalidOption> => {
  const [typed, ...budgets] = text.trim().toLowerCase().replace(/^bot:/, "").split(":")
  const name = allNames.find((known) => known === typed)
  if (name === undefined) {
    const all = allNames.map((known) => `bot:${known}`)
    return invalidOption(
      `There is no bot ${quote(text)}.${suggestion(`bot:${typed}`, all)} The bots are ${listed(all, "and")}.`,
    )
  }
  let bot: Any = { name }
  for (const budget of budgets) {
    if (/^\d*\.?\d+%$/.test(budget)) bot = { ...bot, skill: parseFloat(budget) / 100 }
    else if (name === "casual" && !budget.endsWith("s"))
      return invalidOption(`${quote(budget)} is no skill. Write it from 0% to 100%, as in bot:casual:70%.`)
    else if (/^[1-9]\d{0,11}$/.test(budget)) bot = { ...bot, playouts: Number(budget) }
    else if (/^\d*\.?\d+s$/.test(budget) && parseFloat(budget) > 0) bot = { ...bot, seconds: parseFloat(budget) }
    else
      return invalidOption(
        `${quote(budget)} is no budget. Write playouts, as in bot:mcts:500, or seconds, as in bot:mcts:2s.`,
      )
  }
  return Either.map(checkBot(bot), () => bot)
}

/**
 * {@link parse}, for the bots in {@link names} alone.
 *
 * @category text
 */
export const fromText = (text: string): Either.Either<Bot, InvalidOption> =>
  Either.flatMap(parse(text), (bot) => {
    const name = names.find((known) => known === bot.name)
    return name === undefined
      ? invalidOption(`Bot.fromText reads only ${listed(names, "and")}. Read ${quote(text)} with Bot.parse.`)
      : Either.right({ ...bot, name })
  })

/**
 * Writes a bot as {@link parse} reads it.
 *
 * @category text
 */
export const toText = ({ name, playouts, seconds, skill }: Any): string => {
  const percent = skill === undefined ? undefined : Number((100 * skill).toPrecision(10))
  const parts = [
    ["", playouts],
    ["s", seconds],
    ["%", percent],
  ] as const
  return `bot:${name}${parts.map(([unit, value]) => (value === undefined ? "" : `:${value}${unit}`)).join("")}`
}

/**
 * The move that a bot makes. It thinks in short slices, so it can be interrupted, and never freezes its thread.
 *
 * @category playing
 */
export const choose = <M extends Move>(
  state: State<unknown, M>,
  bot: Any,
  options: Options = {},
): Effect.Effect<Choice<M>, GameOver | InvalidOption | RuleError> =>
  Effect.gen(function* () {
    yield* checkBot(bot)
    yield* checkState(state)
    yield* checkPlaying(state)
    if (state.origin?.seen?.legal.length === 0) yield* invalidOption("That is the view of somebody who is not to move.")
    // The machine makes only moves of the game's own kinds.
    return (yield* inSlices(choosing(state, bot, options))) as Choice<M>
  })
