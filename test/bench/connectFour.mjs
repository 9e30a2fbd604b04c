// Exact Connect Four. The positions are not shipped: CONNECT_FOUR_POSITIONS names a file with a move record on each
// line.
import { readFileSync } from "node:fs"
import { Game, games, runPromise, Solver } from "./library.mjs"
import { rounded, timed } from "./measure.mjs"

export const run = async () => {
  const file = process.env.CONNECT_FOUR_POSITIONS
  if (file === undefined) return console.log("Skipped: set CONNECT_FOUR_POSITIONS to a file of positions.")
  const records = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" ")[0])
  const start = Game.unsafeStart(games.connectFour)
  const { result: solutions, seconds } = await timed(async () => {
    const all = []
    for (const record of records) all.push(await runPromise(Solver.solve(Game.unsafePlayAll(start, record))))
    return all
  })
  const nodes = solutions.reduce((sum, solution) => sum + solution.nodes, 0)
  console.table([
    {
      positions: records.length,
      exact: solutions.filter(({ exact }) => exact).length,
      "mean nodes": Math.round(nodes / records.length),
      "mean ms": rounded((1000 * seconds) / records.length),
    },
  ])
}
