// A match and those who are connected to it: it takes their requests one at a time, and tells each what they may see.
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { Refusal } from "../core/data/errors.js"
import { isRefusal } from "../core/data/isRefusal.js"
import { isBot } from "../session/records/names.js"
import type { Snapshot } from "../session/sessionModel.js"
import type { Company, Request, Wish } from "../web/room/messages.js"
import { type Place, placeOf, progressOf } from "../web/room/progress.js"
import { same } from "../web/table/losses.js"
import type { Think } from "./bots.js"
import type { Line } from "./line.js"
import { type House, Match } from "./Match.js"
import { type Dismissal, forGood, forNow } from "./refusals.js"

/** A connection in a room, and what it has been told. */
export interface Guest extends Pick<Line, "send" | "dismiss"> {
  /** The digest of its token. */
  readonly key: string
  seen: Place | undefined
  told?: Snapshot
  company?: Company
}

/** What a room needs of its host. */
export interface Staff extends House {
  readonly think: Think
  /** Runs a room's work in the background, in place of any that it had. */
  readonly inBackground: (room: Room, work: Effect.Effect<void>) => Effect.Effect<void>
  /** Hears in full of what clients are told only in outline. */
  readonly onProblem: (problem: unknown, room: string) => Effect.Effect<void>
}

/** A bot that answers sooner than this is hard to follow. */
const BOT_PAUSE = "350 millis"

const STORE_FAULTS = ["StoreDamaged", "NotAStore", "StoreTooNew", "StoreUnavailable", "RecordConflict"]
const RULE_FAULTS = ["RuleFailed", "EndlessCascade", "WorkerFailed", "RecordMismatch"]

// The fault's own words may hold a secret of the game, or a path of the host's.
const NOT_STORED = forNow("NotStored", "The host cannot store the game just now.")
const ENDED = forGood("RoomEnded", "A rule of the game has failed, so this room has ended. Its moves are stored.")
const NOT_FOUND = forGood("RoomNotFound", "There is no such room here. Check that the link is whole.")

export class Room {
  readonly guests = new Set<Guest>()
  /** It is read from the store when it is first needed, and again after a fault. */
  private match: Match | undefined
  /** The position in which a bot was last looked for. */
  private asked: Snapshot | undefined
  private readonly inTurn = Effect.unsafeMakeSemaphore(1).withPermits(1)

  constructor(
    private readonly staff: Staff,
    private readonly id: string,
  ) {}

  /** Whether it holds anything worth keeping in memory. */
  get isLoaded(): boolean {
    return this.match !== undefined
  }

  /** Lets a guest in. With a wish, the room is opened if there is none. */
  admit(guest: Guest, wish: Wish | undefined): Effect.Effect<void, Refusal> {
    return this.change((match) => {
      const { watchers } = this.staff.limits
      const free = match.charter.seats.filter((it) => it === null).length
      if (match.seatOf(guest.key) === undefined && this.watchersOf(match) >= watchers + free)
        return Effect.fail(forNow("OverLimit", `This room is full: it takes ${watchers} watchers.`))
      return Effect.sync(() => this.guests.add(guest))
    }, wish)
  }

  part(guest: Guest): Effect.Effect<void> {
    return this.inTurn(Effect.sync(() => this.guests.delete(guest) && this.match && this.tellCompany(this.match)))
  }

  grant(guest: Guest, request: Exclude<Request, { _tag: "Join" }>): Effect.Effect<void, Refusal> {
    return this.change((match) => match.grant(guest.key, request))
  }

  /** Lets go of the match, once no change is under way. */
  close(): Effect.Effect<void> {
    return this.inTurn(Effect.suspend(() => this.forget()))
  }

  private forget(): Effect.Effect<void> {
    this.match = this.asked = undefined
    return this.staff.inBackground(this, Effect.void)
  }

  /** The one way in which a room changes. Guests hear of a change only after it is stored. */
  private change(act: (match: Match) => Effect.Effect<unknown, Refusal>, wish?: Wish): Effect.Effect<void, Refusal> {
    return Effect.suspend(() => (this.match ? Effect.succeed(this.match) : this.load(wish))).pipe(
      Effect.tap(act),
      Effect.flatMap((match) => this.tell(match)),
      Effect.catchAllCause((cause) => this.recover(cause)),
      Effect.uninterruptible,
      this.inTurn,
    )
  }

