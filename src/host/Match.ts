// What a room plays and who sits in it: all of a room that is stored. It knows nothing of connections.
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { randomBytes } from "node:crypto"
import { NotYourTurn, type Refusal } from "../core/data/errors.js"
import { quote } from "../core/text/wording.js"
import { InvalidPlayers, RoundNotOver, TurnTaken } from "../session/errors.js"
import { drawId } from "../session/records/ids.js"
import { stateAt } from "../session/shown/moveList.js"
import { isBot, nameKey } from "../session/records/names.js"
import { rotated, shiftIn } from "../session/series/rotation.js"
import { seatsOf } from "../session/series/seats.js"
import * as Session from "../session/Session.js"
import type { GameStore, Rooms } from "../store/model.js"
import type { Request } from "../web/room/messages.js"
import { same } from "../web/table/losses.js"
import { NotOffered, OverLimit } from "./errors.js"
import type { Limits } from "./limits.js"
import { type Menu, Plan, type Served } from "./menu.js"

/** What all matches have in common. */
export interface House {
  readonly store: GameStore
  readonly rooms: Rooms
  readonly menu: Menu
  readonly limits: Limits
  readonly bots: ReadonlyArray<string>
}

const Occupant = Schema.Struct({
  name: Schema.String,
  /** The digest of a person's token. A bot has none. */
  key: Schema.optional(Schema.String),
  /** The last round after which this person has asked for another. */
  rematch: Schema.optional(Schema.Int),
})
type Occupant = typeof Occupant.Type

/** A room's text in the store. Its games are those of its series. */
const Charter = Schema.parseJson(
  Schema.Struct({
    version: Schema.Literal(1),
    plan: Plan,
    series: Schema.String,
    seats: Schema.Array(Schema.NullOr(Occupant)),
  }),
)
type Charter = typeof Charter.Type

/** Each round has a seed of its own, which no other round gives away. */
const drawSeed = (): number => Number(randomBytes(8).readBigUInt64BE() >> 11n)

const invalidPlayers = (message: string): InvalidPlayers => new InvalidPlayers({ message })

/** One caller at a time may use it. Whatever it does is stored first, and it must be dropped once the store has failed. */
export class Match {
  /** There is none until every seat is taken. */
  private session: Session.Session | undefined
  snapshot: Session.Snapshot | undefined

  private constructor(
    private readonly house: House,
    private readonly id: string,
    public charter: Charter,
    readonly served: Served,
  ) {}

  /** A match with free seats. */
  static open(house: House, id: string, plan: Plan): Effect.Effect<Match, Refusal> {
    return Effect.gen(function* () {
      const served = yield* house.menu.serve(plan)
      const seats = served.game.parts.players.map(() => null)
      const match = new Match(house, id, { version: 1, plan, series: drawId(), seats }, served)
      return yield* Effect.as(match.amend(seats), match)
    })
  }

  /** A match as it was left, if there is one. */
  static load(house: House, id: string): Effect.Effect<Match | undefined, Refusal> {
    return Effect.gen(function* () {
      const text = yield* house.rooms.get(id)
      if (text === undefined) return undefined
      const charter = yield* Effect.orDie(Schema.decode(Charter)(text))
      const match = new Match(house, id, charter, yield* house.menu.serve(charter.plan))
      const stored = yield* house.store.history({ series: charter.series })
      const earlier = stored.map(({ record }) => record).sort((a, b) => a.series.round - b.series.round)
      const last = earlier.pop()
      if (last !== undefined) {
        const { game } = match.served
        // With the game's very own options, it is not made and linked again.
        const record = same(last.options, game.options) ? { ...last, options: game.options } : last
        yield* match.adopt(yield* Session.resume(game, record, { ...match.keeping(), earlier }))
      }
      return yield* Effect.as(match.begin(), match)
    })
  }

  /** The mark of each seat, in the present round. */
  get marks(): Array<string> {
    const series = this.snapshot?.record.series
    return rotated(this.served.game.parts.players, series ? -shiftIn(series) : 0)
  }

  /** The seat that a key holds. */
  seatOf(key: string): number | undefined {
    const seat = this.charter.seats.findIndex((it) => it?.key === key)
    return seat < 0 ? undefined : seat
  }

