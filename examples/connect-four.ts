import { Game, GameOption } from "gridrules"
import { digits, discs, drawWhenStuck, drop, gravity, line, pons, takeTurns } from "gridrules/rules"

const options = GameOption.all({
  line: GameOption.integer(4, { min: 1, max: 128, description: "The length of a winning line" }),
})

/** Four in a row, with pieces that fall. */
export const connectFour = Game.family(options, (chosen) => {
  const players = [takeTurns(["X", "O"]), discs({ X: "red", O: "yellow" })]
  return Game.make({
    name: "connect-four",
    description: `Drop a disc into a column. ${chosen.line} in a row, a column or a diagonal win.`,
    size: { rows: 6, columns: 7 },
    formats: [digits, pons],
    rules: [...players, drop(), gravity(), line(chosen.line), drawWhenStuck],
  })
})
