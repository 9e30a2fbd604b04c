import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as Option from "effect/Option"
import * as fc from "fast-check"
import { Cell, Change, Game, Move, Outcome, Position, Rule, Solver, State } from "gridrules"
import {
  candy,
  candyArcade,
  connectFour,
  gomoku,
  misere,
  mnk,
  reversi,
  sameGame,
  ticTacToe,
  wild,
} from "gridrules/games"
import { alternate, drawWhenStuck, line, marks, place, takeTurns } from "gridrules/rules"
import sidewaysCandy from "../../examples/variants/sideways-candy.js"
import { minimax, optimum, wander, withoutHints } from "./bruteForce.js"

const solve = (state: State.State, limits?: Parameters<typeof Solver.solve>[1]) =>
  Effect.runPromise(Solver.solve(state, limits))

const twoATurn = Game.make({
  name: "two-a-turn",
  size: { rows: 3, columns: 3 },
  rules: [takeTurns(["X", "O"], { opening: 1, each: 2 }), marks(["X", "O"]), place(), line(3), drawWhenStuck],
})

const lamps = Game.make({
  name: "lamps",
  size: { rows: 3, columns: 3 },
  rules: [
    Rule.cells(Cell.kind("#")),
    Rule.move(Move.kind("Press", "cell"), {
      play: (view, { at }) =>
        [at, ...Position.neighbors(at)].map((it) => Change.put(it, view.isEmpty(it) ? "#" : null)),
    }),
    Rule.end("dark", (view) => (view.positions.every(view.isEmpty) ? Outcome.won(view.player) : undefined)),
  ],
})

const worthOf = (solution: Solver.Solution) => {
  if (solution._tag !== "Duel") throw new Error("A game of two players has a Duel.")
  const sign = { win: 1, loss: -1, draw: 0, unknown: NaN }[solution.value]
  return solution.margin ?? sign * (1000 - (solution.plies ?? 0))
}

const picks = (least: number) => fc.array(fc.nat(), { minLength: least, maxLength: least + 4 })

describe("two players", () => {
  const duels: ReadonlyArray<readonly [Game.Game, Game.Setup, number]> = [
    [ticTacToe, {}, 1],
    [ticTacToe, { size: "3x4" }, 4],
    [misere, {}, 1],
    [wild, {}, 3],
    [twoATurn, {}, 0],
    [mnk, { size: "2x5", options: { line: 3 } }, 2],
    [connectFour, { size: "3x4", options: { line: 3 } }, 1],
    [reversi, { size: "4x4" }, 4],
  ]

  it.for(duels)(
    "agrees with minimax, with hints on and off, and its line replays to its value (%#)",
    ([game, setup, least]) =>
      fc.assert(
        fc.asyncProperty(picks(least), fc.boolean(), fc.constantFrom(1, 512), async (path, hints, memory) => {
          const state = wander(Game.unsafeStart(hints ? game : withoutHints(game), setup), path)
          const value = minimax(Option.getOrThrow(state.turn), game === reversi)
          const solution = await solve(state, { memory })
          expect([solution.exact, worthOf(solution)]).toEqual([true, value(state)])
          const end = Game.unsafePlayAll(state, solution.line)
          expect(end.status).not.toBe("playing")
          expect(value(end) - (game === reversi ? 0 : Math.sign(value(end)) * solution.line.length)).toBe(value(state))
        }),
        { numRuns: 12 },
      ),
  )

  it.for(duels)("rates every legal move as minimax does (%#)", ([game, setup, least]) =>
    fc.assert(
      fc.asyncProperty(picks(least + 1), async (path) => {
        const state = wander(Game.unsafeStart(game, setup), path)
        const value = minimax(Option.getOrThrow(state.turn), game === reversi)
        const ratings = await Effect.runPromise(Solver.rateMoves(state))
        const expected = Game.legalMoves(state).map((move) => {
          const after = value(Game.unsafePlayAll(state, [move]))
          return [move, game === reversi ? after : after - Math.sign(after)]
        })
        expect(ratings.map(({ move, solution }) => [move, worthOf(solution)])).toEqual(expected)
      }),
      { numRuns: 5 },
    ),
  )

  it.for([
    [ticTacToe, {}, "draws"],
    [ticTacToe, { size: "4x5" }, "wins in 5"],
    [ticTacToe, { size: "3x4" }, "wins in 7"],
    [ticTacToe, { board: "XX./OO./X.." }, "wins in 1"],
    [misere, {}, "draws"],
    // John Tromp's table of values by size.
    [connectFour, { size: "4x4" }, "draws"],
  ] as const)("finds a known value (%#)", async ([game, setup, text]) => {
    expect(Solver.toText(await solve(Game.unsafeStart(game as Game.Game, setup)))).toBe(text)
  })

  it("stays exact when its table is too small for the positions", async () => {
    // By John Tromp's table, the second player wins on six columns of four, however the first opens.
    const solution = await solve(Game.unsafePlayAll(Game.unsafeStart(connectFour, { size: "4x6" }), "a"), { memory: 1 })
    expect(solution).toMatchObject({ exact: true, value: "win" })
    expect(solution.nodes).toBeGreaterThan(2 ** 20 / 24)
  })

  it("does not call a game that can go on for ever a proven draw", async () => {
    const wait = Rule.move(Move.kind("Wait", "button"), { play: () => [] })
    const endless = Game.make({
      name: "endless",
      size: { rows: 1, columns: 1 },
      rules: [alternate("X", "O"), wait, drawWhenStuck],
    })
    expect(await solve(Game.unsafeStart(endless))).toMatchObject({ exact: false, value: "unknown" })
  })
})

