import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { Bot, Game, GameOption, Simulation, State } from "gridrules"
import { match3, ticTacToe } from "gridrules/games"
import { describe, expect, it } from "vitest"
import { pairedDifference } from "../../src/search/simulation/rates.js"
import { easierThan, spread } from "../../src/search/tuning/episode.js"
import { taskOf, tune } from "../../src/search/tuning/tune.js"

const bots = [{ name: "random" }] as const
const level = (options: object, more = {}) => ({ size: "6x6", options: { colors: 5, ...options }, ...more })
const REDS = { moves: 10, goals: [{ collect: "o", count: 20 }] }

const simulated = (game: Game.Game, options: Simulation.Options<Bot.Any>) =>
  Effect.runPromise(Simulation.simulate(game, { bots, ...options }))
const tuned = (setup: Game.Setup, target: number, locksMoves = false, game: Game.Game = match3) =>
  Effect.runPromise(
    tune(Either.getOrThrow(taskOf(game, setup, target, locksMoves)), 1, (games) =>
      Simulation.simulate(game, { ...games, bots }),
    ),
  )

describe("tuning", () => {
  it.each([0.2, 0.85])("finds the budget that is nearest to %d, from far off", async (target) => {
    const { settings, winRate, warnings } = await tuned(level({ ...REDS, moves: 2 }), target)
    const { solo } = await simulated(match3, { setup: level({ ...REDS, moves: 40 }), games: 2000, seed: 99 })
    const misses = solo?.curve.map(({ rate }) => Math.abs(rate - target)) ?? []
    expect(settings).toMatchObject([{ path: ["moves"], value: 2 }])
    expect(misses[settings[0].to - 1]).toBeLessThan(Math.min(...misses) + 0.025)
    expect(Math.abs(winRate.rate - target)).toBeLessThan(0.08)
    expect(warnings).toEqual([])
  })

  it("scales the goals together when the moves are locked", async () => {
    const goals = [{ collect: "o", count: 60 }, { score: 12_000 }]
    const { settings, options } = await tuned(level({ moves: 12, goals }), 0.5, true)
    expect(settings.map(({ path }) => path.join())).toEqual(["goals,0,count", "goals,1,score"])
    expect(settings[1].to / settings[0].to).toBeCloseTo(200, -1)
    const { solo } = await simulated(match3, { setup: level(options), games: 1000, seed: 99 })
    expect([options.moves, Math.abs(Number(solo?.winRate.rate) - 0.5) < 0.07]).toEqual([12, true])
  })

  it("finds the budget of a game whose option has another name", async () => {
    const options = GameOption.all({
      colors: GameOption.integer(5, { min: 3, max: 6 }),
      swaps: GameOption.integer(5, { min: 1, max: 999 }),
    })
    const game = Game.family(options, ({ colors, swaps }) =>
      Either.getOrThrow(Game.configure(match3, { ...REDS, colors, moves: swaps })),
    )
    const { settings } = await tuned({ size: "6x6" }, 0.5, false, game)
    expect(settings).toMatchObject([{ path: ["swaps"] }])
    expect(settings[0].to).toBeGreaterThan(8)
  })

  it.each([
    [{ moves: 5, colors: 4, goals: [{ collect: "~", count: 5 }] }, false, "Even 100 moves give 0%"],
    [{ moves: 5, goals: [{ score: 10 }] }, false, "Even 1 move gives 100%"],
    [{ moves: 2, colors: 4, goals: [{ collect: "~", count: 5 }] }, true, "Even goals of 1 give 0%"],
    [{ jelly: Array(6).fill("111111"), goals: [{ clear: "jelly" }] }, true, "no goal has a count or a score"],
  ])("leaves %j as it is, and says why", async (options, locksMoves, reason) => {
    const { settings, warnings } = await tuned(level(options), 0.5, locksMoves)
    expect(settings.filter(({ value, to }) => value !== to)).toEqual([])
    expect(warnings).toEqual([expect.stringContaining(reason)])
  })

  it("says when one move is too coarse a step", async () => {
    const { warnings } = await tuned(level({ moves: 5, goals: [{ score: 120 }] }), 0.8)
    expect(warnings.join()).toMatch(/too coarse a step: 1 move gives \d\d%, and 2 moves give 100%/)
  })

  it("refuses what has no win rate to tune", () => {
    expect([match3, ticTacToe].map((game) => Either.isLeft(taskOf(game, {}, 0.5, false)))).toEqual([true, true])
  })

  it("spreads a curve, and tells a level that is easier than an earlier one from noise", () => {
    expect([spread(0.85, 0.25, 4), spread(0.5, 0.1, 1)]).toEqual([[0.85, 0.65, 0.45, 0.25], [0.5]])
    const at = (target: number, rate: number) => ({
      name: "A",
      target,
      winRate: { rate, low: rate - 0.05, high: rate + 0.05 },
    })
    const verdicts = [at(0.48, 0.53), at(0.48, 0.6), at(0.53, 0.53)].map((it) => easierThan([at(0.5, 0.5)], it))
    expect(verdicts).toEqual([
      undefined,
      "It is easier than A: 60% against 50%.",
      "It is easier than A: 53% against 50%.",
    ])
  })
})

describe("paired games", () => {
  it("give a narrower interval than two rates do, and none of their own for a level against itself", async () => {
    const [a, b] = await Promise.all(
      [14, 15].map((moves) =>
        simulated(match3, { setup: level({ ...REDS, moves }), games: 400, listsWins: true, playOn: 3 }),
      ),
    )
    const difference = pairedDifference(a, b)
    expect(a.won).toHaveLength(a.wins.player)
    expect(difference).toMatchObject({ lost: 0, gained: b.wins.player - a.wins.player, pairs: 400 })
    expect(difference?.low).toBeGreaterThan(0)
    expect(b.winRates.player.low).toBeLessThan(a.winRates.player.high)
    expect(pairedDifference(a, a)).toMatchObject({ rate: 0, gained: 0, lost: 0 })
  })
})

describe("a fixed deal", () => {
  it("gives every game the chance of the level's seed", async () => {
    const setup = level({ moves: 1, goals: [{ score: 1e6 }] }, { seed: 7 })
    const start = Game.unsafeStart(match3, setup)
    const possible = new Set(Game.legalMoves(start).map((move) => State.score(Game.unsafePlayAll(start, [move]))))
    const { solo } = await simulated(match3, { setup, seed: 3, games: 200, fixedDeal: true })
    expect(new Set(solo?.score?.histogram.map(([score]) => score))).toEqual(possible)
  })
})

describe("bot:casual", () => {
  it("wins more as its skill grows, from random's rate to greedy's", async () => {
    const texts = ["random", "casual:0%", "casual", "casual:100%", "greedy"]
    const [random, none, half, full, greedy] = await Promise.all(
      texts.map(async (text) => {
        const bot = Either.getOrThrow(Bot.parse(text))
        expect(Bot.toText(bot)).toBe(`bot:${text}`)
        return (await simulated(match3, { setup: level(REDS), games: 300, bots: [bot] })).winRates.player
      }),
    )
    expect([none.low < random.high, none.high < half.low, half.high < full.low, full.high > greedy.low]).not.toContain(
      false,
    )
  })

  it.each(["casual:70", "casual:101%", "greedy:50%"])("refuses bot:%s", (text) => {
    expect(Either.getOrThrow(Either.flip(Bot.parse(text))).message).toMatch(/skill/)
  })
})
