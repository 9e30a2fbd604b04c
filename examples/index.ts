/**
 * The built-in games. Each is a few lines over `gridrules/rules`.
 *
 * @example
 * ```ts
 * import { Game } from "gridrules"
 * import { connectFour } from "gridrules/games"
 *
 * Game.unsafePlayAll(Game.unsafeStart(connectFour), "1212121").status // => "won"
 * ```
 *
 * @module gridrules/games
 */
import type { Game } from "gridrules"
import { twentyFortyEight } from "./2048.js"
import { amazons } from "./amazons.js"
import { candyArcade } from "./candy-arcade.js"
import { candy } from "./candy.js"
import { chess } from "./chess.js"
import { connectFour } from "./connect-four.js"
import { draughts } from "./draughts.js"
import { go } from "./go.js"
import { gomoku } from "./gomoku.js"
import { hex } from "./hex.js"
import { match3 } from "./match3.js"
import { minesweeper } from "./minesweeper.js"
import { misere } from "./misere.js"
import { mnk } from "./mnk.js"
import { pegSolitaire } from "./peg-solitaire.js"
import { reversi } from "./reversi.js"
import { sameGame } from "./same-game.js"
import { sokoban } from "./sokoban.js"
import { ticTacToe } from "./tic-tac-toe.js"
import { wild } from "./wild.js"

export {
  amazons,
  candy,
  candyArcade,
  chess,
  connectFour,
  draughts,
  go,
  gomoku,
  hex,
  match3,
  minesweeper,
  misere,
  mnk,
  pegSolitaire,
  reversi,
  sameGame,
  sokoban,
  ticTacToe,
  twentyFortyEight,
  wild,
}

/** All of them, in the order in which the command line lists them. */
export const games: ReadonlyArray<Game.Game> = [
  ticTacToe,
  candy,
  mnk,
  misere,
  wild,
  connectFour,
  gomoku,
  reversi,
  sameGame,
  twentyFortyEight,
  candyArcade,
  match3,
  chess,
  draughts,
  amazons,
  pegSolitaire,
  sokoban,
  go,
  hex,
  minesweeper,
]
