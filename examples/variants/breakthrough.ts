// Breakthrough, a race of pawns. It shows a kind of move, a set-up and an ending of one's own.
//
//   gridrules play examples/variants/breakthrough.ts
import { Change, Game, Move, Outcome, Position, Rule } from "gridrules"
import { loseWhenStuck, marks, takeTurns } from "gridrules/rules"

const pawns = marks(["X", "O"], {
  looks: [
    { shape: "pawn", color: "white" },
    { shape: "pawn", color: "black" },
  ],
})

const lineUp = Rule.step("lineUp", ({ positions, size }) => [
  ...positions.filter(({ row }) => row < 2).map((at) => Change.put(at, "O")),
  ...positions.filter(({ row }) => row >= size.rows - 2).map((at) => Change.put(at, "X")),
])

const advance = Rule.move(Move.kind("Advance", "fromTo"), {
  legal: (view) => {
    const ahead = [-1, 0, 1].map((columns) => ({ rows: view.player === "X" ? -1 : 1, columns }))
    return view.positionsOf(view.player).flatMap((from) =>
      Position.reach(from, ahead)
        .filter((to) => view.isEmpty(to) || (to.column !== from.column && view.cellAt(to) === view.opponent))
        .map((to) => ({ from, to })),
    )
  },
  play: (_view, { from, to }) => [Change.move(from, to)],
})

const reachFarRow = Rule.end("reachFarRow", (view) => {
  for (const at of view.changed) {
    if (view.cellAt(at) === "X" && Position.isFirstRow(at)) return Outcome.won("X", [at])
    if (view.cellAt(at) === "O" && Position.isLastRow(at)) return Outcome.won("O", [at])
  }
  return undefined
})

export default Game.make({
  name: "breakthrough",
  description: "A pawn steps straight or diagonally forward, and captures only diagonally. Reach the far row to win.",
  size: { rows: 8, columns: 8 },
  sides: { min: 4, max: 26 },
  rules: [takeTurns(["X", "O"]), pawns, Rule.atStart(lineUp), advance, reachFarRow, loseWhenStuck],
})
