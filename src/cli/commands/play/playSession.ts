import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Option from "effect/Option"
import type { Scope } from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Refusal } from "../../../core/data/errors.js"
import type { State } from "../../../core/game/stateModel.js"
import { printable } from "../../../core/text/wording.js"
import { isBot } from "../../../session/records/names.js"
import * as Player from "../../../session/Player.js"
import { Screen } from "../../../session/shown/Screen.js"
import * as Series from "../../../session/series/Series.js"
import * as Session from "../../../session/Session.js"
import type { Keeper } from "../../../store/GameStore.js"
import { printJson } from "../../output/output.js"
import { stateJson } from "../../output/stateJson.js"
import { dbWords } from "../stored/openStore.js"
import { type Dialog, leave, untilLeft } from "./Dialog.js"
import { introduction, person } from "./person.js"
import type { Viewpoint } from "./scenes.js"
import { shower } from "./show.js"

export interface Table {
  readonly dialog: Dialog
  /** None with `--no-save`. */
  readonly keeper: Keeper | undefined
  /** For each of the series' seats its bot, or nothing where a person sits. */
  readonly bots: ReadonlyArray<Player.Player | undefined>
  readonly showsSeed: boolean
  readonly flags: { readonly db: string | undefined; readonly json: boolean }
}

/** Bots alone could play some games for ever. This is more than twice the cells of the largest board. */
const MOST_BOT_MOVES = 40_000

const playersOf = (
  { dialog, bots }: Table,
  session: Session.Session,
  viewpoint: Viewpoint,
): Effect.Effect<Player.Player> =>
  Effect.map(Session.snapshot(session), ({ series: { seats }, traces: { length: before } }) => {
    const typist = person(dialog, session, viewpoint)
    const isWatched = seats.every(({ name }) => isBot(name))
    const stop = Effect.zipRight(dialog.say(`The bots have made ${MOST_BOT_MOVES} moves, and stop here.`), leave)
    const paced = ({ move }: Player.Player): Player.Player => ({
      move: (turn) =>
        isWatched && turn.traces.length === before + MOST_BOT_MOVES
          ? stop
          : Effect.zipLeft(move(turn), dialog.pause(2), { concurrent: true }),
    })
    return Player.bySeat(bots.map((bot) => (bot ? paced(bot) : typist)))
  })

/** Ends the stream unless another round was agreed, or is wanted now. */
const goOn = (
  dialog: Dialog,
  session: Session.Session,
  { series }: Session.Snapshot,
): Effect.Effect<unknown, Refusal> =>
  Effect.gen(function* () {
    if (!Series.isOver(series)) return yield* Effect.zipRight(dialog.pause(4), Session.nextRound(session))
    if (!dialog.keyboard || series.seats.every(({ name }) => isBot(name))) return yield* Session.close(session)
    for (;;) {
      const answer = (yield* dialog.ask("Another round? [y/N] ")).trim().toLowerCase()
      if (/^(y|yes)$/.test(answer)) return yield* Session.nextRound(session)
      if (/^(|n|no|q|quit|exit)$/.test(answer)) return yield* Session.close(session)
    }
  })

/** Says how to come back. A game that could not be stored leaves its moves on the screen. `state` is the one shown. */
const farewell = (
  { dialog, keeper, flags }: Table,
  { record, series }: Session.Snapshot,
  state: State,
): Effect.Effect<void> => {
  const id = keeper && Option.getOrUndefined(keeper.storedAs(record))
  const again = state.status === "playing" ? "Go on with: gridrules resume" : "Watch it with: gridrules replay"
  const moves =
    record.moves.length === 0 ? "" : ` Its seed was ${record.seed}, and its moves: ${record.moves.join(" ")}`
  const line = id ? `The game is stored. ${again} ${id}${dbWords(flags.db)}` : `The game is not stored.${moves}`
  const { seed, players } = record
  const summary = (): unknown => ({
    ...stateJson(state),
    id: id ?? null,
    seed,
    players: players.map(({ name }) => name),
    moves: record.moves,
    ...(record.forfeit && { forfeit: record.forfeit }),
    tally: Series.tallyIn(series, record.series.round),
  })
  return Effect.zipRight(
    keeper ? dialog.say(["", printable(line)]) : Effect.void,
    flags.json ? printJson(summary()) : Effect.void,
  )
}

/** Plays a session to its end, or until the player leaves. The loop is one of its subscribers. */
export const playSession = (session: Session.Session, table: Table): Effect.Effect<void, Refusal, Scope> =>
  Effect.gen(function* () {
    const { dialog } = table
    const viewpoint = { isFlipped: false, screen: new Screen() }
    const players = yield* playersOf(table, session, viewpoint)
    const first = yield* Session.snapshot(session)
    const { state, series } = first
    if (state.status === "playing" && !series.seats.every(({ name }) => isBot(name))) {
      yield* dialog.say(introduction(first, dialog))
    }
    const show = shower(dialog, table.showsSeed, viewpoint)
    const react = (event: Session.Event): Effect.Effect<unknown, Refusal, Player.Player> => {
      if (event._tag === "TurnBegan") return Session.takeTurn(session)
      return event._tag === "GameEnded" ? goOn(dialog, session, event.snapshot) : Effect.void
    }
    // A failure's own message is the one JSON value.
    const sayFarewell = (json: boolean): Effect.Effect<void> =>
      Effect.flatMap(Session.snapshot(session), (last) =>
        farewell({ ...table, flags: { ...table.flags, json } }, last, viewpoint.screen.seen(last).state),
      )

    yield* Stream.runForEach(Session.events(session), (event) => Effect.zipRight(show(event), react(event))).pipe(
      Effect.provideService(Player.Player, players),
      untilLeft,
      Effect.onExit((exit) => sayFarewell(table.flags.json && (Exit.isSuccess(exit) || Exit.isInterrupted(exit)))),
    )
  })
