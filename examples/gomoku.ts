import { Game, GameOption } from "gridrules"
import { discs, drawWhenStuck, line, place, psq, sgf, takeTurns } from "gridrules/rules"

const options = GameOption.all({ exact: GameOption.flag(false, { description: "A line of six or more does not win" }) })

/** Five in a row on 15x15. */
export const gomoku = Game.family(options, ({ exact }) =>
  Game.make({
    name: "gomoku",
    description: `Take turns to place a stone. ${exact ? "Exactly five" : "Five or more"} in a line win.`,
    size: { rows: 15, columns: 15 },
    formats: [sgf(4), psq],
    rules: [takeTurns(["X", "O"]), discs({ X: "black", O: "white" }), place(), line(5, { exact }), drawWhenStuck],
  }),
)
