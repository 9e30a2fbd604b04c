import * as Either from "effect/Either"
import * as Option from "effect/Option"
import { Format, Game, State } from "gridrules"

/** The position that a text leads to, or else the message that refuses it. */
export const outcomeOf = (game: Game.Game, text: string, reading?: Format.Reading) =>
  Either.match(Format.readGame(game, text, reading), {
    onLeft: ({ message }) => message,
    onRight: ({ state }) => Game.writePosition(state),
  })

/** The same for a board. */
export const startOf = (game: Game.Game, board: string, setup: Game.Setup = {}) =>
  Either.match(Game.start(game, { ...setup, board }), { onLeft: ({ message }) => message, onRight: Game.writePosition })

export const read = (game: Game.Game, text: string, reading?: Format.Reading) =>
  Either.getOrThrowWith(Format.readGame(game, text, reading), (error) => error)

/** The rows that a text leads to and whose turn it is, or else the message that refuses it. */
export const pictureOf = (game: Game.Game, text: string, reading?: Format.Reading) =>
  Either.match(Format.readGame(game, text, reading), {
    onLeft: ({ message }) => message,
    onRight: ({ state }) => `${State.toRows(state).join("/")} ${Option.getOrElse(state.turn, () => state.status)}`,
  })
