// Monte Carlo tree search from the opening of Connect Four, in playouts a second.
import { mctsOpening } from "./baselines/boardgameIo.mjs"
import { ConnectFour, expert } from "./baselines/boardgameIoGames.mjs"
import { Bot, Game, games, runPromise } from "./library.mjs"
import { race, rounded } from "./measure.mjs"

export const run = async () => {
  const start = Game.unsafeStart(games.connectFour)
  const searches = (playouts, search) => async (count) => {
    for (let i = 0; i < count; i++) await search(playouts)
    return count * playouts
  }
  const rates = await race({
    ours: searches(10_000, (playouts) => runPromise(Bot.choose(start, { name: "mcts", playouts }))),
    peer: searches(300, (playouts) => mctsOpening(expert(ConnectFour), playouts)),
  })
  console.table([
    { "MCTS playouts/s": rounded(rates.ours), "× boardgame.io's MCTSBot": rounded(rates.ours / rates.peer) },
  ])
}
