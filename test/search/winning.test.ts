import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { Bot, Game, Move, Solver, type State } from "gridrules"
import { connectFour, match3, misere, pegSolitaire, reversi, sameGame, sokoban, ticTacToe } from "gridrules/games"
import { goal, moveBudget, winOnGoals } from "gridrules/rules"
import lightsOut from "../../examples/variants/lights-out.js"
import { solvingToPlay } from "../../src/search/solving/solving.js"
import { finish } from "../../src/search/work.js"
import { gridrules, gridrulesJson, folderWith } from "../cli/gridrules.js"
import { quickestWin } from "./bruteForce.js"

const forWin = (state: State.State) => Effect.runPromise(Solver.solve(state, { for: "win" }))
const statusAfter = (state: State.State, { line }: Solver.Solution) => Game.unsafePlayAll(state, line).status

/** Its highest score, with the seed 1, leaves jelly. */
const LEVEL = {
  size: "5x5",
  colors: 4,
  moves: 3,
  jelly: ["00000", "00000", "00000", "00000", "10001"],
  goals: [{ clear: "jelly" }],
}
const level = (seed: number, moves = 3) => {
  const { size, ...options } = LEVEL
  return Game.unsafeStart(match3 as Game.Game, { size, seed, options: { ...options, moves } })
}

describe("solo", () => {
  it("wins a level that the highest score loses", async () => {
    expect(await Effect.runPromise(Solver.solve(level(1)))).toMatchObject({ exact: true, status: "lost" })
    expect(await forWin(level(1))).toMatchObject({ exact: true, status: "won", for: "win" })
  })

  it.for<readonly [string, (seed: number) => State.State]>([
    ["match-3", (seed) => level(seed, 2)],
    ["SameGame", (seed) => Game.unsafeStart(sameGame, { board: `0110/${seed.toString(3).padStart(4, "0")}/1001` })],
    [
      "pegs",
      (seed) =>
        Game.unsafeStart(pegSolitaire, { board: "oooo/oooo/oooo".replace(/o/g, (it, at) => (at === seed ? "." : it)) }),
    ],
  ])("finds a win just where brute force does, in %s", async ([, start]) => {
    const results = new Set<boolean>()
    for (const state of [0, 1, 2, 3, 5, 6, 7, 8].map(start)) {
      const [solution, canWin] = [await forWin(state), quickestWin(state) !== undefined]
      expect([solution.exact, statusAfter(state, solution) === "won", solution.line.length > 0]).toEqual([
        true,
        canWin,
        canWin,
      ])
      results.add(canWin)
    }
    expect(results.size).toBe(2)
  })

  it("keeps the pegs together, and so needs few positions", async () => {
    const solution = await forWin(Game.unsafeStart(pegSolitaire))
    expect(Solver.toText(solution)).toBe("wins in 31 moves")
    expect(solution.nodes).toBeLessThan(5000)
  })

  it("finds a near win from which the goals lead away", async () => {
    const lit = goal("lit", { label: "Dark", remaining: (view) => 1 + view.positions.filter(view.isEmpty).length })
    const game = Game.variant(lightsOut, { name: "misleading", add: [lit, winOnGoals] })
    const solution = await forWin(Game.unsafeStart(game, { seed: 1, options: { presses: 2 } }))
    expect(solution).toMatchObject({ status: "won", line: { length: 2 } })
  })

  it("is the page's best line where there are goals, and only there", () => {
    const best = (state: State.State) => finish(Either.getOrThrow(solvingToPlay(state, {})))
    expect(best(level(1))).toMatchObject({ for: "win", status: "won" })
    expect(best(Game.unsafeStart(sameGame, { size: "4x4", seed: 1 })).for).toBeUndefined()
  })
})

describe("two players", () => {
  it.for([
    [ticTacToe, {}, "draw"],
    [misere, {}, "draw"],
    [ticTacToe, { size: "3x4" }, "win"],
    [connectFour, { size: "4x4" }, "draw"],
    [reversi, { size: "4x4" }, "loss"],
  ] as const)("knows the result (%#)", async ([game, setup, value]) => {
    expect(await forWin(Game.unsafeStart(game as Game.Game, setup))).toMatchObject({ exact: true, value, for: "win" })
  })

  it("stops before it knows by how much, with a move that wins", async () => {
    const state = Game.unsafeStart(reversi, { size: "4x6" })
    const later = Array.from({ length: 6 }).reduce<State.State>(
      (at) => Game.unsafePlayAll(at, Game.legalMoves(at).slice(0, 1)),
      state,
    )
    const [any, best] = [await forWin(later), await Effect.runPromise(Solver.solve(later))] as Array<Solver.Duel>
    expect(any).toMatchObject({ exact: true, value: best.value })
    expect(any.nodes).toBeLessThan(best.nodes)
    const ratings = await Effect.runPromise(Solver.rateMoves(later, { for: "win" }))
    expect(ratings.find(({ move }) => Move.toText(move) === Move.toText(any.line[0]))?.solution.value).toBe(best.value)
  })
})

it("refuses to solve for anything else", async () => {
  const error = await Effect.runPromise(Effect.flip(Solver.solve(level(1), { for: "fun" as never })))
  expect(error.message).toBe('A game is solved for "score" or for "win", not for "fun".')
})

describe("bots", () => {
  const playedOut = async (start: State.State, bot: Bot.Any) => {
    let state = start
    for (let ply = 0; state.status === "playing" && ply < 200; ply++) {
      state = Game.unsafePlayAll(state, [(await Effect.runPromise(Bot.choose(state, bot, { seed: 1, ply }))).move])
    }
    return state.status
  }

  it.for(["perfect", "strong"] as const)("%s finishes a warehouse whose quickest win it cannot prove", async (name) => {
    expect(await playedOut(Game.unsafeStart(sokoban), { name, playouts: 5 })).toBe("won")
  })

  it("perfect meets a goal that the highest score would miss", async () => {
    const ones = goal("ones", {
      label: "Ones",
      remaining: (view) => view.positions.filter((at) => view.kindAt(at).symbol === "1").length,
    })
    const game = Game.variant(sameGame, { name: "ones", add: [ones, winOnGoals, moveBudget(1)] })
    const state = Game.unsafeStart(game, { board: "000/100/112" })
    expect(await Effect.runPromise(Solver.solve(state))).toMatchObject({ status: "lost" })
    expect(await playedOut(state, { name: "perfect" })).toBe("won")
  })
})

it("on the command line, says that the best score loses, and names the flag", () => {
  const args = ["solve", "match3", "--level", "level.json", "--seed", "1"]
  const cwd = folderWith({ "level.json": JSON.stringify(LEVEL) })
  expect(gridrules(args, { cwd }).stdout).toMatch(/but loses\..*--for win/)
  expect(gridrulesJson([...args, "--for", "win"], { cwd })).toMatchObject({ exact: true, status: "won", for: "win" })
  expect(gridrules(["solve", "sokoban", "--board", "#$@ .#", "--for", "win"]).stdout).toContain("No line wins.")
  expect(gridrules([...args, "--for", "fun"], { cwd }).stderr).toContain("--for takes win or score.")
})
