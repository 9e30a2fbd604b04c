import { Effect, Option } from "effect"
import { Bot, type BotTurn, Game, Move, Player, PlayerView, Session, Simulation, Solver, type State } from "gridrules"
import { minesweeper } from "gridrules/games"
import { describe, expect, it } from "vitest"
import battleship from "../../examples/variants/battleship.js"
import phantom from "../../examples/variants/phantom-tic-tac-toe.js"
import { after, left, rows } from "../playing.js"
import { memory } from "./games.js"

const choice = async (state: State.State, bot: Bot.Any, seed = 0) =>
  Move.toText((await Effect.runPromise(Bot.choose(state, bot, { seed }))).move)
const BOTS = Bot.allNames.filter((name) => name !== "random").map((name) => ({ name, playouts: 30 }))

describe("a bot does not peek", () => {
  it.each(BOTS)("$name makes one move in minefields that look alike, whatever their seeds", async (bot) => {
    const fields = ["*1##/11##/###*", "*1##/11#*/####", "*1#*/11##/####"]
    const states = fields.map((board, seed) => Game.unsafeStart(minesweeper, { board, seed }))
    const choices = await Promise.all(states.map((state, seed) => choice(state, bot, seed)))
    expect(new Set(choices).size).toBe(1)
  })

  it("wins just half of the games that come down to a guess", async () => {
    const boards = ["*1/#1", "#1/*1"].map((board) => Game.unsafeStart(minesweeper, { board }))
    const ends = await Promise.all(
      boards.map(async (it) => Game.unsafePlayAll(it, await choice(it, { name: "strong" }))),
    )
    expect(ends.map(({ status }) => status).sort()).toEqual(["lost", "won"])
  })

  it("does not block a line that it cannot see, more than one that is not there", async () => {
    const bot = { name: "strong", playouts: 100 } as const
    const [one, other] = ["a1 b2 b1", "a3 b2 a2"].map((moves) => after(phantom, moves))
    expect(await choice(one, bot)).toBe(await choice(other, bot))
  })

  it("misses with some of its first shots at a fleet", async () => {
    const shots = await Promise.all(
      [1, 2, 3, 4, 5, 6].map(async (seed) => {
        const start = Game.unsafeStart(battleship, { seed })
        return rows(Game.unsafePlayAll(start, await choice(start, { name: "easy" }))).includes("x")
      }),
    )
    expect(shots).toContain(false)
  })

  it("is given the view, and a world that fits it, if it is one's own", async () => {
    const turns: Array<BotTurn> = []
    const own = (turn: BotTurn) => (turns.push(turn), turn.legalMoves[0])
    const truth = after(battleship, "l1", { seed: 5 })
    const session = Session.make(battleship, { seed: 5, moves: "l1" })
    await Effect.runPromise(
      Effect.provideService(Effect.flatMap(session, Session.takeTurn), Player.Player, Player.bot(own)),
    )
    await Effect.runPromise(
      Simulation.simulate(battleship, { games: 1, seed: 5, moves: "l1", maxMoves: 1, bots: [own] }),
    )
    expect(turns).toHaveLength(2)
    for (const { state, start, view } of turns) {
      expect(view && PlayerView.encode(view)).toEqual(PlayerView.encode(PlayerView.of(truth, "Blue")))
      expect([rows(start).includes("r"), rows(state).includes("r"), rows(state) === rows(truth)]).toEqual([
        false,
        true,
        false,
      ])
    }
  })
})

describe("a bot uses what it has seen", () => {
  it("opens the one cell that is sure to be safe", async () => {
    expect(await choice(after(minesweeper, "c1", { board: "*##/###/##*" }), { name: "strong" })).toBe("a3")
  })

  it("turns the card that it saw some moves ago", async () => {
    const state = after(memory, "a1 b1 c1 d1 a2", { board: "abcd/bacd" })
    expect(rows(PlayerView.of(state, "player").state)).toBe("####/b###")
    expect(await choice(state, { name: "hard" })).toBe("b1")
  })

  it("fires beside a hit", async () => {
    const start = Game.unsafeStart(battleship, { seed: 1 })
    const ship = start.board.size.positions[Array.from(start.board).indexOf("Blue")]
    const state = Game.unsafePlayAll(start, `${ship.toString()} a1`)
    const [at] = Move.cells((await Effect.runPromise(Bot.choose(state, { name: "medium", playouts: 200 }))).move)
    expect(Math.abs(at.row - ship.row) + Math.abs(at.column - ship.column)).toBe(1)
  })

  it("wins most games of Minesweeper in a simulation", async () => {
    const bot = { name: "strong", playouts: 200 } as const
    const { wins } = await Effect.runPromise(Simulation.simulate(minesweeper, { games: 10, seed: 1, bots: [bot] }))
    expect(wins.player).toBeGreaterThan(6)
  })
})

it("a view is enough for a bot, if it is the mover's, but not for the solver", async () => {
  const state = after(phantom, "b2")
  const [mine, theirs] = ["O", "X"].map((viewer) => PlayerView.of(state, viewer).state)
  expect(await choice(mine, { name: "easy" })).toBe(await choice(state, { name: "easy" }))
  const refusals = [Bot.choose(theirs, { name: "easy" }), Solver.solve(mine)] as const
  const tags = await Promise.all(
    refusals.map((it) => Effect.runPromise(Effect.either<unknown, { _tag: string }, never>(it))),
  )
  expect(tags.map((it) => left(it)._tag)).toEqual(["InvalidOption", "Unsuitable"])
  expect(Option.isSome(PlayerView.imagine(PlayerView.of(state)))).toBe(true)
})
