/**
 * A game in progress, and the series that it is a round of. Every change is atomic, and is told to each subscriber
 * through a queue of its own, so a slow or failing subscriber holds up nobody else.
 *
 * @example
 * ```ts
 * import { Effect, Stream } from "effect"
 * import { Session } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const program = Effect.gen(function* () {
 *   const session = yield* Session.make(ticTacToe, { players: ["Ann", "Bob"] })
 *   const events = yield* Session.subscribe(session)
 *   yield* Session.play(session, "b2")
 *   yield* Session.close(session)
 *   return yield* Stream.runCollect(Stream.map(events, (event) => event._tag))
 * })
 * const tags = Array.from(await Effect.runPromise(Effect.scoped(program)))
 * tags // => ["RoundBegan", "TurnBegan", "MoveMade", "TurnBegan"]
 * ```
 *
 * @module
 */
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Equal from "effect/Equal"
import { dual } from "effect/Function"
import * as Option from "effect/Option"
import { hasProperty } from "effect/Predicate"
import * as PubSub from "effect/PubSub"
import * as Ref from "effect/Ref"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import * as Struct from "effect/Struct"
import { GameOver, type InvalidMove, type MoveRefused, type OutOfBounds } from "../core/data/errors.js"
import type { PlayError, Refusal, StartError } from "../core/data/errors.js"
import type * as Move from "../core/data/declarations/Move.js"
import * as Position from "../core/data/board/Position.js"
import type * as Game from "../core/game/Game.js"
import type { State } from "../core/game/stateModel.js"
import * as announce from "./announce.js"
import * as changes from "./changes.js"
import type { Change } from "./changes.js"
import { type CannotUndo, type InvalidPlayers, type RecordMismatch, RoundNotOver, TurnTaken } from "./errors.js"
import * as GameRecord from "./records/GameRecord.js"
import { Player } from "./Player.js"
import * as Series from "./series/Series.js"
import type { AnyState, Event, Known, MoveMade, Snapshot, StateOf, Types } from "./sessionModel.js"

export type * from "./sessionModel.js"

/* eslint-disable @typescript-eslint/no-unsafe-return -- Inside, types are erased: they are those of the game. */

const SessionTypeId: unique symbol = Symbol.for("gridrules/Session")

/**
 * A game in progress, whose states are `S`. With no type argument, one of any game.
 *
 * @category models
 */
export interface Session<out S extends State = AnyState> {
  /** Marks a session. */
  readonly [SessionTypeId]: true
  /** Carries the type of its states, and is never set. */
  readonly _Types?: readonly [state: S]
  /** @internal */
  readonly current: Ref.Ref<Snapshot>
  /** @internal */
  readonly closed: Ref.Ref<boolean>
  /** @internal */
  readonly lock: Effect.Semaphore
  /**
   * `null` tells that the session is closed.
   *
   * @internal
   */
  readonly news: PubSub.PubSub<Event | null>
  /** @internal */
  readonly save: Saving["save"]
  /** @internal */
  readonly nextSeed: NonNullable<Seeding["nextSeed"]>
}

/**
 * The type of the states of a session.
 *
 * @category types
 */
export type StateIn<T extends Session> = NonNullable<T["_Types"]>[0]

/**
 * Why a session can refuse a move: for a reason of its game's rules, of any game's, or because the turn has gone.
 *
 * @category errors
 */
export type PlayErrorIn<T extends Session> =
  (Types<Known<StateIn<T>>["game"]>["error"] extends infer E extends Refusal ? E : never) | PlayError | TurnTaken

/**
 * How a session keeps its games.
 *
 * @category models
 */
export interface Saving {
  /**
   * Gets the record after each change, before anyone else hears of it, so that no accepted move can be lost. Unlike a
   * subscriber it is waited for, and it must not change the session.
   */
  readonly save?: ((record: GameRecord.GameRecord) => Effect.Effect<void>) | undefined
}

/**
 * How a session finds the seeds of its later rounds.
 *
 * @category models
 */
export interface Seeding {
  /** The seed of the round after one. By default one more, which a player who learns a seed can foresee. */
  readonly nextSeed?: ((last: GameRecord.GameRecord) => number) | undefined
}

/**
 * How a session begins. Each later round has the same set-up, the next player to start, and the next seed.
 *
 * @category models
 */
export interface Options extends Game.Setup, Series.Terms, Saving, Seeding {
  /** The mark that starts the first round. */
  readonly first?: string | undefined
  /** Moves that have been made in the first round. */
  readonly moves?: Game.Moves | undefined
}

const isSession = (value: unknown): value is Session => hasProperty(value, SessionTypeId)

const now = Effect.map(Clock.currentTimeMillis, (millis) => new Date(millis))

const open = (first: Snapshot, { save, nextSeed = changes.nextSeed }: Saving & Seeding): Effect.Effect<Session> =>
  Effect.all({
    current: Ref.make(first),
    closed: Ref.make(false),
    lock: Effect.makeSemaphore(1),
    news: PubSub.unbounded<Event | null>(),
  }).pipe(
    Effect.tap(() => save?.(first.record)),
    Effect.map((parts) => ({ [SessionTypeId]: true, ...parts, save, nextSeed })),
  )

