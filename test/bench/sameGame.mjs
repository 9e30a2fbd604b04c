// The anytime solver on dealt 15x15 SameGame boards, for ten seconds each.
import { Game, games, runPromise, Solver } from "./library.mjs"

const BOARDS = 10

export const run = async () => {
  const scores = []
  for (let seed = 1; seed <= BOARDS; seed++) {
    scores.push((await runPromise(Solver.solve(Game.unsafeStart(games.sameGame, { seed }), { seconds: 10 }))).score)
  }
  const mean = Math.round(scores.reduce((a, b) => a + b) / BOARDS)
  console.table([{ boards: BOARDS, "mean score": mean, least: Math.min(...scores), most: Math.max(...scores) }])
}
