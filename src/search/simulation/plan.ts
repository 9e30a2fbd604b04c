import * as Either from "effect/Either"
import type { InvalidOption } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Game } from "../../core/game/definition.js"
import { playAll } from "../../core/game/play.js"
import { checkSeed, type Opening, openingOf, startFrom } from "../../core/game/start.js"
import type { State } from "../../core/game/stateModel.js"
import { counted } from "../../core/text/wording.js"
import { type Any, checkBot } from "../bots/botModel.js"
import { bytesOf, checkLimits, checkWhole } from "../work.js"
import type { Options, SimulateError } from "./Options.js"

/** A user's bot, by its number among those of whoever drives the runner. */
export interface Guest {
  readonly name: "own"
  readonly number: number
}

/** Whoever makes the moves of a seat. */
export type Contender = Any | Guest

/** Puts its place in the list for each user's bot. */
export const seated = <Own>(bots: ReadonlyArray<Any | Own>, isOwn: (bot: Any | Own) => bot is Own): Array<Contender> =>
  bots.map((bot, number) => (isOwn(bot) ? { name: "own", number } : bot))

export const checkContender = (bot: Contender): Either.Either<void, InvalidOption> =>
  bot.name === "own" && "number" in bot ? Either.void : checkBot(bot)

/** Options that have been checked. */
export interface Plan {
  readonly opening: Opening
  /** The start under the plan's own seed, after the moves to make first. */
  readonly sample: State
  /** That start itself, and those moves. */
  readonly prologue: { readonly start: State; readonly moves: string }
  /** Whether every game goes on from `sample`. */
  readonly fromSample: boolean
  /** Whether they all have its chance too. */
  readonly fixedDeal: boolean
  readonly listsWins: boolean
  readonly games: number
  readonly seed: number
  readonly bots: ReadonlyArray<Contender>
  readonly playOn: number
  readonly maxMoves: number
  readonly bytes: number
}

export const planOf = (game: Game, options: Options<Contender>): Either.Either<Plan, SimulateError> =>
  Either.gen(function* () {
    const { games, setup = {}, moves = "", playOn = 0, fixedDeal = false, listsWins = false } = options
    const seed = yield* checkSeed(options.seed ?? setup.seed ?? 0)
    const opening = yield* openingOf(game, setup)
    const start = yield* startFrom(opening, fixedDeal ? yield* checkSeed(setup.seed ?? seed) : seed)
    const sample = yield* playAll(start, moves)
    const { maxMoves = Math.max(10_000, 2 * sample.board.size.rows * sample.board.size.columns) } = options
    yield* checkWhole("The number of games", games, 1, 2 ** 31 - 1)
    yield* checkWhole("The number of moves to play on", playOn, 0, 10_000)
    yield* checkWhole("The longest game", maxMoves, 1, 2 ** 31 - 1)
    yield* checkLimits(options)

    const { name, parts } = sample.game
    const given = options.bots?.length ? options.bots : [{ name: "random" } as const]
    yield* Either.all(given.map(checkContender))
    if (given.length !== 1 && given.length !== parts.players.length) {
      const message = `${name} has ${counted(parts.players.length, "player")}, but ${given.length} bots were given.`
      return yield* invalidOption(`${message} Give one for each player, or one for all.`)
    }
    const bots = parts.players.map((_, seat) => given[seat % given.length])
    return {
      opening,
      sample,
      prologue: { start, moves },
      fromSample: fixedDeal || sample !== start,
      fixedDeal,
      listsWins,
      games,
      seed,
      bots,
      playOn,
      maxMoves,
      bytes: bytesOf(options),
    }
  })
