import { Either } from "effect"
import { type Game, GameRecord, Series } from "gridrules"
import { ticTacToe } from "gridrules/games"

export const X_WINS = "a1 a2 b1 b2 c1"
export const O_WINS = "a1 a2 b1 b2 c3 c2"
export const DRAW = "b2 a1 a2 c2 b3 b1 c1 a3 c3"

/** The first round of the series `id`, started on some day. */
export const recordOf = (
  id: string,
  moves: string,
  more: Game.Setup & { players?: Array<string>; day?: number; game?: Game.Game; round?: number } = {},
) => {
  const { game = ticTacToe, players = ["Ann", "Bob"], day = 1, round = 1 } = more
  const series = { ...Either.getOrThrow(Series.make(game, { id, players })), round }
  const startedAt = new Date(Date.UTC(2030, 0, day))
  return Either.getOrThrow(GameRecord.make(game, { ...more, series, moves, startedAt })).record
}
