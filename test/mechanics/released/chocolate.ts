// Match-3 with chocolate, `c`, which spreads after any move that broke none. It shows a new obstacle.
//
//   gridrules play examples/variants/chocolate.ts
import { Cell, Change, Declare, Game, Position, Rule } from "gridrules"
import { match3 } from "gridrules/games"
import { goal, Hit, Piece } from "gridrules/rules"

// A fixed cell never moves, and is hit by a match next to it or a blast on it.
const Chocolate = Cell.kind("chocolate", { symbol: "c", look: { shape: "block", color: "brown" }, traits: ["fixed"] })

/** How much chocolate this move has broken. */
const Melted = Declare.counter("melted")

const melt = Rule.onEvent(
  "melt",
  Hit,
  (_view, { at, cell }) => (cell === Chocolate.value ? [Change.remove(at), Change.add(Melted, 1)] : []),
  { gives: [Chocolate, Melted] },
)

const isPlain = (cell: unknown): boolean => Piece.isPiece(cell) && cell._tag === "Plain"

const spread = Rule.step(
  "spread",
  (view) => {
    if (view.count(Melted) > 0) return [Change.add(Melted, -view.count(Melted))]
    const beside = new Set(view.positionsOf(Chocolate.value).flatMap(Position.neighbors))
    const prey = Array.from(beside).filter((at) => isPlain(view.cellAt(at)))
    return prey.length === 0 ? [] : [Change.put(view.pick(prey), Chocolate.value)]
  },
  {
    gives: [Declare.chance],
    laws: [
      {
        name: "chocolate grows by at most one cell a move, and not if any was broken",
        on: "move",
        holds: ({ before, after, events }): boolean => {
          const broken = events.filter(({ _tag, cell }) => _tag === Hit.name && cell === Chocolate.value).length
          const growth = after.positionsOf(Chocolate.value).length - before.positionsOf(Chocolate.value).length
          return broken > 0 ? growth === -broken : growth === 0 || growth === 1
        },
      },
    ],
  },
)

// A level with no board of its own starts with a bottom row of chocolate.
const pour = Rule.step("pour", ({ positions }) =>
  positions.filter(Position.isLastRow).map((at) => Change.put(at, Chocolate.value)),
)

const eatItAll = goal("chocolateLeft", {
  label: "Chocolate",
  look: Chocolate.look,
  remaining: (view) => view.positionsOf(Chocolate.value).length,
})

export default Game.variant(match3, {
  name: "chocolate",
  description: "Match-3 in which you must break all the chocolate. It spreads after any move that breaks none.",
  before: { pieces: Rule.atStart(pour), winOnGoals: eatItAll },
  after: { damage: melt, cascade: spread },
})
