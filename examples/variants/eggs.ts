// Match-3 with eggs, `e`, which hatch into wrapped candies. It shows a mechanic of one's own that joins in with the
// others: eggs ride belts, go through portals and drop from spawners, and fish fly at them.
//
//   gridrules play examples/variants/eggs.ts --set version=2 --set squares=true
import { Cell, Change, Declare, Game, GameEvent, Position, Rule } from "gridrules"
import { match3 } from "gridrules/games"
import { Facets, goal, Hit, Matched, Piece } from "gridrules/rules"

// A sturdy cell falls and can be swapped, but is in no match, and a blast only reports a Hit on it.
const Egg = Cell.kind("egg", {
  symbol: "e",
  about: "It hatches when a match is made beside it, or a blast hits it.",
  look: { shape: "disc", color: "white" },
  traits: ["sturdy"],
})

const Hatched = GameEvent.kind("Hatched", "change")

const hatch = (view: Rule.StepView, cells: ReadonlyArray<Position.Position>): Array<Change.Change> =>
  cells
    .filter((at) => view.cellAt(at) === Egg.value)
    .map((at) => Change.put(at, Piece.Wrapped(view.pick(Piece.colors.slice(0, 3))), Hatched))

const hatching = Rule.all("hatching", [
  Rule.make("eggs", { gives: [Egg, Hatched, Declare.chance] }),
  Rule.onEvent("warmth", Matched, (view, { at }) => hatch(view, Position.neighbors(at))),
  Rule.onEvent("knock", Hit, (view, { at }) => hatch(view, [at])),
])

// Fish read this facet, so neither rule needs to know of the other.
const aim = Facets.Aims.of({
  goal: Declare.counter("eggsLeft"),
  worth: ({ cells }, linker) => {
    const egg = linker.code(Egg)
    return (at) => Number(cells[at] === egg)
  },
})

const hatchThemAll = Rule.all("hatchThemAll", [
  goal("eggsLeft", { label: "Eggs", look: Egg.look, remaining: (view) => view.positionsOf(Egg).length }),
  Rule.make("aim", { says: [aim] }),
])

// A level with no board of its own starts with an egg on every other cell of its bottom row.
const lay = Rule.step("lay", ({ positions }) =>
  positions.filter((at) => Position.isLastRow(at) && at.column % 2 === 0).map((at) => Change.put(at, Egg)),
)

export default Game.variant(match3, {
  name: "eggs",
  description: "Match-3 in which you must hatch every egg, with a match beside it or a blast.",
  before: { pieces: Rule.atStart(lay), winOnGoals: hatchThemAll },
  after: { damage: hatching },
})
