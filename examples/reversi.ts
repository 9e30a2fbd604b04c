import { Game } from "gridrules"
import { crossedCenter, discs, flank, ggf, mostPieces, othello, passWhenStuck, place, takeTurns } from "gridrules/rules"

const players = [takeTurns(["X", "O"]), discs({ X: "black", O: "white" })]

/** Reversi, as it is played in Othello tournaments. */
export const reversi = Game.make({
  name: "reversi",
  description: "Trap a run of your opponent's discs to flip it. The most discs win.",
  size: { rows: 8, columns: 8 },
  formats: [ggf, othello],
  rules: [...players, crossedCenter, place(), flank, passWhenStuck, mostPieces],
})