describe("solo", () => {
  it.for([
    [candy, { size: "4x4" }],
    [candy, { size: "5x4" }],
    [candy, { size: "3x8" }],
    [sidewaysCandy, { size: "7x3" }],
    [sameGame, { size: "4x4" }],
    [candyArcade, { size: "4x4", options: { moves: 2 } }],
  ] as const)(
    "agrees with brute force, with hints on and off, and its line replays to its score (%#)",
    ([game, setup]) =>
      fc.assert(
        fc.asyncProperty(fc.nat(), fc.boolean(), async (seed, hints) => {
          const state = Game.unsafeStart(hints ? (game as Game.Game) : withoutHints(game), { ...setup, seed })
          const solution = await solve(state)
          const { score, moves } = optimum()(state)
          expect(solution).toMatchObject({ exact: true, score, line: { length: moves }, seeded: game === candyArcade })
          expect(State.score(Game.unsafePlayAll(state, solution.line))).toBe(score)
        }),
        { numRuns: 25 },
      ),
  )

  // The optima of KU Leuven's Software Engineering Skills course.
  it.for([
    ["@@o#/o*#o/@@**/*#@@", "scores 16 in 4 moves"],
    ["#@#oo@/@**@**/o##@#o/@#oo#@/@*@**@/*#@##*", "scores 33 in 9 moves"],
  ])("empties %s as well as can be", async ([board, text]) => {
    expect(Solver.toText(await solve(Game.unsafeStart(candy, { board })))).toBe(text)
  })

  it("finds the quickest win of a game with no score, in which positions come again", async () => {
    const solution = await solve(Game.unsafeStart(lamps, { board: "###/###/###" }))
    expect(solution.line.map(Move.toText).sort()).toEqual(["a1", "a3", "b2", "c1", "c3"])
    expect(solution).toMatchObject({ exact: true, score: null, status: "won" })
  })

  it("has nothing to add to a game that is over", async () => {
    expect(await solve(Game.unsafeStart(candy, { board: "o*#/*#o" }))).toMatchObject({
      exact: true,
      score: 0,
      line: [],
    })
  })

  it("leaves out a move whose cascade never settles", async () => {
    const blink = Rule.step("blink", (view) =>
      view.move && Move.toText(view.move) === "a1" ? [Change.update(view.positions[0], (it) => (it ? null : "#"))] : [],
    )
    const game = Game.variant(lamps, { name: "blinking", add: [Rule.untilStable(blink)] })
    expect((await solve(Game.unsafeStart(game, { board: "###" }))).line.map(Move.toText)).toEqual(["b1"])
  })

  it("proves that a puzzle has no solution", async () => {
    expect(Solver.toText(await solve(Game.unsafeStart(lamps, { board: "#." })))).toBe("cannot win")
  })

  it("gives its best finished line when memory is full", async () => {
    const state = Game.unsafeStart(sameGame, { seed: 1, size: "8x8" })
    const solution = await solve(state, { memory: 1 })
    const end = Game.unsafePlayAll(state, solution.line)
    expect(solution).toMatchObject({ exact: false, score: State.score(end) })
    expect(end.status).not.toBe("playing")
  })
})

