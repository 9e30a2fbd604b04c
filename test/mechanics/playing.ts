import { Board, Game, State } from "gridrules"
import { match3 } from "gridrules/games"
import { played as playedV1, refusalOf } from "../match3/playing.js"

/** Rows that hold a move and no match, to keep a small level going. */
export const SPARE = ["% ~ % %", "~ % ~ ~"]

/** One move of a level of version 2, by default with no refill. */
export const played = (board: ReadonlyArray<string>, move: string, options: Game.Options = {}, game?: Game.Game) =>
  playedV1(board, move, { version: 2, ...options }, game)

export const started = (board: ReadonlyArray<string> | undefined, options: Game.Options = {}, seed = 0): State.State =>
  Game.unsafeStart(match3, { board, seed, options: { version: 2, ...options } })

export const refusal = (board: ReadonlyArray<string>, options: Game.Options) =>
  refusalOf(Game.start(match3, { board, options: { version: 2, ...options } }))

export const layers = (state: State.State, name: string) =>
  Board.toRows(State.underlay(state, name)).map((row) => row.join(""))

export const symbols = (state: State.State) => State.toRows(state).join(" ").split(" ")

export const SEEDS = Array.from({ length: 20 }, (_, seed) => seed)
