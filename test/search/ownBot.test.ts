import { Effect, Either, Option } from "effect"
import { type BotTurn, Forfeit, Game, GameRecord, type OwnBot, Player, Session, Simulation, State } from "gridrules"
import { candyArcade, chess, match3, ticTacToe } from "gridrules/games"
import { GameStore } from "gridrules/store"
import { describe, expect, it } from "vitest"
import threePlayers from "../../examples/variants/three-players.js"

const first: OwnBot = ({ legalMoves }) => legalMoves[0]
const simulate = (...args: Parameters<typeof Simulation.simulate>) => Effect.runPromise(Simulation.simulate(...args))
const run = (game: Game.Game, player: Player.Player, options: Session.Options = {}) =>
  Session.make(game, options).pipe(Effect.flatMap(Session.run), Effect.provideService(Player.Player, player))

const FAULTS: ReadonlyArray<readonly [string, () => unknown, RegExp]> = [
  ["throws", () => JSON.parse("{") as unknown, /^It threw an error: .*JSON/],
  ["rejects", () => Promise.reject(new Error("no\n\x1b[2Jluck")), /^It threw an error: no \\u001b\[2Jluck\.$/],
  ["resigns", () => Promise.reject(new Forfeit({ message: "I resign." })), /^I resign\.$/],
  ["takes a taken cell", () => "a1", /^It played "a1"\. .*a1/],
  ["talks nonsense", () => "dunno", /^It played "dunno"\./],
  ["returns nothing", () => undefined, /^It returned nothing, which is no move/],
  ["returns a number", () => 4, /^It returned a number/],
  ["returns any object", () => ({ row: 1 }), /^It returned an object/],
]

describe.each(FAULTS)("a bot that %s", (_, faulty, reason) => {
  const bot = faulty as OwnBot

  it("loses each game of a simulation, which says why", async () => {
    const report = await simulate(ticTacToe, { games: 3, seed: 1, bots: [first, bot] })
    expect(report.wins).toEqual({ X: 3, O: 0 })
    expect(report.forfeits).toMatchObject([{ player: "O", games: 3, seed: Simulation.seedOf(1, 0) }])
    expect(report.forfeits?.[0].reason).toMatch(reason)
  })

  it("loses its round of a session, whose record replays", async () => {
    const { record } = await Effect.runPromise(run(ticTacToe, Player.bySeat([first, bot].map(Player.bot))))
    expect([record.moves, record.result.winner, record.forfeit?.mark]).toEqual([["a1"], "X", "O"])
    expect(record.forfeit?.reason).toMatch(reason)
    const read = Either.getOrThrow(GameRecord.fromText(GameRecord.toText(record)))
    expect(Either.getOrThrow(GameRecord.replay(read, ticTacToe)).record).toEqual(record)
  })
})

describe("a forfeit", () => {
  const quitter = Player.bot(() => "nowhere")

  it("loses a solo game, and ends one of three with no winner", async () => {
    const results = await Effect.runPromise(Effect.all([run(candyArcade, quitter), run(threePlayers, quitter)]))
    expect(results.map(({ record }) => record.result.status)).toEqual(["lost", "ended"])
  })

  it("is stored, and counts in the standings", async () => {
    const program = Effect.gen(function* () {
      const { save } = yield* GameStore.keeper({ tell: Effect.die })
      const { record } = yield* run(ticTacToe, quitter, { players: ["Ann", "Bob"], moves: "b2", save })
      const store = yield* GameStore.GameStore
      expect((yield* store.get(record.id)).record).toEqual(record)
      return yield* store.standings()
    })
    const standings = await Effect.runPromise(Effect.provide(program, GameStore.layerMemory))
    expect(standings.map(({ name, won, lost }) => [name, won, lost])).toEqual([
      ["Ann", 1, 0],
      ["Bob", 0, 1],
    ])
  })

  it("cannot be claimed of the winner", async () => {
    const { record } = await Effect.runPromise(run(ticTacToe, quitter))
    const forged = GameRecord.replay({ ...record, forfeit: { mark: "O", reason: "" } }, ticTacToe)
    expect(Option.getOrThrow(Either.getLeft(forged)).message).toContain("lead to the winner")
  })
})

describe("what a bot is told", () => {
  const watching =
    (turns: Array<BotTurn>): OwnBot =>
    (turn) => {
      turns.push(turn)
      return Promise.resolve(turn.legalMoves[turn.seed % turn.legalMoves.length])
    }

  it("has the types of its game", async () => {
    const corner: OwnBot<typeof ticTacToe> = ({ state, legalMoves }) => {
      const cells: Array<"X" | "O" | null> = Array.from(state.board)
      return legalMoves.findLast(({ at }) => cells[3 * at.row + at.column] === null) ?? "pass"
    }
    expect((await Effect.runPromise(run(ticTacToe, Player.bot(corner)))).record.moves[0]).toBe("c3")
  })

  it("has all the moves from the start, those made beforehand too", async () => {
    const turns: Array<BotTurn> = []
    await simulate(chess, { games: 1, moves: "e4 e5", maxMoves: 6, bots: [watching(turns), { name: "random" }] })
    expect(turns.map(({ moves }) => moves.length)).toEqual([2, 4, 6])
    for (const { start, moves, state } of turns) expect(Game.unsafePlayAll(start, moves)).toEqual(state)
  })

  it("is the same in a simulation as in a session with that game's seed", async () => {
    const [simulated, played]: Array<Array<BotTurn>> = [[], []]
    await simulate(candyArcade, { games: 1, seed: 5, bots: [watching(simulated)] })
    await Effect.runPromise(run(candyArcade, Player.bot(watching(played)), { seed: Simulation.seedOf(5, 0) }))
    const told = ({ state, moves, seed }: BotTurn) => [State.toRows(state), moves, seed]
    expect(simulated.length).toBeGreaterThan(1)
    expect(played.map(told)).toEqual(simulated.map(told))
  })

  it("does not show what chance will bring", async () => {
    const foreseen: Array<string> = []
    const seer: OwnBot = ({ state, legalMoves: [move] }) => {
      foreseen.push(State.toRows(Game.unsafePlayAll(state, [move])).join())
      return move
    }
    const { traces } = await Effect.runPromise(run(candyArcade, Player.bot(seer)))
    const right = traces.filter(({ state }, i) => State.toRows(state).join() === foreseen[i])
    expect(right.length).toBeLessThan(traces.length / 4)
  })

  it("goes on past a level's budget, for the curve", async () => {
    const setup = { options: { moves: 2, goals: [{ score: 600 }] } }
    const { solo } = await simulate(match3, { games: 5, setup, playOn: 30, bots: [first] })
    expect(solo?.curve.at(-1)?.rate).toBeGreaterThan(solo?.winRate.rate ?? 1)
  })
})
