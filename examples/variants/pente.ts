// Pente. It shows captures, a counter for each player, and a second way to win.
//
//   gridrules play examples/variants/pente.ts
import { Change, Declare, Direction, Game, Outcome, Position, Rule } from "gridrules"
import { discs, drawWhenStuck, line, Place, place, takeTurns } from "gridrules/rules"

const Pairs = Declare.counter("pairs", { label: "Captured pairs", perPlayer: true })

const isCenter = ({ row, column, size }: Position.Position): boolean =>
  row === Math.floor(size.rows / 2) && column === Math.floor(size.columns / 2)

const openInCenter = Rule.forbid("openInCenter", {
  on: Place,
  when: (view, { at }) => !isCenter(at) && view.positions.every(view.isEmpty),
  error: (view) => ({
    _tag: "NotCenter",
    message: `The first stone goes on the centre, ${view.positions.filter(isCenter).map(Position.toText).join()}.`,
  }),
})

const capture = Rule.onCell(
  "capture",
  (view, at) =>
    Direction.compass.flatMap((way) => {
      const path = Position.walk(at, way)
      const [pair, far] = [path.slice(1, 3), path.at(3)]
      if (far === undefined) return []
      const isBracketed = pair.every((it) => view.cellAt(it) === view.opponent) && view.cellAt(far) === view.player
      return isBracketed ? [...pair.map((it) => Change.remove(it)), Change.add(Pairs, 1)] : []
    }),
  { gives: [Pairs] },
)

const fivePairs = Rule.end("fivePairs", (view) => (view.count(Pairs) >= 5 ? Outcome.won(view.player) : undefined))

export default Game.make({
  name: "pente",
  description: "Five or more in a line win, and so do five captured pairs. Bracket exactly two stones to capture them.",
  size: { rows: 19, columns: 19 },
  rules: [
    takeTurns(["X", "O"]),
    discs({ X: "black", O: "white" }),
    openInCenter,
    place(),
    capture,
    line(5),
    fivePairs,
    drawWhenStuck,
  ],
})