/**
 * Begins the first round of a series.
 *
 * @category constructors
 */
export const make = <G extends Game.Game>(
  game: G,
  options: Options = {},
): Effect.Effect<Session<StateOf<G>>, StartError | InvalidPlayers | MoveRefused> =>
  Effect.gen(function* () {
    const first = yield* changes.firstRound(game, {
      ...Struct.omit(options, "save", "nextSeed"),
      startedAt: yield* now,
    })
    return yield* open(first, options)
  })

/**
 * Carries on from a record, with the tally of its series' `earlier` rounds.
 *
 * @category constructors
 */
export const resume = <G extends Game.Game>(
  game: G,
  record: GameRecord.GameRecord,
  options: Saving &
    Seeding & {
      /** The records of the earlier rounds. */
      readonly earlier?: ReadonlyArray<GameRecord.GameRecord> | undefined
    } = {},
): Effect.Effect<Session<StateOf<G>>, RecordMismatch> =>
  Effect.flatMap(
    Effect.suspend(() => GameRecord.replay<Game.Game>(record, game)),
    (replay) => open({ ...replay, series: Series.fromRecords(replay.record, options.earlier) }, options),
  )

/**
 * The session as it is now.
 *
 * @category getters
 */
export const snapshot = <T extends Session>(self: T): Effect.Effect<Snapshot<StateIn<T>>> => Ref.get(self.current)

/** The one way in which a session changes. Once it has the lock, it happens wholly or not at all. */
const change = <E>(
  self: Session,
  decide: (before: Snapshot) => Either.Either<Change, E>,
): Effect.Effect<Snapshot, E | GameOver> =>
  Effect.gen(function* () {
    if (yield* Ref.get(self.closed)) return yield* new GameOver({ message: "The session is closed." })
    const [after, events] = yield* decide(yield* snapshot(self))
    if (self.save) yield* self.save(after.record)
    yield* Ref.set(self.current, after)
    yield* PubSub.publishAll(self.news, [...events, announce.standing(after)])
    return after
  }).pipe(Effect.uninterruptible, self.lock.withPermits(1))

/** A change that is for one turn alone, if a turn is given. */
const changeIn = (
  self: Session,
  turn: Snapshot | undefined,
  decide: (before: Snapshot) => Either.Either<Change, Refusal>,
): Effect.Effect<Snapshot, Refusal> =>
  change(self, (before) =>
    turn === undefined || turn === before
      ? decide(before)
      : Either.left(new TurnTaken({ message: "The game has moved on since that move was chosen." })),
  )

/**
 * Makes a move. With `turn`, the snapshot in which it was chosen, the move is for that turn alone: of several that
 * race for it exactly one is taken, and the others get `TurnTaken`. Without it, the move is for whoever is to move.
 *
 * @category playing
 */
export const play: {
  (
    move: Move.Move | string,
    turn?: Snapshot,
  ): <T extends Session>(self: T) => Effect.Effect<Snapshot<StateIn<T>>, PlayErrorIn<T>>
  <T extends Session>(
    self: T,
    move: Move.Move | string,
    turn?: Snapshot,
  ): Effect.Effect<Snapshot<StateIn<T>>, PlayErrorIn<T>>
} = dual(
  (args) => isSession(args[0]),
  (self: Session, move: Move.Move | string, turn?: Snapshot) =>
    changeIn(self, turn, (before) => changes.play(before, move)),
)

/**
 * Takes back the last move of a solo game that is not over.
 *
 * @category playing
 */
export const undo = <T extends Session>(self: T): Effect.Effect<Snapshot<StateIn<T>>, CannotUndo | GameOver> =>
  change(self, changes.undo)

/**
 * Goes back to the last choice of the one person who plays, alone or against bots. Each move that is taken back gives
 * a `MoveUndone`, the latest first.
 *
 * @category playing
 */
export const takeBack = <T extends Session>(self: T): Effect.Effect<Snapshot<StateIn<T>>, CannotUndo | GameOver> =>
  change(self, changes.takeBack)

/**
 * Ends the round against the player with a mark, whoever is to move. The record's `forfeit` then names that player.
 *
 * @category playing
 */
export const resign: {
  (mark: string): <T extends Session>(self: T) => Effect.Effect<Snapshot<StateIn<T>>, GameOver | InvalidPlayers>
  <T extends Session>(self: T, mark: string): Effect.Effect<Snapshot<StateIn<T>>, GameOver | InvalidPlayers>
} = dual(2, (self: Session, mark: string) => change(self, (before) => changes.resign(before, mark)))

/**
 * Begins the next round, also after the agreed ones. The next player starts.
 *
 * @category playing
 */
