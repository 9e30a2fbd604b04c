import { Game, Move } from "gridrules"
import { allIn, army, crate, empty, GoalCells, loseWhenStuck, lurd, orthogonal, over, push } from "gridrules/rules"
import { step, warehouse, winOn, xsb } from "gridrules/rules"

const level = `
########
#   #  #
# $   .#
# #$## #
# . @$ #
#  #  .#
########`
const moves = [step(orthogonal, { onto: empty }), push(orthogonal, crate)]
const keeper = army(
  { keeper: { moves, symbols: "@", figure: "person", color: "blue" } },
  { move: Move.kind("Walk", "direction") },
)

/** Sokoban. Give any level in XSB as its board. */
export const sokoban = Game.make({
  name: "sokoban",
  description: "Push every crate onto a goal. You can push one at a time, and never pull.",
  size: { rows: 7, columns: 8 },
  formats: [lurd, xsb],
  rules: [keeper, warehouse(level), winOn(allIn(over(GoalCells), "crate")), loseWhenStuck],
})
