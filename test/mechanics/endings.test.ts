import { describe, expect, it } from "vitest"
import { Effect, Either, Option } from "effect"
import { Bot, Game, Simulation, Solver, State } from "gridrules"
import { match3 } from "gridrules/games"
import { refusalOf } from "../match3/playing.js"
import { played, SEEDS, SPARE, started, symbols } from "./playing.js"

const board = ["o * o @", "#:5 o @ #", ...SPARE]
const goals = [{ score: 9000 }]
const listed = (state: State.State) => Game.legalMoves(state).map((move) => Game.writeMove(state, move))

describe("a booster", () => {
  const boosters = { hammer: 1, shuffle: 1, more: 1 }

  it.each([
    ["hammer@d1", "hammersLeft", 20],
    ["shuffle", "shufflesLeft", 20],
    ["more", "moreLeft", 25],
  ])("%s costs no move and no tick, and is then NoBooster", (move, stock, movesLeft) => {
    const { state } = played(board, move, { boosters })
    expect([State.count(state, stock), State.count(state, "movesLeft")]).toEqual([0, movesLeft])
    expect(symbols(state)).toContain("#:5")
    expect(refusalOf(Game.play(state, move.replace("d1", "a1")))).toMatch(/^NoBooster/)
  })

  it("that the level does not give is NoBooster too", () => {
    expect(refusalOf(Game.play(started(board, { boosters: { more: 1 } }), "hammer@a1"))).toMatch(/^NoBooster/)
  })

  it("is written by its name, and a cell alone does not spend one", () => {
    const start = started(board, { boosters })
    expect(listed(start)).toEqual(expect.arrayContaining(["b1-b2", "hammer@a1", "shuffle", "more"]))
    expect(refusalOf(Game.play(start, "a1"))).toMatch(/^InvalidMove.*hammer@b2/)
  })

  it("hammer hits as a blast would: it takes a layer, fires a special, and spares what is beside it", () => {
    expect(played(["3 o- # 1", "1 o @ #", ...SPARE], "hammer@a1", { boosters }).rows.slice(0, 2)).toEqual([
      "2 o- # 1",
      "1 o @ #",
    ])
    expect(played(["3 o- # 1", "1 o @ #", ...SPARE], "hammer@b1", { boosters }).rows.slice(0, 2)).toEqual([
      "2 . . .",
      "1 o @ #",
    ])
    expect(refusalOf(Game.play(started(["_ . o *", ...SPARE], { boosters }), "hammer@a1"))).toMatch(/^EmptyCell/)
  })

  it("is no move for the shuffle, or for being stuck", () => {
    const stuck = ["o o * *", "# # @ @", "o o * *"]
    expect(State.count(started(stuck, { boosters }), "shuffles")).toBe(1)
    expect(started(stuck, { boosters, goals, refill: false }).status).toBe("lost")
  })

  it("more keeps the game going when the moves run out, with only itself and stop", () => {
    const { start, state } = played(board, "b1-b2", { boosters, moves: 1, goals })
    expect([state.status, listed(state)]).toEqual(["playing", ["more", "stop"]])
    expect(refusalOf(Game.play(state, "b3-b4"))).toMatch(/moves have run out/)
    expect(refusalOf(Game.play(start, "stop"))).toMatch(/^InvalidMove/)
    expect(State.count(Game.unsafePlayAll(state, "more"), "movesLeft")).toBe(5)
    const stopped = Game.unsafePlayAll(state, "stop")
    expect([stopped.status, Option.getOrThrow(Game.cause(stopped)).name]).toEqual(["lost", "moves"])
    expect(["movesLeft", "moreLeft"].map((name) => State.count(stopped, name))).toEqual([0, 1])
  })

  const only = { refill: false, boosters, moves: 1, goals: [{ clear: "blockers" }] }
  const walled = ["o * o @ _ 1", "# o @ # _ _"]

  it.each(["random", "greedy", "mcts"] as const)("is left out by the bot %s, which plays stop", async (name) => {
    const start = started(walled, only)
    const choice = async (state: State.State) =>
      Game.writeMove(state, (await Effect.runPromise(Bot.choose(state, { name }))).move)
    expect(await choice(start)).toMatch(/^\w\d-\w\d$/)
    expect(await choice(Game.unsafePlayAll(start, "b1-b2"))).toBe("stop")
  })

  it("is left out by the solver and by a simulation, unless the level asks for it", async () => {
    for (const botsUseBoosters of [false, true]) {
      const setup = { board: walled, options: { version: 2, ...only, botsUseBoosters } }
      const { line } = await Effect.runPromise(Solver.solve(Game.unsafeStart(match3 as Game.Game, setup)))
      expect(line.some(({ _tag }) => _tag === "Hammer")).toBe(botsUseBoosters)
      const report = await Effect.runPromise(
        Simulation.simulate(match3, { setup, games: 5, bots: [{ name: "greedy" }] }),
      )
      expect(report.solo?.winRate.rate).toBe(Number(botsUseBoosters))
    }
  })

  it("more does not keep a simulation from playing on past the budget", async () => {
    const setup = { size: "6x6", options: { version: 2, boosters, moves: 2, goals: [{ score: 1500 }] } }
    const { solo } = await Effect.runPromise(Simulation.simulate(match3, { setup, games: 30, playOn: 40 }))
    expect([(solo?.winRate.rate ?? 1) < 0.5, solo?.curve.at(-1)?.rate]).toEqual([true, 1])
  })
})

describe("the finale", () => {
  const won = { goals: [{ collect: "o", count: 3 }], moves: 4 }

  it("makes a striped candy of each spare move, and fires every special, for score", () => {
    const rows = ["o * o @", "# o @ #!", ...SPARE]
    const [plain, { state, where }] = [false, true].map((finale) => played(rows, "b1-b2", { ...won, finale }))
    expect([state.status, where("Awarded").length, State.count(state, "movesLeft")]).toEqual(["won", 3, 3])
    expect(symbols(state).filter((it) => it.length > 1)).toEqual([])
    expect(State.score(state)).toBeGreaterThan(State.score(plain.state))
  })

  it("comes only after a win", () => {
    expect(played(board, "b1-b2", { goals, finale: true }).where("Awarded")).toEqual([])
  })

  it("ends, however many moves are spare", () => {
    for (const seed of SEEDS.slice(0, 3)) {
      const start = started(undefined, { colors: 4, moves: 10_000, finale: true, goals: [{ score: 1 }] }, seed)
      expect(Either.getOrThrow(Game.play(start, Game.legalMoves(start)[0])).status).toBe("won")
    }
  })
})

describe("stars", () => {
  const earned = (stars: Array<number>, options: Game.Options = {}) =>
    State.count(played(board, "b1-b2", { goals: [{ score: 60 }], stars, ...options }).state, "stars")

  it("go by the score, with at least one for a win, and none before", () => {
    expect([earned([100, 200, 300]), earned([10, 60, 61]), earned([1, 2, 3]), earned([1, 2, 3], { goals })]).toEqual([
      1, 2, 3, 0,
    ])
  })

  it("count the finale's score", () => {
    expect(earned([100, 200, 300], { finale: true })).toBe(3)
  })
})
