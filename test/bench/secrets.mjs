// How well the bots play games with secrets. GAMES is the number of games of Minesweeper, 400 by default.
import { Bot, Game, games, runPromise } from "./library.mjs"

const GAMES = Number(process.env.GAMES ?? 400)

const sweep = async (bot, seed) => {
  let state = Game.unsafeStart(games.minesweeper, { seed })
  for (let ply = 0; state.status === "playing"; ply++) {
    state = Game.unsafePlayAll(state, [(await runPromise(Bot.choose(state, bot, { seed, ply }))).move])
  }
  return state.status === "won"
}

export const run = async () => {
  const rows = []
  for (const bot of [{ name: "strong", seconds: 0.05 }, { name: "easy" }]) {
    let won = 0
    for (let seed = 1; seed <= GAMES; seed++) won += Number(await sweep(bot, seed))
    const share = won / GAMES
    const margin = 1.96 * Math.sqrt((share * (1 - share)) / GAMES)
    rows.push({
      bot: Bot.toText(bot),
      games: GAMES,
      won,
      "%": (100 * share).toFixed(1),
      "±": (100 * margin).toFixed(1),
    })
  }
  console.table(rows)
}
