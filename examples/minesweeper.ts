import { Game, GameOption } from "gridrules"
import { mines, winOnGoals } from "gridrules/rules"

const options = GameOption.all({
  mines: GameOption.integer(10, { min: 1, max: 899, description: "How many mines are hidden" }),
})

/** Minesweeper, on any board up to 30x30. */
export const minesweeper = Game.family(options, (chosen) =>
  Game.make({
    name: "minesweeper",
    description: "Open every cell that has no mine. A number counts the mines around it, and the first cell is safe.",
    size: { rows: 9, columns: 9 },
    sides: { min: 1, max: 30 },
    rules: [mines(chosen.mines), winOnGoals],
  }),
)
