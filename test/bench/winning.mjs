// `solve --for win`, in CPU time. Set XSB to the path of a collection of Sokoban levels to measure those, in place of
// the ones that are shipped.
import { readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { xsb } from "../../dist/rules/index.js"
import { Game, games, readLevel, runPromise, Solver } from "./library.mjs"
import { median, rounded, timed } from "./measure.mjs"

const SECONDS = 10

const shipped = (name) => fileURLToPath(new URL(`../../examples/levels/${name}`, import.meta.url))

const measure = async (puzzle, states) => {
  const runs = []
  for (const state of states) {
    runs.push(await timed(() => runPromise(Solver.solve(state, { for: "win", seconds: SECONDS }))))
  }
  const times = runs.map(({ seconds }) => seconds)
  const won = runs.filter(({ result }) => result.status === "won").length
  return { puzzle, won, of: runs.length, "median s": rounded(median(times)), "most s": rounded(Math.max(...times)) }
}

export const run = async () => {
  const levels = Array.from(xsb.readGames(readFileSync(process.env.XSB ?? shipped("sokoban.xsb"), "utf8")))
  const keep = await runPromise(readLevel(shipped("6-the-keep.json")))
  const seeds = Array.from({ length: 10 }, (_, i) => i + 1)
  console.table([
    await measure("peg-solitaire", [Game.unsafeStart(games.pegSolitaire)]),
    await measure(
      "6-the-keep.json, seeds 1 to 10",
      seeds.map((seed) => Game.unsafeStart(games.match3, { ...keep, seed })),
    ),
    await measure(
      "sokoban",
      levels.map(({ board }) => Game.unsafeStart(games.sokoban, { board })),
    ),
  ])
}
