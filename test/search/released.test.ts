import { Effect } from "effect"
import { type Game, Simulation } from "gridrules"
import { candyArcade, match3, sameGame, twentyFortyEight } from "gridrules/games"
import { expect, it } from "vitest"
import { shippedLevels } from "../match3/playing.js"

const [greedy, mcts] = [{ name: "greedy" }, { name: "mcts", playouts: 8 }] as const

const totals = async (game: Game.Game, options: Parameters<typeof Simulation.simulate>[1]) => {
  const { moves, meanScores, games } = await Effect.runPromise(Simulation.simulate(game, { seed: 1, ...options }))
  return [moves, Math.round(games * Number(meanScores?.["player"]))]
}

// The moves and the points are those that version 1.0.0 gives.
it.for([
  { game: sameGame, bot: greedy, expected: [60, 371] },
  { game: twentyFortyEight, bot: greedy, expected: [60, 364] },
  { game: twentyFortyEight, bot: mcts, expected: [60, 356] },
  { game: candyArcade, bot: greedy, expected: [40, 1378] },
  { game: match3, bot: greedy, expected: [40, 42_100] },
])("$bot.name plays $game.name from a seed as it always has", async ({ game, bot, expected }) => {
  expect(await totals(game, { games: 2, maxMoves: 30, bots: [bot] })).toEqual(expected)
})

it.for([
  { level: 2, bot: greedy, expected: [28, 13_780] },
  { level: 2, bot: mcts, expected: [32, 13_160] },
  { level: 6, bot: greedy, expected: [54, 22_180] },
  { level: 6, bot: mcts, expected: [51, 15_360] },
])("$bot.name plays level $level from a seed as it always has", async ({ level, bot, expected }) => {
  expect(await totals(match3, { games: 3, setup: shippedLevels[level - 1].setup, bots: [bot] })).toEqual(expected)
})
