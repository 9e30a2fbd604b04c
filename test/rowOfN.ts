import { Game, GameOption } from "gridrules"
import { alternate, drawWhenStuck, line, place } from "gridrules/rules"

/** A family whose name depends on its option. */
export const rowOfN = Game.family(GameOption.all({ n: GameOption.integer(3, { min: 2, max: 5 }) }), ({ n }) =>
  Game.make({ name: `row-of-${n}`, size: "5x5", rules: [alternate("X", "O"), place(), line(n), drawWhenStuck] }),
)
