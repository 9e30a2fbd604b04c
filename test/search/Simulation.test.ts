import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { Cell, Change, Game, Move, Rule, Simulation } from "gridrules"
import { candy, match3, mnk, ticTacToe } from "gridrules/games"
import { alternate } from "gridrules/rules"
import { gridrulesJson } from "../cli/gridrules.js"

const simulate = (game: Game.Game, options: Parameters<typeof Simulation.simulate>[1]) =>
  Effect.runPromise(Simulation.simulate(game, options))

const button = (...rules: ReadonlyArray<Rule.Any>) =>
  Game.make({
    name: "button",
    size: { rows: 1, columns: 1 },
    rules: [Rule.cells(Cell.kind("#")), Rule.move(Move.kind("Go", "button"), { play: () => [] }), ...rules],
  })

it("random tic-tac-toe gives X 737 games in 1260, O 363 and 160 draws", async () => {
  const { winRates, drawRate, length } = await simulate(ticTacToe, { games: 200_000, seed: 1 })
  for (const [{ low, high }, exact] of [
    [winRates.X, 737],
    [winRates.O, 363],
    [drawRate, 160],
  ] as const) {
    expect(low - 0.001).toBeLessThan(exact / 1260)
    expect(high + 0.001).toBeGreaterThan(exact / 1260)
    expect(high - low).toBeLessThan(0.005)
  }
  expect(length).toMatchObject({ min: 5, max: 9 })
})

it("an interval is Wilson's", async () => {
  const { drawRate } = await simulate(ticTacToe, { games: 10, bots: [{ name: "perfect" }] })
  expect(drawRate).toEqual({ rate: 1, low: expect.closeTo(0.7225, 4) as unknown, high: 1 })
})

it("the first bot starts, whichever mark that is", async () => {
  const { wins } = await simulate(ticTacToe, {
    games: 30,
    setup: { first: "O" },
    bots: [{ name: "perfect" }, { name: "random" }],
  })
  expect(wins.X).toBe(0)
})

it("goes on from the moves that are given", async () => {
  const report = await simulate(ticTacToe, { games: 5, moves: "a1 a2 b1 b2", bots: [{ name: "greedy" }] })
  expect(report).toMatchObject({ wins: { X: 5, O: 0 }, moves: 5 })
})

it("plays three players", async () => {
  const three = Game.variant(mnk, { name: "three", replace: { alternate: alternate("X", "O", "Z") } })
  const { wins, draws } = await simulate(three, { games: 500, setup: { options: { line: 3 } } })
  expect(Math.min(...Object.values(wins))).toBeGreaterThan(0)
  expect(wins.X + wins.O + wins.Z + draws).toBe(500)
})

it("cuts off a game that never ends, and counts it as such", async () => {
  expect(await simulate(button(), { games: 3 })).toMatchObject({ cutOff: 3, maxMoves: 10_000, moves: 30_000 })
})

it("counts the games that hit the cascade limit, and goes on", async () => {
  const blink = Rule.step("blink", (view) => view.positions.map((at) => Change.put(at, view.isEmpty(at) ? "#" : null)))
  const report = await simulate(button(Rule.untilStable(blink)), { games: 3, seed: 4 })
  expect(report).toMatchObject({ games: 3, endless: 3, endlessSeed: Simulation.seedOf(4, 0) })
})

it.effect.each([
  { games: 0 },
  { games: 1, seed: -1 },
  { games: 1, bots: [{ name: "random" }, { name: "random" }] as const },
])("refuses %j", (options) =>
  Effect.gen(function* () {
    expect((yield* Effect.flip(Simulation.simulate(candy, options)))._tag).toBe("InvalidOption")
  }),
)

describe("a level", () => {
  const level = (moves: number) => ({ size: "6x6", options: { moves, goals: [{ collect: "o", count: 8 }] } })
  // Other bots play the last move of a budget differently, since they see that it is the last.
  const bots = [{ name: "random" }] as const

  it("played on past its budget, gives the win rates that larger and smaller budgets really give", async () => {
    const report = await simulate(match3, { games: 80, bots, setup: level(5), playOn: 5 })
    expect(report.solo?.curve).toHaveLength(10)
    for (const moves of [3, 5, 8]) {
      const direct = await simulate(match3, { games: 80, bots, setup: level(moves) })
      expect(report.solo?.curve[moves - 1].rate).toBe(direct.solo?.winRate.rate)
    }
    const { moves, rate } = Option.getOrThrow(Simulation.budgetFor(report, 0.5))
    expect([rate >= 0.5, (report.solo?.curve[moves - 2].rate ?? 0) < 0.5]).toEqual([true, true])
  })

  it("is reported as it really ended, whether or not it is played on", async () => {
    const [plain, playedOn] = await Promise.all(
      [0, 9].map((playOn) => simulate(match3, { games: 40, bots, setup: level(5), playOn })),
    )
    const official = ({ moves, solo }: Simulation.Report) => ({ moves, ...solo, curve: undefined })
    expect(official(playedOn)).toEqual(official(plain))
  })
})

it("gives the same report on one worker and on three", async () => {
  const reports = await Promise.all(
    ["1", "3"].map((workers) =>
      gridrulesJson([
        "simulate",
        "candy-arcade",
        "--games",
        "150",
        "--seed",
        "5",
        "--players",
        "bot:greedy",
        "--workers",
        workers,
      ]),
    ),
  )
  const [one, three] = reports.map((report) => JSON.stringify(report).replace(/"(seconds|workers)":[\d.e-]+/g, ""))
  expect(one).toContain('"games":150')
  expect(three).toBe(one)
})

it("uses fewer workers, and not a smaller bot, when memory is short", async () => {
  const words =
    "simulate connect-four --size 5x5 --players bot:mcts:20000 --games 2 --memory 1 --seed 1 --workers".split(" ")
  const [one, two] = await Promise.all(["1", "2"].map((workers) => gridrulesJson([...words, workers])))
  expect({ ...(two as object), seconds: 0 }).toEqual({ ...(one as object), seconds: 0 })
})
