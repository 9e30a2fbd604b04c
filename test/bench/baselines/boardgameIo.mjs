// Drives boardgame.io through its reducer, which is its quickest way, and through its MCTS bot.
import { createRequire } from "node:module"

process.env.NODE_ENV = "production"
const require = createRequire(import.meta.url)
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal")
const { MCTSBot } = require("boardgame.io/ai")

const resultOf = (over) => over.score ?? (over.draw ? 2 : Number(over.winner))
const playersOf = (game) => (game.moves.swap ? 1 : 2)

export function reducerPlayout(game) {
  const reducer = CreateGameReducer({ game })
  const init = () => InitializeGame({ game, numPlayers: playersOf(game) })
  const cached = game.moves.swap ? null : init() // line games always start alike
  return (rand, tally) => {
    let s = cached ?? init()
    while (s.ctx.gameover === undefined) {
      const moves = game.ai.enumerate(s.G),
        { move, args } = moves[rand(moves.length)]
      s = reducer(s, { type: "MAKE_MOVE", payload: { type: move, args, playerID: s.ctx.currentPlayer } })
      tally.moves++
    }
    return resultOf(s.ctx.gameover)
  }
}

export const mctsOpening = (game, iterations) =>
  new MCTSBot({ game, enumerate: game.ai.enumerate, iterations, seed: 1 }).play(
    InitializeGame({ game, numPlayers: playersOf(game) }),
    "0",
  )
