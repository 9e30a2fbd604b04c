import { readdirSync } from "node:fs"
import { join } from "node:path"
import { Effect } from "effect"
import { Bot, Game, Move, Simulation, Solver } from "gridrules"
import { match3 } from "gridrules/games"
import { readLevel } from "gridrules/node"
import { describe, expect, it } from "vitest"
import { folderWith, gridrules } from "../cli/gridrules.js"

const level = (board: ReadonlyArray<string>, options: object) => ({ board, options: { version: 2, ...options } })
const open = (rows: number, columns: number) => Array<string>(rows).fill(Array(columns).fill("?").join(" "))
const simulated = (setup: Game.Setup, name: Bot.AnyName, games = 100) =>
  Effect.runPromise(Simulation.simulate(match3, { setup, games, bots: [{ name }], seed: 1 }))

describe.each([{ name: "greedy" }, { name: "mcts", playouts: 200 }, { name: "strong", playouts: 200 }] as const)(
  "$name",
  (bot) => {
    const choices = async (board: ReadonlyArray<string>, options: object) => {
      const state = Game.unsafeStart(match3, level(board, { refill: false, ...options }))
      const all = [1, 2, 3].map((seed) => Effect.runPromise(Bot.choose(state, bot, { seed })))
      return [...new Set((await Promise.all(all)).map(({ move }) => Move.toText(move)))]
    }

    it("leaves its goal for a bomb that is about to go off, but not for one with time to spare", async () => {
      const board = (fuse: number) => ["% ~ @ % ~ @ %", "@ % * @ % o ~", `*:${fuse} * # _ o # o`]
      const options = { moves: 3, goals: [{ collect: "o", count: 30 }] }
      expect(await choices(board(1), options)).toEqual(["c2-c3"])
      if (bot.name === "greedy") expect(await choices(board(9), options)).toEqual(["f2-f3"])
    })
  },
)

describe("the bots", () => {
  it("clear beneath an ingredient, though a match elsewhere scores more", async () => {
    const board = ["i ~ @ _ ~ @ % ~", "@ % * _ @ % o @", "* * # _ o o # o", "% ~ @ _ % ~ @ %"]
    const state = Game.unsafeStart(match3, level(board, { refill: false, goals: [{ collect: "i", count: 1 }] }))
    const { move } = await Effect.runPromise(Bot.choose(state, { name: "greedy" }))
    expect(Move.toText(move)).toBe("c2-c3")
  })

  it.each([
    [["? ? i ? ? ?", ...open(6, 6)], { moves: 12, goals: [{ collect: "i", count: 1 }] }],
    [open(7, 7), { moves: 12, goals: [{ collect: "striped", count: 3 }] }],
    [["? ? ? ? ? ? ?", "? ? ?:7 ? ?:9 ? ?", ...open(5, 7)], { moves: 15, goals: [{ score: 3000 }] }],
  ])("win far more than chance does (%#)", async (board, options) => {
    const [random, greedy] = await Promise.all([
      simulated(level(board, options), "random"),
      simulated(level(board, options), "greedy"),
    ])
    expect(greedy.winRates.player.rate - random.winRates.player.rate).toBeGreaterThan(0.25)
  })
})

describe("the report", () => {
  const ticking = level(["? ? ? ? ? ?", "? ? ?:3 ? ? ?", ...open(3, 6), "? ? ? ? ? 5"], {
    moves: 6,
    goals: [{ collect: "o", count: 10 }],
  })

  it("gives each lost game its cause, and counts the near misses", async () => {
    const { solo, wins } = await simulated(ticking, "random", 200)
    expect(solo?.losses?.map(({ cause }) => cause).sort()).toEqual(["bomb", "moves"])
    expect(solo?.losses?.reduce((sum, { games }) => sum + games, wins.player)).toBe(200)
    expect(solo?.nearMisses).toBeGreaterThan(0)
    expect(Object.keys(solo?.left?.cells ?? {}).length).toBeLessThan(50)
  })

  it("knows a near miss by how much of the goals is left, and a board that is stuck", async () => {
    const oneMatch = (count: number) => level(["o o * o"], { refill: false, goals: [{ score: count }] })
    const [near, far] = await Promise.all([66, 68].map((count) => simulated(oneMatch(count), "random", 5)))
    expect([near.solo?.nearMisses, far.solo?.nearMisses]).toEqual([5, 0])
    expect(near.solo?.losses).toMatchObject([{ cause: "stuck", games: 5 }])
  })

  it("says all that in the terminal, the same on any number of workers", () => {
    const cwd = folderWith({ "a.json": JSON.stringify({ ...ticking.options, board: ticking.board }) })
    const [one, two] = ["1", "2"].map((workers) =>
      gridrules(`simulate match3 --level a.json --games 200 --seed 1 --workers ${workers}`.split(" "), {
        cwd,
      }).stdout.replace(/Played.*/, ""),
    )
    expect(one).toMatch(/Why it was lost +A bomb went off\. \d+ games, .*\n +The moves ran out\./)
    expect(one).toMatch(/Near misses +\d+ of \d+ lost .* 5 more moves would have won \d+/)
    expect(one).toMatch(/What held out +Blockers on f6 \(100%\)[^]*\n +6( +\.){5} +100%/)
    expect(two).toBe(one)
  })
})

describe("the episode", async () => {
  const files = readdirSync("examples/episode").map((name) => join("examples/episode", name))
  const setups = await Promise.all(files.map((file) => Effect.runPromise(readLevel(file))))

  it("has twenty levels that get harder, and uses every mechanic", () => {
    const targets = setups.map(({ options }) => Number(options?.target))
    expect([setups.length, targets]).toEqual([20, targets.toSorted((a, b) => b - a)])
    const fields = ["cages", "portals", "conveyors", "squares", "weights", "spawners", "boosters", "finale", "stars"]
    expect(setups.flatMap(({ options = {} }) => Object.keys(options))).toEqual(expect.arrayContaining(fields))
    expect(setups.flatMap(({ board }) => String(board).split(/[ ,]/))).toEqual(
      expect.arrayContaining(["c", "i", "?:9"]),
    )
  })

  it.each(files.map((file, i) => [file, setups[i]] as const))("%s has no warning, and can be won", async (_, setup) => {
    const start = Game.unsafeStart(match3, { ...setup, seed: 1 })
    const { line } = await Effect.runPromise(Solver.solve(start, { for: "win" }))
    expect([Game.warnings(start), Game.unsafePlayAll(start, line).status]).toEqual([[], "won"])
  })
})
