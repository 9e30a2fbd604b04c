// Lines of Action: a piece goes as far as there are pieces on its line, and one group wins.
import { Game, Position } from "gridrules"
import { army, chessboard, compass, enemy, inOneGroup, layout, loseWhenStuck, not, ride, winOn } from "gridrules/rules"

const piece = ride(compass, {
  through: not(enemy),
  exactly: (view, from, way) =>
    [way, { rows: -way.rows, columns: -way.columns }]
      .flatMap((it) => Position.walk(from, it))
      .filter((at) => !view.isEmpty(at)).length - 1,
})
const start = layout("1BBBBBB1/W6W/W6W/W6W/W6W/W6W/W6W/1BBBBBB1")
const rules = [chessboard, army(["Black", "White"], { piece }), start, winOn(inOneGroup(compass)), loseWhenStuck]

export default Game.make({ name: "lines-of-action", size: "8x8", rules })
