// The public API, a move at a time: list the legal moves, pick one, and make the next immutable state.
import { reducerPlayout } from "./baselines/boardgameIo.mjs"
import { expert, TicTacToe } from "./baselines/boardgameIoGames.mjs"
import { Game, games } from "./library.mjs"
import { race, rounded } from "./measure.mjs"
import { baseline } from "./playouts.mjs"

const publicPlayout = (start) => (random, tally) => {
  for (let state = start; state.status === "playing"; tally.moves++) {
    const moves = Game.legalMoves(state)
    state = Game.play(state, moves[random(moves.length)]).right
  }
}

export const run = async () => {
  const rates = await race({
    ours: baseline(publicPlayout(Game.unsafeStart(games.ticTacToe))),
    reducer: baseline(reducerPlayout(TicTacToe)),
    expert: baseline(reducerPlayout(expert(TicTacToe))),
  })
  console.table([
    {
      "play + legalMoves on 3x3, moves/s": rounded(rates.ours),
      "× boardgame.io's reducer": rounded(rates.ours / rates.reducer),
      "× the same without undo": rounded(rates.ours / rates.expert),
    },
  ])
}
