// How the bot `strong` fares against `mcts`, with the same time for each move.
import { Bot, Game, gameIn, games, runPromise } from "./library.mjs"

const SECONDS = 0.03
/** A game that lasts so long counts as drawn. */
const LONGEST = 600

/** Plays one game, and gives the first bot's points: 1 for a win, and a half for a draw. */
const pointsOf = async (game, bots, seat, seed, times) => {
  let state = Game.unsafeStart(game)
  const player = game.parts.players[seat]
  for (let ply = 0; state.status === "playing" && ply < LONGEST; ply++) {
    const side = state.turn.value === player ? 0 : 1
    const began = performance.now()
    // Each pair of games opens with its own two random moves.
    const { move } = await runPromise(Bot.choose(state, ply < 2 ? { name: "random" } : bots[side], { seed, ply }))
    if (side === 0) times.push(performance.now() - began)
    state = Game.unsafePlayAll(state, [move])
  }
  const winner = state.outcome.value?.winner
  return winner === undefined ? 0.5 : Number(winner === player)
}

/** Plays so many games between two bots, who take turns to start. */
export const match = async (game, bots, count) => {
  const [results, times] = [[], []]
  for (let i = 0; i < count; i++) results.push(await pointsOf(game, bots, i % 2, i >> 1, times))
  const tally = (points) => results.filter((it) => it === points).length
  times.sort((a, b) => a - b)
  return {
    games: count,
    won: tally(1),
    drawn: tally(0.5),
    lost: tally(0),
    "points %": Math.round((100 * (tally(1) + tally(0.5) / 2)) / count),
    "ms a move, 95th percentile": Number(times[Math.floor(0.95 * times.length)].toFixed(1)),
  }
}

export const run = async (count = 40) => {
  const rows = [
    ["gomoku", games.gomoku, 90],
    ["Hex", games.hex, 90],
    ["Breakthrough", await gameIn("examples/variants/breakthrough.ts"), 90],
    ["chess", games.chess, 90],
    ["Reversi", games.reversi, 70],
    ["Connect Four", games.connectFour, 50],
  ]
  const bots = ["strong", "mcts"].map((name) => ({ name, seconds: SECONDS }))
  const table = {}
  for (const [name, game, floor] of rows) table[name] = { ...(await match(game, bots, count)), "floor %": floor }
  console.table(table)
}
