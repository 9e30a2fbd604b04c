// Random games from the start to the end, in moves a second.
import assert from "node:assert/strict"
import { fileURLToPath } from "node:url"
import { reducerPlayout } from "./baselines/boardgameIo.mjs"
import { ConnectFour, expert, Match3, ThreeInARow, TicTacToe } from "./baselines/boardgameIoGames.mjs"
import { plainLine, plainMatch3, plainPlayout } from "./baselines/plain.mjs"
import { tunedLine, tunedMatch3 } from "./baselines/tuned.mjs"
import { xorshift } from "./baselines/xorshift.mjs"
import { games, readLevel, runPromise, Simulation } from "./library.mjs"
import { race, rounded } from "./measure.mjs"

export const baseline = (playout) => {
  const random = xorshift(7)
  return (count) => {
    const tally = { moves: 0 }
    for (let i = 0; i < count; i++) playout(random, tally)
    return tally.moves
  }
}

/** A batch should be long beside the few milliseconds that it takes to link a game, which the baselines need not do. */
export const simulated = (game, setup, batch = 5000) => {
  let seed = 0
  return async (count) =>
    (await runPromise(Simulation.simulate(game, { setup, games: batch * count, seed: seed++ }))).moves
}

/** Prints how fast each contestant is beside plain Connect Four. */
export const againstConnectFour = async (contestants) => {
  const plain = baseline(plainPlayout(plainLine(7, 6, 4, true)))
  const rows = []
  // The machine's speed drifts within seconds, so each game takes its turns with the baseline alone.
  for (const [game, ours] of Object.entries(contestants)) {
    const rates = await race({ ours, plain }, { seconds: 0.2 })
    rows.push({
      game,
      "moves/s": rounded(rates.ours),
      plain: rounded(rates.plain),
      "× plain": rounded(rates.ours / rates.plain),
    })
  }
  console.table(rows)
}

const line = (name, game, setup, peer, shape) => ({
  name,
  ours: simulated(game, setup),
  peer,
  plain: plainLine(...shape),
  tuned: (ordered) => tunedLine(...shape, ordered),
})

const level = async (file) => {
  const path = fileURLToPath(new URL(file, import.meta.url))
  return simulated(games.match3, await runPromise(readLevel(path)))
}

const cases = async () => [
  line("tic-tac-toe 3x3", games.ticTacToe, {}, TicTacToe, [3, 3, 3, false]),
  line("tic-tac-toe 8x8", games.ticTacToe, { size: "8x8" }, ThreeInARow, [8, 8, 3, false]),
  line("connect-four", games.connectFour, {}, ConnectFour, [7, 6, 4, true]),
  {
    name: "match3 8x8, no specials",
    ours: simulated(games.match3, { size: "8x8", options: { colors: 6, specials: false } }),
    more: {
      "match3, the hardest level": await level("../../examples/levels/6-the-keep.json"),
      "match3, every mechanic": await level("everyMechanic.json"),
    },
    peer: Match3,
    plain: plainMatch3,
    tuned: tunedMatch3,
  },
]

/** The two baselines must play the very same games from the same seeds. */
const checkAgreement = ({ name, plain, tuned }) => {
  const outcome = (playout, seed, tally = { moves: 0 }) => [playout(xorshift(seed), tally), tally.moves]
  for (let seed = 1; seed <= 30; seed++)
    assert.deepEqual(outcome(tuned(true), seed), outcome(plainPlayout(plain), seed), name)
}

export const run = async () => {
  const all = await cases()
  // Every game is linked and run first, so that none is measured in an engine that has seen only it.
  for (const game of games.games) await simulated(game, {}, 200)(1)
  const rows = []
  for (const test of all) {
    checkAgreement(test)
    const { name, ours, peer, plain, tuned, more = {} } = test
    const rates = await race({
      [name]: ours,
      ...more,
      peer: baseline(reducerPlayout(expert(peer))),
      plain: baseline(plainPlayout(plain)),
      tuned: baseline(tuned(false)),
    })
    for (const game of [name, ...Object.keys(more)]) {
      const times = (other) => rounded(rates[game] / rates[other])
      rows.push({
        game,
        "moves/s": rounded(rates[game]),
        "× boardgame.io": times("peer"),
        "× plain": times("plain"),
        "× tuned": times("tuned"),
      })
    }
  }
  console.table(rows)
}
