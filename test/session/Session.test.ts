import { describe, expect, it } from "@effect/vitest"
import { Deferred, Effect, Equal, Fiber, Stream } from "effect"
import { Bot, Game, GameOption, type GameRecord, Move, Player, Series, Session, State } from "gridrules"
import { candy, connectFour, ticTacToe, twentyFortyEight } from "gridrules/games"

const playAll = (session: Session.Session, moves: string) =>
  Effect.forEach(moves.split(" "), (move) => Session.play(session, move))
const collect = <A>(session: Session.Session, events: Stream.Stream<A>) =>
  Effect.zipRight(
    Session.close(session),
    Effect.map(Stream.runCollect(events), (all) => Array.from(all)),
  )
const runWith = (session: Session.Session, player: Player.Player) =>
  Effect.provideService(Session.run(session), Player.Player, player)

describe("a set-up", () => {
  it.effect("keeps the session's own fields apart from a game's options of the same names", () =>
    Effect.gen(function* () {
      const whole = GameOption.integer(2, { min: 1, max: 9 })
      const game = Game.family(GameOption.all({ players: whole, rounds: whole, line: whole }), () => ticTacToe)
      const setup = { players: ["Ann", "Bo"], rounds: 5, line: 3 }
      const { record, series } = yield* Session.snapshot(yield* Session.make(game, setup))
      expect([record.options, series.rounds]).toEqual([{ players: 2, rounds: 2, line: 3 }, 5])
    }),
  )
})

describe("a move", () => {
  it.effect("that is refused changes nothing", () =>
    Effect.gen(function* () {
      const session = yield* Session.make(ticTacToe, { moves: "b2" })
      const before = yield* Session.snapshot(session)
      expect((yield* Effect.flip(Session.play(session, "b2")))._tag).toBe("CellOccupied")
      expect(yield* Session.snapshot(session)).toBe(before)
    }),
  )

  it.effect("is the only one taken of all that race for its turn, even if saving yields", () =>
    Effect.gen(function* () {
      const session = yield* Session.make(ticTacToe, { save: () => Effect.yieldNow() })
      const turn = yield* Session.snapshot(session)
      const [refused, taken] = yield* Effect.partition(
        Game.legalMoves(turn.state),
        (move) => Session.play(session, move, turn),
        { concurrency: "unbounded" },
      )
      expect(refused.map(({ _tag }) => _tag)).toEqual(Array(8).fill("TurnTaken"))
      expect(taken).toHaveLength(1)
      expect((yield* Session.snapshot(session)).record.moves).toEqual(taken[0].record.moves)
    }),
  )

  it.effect("that names its player loses a race as NotYourTurn", () =>
    Effect.gen(function* () {
      const session = yield* Session.make(ticTacToe)
      const [refused] = yield* Effect.partition(["X:a1", "X:b2"], (move) => Session.play(session, move), {
        concurrency: "unbounded",
      })
      expect(refused.map(({ _tag }) => _tag)).toEqual(["NotYourTurn"])
    }),
  )

  it.effect("is saved before it is seen, and is completed if it is interrupted meanwhile", () =>
    Effect.gen(function* () {
      const [saving, saved] = [yield* Deferred.make<undefined>(), yield* Deferred.make<undefined>()]
      const save = ({ moves }: GameRecord.GameRecord) =>
        moves.length === 0 ? Effect.void : Effect.zipRight(Deferred.succeed(saving, undefined), saved)
      const session = yield* Session.make(ticTacToe, { save })
      const mover = yield* Effect.fork(Session.play(session, "b2"))
      yield* saving
      expect((yield* Session.snapshot(session)).record.moves).toEqual([])
      yield* Fiber.interruptFork(mover)
      yield* Deferred.succeed(saved, undefined)
      yield* Fiber.await(mover)
      expect((yield* Session.snapshot(session)).record.moves).toEqual(["b2"])
    }),
  )

  it.effect("can be undone in a solo game only, and its turn does not come back", () =>
    Effect.gen(function* () {
      const solo = yield* Session.make(twentyFortyEight, { seed: 1 })
      const turn = yield* Session.snapshot(solo)
      yield* Session.play(solo, "left")
      expect(Equal.equals((yield* Session.undo(solo)).state, turn.state)).toBe(true)
      expect((yield* Effect.flip(Session.play(solo, "left", turn)))._tag).toBe("TurnTaken")
      const duel = yield* Session.make(ticTacToe, { moves: "b2" })
      expect((yield* Effect.flip(Session.undo(duel)))._tag).toBe("CannotUndo")
    }),
  )
})

