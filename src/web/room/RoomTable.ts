import type * as Move from "../../core/data/declarations/Move.js"
import type { Position } from "../../core/data/board/Position.js"
import { writeMove } from "../../core/game/play.js"
import type { Game } from "../../core/game/definition.js"
import type { Change } from "../../session/changes.js"
import type { Event, Snapshot } from "../../session/sessionModel.js"
import { button, element, fill } from "../element.js"
import { showDialog } from "../panel/dialog.js"
import { moverOf, nameOf } from "../panel/narration.js"
import { Table } from "../table/Table.js"
import type { Connection } from "./Connection.js"
import type { Request } from "./messages.js"
import { placeOf } from "./progress.js"

/** What a table in a room needs. */
export interface Remote {
  readonly game: Game
  readonly connection: Connection
  /** The mark of this page's player in the present round. A watcher has none. */
  readonly mark: () => string | undefined
  readonly changed: (events: ReadonlyArray<Event>) => void
}

/** A table whose game is refereed by a host. It changes nothing itself: it asks, and shows what it is told. */
export class RoomTable extends Table {
  private readonly resign = button("Resign", () => this.askToResign())
  /** The part of our last move that has been shown already. */
  private trail: ReadonlyArray<Position> = []

  constructor(
    private readonly remote: Remote,
    first: Snapshot,
  ) {
    super(
      {
        game: remote.game,
        worker: undefined,
        keep: () => undefined,
        changed: (_, events) => remote.changed(events),
        sitting: ({ record }) => record.players.filter(({ mark }) => mark === remote.mark()),
      },
      first,
    )
    const { buttons, controls } = this.frame
    fill(buttons, controls.turn, this.resign)
    if (remote.mark() === undefined) controls.rematch.remove()
  }

  /** Shows what the host has told. */
  receive(change: Change): void {
    const isOurs = moverOf(this.snapshot)?.mark === this.remote.mark()
    this.resign.hidden = this.remote.mark() === undefined || change[0].state.status !== "playing"
    this.show(change, undefined, isOurs ? this.trail : [])
    this.trail = []
  }

  protected override obstacle(): string | undefined {
    const [mover, mark] = [moverOf(this.snapshot), this.remote.mark()]
    if (mark === undefined) return "You are watching."
    if (mover === undefined) return "The game is over."
    return mover.mark === mark ? undefined : `It is the turn of ${nameOf(this.snapshot.state.game.parts, mover)}.`
  }

  protected override play(move: Move.Move | string, trail: ReadonlyArray<Position> = []): void {
    const { snapshot } = this
    const place = placeOf(snapshot)
    if (this.remote.connection.pending.some((it) => it._tag === "Play" && it.ply === place.ply))
      return this.frame.say("Your move is on its way to the host.")
    this.trail = trail
    this.ask({ _tag: "Play", ...place, move: typeof move === "string" ? move : writeMove(snapshot.state, move) }, move)
  }

  protected override again(): void {
    this.ask({ _tag: "Rematch", round: this.snapshot.record.series.round })
  }

  protected override askBot(): void {
    // Bots think on the host.
  }

  private ask(request: Request, move?: Move.Move | string): void {
    this.remote.connection.ask(request, (refused) => {
      // The board has shown by now what came first.
      if (refused === undefined || refused.error === "TurnTaken") return
      this.frame.say(refused.message, "bad")
      if (move !== undefined) this.shake(move)
    })
  }

  private askToResign(): void {
    const { round } = this.snapshot.record.series
    const resign = (): void => {
      dialog.close()
      this.ask({ _tag: "Resign", round })
    }
    const choices = [button("Play on", () => dialog.close()), button("Yes, resign", resign, { class: "primary" })]
    const dialog = showDialog(
      this.frame.element,
      "Resign?",
      [element("p", {}, "This ends the round.")],
      [element("div", { class: "buttons" }, ...choices)],
    )
  }
}