describe("limits", () => {
  it.for([gomoku, sameGame] as ReadonlyArray<Game.Game>)(
    "gives the best so far when $name is told to stop",
    async (game) => {
      const controller = new AbortController()
      const state = Game.unsafeStart(game)
      const solution = await solve(state, {
        signal: controller.signal,
        onProgress: () => Effect.sync(() => controller.abort()),
      })
      expect(solution.exact).toBe(false)
      expect(Either.isRight(Game.playAll(state, solution.line))).toBe(true)
    },
  )

  it("still names a move when it has proved nothing", async () => {
    const threatened = Game.unsafePlayAll(Game.unsafeStart(gomoku), "a1 h9 b1 j9 c1 l9 d1")
    expect((await solve(threatened, { seconds: 0.05 })).line.map(Move.toText)).toEqual(["e1"])
    expect((await solve(Game.unsafeStart(reversi), { seconds: 0.05 })).line).toHaveLength(1)
  })

  it("has a whole line for a large solo game by its first report", async () => {
    const controller = new AbortController()
    const onProgress = ({ nodes }: Solver.Progress) => Effect.sync(() => nodes > 0 && controller.abort())
    const solution = await solve(Game.unsafeStart(sameGame, { size: "60x60" }), {
      signal: controller.signal,
      onProgress,
    })
    expect(solution).toMatchObject({ exact: false, status: "ended" })
  })

  it("stops when its time is up", async () => {
    expect(await solve(Game.unsafeStart(gomoku), { seconds: 0.05 })).toMatchObject({ exact: false, value: "unknown" })
  })

  it.live("lets timers run, and can be interrupted", () =>
    Effect.gen(function* () {
      const fiber = yield* Effect.fork(Solver.solve(Game.unsafeStart(gomoku)))
      yield* Effect.sleep(20)
      expect(Exit.isInterrupted(yield* Fiber.interrupt(fiber))).toBe(true)
    }),
  )

  it.effect("refuses three players, a finished game and a limit of nothing, each by its own tag", () =>
    Effect.gen(function* () {
      const three = Game.variant(mnk, { name: "three", replace: { alternate: alternate("X", "O", "Z") } })
      const errors = yield* Effect.all([
        Effect.flip(Solver.solve(Game.unsafeStart(three))),
        Effect.flip(Solver.rateMoves(Game.unsafeStart(candy))),
        Effect.flip(Solver.solve(Game.unsafeStart(ticTacToe, { board: "XXX/OO./..." }))),
        Effect.flip(Solver.solve(Game.unsafeStart(ticTacToe), { seconds: 0 })),
      ])
      expect(errors.map(({ _tag }) => _tag)).toEqual(["Unsuitable", "Unsuitable", "GameOver", "InvalidOption"])
    }),
  )

  it.effect("blames a rule that throws during the search", () =>
    Effect.gen(function* () {
      const brittle = Rule.step("brittle", (view) => {
        if (view.positionsOf("X").length > 2) throw new Error("snap")
        return []
      })
      const state = Game.unsafeStart(Game.variant(ticTacToe, { name: "brittle", add: [brittle] }))
      expect(yield* Effect.flip(Solver.solve(state))).toMatchObject({ _tag: "RuleFailed", rule: "brittle" })
    }),
  )
})
