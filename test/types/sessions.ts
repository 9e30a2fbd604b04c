// Nothing here runs: types.test.ts gives this file to the compiler.
import { expectTypeOf } from "@effect/vitest"
import { Effect, Ref, Stream } from "effect"
import {
  type Board,
  Game,
  type GameRecord,
  type Move,
  type PlayError,
  type Refusal,
  Session,
  type State,
  type TurnTaken,
} from "gridrules"
import { candy, connectFour, games, ticTacToe } from "gridrules/games"
import type * as R from "gridrules/rules"

type Marks = State.Of<typeof ticTacToe>
type Place = Move.Move<"Place", "cell">
declare const record: GameRecord.GameRecord
declare const bare: Move.Move
declare const errorOf: <A, E, R>(effect: Effect.Effect<A, E, R>) => E
declare const itemOf: <A>(stream: Stream.Stream<A>) => A

// A session has the types of its game, through moves, taking back, rounds and resuming.
export const typed = Effect.gen(function* () {
  const session = yield* Session.make(ticTacToe)
  expectTypeOf(session).toEqualTypeOf<Session.Session<Marks>>()
  expectTypeOf(yield* Session.resume(ticTacToe, record)).toEqualTypeOf(session)
  const after = yield* Session.play(session, "b2")
  expectTypeOf(after.state.board).toEqualTypeOf<Board.Board<"X" | "O" | null>>()
  expectTypeOf(after.traces[0].move).toEqualTypeOf<Place>()
  expectTypeOf(errorOf(Session.play(session, "b2"))).toEqualTypeOf<R.CellOccupied | PlayError | TurnTaken>()
  expectTypeOf(errorOf(Session.play("b2")(session))).toEqualTypeOf<R.CellOccupied | PlayError | TurnTaken>()
  expectTypeOf(yield* Session.takeBack(session)).toEqualTypeOf(after)
  expectTypeOf(yield* Session.nextRound(session)).toEqualTypeOf(after)
  expectTypeOf(yield* Effect.flatMap(Session.make(ticTacToe), Session.run)).toEqualTypeOf(after)
  // @ts-expect-error No rule of tic-tac-toe has this error.
  yield* Effect.catchTag(Session.play(session, "b2"), "ColumnFull", Effect.succeed)
  // @ts-expect-error It is a session of another game.
  const other: Session.Session<State.Of<typeof candy>> = session
  return other
})

// So have its events.
export const events = Effect.gen(function* () {
  const event = itemOf(yield* Session.subscribe(yield* Session.make(candy)))
  expectTypeOf(event.snapshot.state).toEqualTypeOf<State.Of<typeof candy>>()
  if (event._tag === "CascadeStep") {
    expectTypeOf(event.after).toEqualTypeOf<Board.Board<R.Candy.Candy>>()
    expectTypeOf(event.events[0]._tag).toEqualTypeOf<"Swapped" | "Matched" | "Cleared" | "Hit" | "Fell">()
  }
  expectTypeOf(itemOf(yield* Session.subscribeToCell(yield* Session.make(ticTacToe), "b2")).move).toEqualTypeOf<Place>()
})

// With no type argument they are those of any game, and nothing in them is `any`.
declare const loose: Session.Session
expectTypeOf<Session.Snapshot["state"]>().toEqualTypeOf<State.State>()
expectTypeOf<Session.MoveMade["move"]>().toEqualTypeOf<Move.Move>()
expectTypeOf<Session.CascadeStep["after"]>().toEqualTypeOf<Board.Board<unknown>>()
expectTypeOf(errorOf(Session.play(loose, bare))._tag).toEqualTypeOf<string>()

// A program that knows nothing of these types compiles.
export const unaware = Effect.gen(function* () {
  const session = yield* Session.make(ticTacToe)
  const all: Array<Session.Session> = [session, yield* Session.make(games[0])]
  const played: Effect.Effect<Session.Snapshot, Refusal> = Session.play(session, bare)
  yield* Ref.set(yield* Ref.make(yield* Session.snapshot(session)), yield* played)
  const moves = Stream.filter(Session.events(session), (it): it is Session.MoveMade => it._tag === "MoveMade")
  expectTypeOf(itemOf(moves).seat.name).toBeString()
  for (const step of [Session.play("b2"), Session.undo]) yield* step(session)
  for (const each of [session, yield* Session.make(candy)]) yield* Session.play(each, "b2")
  for (const game of [ticTacToe, connectFour])
    Game.legalMoves((yield* Session.snapshot(yield* Session.make(game))).state)
  return all
})

// A variable that is to hold the sessions of several games, or moves of any game, says so.
export const reused = Effect.gen(function* () {
  let session: Session.Session = yield* Session.make(ticTacToe)
  let latest: Session.Snapshot = yield* Session.snapshot(session)
  const moves = latest.traces.map(({ move }) => move)
  moves.push(bare)
  Game.play(latest.state, bare)
  session = yield* Session.make(candy)
  latest = yield* Session.snapshot(yield* Session.make(connectFour))
  return [session, latest]
})

export const generic = <G extends Game.Game>(
  game: G,
  options: Session.Options,
): Effect.Effect<Array<Move.Move>, Refusal> =>
  Effect.gen(function* () {
    const { state } = yield* Session.play(yield* Session.make(game, options), bare)
    return Game.legalMoves(state)
  })

export const overSessions = <T extends Session.Session>(session: T): Effect.Effect<readonly [T, string]> =>
  Effect.match(Session.play(session, bare), {
    onFailure: ({ _tag, message }) => [session, `${_tag} ${message}`],
    onSuccess: ({ state, traces }) => [session, `${state.status} ${traces[0].move._tag}`],
  })
