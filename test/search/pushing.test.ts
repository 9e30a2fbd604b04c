import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as fc from "fast-check"
import { Cell, Change, Game, InvalidMove, Move, Outcome, Position, Rule, Solver } from "gridrules"
import { sokoban } from "gridrules/games"
import * as R from "gridrules/rules"
import { assigning } from "../../rules/pieces/routes/assignment.js"
import { quickestWin } from "./bruteForce.js"

const solve = (state: Parameters<typeof Solver.solve>[0], options?: Solver.Options) =>
  Effect.runPromise(Solver.solve(state, options)) as Promise<Solver.Solo>

/** The rows of a board with some things on it, each on a cell of its own. The first `inner` of them keep off the edge. */
const boards = (things: string, inner: number, floor: string) => {
  const cells = Array.from({ length: 16 }, (_, at) => at)
  const order = (some: Array<number>) => fc.shuffledSubarray(some, { minLength: some.length })
  return fc.tuple(order([5, 6, 9, 10]), order(cells)).map(([middle, all]) => {
    const places = [...new Set([...middle.slice(0, inner), ...all])]
    const text = cells.map((at) => things[places.indexOf(at)] ?? floor).join("")
    return [0, 4, 8, 12].map((at) => text.slice(at, at + 4))
  })
}

const agreesWithBruteForce = async (game: Game.Game, rows: fc.Arbitrary<Array<string>>, separator: string) => {
  const results = new Set<boolean>()
  for (const board of fc.sample(rows, { seed: 1, numRuns: 10 })) {
    const state = Game.unsafeStart(game, { board: board.join(separator) })
    const fewest = quickestWin(state)
    const [any, best] = [await solve(state, { for: "win" }), await solve(state)]
    const found = [any, best].map(({ exact, line }) => [exact, Game.unsafePlayAll(state, line).status === "won"])
    expect(found, board.join("|")).toEqual([any, best].map(() => [true, fewest !== undefined]))
    if (fewest !== undefined) expect(best.line, board.join("|")).toHaveLength(fewest)
    results.add(fewest !== undefined)
  }
  return results
}

describe("Sokoban and its variants agree with brute force", () => {
  const adding = (...add: Array<Rule.Any>) => Game.variant(sokoban, { name: "variant", add })
  const ending = (winOn: Rule.Any) => Game.variant(sokoban, { name: "variant", replace: { winOn } })
  const crumbling = adding(R.leaveBehind(Cell.kind("pit", { symbol: "x" })))
  const isOnGoal = (view: Rule.View, at: Position.Position) => view.under(R.GoalCells, at) > 0
  const bounce = Rule.step("bounce", (view) => {
    const [from, to] = [view.positionsOf("crate").find(Position.isCorner), view.positions[5]]
    return from && view.isEmpty(to) ? [Change.put(from, null), Change.put(to, "crate")] : []
  })
  const noLeft = Rule.forbid("noLeft", {
    when: (view, move) => Move.toText(move) === "left" && view.positionsOf("keeper")[0].row === 1,
    error: () => new InvalidMove({ message: "Not left in this row." }),
  })
  const notYet = Rule.ensure("notYet", {
    that: (view) => view.count(R.MovesLeft) < 4 || !view.positionsOf("crate").every((at) => isOnGoal(view, at)),
    error: () => new InvalidMove({ message: "It is too early to win." }),
  })
  const cornered = Rule.end("cornered", (view) =>
    view.positionsOf("crate").some(Position.isCorner) ? Outcome.won(view.player) : undefined,
  )

  it.for<readonly [string, Game.Game]>([
    ["as it is", sokoban],
    ["with a budget of moves", adding(R.moveBudget(9))],
    ["where a rule reads the budget", adding(R.moveBudget(12), notYet)],
    ["on a floor that crumbles", crumbling],
    ["with a step that frees crates from corners", adding(bounce)],
    ["with a move that is forbidden", adding(noLeft)],
    ["with another way to win", adding(cornered)],
    ["with a way to lose", adding(R.loseOn(R.reaching(R.corners, "keeper")))],
    [
      "where being stuck wins",
      Game.variant(crumbling, { name: "stuck", replace: { loseWhenStuck: R.misere(R.loseWhenStuck) } }),
    ],
    ["where one crate is enough", ending(R.winOn(R.reaching(R.over(R.GoalCells), "crate")))],
    ["where the goals are a function", ending(R.winOn(R.allIn(isOnGoal, "crate")))],
    ["where the goal moves", ending(R.winOn(R.allIn(R.nextTo("keeper"), "crate")))],
    [
      "where the keeper must then leave",
      ending(R.winOn(R.allOf(R.allIn(R.over(R.GoalCells), "crate"), R.reaching(R.corners, "keeper")))),
    ],
  ])("%s", async ([, game]) => {
    const levels = fc.oneof(boards("$@.###", 1, "-"), boards("$$@..#", 2, "-"), boards("$*@.##", 1, "-"))
    expect(await agreesWithBruteForce(game, levels, "|")).toContain(true)
  })
})

