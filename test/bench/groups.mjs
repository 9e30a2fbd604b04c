// Random games of stones through `simulate`, in moves a second, against the plain Connect Four baseline.
import { gameIn, games } from "./library.mjs"
import { againstConnectFour, simulated } from "./playouts.mjs"

export const run = async () => {
  // Every game is linked and run first, so that none is measured in an engine that has seen only it.
  for (const game of games.games) await simulated(game, {}, 20)(1)
  const contestants = {
    "hex 11x11": simulated(games.hex, {}, 3000),
    "go 9x9": simulated(games.go, {}, 2000),
    "go 19x19": simulated(games.go, { size: "19x19" }, 200),
    yavalath: simulated(await gameIn("examples/variants/yavalath.ts")),
  }
  await againstConnectFour(contestants)
}