export const nextRound = <T extends Session>(self: T): Effect.Effect<Snapshot<StateIn<T>>, Refusal> =>
  Effect.flatMap(now, (startedAt) =>
    change(self, ({ state, record, series }): Either.Either<Change, Refusal> => {
      if (state.status === "playing") {
        return Either.left(new RoundNotOver({ message: `Round ${series.round} is still being played.` }))
      }
      // The game already has its options.
      const setup = { ...GameRecord.setup(record), options: undefined, seed: self.nextSeed(record) }
      return Either.map(changes.round(state.game, series, { ...setup, startedAt }), changes.arrival)
    }),
  )

/**
 * Asks the `Player` until a move is accepted, or until the session has moved on in some other way. A player who fails
 * with `Forfeit` loses the round.
 *
 * @category playing
 */
export const takeTurn = <T extends Session>(self: T): Effect.Effect<Snapshot<StateIn<T>>, Refusal, Player> =>
  Effect.gen(function* () {
    const player = yield* Player
    const turn = yield* snapshot(self)
    if (turn.state.status !== "playing") return yield* new GameOver({ message: "The round is over." })
    while ((yield* snapshot(self)) === turn) {
      const move = yield* Effect.either(player.move(turn))
      if (Either.isLeft(move) && move.left._tag !== "Forfeit") return yield* Effect.fail(move.left)
      const made = yield* Effect.either(
        changeIn(self, turn, (before) =>
          Either.isRight(move)
            ? changes.play(before, move.right)
            : Either.right(changes.forfeit(before, move.left.message)),
        ),
      )
      if (Either.isRight(made)) return made.right
      // Asking again cannot cure a closed session, or a rule that is at fault.
      if (["GameOver", "RuleFailed", "EndlessCascade"].includes(made.left._tag)) return yield* Effect.fail(made.left)
      if (made.left._tag !== "TurnTaken") yield* player.refused?.(made.left, turn) ?? Effect.fail(made.left)
    }
    return yield* snapshot(self)
  })

/**
 * Lets the `Player` play to the end of the agreed rounds.
 *
 * @category playing
 */
export const run = <T extends Session>(self: T): Effect.Effect<Snapshot<StateIn<T>>, Refusal, Player> =>
  Effect.flatMap(snapshot(self), (first) =>
    Effect.iterate(first, {
      while: ({ state, series }) => state.status === "playing" || !Series.isOver(series),
      body: ({ state }) => (state.status === "playing" ? takeTurn(self) : nextRound(self)),
    }),
  )

/**
 * Refuses all further changes. Each subscriber's stream ends after the events that it has not yet read.
 *
 * @category playing
 */
export const close = (self: Session): Effect.Effect<void> =>
  Ref.set(self.closed, true).pipe(
    Effect.zipLeft(PubSub.publish(self.news, null)),
    Effect.uninterruptible,
    self.lock.withPermits(1),
  )

/**
 * Every event from this moment on, for as long as the scope lasts. The first two tell how the session stands: a
 * `RoundBegan`, and a `TurnBegan` or `GameEnded`.
 *
 * @category events
 */
export const subscribe = <T extends Session>(
  self: T,
): Effect.Effect<Stream.Stream<Event<StateIn<T>>>, never, Scope.Scope> =>
  Effect.gen(function* () {
    const current = yield* snapshot(self)
    const opening = Stream.make<Array<Event>>({ _tag: "RoundBegan", snapshot: current }, announce.standing(current))
    if (yield* Ref.get(self.closed)) return opening
    const queue = yield* PubSub.subscribe(self.news)
    return Stream.concat(opening, Stream.filterMapWhile(Stream.fromQueue(queue), Option.fromNullable))
  }).pipe(self.lock.withPermits(1))

/**
 * {@link subscribe} as a plain stream, which subscribes when it is run.
 *
 * @category events
 */
export const events = <T extends Session>(self: T): Stream.Stream<Event<StateIn<T>>> =>
  Stream.unwrapScoped(subscribe(self))

/**
 * The moves that are made on one cell from this moment on: those that name it, and, for a move that names no cell,
 * such as a drop, those that leave a piece on it.
 *
 * @category events
 */
export const subscribeToCell: {
  (
    cell: Position.Position | string,
  ): <T extends Session>(
    self: T,
  ) => Effect.Effect<Stream.Stream<MoveMade<StateIn<T>>>, InvalidMove | OutOfBounds, Scope.Scope>
  <T extends Session>(
    self: T,
    cell: Position.Position | string,
  ): Effect.Effect<Stream.Stream<MoveMade<StateIn<T>>>, InvalidMove | OutOfBounds, Scope.Scope>
} = dual(2, (self: Session, cell: Position.Position | string) =>
  Effect.gen(function* () {
    const { size } = (yield* snapshot(self)).state.board
    const at = yield* Position.fromText(size, typeof cell === "string" ? cell : Position.toText(cell))
    return Stream.filter(
      yield* subscribe(self),
      (it): it is MoveMade => it._tag === "MoveMade" && announce.placesOf(it).some(Equal.equals(at)),
    )
  }),
)
