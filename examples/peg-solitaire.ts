import { Cell, Game, Rule } from "gridrules"
import { army, downTo, hop, layout, loseWhenStuck, orthogonal, winOn } from "gridrules/rules"

const outside = Cell.kind("outside", { symbol: "_", label: "off the board", look: { shape: "hole" }, traits: ["hole"] })
const pegs = army({ peg: { moves: hop(orthogonal, { over: "peg" }), symbols: "o", color: "blue" } })
const cross = layout("__ooo__/__ooo__/ooooooo/ooo.ooo/ooooooo/__ooo__/__ooo__")

/** Peg solitaire, on the English board. */
export const pegSolitaire = Game.make({
  name: "peg-solitaire",
  description: "Hop a peg over its neighbour, which is taken away. Leave just one to win.",
  size: { rows: 7, columns: 7 },
  rules: [pegs, Rule.cells(outside), cross, winOn(downTo(1)), loseWhenStuck],
})
