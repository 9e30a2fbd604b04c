import { Cell, Declare, Game, Move, Rule } from "gridrules"
import { allIn, army, empty, layout, loseWhenStuck, orthogonal, over, push, step, winOn } from "gridrules/rules"

const wall = Cell.kind("wall", { symbol: "#", look: { shape: "block", color: "gray" } })
const crate = Cell.kind("crate", { symbol: "$", look: { figure: "crate", color: "orange" } })
const Goal = Declare.underlay("goals", { label: "Goal", color: "green" })
const moves = [step(orthogonal, { onto: empty }), push(orthogonal, crate)]
const keeper = army(
  { keeper: { moves, symbols: "@", figure: "person", color: "blue" } },
  { move: Move.kind("Walk", "direction") },
)

/** Sokoban. */
export const sokoban = Game.make({
  name: "sokoban",
  description: "Push every crate onto a goal. You can push one at a time, and never pull.",
  size: { rows: 3, columns: 7 },
  rules: [
    keeper,
    Rule.make("warehouse", { gives: [wall, crate, Goal] }),
    layout("#######/#@.$..#/#######"),
    winOn(allIn(over(Goal), "crate")),
    loseWhenStuck,
  ],
})
