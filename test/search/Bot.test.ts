import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import { Bot, Change, Declare, Game, Move, Rule, Simulation, State } from "gridrules"
import {
  candy,
  candyArcade,
  connectFour,
  games,
  gomoku,
  match3,
  misere,
  mnk,
  ticTacToe,
  twentyFortyEight,
} from "gridrules/games"
import { alternate } from "gridrules/rules"

const choose = async (state: State.State, bot: Bot.Bot, seed = 0) =>
  Move.toText((await Effect.runPromise(Bot.choose(state, bot, { seed }))).move)

const after = (game: Game.Game, moves: string) => Game.unsafePlayAll(Game.unsafeStart(game), moves)

const SEEDS = [0, 1, 2, 3, 4]

describe.each(["greedy", "mcts", "perfect"] as const)("%s, on the least budget", (name) => {
  const choices = (state: State.State) => Promise.all(SEEDS.map((seed) => choose(state, { name, playouts: 1 }, seed)))

  it.for([
    [ticTacToe, "a1 a2 b1 b2", "c1"],
    [connectFour, "1 2 1 2 1 2", "a"],
    [gomoku, "a1 a9 b1 b9 c1 c9 d1 d9", "e1"],
  ] as const)("takes a win in one, and not the block (%#)", async ([game, moves, win]) => {
    expect(await choices(after(game, moves))).toEqual(SEEDS.map(() => win))
  })

  it.for([
    [ticTacToe, "a1 b2 b1", "c1"],
    [connectFour, "7 2 7 2 7", "g"],
    [gomoku, "a1 h9 b1 j9 c1 l9 d1", "e1"],
  ] as const)("blocks a loss in one (%#)", async ([game, moves, block]) => {
    expect(await choices(after(game, moves))).toEqual(SEEDS.map(() => block))
  })

  it("does not make the line that loses a misère game", async () => {
    expect(await choices(after(misere, "a1 a2 b1 c3"))).not.toContain("c1")
  })

  it("blocks the next of three players", async () => {
    const three = Game.variant(mnk, { name: "three", replace: { alternate: alternate("X", "O", "Z") } })
    expect(await choices(after(three, "a4 a1 d2 b3 b1 a3 c4 c1 d3"))).toEqual(SEEDS.map(() => "d1"))
  })
})

describe("chance", () => {
  const withChance = [candyArcade, twentyFortyEight, match3] as ReadonlyArray<Game.Game>

  it.for(withChance.flatMap((game) => Bot.names.map((name) => ({ game, name }))))(
    "$name chooses the same move in $game.name whatever the future holds",
    async ({ game, name }) => {
      const board = State.toRows(Game.unsafeStart(game, { seed: 3, size: "5x5" }))
      const futures = [1, 2, 3, 4, 5, 6].map((seed) => Game.unsafeStart(game, { board, seed }))
      const moves = await Promise.all(futures.map((state) => choose(state, { name, playouts: 30 })))
      expect(new Set(moves).size).toBe(1)
      // The futures really do differ.
      const next = futures.map((state) => Game.unsafePlayAll(state, [moves[0]]))
      expect(next.every((state) => Equal.equals(state.board, next[0].board))).toBe(false)
    },
  )

  it.for(Bot.names)("%s leaves the game's own chance alone: a simulated game replays from its seed", async (name) => {
    const [bot, setup] = [
      { name, playouts: 10 },
      { size: "5x5", options: { moves: 5 } },
    ]
    const report = await Effect.runPromise(Simulation.simulate(candyArcade, { games: 1, seed: 9, setup, bots: [bot] }))
    const seed = Simulation.seedOf(9, 0)
    let state = Game.unsafeStart(candyArcade, { ...setup, seed })
    for (let ply = 0; state.status === "playing"; ply++) {
      state = Game.unsafePlayAll(state, [(await Effect.runPromise(Bot.choose(state, bot, { seed, ply }))).move])
    }
    expect(report.solo?.score?.mean).toBe(State.score(state))
  })
})

it.for(["greedy", "mcts"] as const)("%s is not stopped by a cascade that it only imagines", async (name) => {
  const blink = Rule.step("blink", ({ positions }) => [Change.update(positions[0], (it) => (it ? null : "X"))], {
    gives: [Declare.chance],
  })
  const game = Game.variant(ticTacToe, {
    name: "blinking",
    add: [Rule.when(({ move }) => move !== undefined && Move.toText(move) === "c3", Rule.untilStable(blink))],
  })
  const state = Game.unsafePlayAll(Game.unsafeStart(game), "a2 b1 a3")
  expect(await choose(state, { name, playouts: 20 })).toMatch(/^[a-c][1-3]$/)
  expect(Either.isLeft(Game.play(state, "c3"))).toBe(true)
})

describe("strength", () => {
  const play = (game: Game.Game, count: number, ...bots: ReadonlyArray<Bot.Bot>) =>
    Effect.runPromise(Simulation.simulate(game, { games: count, seed: 1, bots }))

  it("perfect never loses tic-tac-toe, and always draws with itself", async () => {
    expect((await play(ticTacToe, 60, { name: "random" }, { name: "perfect" })).wins.X).toBe(0)
    expect((await play(ticTacToe, 10, { name: "perfect" })).draws).toBe(10)
  })

  it("mcts beats greedy at Connect Four, and greedy beats random", async () => {
    expect((await play(connectFour, 10, { name: "mcts", playouts: 2000 }, { name: "greedy" })).wins.X).toBeGreaterThan(
      5,
    )
    expect((await play(connectFour, 50, { name: "random" }, { name: "greedy" })).wins.O).toBeGreaterThan(45)
  })

  it("perfect says whether it has proved its move", async () => {
    const exact = async (state: State.State) =>
      (await Effect.runPromise(Bot.choose(state, { name: "perfect", playouts: 300 }))).exact
    expect(await exact(Game.unsafeStart(ticTacToe))).toBe(true)
    expect(await exact(Game.unsafeStart(candy, { size: "4x4" }))).toBe(true)
    expect(await exact(Game.unsafeStart(connectFour))).toBe(false)
    expect(await exact(Game.unsafeStart(twentyFortyEight))).toBe(false)
  })

  it.for(games)("every bot has a legal move in $name", async (game) => {
    const state = Game.unsafeStart(game)
    const moves = await Promise.all(Bot.names.map((name) => choose(state, { name, playouts: 5 })))
    expect(Game.legalMoves(state).map(Move.toText)).toEqual(expect.arrayContaining(moves))
  })
})

describe("text", () => {
  it.for(["bot:random", "bot:mcts:500", "bot:perfect:0.5s", "bot:mcts:500:2s"])("reads %s back", (text) => {
    expect(Either.map(Bot.fromText(text), Bot.toText)).toEqual(Either.right(text))
  })

  it.for([
    ["bot:mtcs", 'Did you mean "bot:mcts"?'],
    ["bot:mcts:0", "is no budget"],
    ["bot:mcts:lots", "is no budget"],
  ])("refuses %s", ([text, reason]) => {
    expect(Either.getOrThrow(Either.flip(Bot.fromText(text))).message).toContain(reason)
  })
})