describe("events", () => {
  it.scoped("tell of moves, endings and new rounds, in order", () =>
    Effect.gen(function* () {
      const session = yield* Session.make(ticTacToe, { players: ["Ann", "Bob"], moves: "a1 a2 b1 b2" })
      const events = yield* Session.subscribe(session)
      expect((yield* Effect.flip(Session.nextRound(session)))._tag).toBe("RoundNotOver")
      yield* Session.play(session, "c1")
      yield* Session.nextRound(session)
      const told = (yield* collect(session, events)).map((it) =>
        "seat" in it ? `${it._tag} ${it.seat.name}` : it._tag,
      )
      expect(told).toEqual(["RoundBegan", "TurnBegan Ann", "MoveMade Ann", "GameEnded", "RoundBegan", "TurnBegan Bob"])
      expect((yield* Effect.flip(Session.play(session, "b2")))._tag).toBe("GameOver")
    }),
  )

  it.scoped("tell a cascade step by step, each starting where the last ended", () =>
    Effect.gen(function* () {
      const session = yield* Session.make(candy, { board: ["..#..", "o*o..", "*o*##"] })
      const events = yield* Session.subscribe(session)
      const { state } = yield* Session.play(session, "b2-b3")
      const steps = (yield* collect(session, events)).filter((it) => it._tag === "CascadeStep")
      expect(steps.map(({ step }) => step)).toEqual([1, 2])
      expect(steps[1].before).toBe(steps[0].after)
      expect(Equal.equals(steps[1].after, state.board)).toBe(true)
    }),
  )

  it.scoped("reach everyone else while one subscriber hangs, one fails and one dies", () =>
    Effect.gen(function* () {
      const session = yield* Session.make(ticTacToe, { rounds: 40 })
      for (const react of [Effect.never, Effect.fail("no"), Effect.die("no")]) {
        const stream = yield* Session.subscribe(session)
        yield* Effect.forkScoped(Effect.exit(Stream.runForEach(stream, () => react)))
      }
      const events = yield* Session.subscribe(session)
      const { series } = yield* runWith(session, Player.bot({ name: "random" }))
      expect(series.results).toHaveLength(40)
      expect((yield* collect(session, events)).filter(({ _tag }) => _tag === "GameEnded")).toHaveLength(40)
    }),
  )

  it.scoped("of one cell are the moves made on it, and a drop is made where it lands", () =>
    Effect.gen(function* () {
      const movesOn = (game: Game.Game, cell: string, moves: string) =>
        Effect.gen(function* () {
          const session = yield* Session.make(game)
          const events = yield* Session.subscribeToCell(session, cell)
          yield* playAll(session, moves)
          return (yield* collect(session, events)).map(({ seat, move }) => `${seat.mark} ${Move.toText(move)}`)
        })
      expect(yield* movesOn(ticTacToe, "b2", "a1 b2 c3")).toEqual(["O b2"])
      expect(yield* movesOn(connectFour, "d5", "d d d")).toEqual(["O d"])
      expect(yield* movesOn(connectFour, "d1", "d d d")).toEqual([])
      expect((yield* Effect.flip(movesOn(ticTacToe, "d4", "a1")))._tag).toBe("OutOfBounds")
    }),
  )
})

describe("players", () => {
  it.effect("of all kinds fit one loop, and one who hears a refusal is asked again", () =>
    Effect.gen(function* () {
      const heard: Array<string> = []
      const person: Player.Player = {
        ...Player.script(["a1", "a1", "nonsense", "b1", "c1"]),
        refused: ({ _tag }) => Effect.sync(() => void heard.push(_tag)),
      }
      const session = yield* Session.make(ticTacToe)
      const { state } = yield* runWith(session, Player.byMark({ X: person, O: Player.script(["a2", "b2"]) }))
      expect(State.toRows(state)).toEqual(["XXX", "OO.", "..."])
      expect(heard).toEqual(["CellOccupied", "InvalidMove"])
    }),
  )

  it.effect("stop the loop with a refusal that they do not hear, or by leaving", () =>
    Effect.gen(function* () {
      const stopOf = (moves: Array<string>) =>
        Effect.flatMap(Session.make(ticTacToe), (session) => Effect.flip(runWith(session, Player.script(moves))))
      expect((yield* stopOf(["a1", "a1"]))._tag).toBe("CellOccupied")
      expect((yield* stopOf(["a1"]))._tag).toBe("PlayerLeft")
    }),
  )

  it.live("who are bots choose by the game's seed and the number of moves", () =>
    Effect.gen(function* () {
      const bot = { name: "greedy" } as const
      const { record, start, traces } = yield* runWith(yield* Session.make(connectFour, { seed: 9 }), Player.bot(bot))
      const states = [start, ...traces.map(({ state }) => state)].slice(0, -1)
      const chosen = yield* Effect.forEach(states, (state, ply) => Bot.choose(state, bot, { seed: 9, ply }))
      expect(record.moves).toEqual(chosen.map(({ move }) => Move.toText(move)))
    }),
  )

  it.effect("carry on a resumed series with its tally", () =>
    Effect.gen(function* () {
      const first = yield* Session.make(ticTacToe, { players: ["Ann", "Bob"], rounds: 2, moves: "a1 a2 b1 b2 c1" })
      const earlier = [(yield* Session.snapshot(first)).record]
      yield* Session.nextRound(first)
      const { record } = yield* Session.play(first, "a1")
      const resumed = yield* Session.resume(ticTacToe, record, { earlier })
      const { series } = yield* runWith(resumed, Player.script(["a2", "b1", "b2", "c1"]))
      expect(Series.leaders(series).map(({ name }) => name)).toEqual(["Ann", "Bob"])
    }),
  )
})

describe("resigning", () => {
  it.effect.each(["X", "O"])("loses the round for %s, whoever is to move, and the record replays", (mark) =>
    Effect.gen(function* () {
      const session = yield* Session.make(ticTacToe, { moves: "b2" })
      expect((yield* Effect.flip(Session.resign(session, "Z")))._tag).toBe("InvalidPlayers")
      const { record, series } = yield* Session.resign(session, mark)
      expect([record.forfeit?.mark, record.result.winner, series.round]).toEqual([mark, mark === "X" ? "O" : "X", 2])
      expect((yield* Session.snapshot(yield* Session.resume(ticTacToe, record))).record).toEqual(record)
      expect((yield* Effect.flip(Session.resign(session, mark)))._tag).toBe("GameOver")
    }),
  )
})

it.effect("a later round takes its seed from nextSeed", () =>
  Effect.gen(function* () {
    const session = yield* Session.make(ticTacToe, {
      seed: 5,
      moves: "a1 a2 b1 b2 c1",
      nextSeed: ({ seed }) => 3 * seed,
    })
    expect((yield* Session.nextRound(session)).record.seed).toBe(15)
  }),
)
