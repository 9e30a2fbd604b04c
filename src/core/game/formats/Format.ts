/**
 * The notations and files of other programs, such as FEN and PGN. A format is a value that a game lists in `formats`.
 * `Game.start`, `Game.play` and `Game.playAll` then read it wherever they take text. The functions here are for whole
 * files, whose games bring their own set-up.
 *
 * @example
 * ```ts
 * import { Either } from "effect"
 * import { Format, Game } from "gridrules"
 * import { chess } from "gridrules/games"
 *
 * const file = '[White "Ann"] [FEN "7k/8/6K1/8/8/8/8/R7 w - - 0 1"] 1. Ra8# {mate} 1-0'
 * const { names, state } = Either.getOrThrow(Format.readGame(chess, file))
 * names?.White // => "Ann"
 * Game.writePosition(state) // => "R6k/8/6K1/8/8/8/8/8 b - - 1 1"
 * ```
 *
 * @module
 */
import * as Either from "effect/Either"
import * as Iterable from "effect/Iterable"
import type { InvalidOption, MoveRefused, StartError } from "../../data/errors.js"
import { invalidOption } from "../../data/invalidOption.js"
import { listed, printable } from "../../text/wording.js"
import type { Game } from "../definition.js"
import type { Format, Heading } from "./formatModel.js"
import type { Of } from "../State.js"
import { formatNamed, perform, prepared, type Read, type Reading, scriptOf, transcriptsIn } from "./transcripts.js"

export type { Listed } from "../definition.js"
export type { Context, Diagram, Format, Heading, Played, Token, Transcript } from "./formatModel.js"
export type { Read, Reading }

/**
 * Reads the one game or level of a text, and plays it. Text in no format is read as moves in the game's own notation.
 *
 * @category files
 */
export const readGame = <G extends Game>(
  game: G,
  text: string,
  reading: Reading = {},
): Either.Either<Read<Of<G>>, StartError | MoveRefused> =>
  // A state has the types of the game that it was started from.
  Either.flatMap(prepared(game, reading), ({ game: configured, named }) =>
    Either.flatMap(scriptOf(configured, reading.setup ?? {}, [text], named), (script) => perform(configured, script)),
  ) as Either.Either<Read<Of<G>>, StartError | MoveRefused>

/**
 * {@link readGame} for a collection. Each game is read when it is asked for, and one that is refused does not stop the rest.
 *
 * @category files
 */
export const readGames = <G extends Game>(
  game: G,
  text: string,
  reading: Reading = {},
): Iterable<Either.Either<Read<Of<G>>, StartError | MoveRefused>> => {
  const { setup = {} } = reading
  const ready = Either.getOrUndefined(prepared(game, reading))
  const all = ready && transcriptsIn(ready.game, text, setup, ready.named)
  if (!all) return [readGame(game, text, reading)]
  // A state has the types of the game that it was started from.
  return Iterable.map(all, (it, i) => perform(ready.game, { setup, passages: [{ ...it, number: i + 1 }] })) as Iterable<
    Either.Either<Read<Of<G>>, StartError | MoveRefused>
  >
}

/**
 * Writes a game as a file of some format, such as `pgn`. It takes what {@link readGame} or `GameRecord.replay` gives.
 *
 * @category files
 */
export const writeGame = (
  played: Heading & Pick<Read, "start" | "traces">,
  format: string,
): Either.Either<string, InvalidOption> => {
  const { start, traces, names, date, winner, isDrawn } = played
  const { game } = start
  const [moves, states] = [traces.map(({ move }) => move), [start, ...traces.map(({ state }) => state)]]
  const able = (game.formats ?? []).filter((it: Format) => it.writeGame).map(({ name }) => name)
  const advice = able.length > 0 ? ` Choose ${listed(able, "or")}.` : ""
  return Either.flatMap(formatNamed(game, format), ({ name, writeGame: write }) =>
    write
      ? Either.orElse(write({ moves, states, names, date, winner, isDrawn }), (why) => invalidOption(printable(why)))
      : invalidOption(`A whole game cannot be written in ${name}.${advice}`),
  )
}