  private load(wish: Wish | undefined): Effect.Effect<Match, Refusal> {
    const { staff, id } = this
    const open = (): Effect.Effect<Match, Refusal> =>
      wish ? Effect.flatMap(staff.menu.planOf(wish), (plan) => Match.open(staff, id, plan)) : Effect.fail(NOT_FOUND)
    return Match.load(staff, id).pipe(
      Effect.flatMap((match) => (match ? Effect.succeed(match) : open())),
      Effect.map((match) => (this.match = match)),
    )
  }

  /** A refusal is its asker's concern. A fault sends everyone away, and leaves the room as it is stored. */
  private recover(cause: Cause.Cause<Refusal>): Effect.Effect<never, Refusal> {
    const problem = Cause.squash(cause)
    const tag = isRefusal(problem) ? problem._tag : ""
    const isFault = Cause.isDie(cause) || [...STORE_FAULTS, ...RULE_FAULTS].includes(tag)
    if (!isFault) return Effect.failCause(cause)
    const why: Dismissal = STORE_FAULTS.includes(tag) ? NOT_STORED : ENDED
    return Effect.gen(this, function* () {
      yield* this.staff.onProblem(problem, this.id)
      for (const guest of this.guests) guest.dismiss(why)
      this.guests.clear()
      yield* this.forget()
      return yield* Effect.fail(why)
    })
  }

  private watchersOf(match: Match): number {
    return Array.from(this.guests).filter(({ key }) => match.seatOf(key) === undefined).length
  }

  private tellCompany(match: Match): void {
    const { charter, marks, snapshot } = match
    const keys = new Set(Array.from(this.guests, ({ key }) => key))
    const seats = charter.seats.map((it, i) => ({
      mark: marks[i],
      name: snapshot?.record.players.find(({ mark }) => mark === marks[i])?.name ?? it?.name ?? null,
      isHere: it !== null && (it.key === undefined || keys.has(it.key)),
      wantsRematch: it?.rematch !== undefined && it.rematch === snapshot?.record.series.round,
    }))
    const shared = { game: charter.plan.game, seats, watchers: this.watchersOf(match), bots: this.staff.bots }
    for (const guest of this.guests) {
      const company: Company = { _tag: "Company", ...shared, you: match.seatOf(guest.key) ?? null }
      if (!same(company, guest.company)) guest.send((guest.company = company))
    }
  }

  private tell(match: Match): Effect.Effect<void> {
    const { snapshot, marks } = match
    // A move changes nothing about who is here.
    const hasOnlyMoved = snapshot !== this.asked && snapshot?.record.id === this.asked?.record.id
    if (!hasOnlyMoved) this.tellCompany(match)
    if (snapshot === undefined) return Effect.void
    const place = placeOf(snapshot)
    for (const guest of this.guests) {
      if (guest.told === snapshot) continue
      const seat = match.seatOf(guest.key)
      guest.send(progressOf(snapshot, seat === undefined ? undefined : marks[seat], guest.seen))
      guest.seen = place
      guest.told = snapshot
    }
    if (snapshot === this.asked) return Effect.void
    this.asked = snapshot
    return this.askBot(match, snapshot)
  }

  private askBot({ served: { source } }: Match, snapshot: Snapshot): Effect.Effect<void> {
    const { state, record } = snapshot
    const mover = record.players.find(({ mark }) => Option.contains(state.turn, mark))
    if (mover === undefined || !isBot(mover.name)) return Effect.void
    const thought = this.staff.think({ source, record, task: mover.name })
    return Effect.zipLeft(Effect.either(thought), Effect.sleep(BOT_PAUSE), { concurrent: true }).pipe(
      Effect.flatMap((move) =>
        this.change((match) =>
          match.snapshot === snapshot ? Effect.flatMap(move, (it) => match.play(it)) : Effect.void,
        ),
      ),
      Effect.ignore,
      (work) => this.staff.inBackground(this, work),
    )
  }
}
