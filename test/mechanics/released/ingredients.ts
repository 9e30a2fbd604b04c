// Match-3 with cherries, `i`, which must be brought to the bottom. It shows a new piece, and a goal that bots can
// follow.
//
//   gridrules play examples/variants/ingredients.ts
import { Cell, Change, Game, GameEvent, Position, Rule } from "gridrules"
import { match3 } from "gridrules/games"
import { goal } from "gridrules/rules"

// A sturdy cell falls and can be swapped, but is in no match, and no blast destroys it.
const Cherry = Cell.kind("cherry", { symbol: "i", look: { shape: "heart", color: "pink" }, traits: ["sturdy"] })

const Delivered = GameEvent.kind("Delivered", "remove")

/** How many cells of the board lie under a position. */
const height = (view: Rule.View, at: Position.Position): number =>
  Position.walkDown(at).filter((cell) => !view.kindAt(cell).traits.includes("hole")).length - 1

const arrived = (view: Rule.View): Array<Position.Position> =>
  view.positionsOf(Cherry.value).filter((at) => height(view, at) === 0)

const deliver = Rule.step("deliver", (view) => arrived(view).map((at) => Change.remove(at, Delivered)), {
  gives: [Cherry, Delivered],
  laws: [
    {
      name: "a cherry leaves the board only by being delivered",
      on: "move",
      holds: ({ before, after, events }): boolean =>
        before.positionsOf(Cherry.value).length - after.positionsOf(Cherry.value).length ===
        events.filter(({ _tag }) => _tag === Delivered.name).length,
    },
  ],
})

// A level with no board of its own starts with a cherry on every fourth cell of its top row.
const hang = Rule.step("hang", ({ positions }) =>
  positions.filter(({ row, column }) => row === 0 && column % 4 === 2).map((at) => Change.put(at, Cherry.value)),
)

// Counting rows, and not cherries, shows a bot that it is getting closer.
const bringThemDown = goal("rowsToFall", {
  label: "Rows to fall",
  look: Cherry.look,
  remaining: (view) => view.positionsOf(Cherry.value).reduce((rows, at) => rows + Math.max(1, height(view, at)), 0),
})

export default Game.variant(match3, {
  name: "ingredients",
  description: "Match-3 in which you must bring every cherry down to the bottom of the board.",
  before: { pieces: Rule.atStart(hang), winOnGoals: bringThemDown },
  // Inside the cascade, so that the gap which a cherry leaves is filled in the next step.
  after: { fall: deliver },
})