  /** Does what the holder of a key asks. What has been done already is not done again, and is no failure. */
  grant(key: string, request: Exclude<Request, { _tag: "Join" }>): Effect.Effect<unknown, Refusal> {
    const [seat, { session, snapshot }] = [this.seatOf(key), this]
    if (request._tag === "Sit") return this.seatPerson(key, request.seat, request.name)
    if (seat === undefined) return new NotYourTurn({ message: "You are watching, and have no seat." })
    if (request._tag === "SeatBot") return this.seatBot(request.seat, request.bot)
    if (!session || !snapshot) return new NotYourTurn({ message: "The game begins when every seat is taken." })

    const { state, record } = snapshot
    const [mark, isPresent, isPlaying] = [
      this.marks[seat],
      request.round === record.series.round,
      state.status === "playing",
    ]
    switch (request._tag) {
      case "Play": {
        const { ply, move } = request
        if (isPresent && ply === record.moves.length) {
          const isOthers = isPlaying && !Option.contains(state.turn, mark)
          return isOthers ? new NotYourTurn({ message: "It is not your turn." }) : this.play(move)
        }
        // Only one's own moves are compared, since another's may be a secret.
        const isOwn = isPresent && ply < record.moves.length && Option.contains(stateAt(snapshot, ply).turn, mark)
        if (isOwn && record.moves[ply] === move) return Effect.void
        return new TurnTaken({ message: "The game has moved on since that move was chosen." })
      }
      case "Resign":
        return isPresent && isPlaying ? this.noting(Session.resign(session, mark)) : Effect.void
      case "Rematch":
        if (!isPresent) return Effect.void
        if (isPlaying) return new RoundNotOver({ message: "This round is still being played." })
        return this.askRematch(session, seat, request.round)
    }
  }

  /** Makes a move for whoever is to move. */
  play(move: string): Effect.Effect<unknown, Refusal> {
    const { moves } = this.house.limits
    if (this.session && Number(this.snapshot?.traces.length) < moves)
      return this.noting(Session.play(this.session, move))
    return new OverLimit({ message: `This host takes ${moves} moves in a game. Resign to end it.` })
  }

  private askRematch(session: Session.Session, seat: number, round: number): Effect.Effect<unknown, Refusal> {
    const { rounds } = this.house.limits
    if (round >= rounds) return new OverLimit({ message: `This host takes ${rounds} rounds in a room. Open another.` })
    const seats = this.charter.seats.map((it, i) => (it && i === seat ? { ...it, rematch: round } : it))
    const isAgreed = seats.every((it) => it?.key === undefined || it.rematch === round)
    return isAgreed ? this.noting(Session.nextRound(session)) : this.amend(seats)
  }

  private seatPerson(key: string, seat: number, name: string): Effect.Effect<void, Refusal> {
    const held = this.seatOf(key)
    if (held !== undefined) return held === seat ? Effect.void : invalidPlayers("You have a seat already.")
    if (isBot(name)) return invalidPlayers(`${quote(name)} is the name of a bot. Choose another.`)
    return this.fill(seat, { name, key })
  }

  private seatBot(seat: number, bot: string): Effect.Effect<void, Refusal> {
    if (!this.house.bots.includes(bot)) return new NotOffered({ message: `This host has no bot ${quote(bot)}.` })
    return this.charter.seats.at(seat)?.name === bot ? Effect.void : this.fill(seat, { name: bot })
  }

  /** Someone who gives no name goes by their mark. */
  private fill(seat: number, occupant: Occupant): Effect.Effect<void, Refusal> {
    const { seats } = this.charter
    if (seats.at(seat) !== null) return invalidPlayers("That seat is not free.")
    const names = this.marks.map((mark, i) =>
      i === seat && nameKey(occupant.name) ? occupant.name : (seats[i]?.name ?? mark),
    )
    return Either.map(seatsOf(this.served.game, names), (players) => players[seat].name).pipe(
      Effect.flatMap((name) => this.amend(seats.with(seat, { ...occupant, name }))),
      Effect.flatMap(() => this.begin()),
    )
  }

  private amend(seats: Charter["seats"]): Effect.Effect<void, Refusal> {
    const charter = { ...this.charter, seats }
    return Effect.map(this.house.rooms.put(this.id, JSON.stringify(charter)), () => void (this.charter = charter))
  }

  /** Begins the first round, if it is due. */
  private begin(): Effect.Effect<void, Refusal> {
    const { plan, series, seats } = this.charter
    const players = seats.flatMap((it) => it?.name ?? [])
    if (this.session || players.length < seats.length) return Effect.void
    const { size, first, board, seed = drawSeed() } = plan
    const made = Session.make(this.served.game, { size, first, board, seed, players, id: series, ...this.keeping() })
    // The plan has started once, so it is the fault of a rule if this seed does not.
    return Effect.flatMap(Effect.orDie(made), (session) => this.adopt(session))
  }

  private adopt(session: Session.Session): Effect.Effect<void> {
    this.session = session
    return this.noting(Session.snapshot(session))
  }

  private noting<E>(change: Effect.Effect<Session.Snapshot, E>): Effect.Effect<void, E> {
    return Effect.map(change, (snapshot) => void (this.snapshot = snapshot))
  }

  /** A session's `save` cannot fail, so a failure of the store stops the move as a defect. */
  private keeping(): Session.Saving & Session.Seeding {
    const { source } = this.served
    const file = source._tag === "File" ? source.path : undefined
    return { save: (record) => Effect.orDie(this.house.store.save(record, file)), nextSeed: drawSeed }
  }
}
