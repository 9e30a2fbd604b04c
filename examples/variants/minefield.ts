// Four in a row among mines. It shows a cell with a reaction: a move on a mine sets it off, and clears its neighbours.
//
//   gridrules play examples/variants/minefield.ts
import { Cell, Change, Game, Move, Position, Rule } from "gridrules"
import { alternate, CellOccupied, drawWhenStuck, line } from "gridrules/rules"

// Having no colour, mines make no line.
const mine = Cell.kind("mine", { symbol: "*", look: { shape: "burst", color: "orange" }, traits: ["colorless"] })

const layMines = Rule.step("layMines", ({ positions, size, pick }) =>
  Array.from({ length: size.rows }, () => Change.put(pick(positions), "mine")),
)

const Mark = Move.kind("Mark", "cell")

const mark = Rule.move(Mark, { play: (view, { at }) => (view.isEmpty(at) ? [Change.put(at, view.player)] : []) })

const notOnMarks = Rule.forbid("notOnMarks", {
  on: Mark,
  when: (view, { at }) => view.kindAt(at).owner !== undefined,
  error: (_view, { at }) =>
    new CellOccupied({ message: `${Position.toText(at)} is taken. Choose an empty cell, or a mine.` }),
})

const explode = Rule.onCell("explode", (view, at) =>
  view.cellAt(at) === "mine" ? [at, ...Position.around(at)].map((cell) => Change.remove(cell)) : [],
)

export default Game.make({
  name: "minefield",
  description: "Four in a row win. A move on a mine (*) puts down no mark, but clears the eight cells around it.",
  size: { rows: 6, columns: 6 },
  sides: { min: 4, max: 26 },
  rules: [
    alternate("X", "O"),
    Rule.cells(mine),
    Rule.atStart(layMines),
    notOnMarks,
    mark,
    explode,
    line(4),
    drawWhenStuck,
  ],
})