describe("other games of pushes agree with brute force", () => {
  const [wall, box, ball] = [
    Cell.kind("wall", { symbol: "#" }),
    Cell.kind("box", { symbol: "$" }),
    Cell.kind("ball", { symbol: "o" }),
  ]
  const walk = R.step(R.orthogonal, { onto: R.empty })
  const shove = R.push(R.orthogonal, R.or(box, ball))
  const home = R.allIn(R.cells("a1-b2"), "box")

  it.for<readonly [string, R.Movements, R.Condition, string]>([
    ["two in a line", [walk, R.push(R.orthogonal, R.or(box, ball), { most: 2 })], home, "$$@#"],
    ["diagonally", [R.step(R.compass, { onto: R.empty }), R.push(R.compass, box)], R.allIn(R.corners, "box"), "$$@###"],
    ["with a rider", [R.ride(R.orthogonal, { onto: R.not(R.corners) }), shove], home, "$@###"],
    ["with no way back", [R.step([R.forward, R.sideways]), shove], R.allIn(R.edge, "box"), "$$@##"],
    ["with two keepers", [walk, shove], home, "$@@####"],
    ["with two sorts of cargo", [walk, shove], R.allOf(home, R.allIn(R.edge, "ball")), "$o@##"],
    ["through cargo to an exit", [walk, shove], R.reaching(R.cells("a1")), "$$@o##"],
    ["crushing what is behind", [walk, R.push(R.orthogonal, box, { onto: R.or(R.empty, wall, box) })], home, "$$@####"],
    ["again and again", [walk, R.chain(shove)], home, "$@###"],
  ])("%s", async ([, moves, condition, things]) => {
    const rules = [
      R.army({ keeper: { moves, symbols: "@" } }),
      Rule.cells(wall, box, ball),
      R.winOn(condition),
      R.loseWhenStuck,
    ]
    const game = Game.make({ name: "pushes", size: "4x4", rules })
    expect(await agreesWithBruteForce(game, boards(things, things.startsWith("$$") ? 2 : 1, "."), "/")).toContain(true)
  })
})

describe("what the descriptions save", () => {
  const hall = (...rows: Array<string>) => ({
    board: ["@-------", "--------", ...rows, "--------", "--------"].join("|"),
  })

  it("sees at once that a crate along a wall with no goal is dead", async () => {
    const solution = await solve(Game.unsafeStart(sokoban, hall("$--$--..")))
    expect(solution).toMatchObject({ exact: true, nodes: 0, line: [] })
  })

  it("sees at once that four crates in a square are frozen", async () => {
    const solution = await solve(Game.unsafeStart(sokoban, hall("-$$---..", "-$$---..")), { for: "win" })
    expect([Solver.toText(solution), solution.nodes]).toEqual(["cannot win", 0])
  })

  it("searches pushes, and not steps", async () => {
    const solution = await solve(Game.unsafeStart(sokoban, hall("-$-$--..", "--$-$-..", "-$-$--..")), { for: "win" })
    expect(solution.status).toBe("won")
    expect(solution.nodes).toBeLessThan(solution.line.length)
  })

  it("does not take a full memory for a proof", async () => {
    const rows = Array.from({ length: 4 }, (_, i) => (i % 2 ? "-$-$-$-#...-" : "--$-$-$#...-"))
    const board = ["@------#----", ...rows, "------------", "------------"].join("|")
    const solution = await solve(Game.unsafeStart(sokoban, { board }), { for: "win", memory: 1, seconds: 0.3 })
    expect(solution.exact).toBe(solution.status === "won")
  })
})

it("finds the cheapest assignment", () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 4 }),
      fc.array(fc.nat(20), { minLength: 20, maxLength: 20 }),
      (rows, costs) => {
        const cheapest = (row: number, free: Array<number>): number =>
          row === rows
            ? 0
            : Math.min(
                ...free.map(
                  (at) =>
                    costs[5 * row + at] +
                    cheapest(
                      row + 1,
                      free.filter((it) => it !== at),
                    ),
                ),
              )
        expect(assigning(rows, 5)(Int32Array.from(costs))).toBe(cheapest(0, [0, 1, 2, 3, 4]))
      },
    ),
  ))
