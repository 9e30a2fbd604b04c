// Lights Out, dealt by random presses so that it can always be solved. It shows a random deal, an option and a counter.
//
//   gridrules play examples/variants/lights-out.ts --set presses=8
import { Cell, Change, Declare, Game, GameOption, Move, Position, Rule } from "gridrules"
import { winWhenEmpty } from "gridrules/rules"

const lamp = Cell.kind("lamp", { symbol: "#", look: { shape: "tile", color: "yellow" } })

// No rule reads this statistic, so the solver need not tell positions apart by it.
const Presses = Declare.counter("presses", { label: "Presses", role: "statistic" })

const toggle = (at: Position.Position): Array<Change.Change> =>
  [at, ...Position.neighbors(at)].map((it) => Change.update(it, (cell) => (cell === null ? lamp : null)))

// Presses can cancel out. At the start, a check that fails asks for another deal.
const notDark = Rule.ensure("notDark", {
  that: (view) => !view.positions.every(view.isEmpty),
  error: () => ({ _tag: "Dark", message: "The presses cancel out on this size." }),
})

const press = Rule.move(Move.kind("Press", "cell"), {
  gives: [Presses],
  play: (_view, { at }) => [...toggle(at), Change.add(Presses, 1)],
})

const options = GameOption.all({
  presses: GameOption.integer(6, { min: 1, max: 99, description: "Random presses in the deal" }),
})

export default Game.family(options, ({ presses }) => {
  const scramble = Rule.step("scramble", (view) =>
    Array.from({ length: presses }, () => view.pick(view.positions)).flatMap(toggle),
  )
  return Game.make({
    name: "lights-out",
    description: "A press switches a lamp and its four neighbours. Put out every lamp to win.",
    size: { rows: 5, columns: 5 },
    rules: [Rule.cells(lamp), Rule.atStart(scramble, notDark), press, winWhenEmpty],
  })
})
