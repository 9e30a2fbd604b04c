import * as Either from "effect/Either"
import type { Refusal } from "../../core/data/errors.js"
import type * as Game from "../../core/game/Game.js"
import { isGameOf } from "../../core/game/options.js"
import { arrival, type Change, play } from "../../session/changes.js"
import { isBot } from "../../session/records/names.js"
import type { Snapshot } from "../../session/sessionModel.js"
import { isCounted, isUntouched, loses, same, type Sitting } from "./losses.js"
import { type Attempt, resume } from "./rounds.js"
import type { Shelf } from "./Shelf.js"

/** What a keeper needs of the page. */
export interface Screen {
  /** The game that is shown. */
  readonly shown: () => Snapshot
  /** Shows a change, and does not ask to have it kept. */
  readonly show: (change: Change) => void
  readonly refuse: (problem: Refusal) => void
  /** Offers a game back, or withdraws the offer. */
  readonly offer: (old: Sitting | undefined) => void
  /** The game that is shown has become the one that a reload resumes. */
  readonly kept: (isStored: boolean) => void
}

/**
 * Stands between a table and its shelf. Every change passes through `keep`, so whatever replaces a game, now or in a
 * control yet to be written, leaves the old one on the shelf and offers it back.
 */
export class Keeper {
  /** Whether the game that is shown is somebody else's, and the visitor has done nothing to it. */
  isVisiting = false
  /** Whether the game that is shown is off the shelf. It is kept from the first thing that a person does to it. */
  private isLooking = false

  constructor(
    private readonly game: Game.Game,
    private readonly shelf: Shelf,
    private readonly screen: Screen,
  ) {}

  /** Keeps a change that was made at this table. */
  keep([now, [event]]: Change): void {
    const isBotsMove = event._tag === "MoveMade" && isBot(event.seat.name)
    if (this.isLooking && isBotsMove) return
    // With none of this origin, the page has been set up anew, as with an edited level.
    const old = this.shelf.latest() ?? this.shelf.entries().find((it) => this.isOwn(it) && it.record.moves.length > 0)
    // An offer outlasts the games that nobody has played, and the moves of bots.
    if (this.isLooking || (!isBotsMove && now.record.moves.length > 0)) this.screen.offer(undefined)
    this.isLooking = this.isVisiting = false
    this.screen.kept(this.shelf.put(now))
    if (old) this.offerIfLost(old, now)
  }

  /** Shows a game, and leaves the shelf and the other tabs as they are. */
  look(change: Change): void {
    this.isLooking = true
    this.screen.show(change)
  }

  /** Shows somebody else's game. It is kept at once only where there is nothing of the visitor's own. */
  visit(change: Change): void {
    const own = this.shelf.latest()
    this.look(change)
    if (own === undefined || isUntouched(own)) return this.keep(change)
    this.isVisiting = true
    this.screen.offer(own)
  }

  /** Ends a visit, and goes back to the visitor's own game as it stands by now. */
  leave(): void {
    const own = this.reopen(this.shelf.latest() ?? this.screen.shown())
    if (Either.isLeft(own)) return this.screen.refuse(own.left)
    this.screen.show(own.right)
    this.keep(own.right)
  }

  /** Catches up with what another tab has played. */
  follow(): void {
    const [shown, latest] = [this.screen.shown(), this.shelf.latest()]
    if (this.isLooking || latest === undefined || same(latest.record, shown.record)) return
    const stepped = play(shown, latest.record.moves.at(-1) ?? "")
    const isOneMoveOn = Either.isRight(stepped) && same(stepped.right[0].record, latest.record)
    const caughtUp = isOneMoveOn ? stepped : this.reopen(latest)
    // The other tab may run other rules. A move here then leaves its game on the shelf.
    if (Either.isLeft(caughtUp)) return
    this.screen.show(caughtUp.right)
    this.offerIfLost(shown, latest)
  }

  /** The change that brings back a game. */
  reopen(sitting: Sitting): Attempt {
    return Either.map(resume(this.game, sitting), arrival)
  }

  /** The games that hold something which the present one lacks, the latest first. */
  earlier(): Array<Sitting> {
    const listed: Array<Sitting> = [this.screen.shown()]
    for (const entry of this.shelf.entries()) {
      if (listed.every((it) => loses(entry, it)) && this.isOwn(entry)) listed.push(entry)
    }
    return listed.slice(1)
  }

  private isOwn({ record }: Sitting): boolean {
    return isGameOf(this.game, record)
  }

  private offerIfLost(old: Sitting, now: Sitting): void {
    if (loses(old, now) && !isCounted(old, now)) this.screen.offer(old)
  }
}
