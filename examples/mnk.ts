import { Game, GameOption } from "gridrules"
import { alternate, drawWhenStuck, line, place } from "gridrules/rules"

const options = GameOption.all({
  line: GameOption.integer(4, { min: 1, max: 128, description: "The length of a winning line" }),
})

/** Tic-tac-toe with any size and any length of line. */
export const mnk = Game.family(options, (chosen) =>
  Game.make({
    name: "mnk",
    description: `Tic-tac-toe on any board. ${chosen.line} or more in a line win.`,
    size: { rows: 4, columns: 4 },
    rules: [alternate("X", "O"), place(), line(chosen.line), drawWhenStuck],
  }),
)
