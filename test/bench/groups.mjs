// Random games of stones through `simulate`, in moves a second, against the plain Connect Four baseline.
import { plainLine, plainPlayout } from "./baselines/plain.mjs"
import { gameIn, games } from "./library.mjs"
import { race, rounded } from "./measure.mjs"
import { baseline, simulated } from "./playouts.mjs"

export const run = async () => {
  // Every game is linked and run first, so that none is measured in an engine that has seen only it.
  for (const game of games.games) await simulated(game, {}, 20)(1)
  const contestants = {
    "hex 11x11": simulated(games.hex, {}, 3000),
    "go 9x9": simulated(games.go, {}, 2000),
    "go 19x19": simulated(games.go, { size: "19x19" }, 200),
    yavalath: simulated(await gameIn("examples/variants/yavalath.ts")),
  }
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
