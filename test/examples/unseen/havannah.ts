// Havannah: win with a bridge between two corners, a fork to three sides, or a ring.
import { Game, Tiling } from "gridrules"
import * as R from "gridrules/rules"

const bridge = R.joining(
  ["h1", "o1", "o8", "h15", "a15", "a8"].map((it) => R.cells(it)),
  { atLeast: 2 },
)
const halves = [R.homeRows(7), R.farRows(7)]
const sides = [R.top, R.bottom, ...halves.flatMap((it) => [R.and(R.left, it), R.and(R.right, it)])]
const fork = R.joining(
  sides.map((it) => R.and(it, R.not(R.corners))),
  { atLeast: 3 },
)
const ring = R.winOn((view, player) =>
  view.changed
    .flatMap((it) => Tiling.neighbors(it))
    .some((at) => !Tiling.flood(at, (it) => it === at || view.cellAt(it) !== player).some(Tiling.isEdge)),
)
const rules = [R.hexagons("hexagon"), R.alternate("X", "O"), R.place(), R.pieRule, R.winOn([bridge, fork]), ring]

export default Game.make({ name: "havannah", size: "15x15", rules: [...rules, R.drawWhenStuck] })
