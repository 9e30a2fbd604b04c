import * as Effect from "effect/Effect"
import type { Refusal } from "../../../core/data/errors.js"
import { warnings, writeMove } from "../../../core/game/play.js"
import { printable } from "../../../core/text/wording.js"
import { tipsOf } from "../../../drawing/legend.js"
import { isBot } from "../../../session/records/names.js"
import type { Seat } from "../../../session/records/recordModel.js"
import type { CascadeStep, Event, Snapshot } from "../../../session/sessionModel.js"
import { type Dialog, leave, wrap } from "./Dialog.js"
import * as scenes from "./scenes.js"

/** Clears the screen, and what has scrolled off it. */
const WIPE = "\x1b[H\x1b[2J\x1b[3J"

/** A long cascade speeds up, so that nobody waits for it. */
const showStep = (dialog: Dialog, event: CascadeStep, viewpoint: scenes.Viewpoint): Effect.Effect<void> => {
  const frames = scenes.stepPictures(event, viewpoint).map((picture) => ["", ...picture, scenes.stepText(event)])
  if (!dialog.canErase(frames[0])) return dialog.say(frames[0])
  const beats = Math.min(1, (4 / event.step) ** 2)
  return Effect.forEach(frames, (frame) => Effect.zipRight(dialog.draw(frame), dialog.pause(beats)), { discard: true })
}

const heading = ({ record, start }: Snapshot, showsSeed: boolean): Array<string> => {
  const { round, rounds } = record.series
  const facts = [
    printable(record.game),
    record.start.size,
    ...(rounds > 1 ? [`round ${round} of ${rounds}`] : []),
    ...(showsSeed && !start.origin?.seen ? [`seed ${record.seed}`] : []),
  ]
  const doubts = warnings(start).flatMap((doubt) => wrap(`Warning: ${printable(doubt)}`))
  return ["", facts.join(", "), ...doubts]
}

/** Shows the events of a session, in order. */
export const shower = (
  dialog: Dialog,
  showsSeed: boolean,
  viewpoint: scenes.Viewpoint,
): ((event: Event) => Effect.Effect<void, Refusal>) => {
  const { screen } = viewpoint
  let hasShownView = false
  let notes: ReadonlyArray<string> = []
  const told = new Set<string>()
  /** Each thing is explained once, when it is first seen. */
  const news = ({ state }: Snapshot): Effect.Effect<void> => {
    const tips = tipsOf(state).filter(({ about }) => !told.has(about))
    for (const { about } of tips) told.add(about)
    return tips.length > 0 ? dialog.say(["", ...scenes.legend(tips)]) : Effect.void
  }
  const scene = (snapshot: Snapshot): Array<string> => {
    const lines = ["", ...scenes.position(snapshot, snapshot.traces.length, viewpoint), ...notes]
    notes = []
    return lines
  }
  /** Wipes the last person's view, and shows a watcher's until the next one is ready. */
  const handOver = (snapshot: Snapshot, seat: Seat): Effect.Effect<void, Refusal> =>
    Effect.gen(function* () {
      const { keyboard } = dialog
      if (keyboard) {
        const seen = screen.seen(snapshot)
        const last = seen.traces.length > 0 ? [scenes.moveText(seen, seen.traces.length)] : []
        yield* keyboard.forget
        if (hasShownView) yield* dialog.say([WIPE, ...last, ...scene(seen)])
        const typed = yield* dialog.ask(`Hand over to ${scenes.seatText(seen.record, seat.mark)}, who presses Enter. `)
        if (/^(q|quit|exit)$/i.test(typed.trim())) return yield* leave
      }
      hasShownView = true
      screen.admit(snapshot, seat)
    })
  const show = (event: Event): Effect.Effect<void> => {
    const snapshot = screen.seen(event.snapshot)
    const { record, state, series, traces } = snapshot
    switch (event._tag) {
      case "RoundBegan":
        return dialog.say(heading(snapshot, showsSeed))
      case "MoveMade":
        // Steps whose pictures stay on the screen need not be told again under the board.
        notes = [
          ...(dialog.canErase(scenes.position(snapshot, 0)) ? scenes.steps(snapshot, traces.length) : []),
          ...scenes.gains(snapshot, traces.length),
        ]
        // A person's move already stands after their prompt.
        return dialog.keyboard && !isBot(event.seat.name)
          ? Effect.void
          : dialog.say(scenes.moveText(snapshot, traces.length))
      case "CascadeStep":
        return state.origin?.seen ? Effect.void : showStep(dialog, event, viewpoint)
      case "MoveUndone":
        return dialog.say(`${printable(writeMove(state, event.move))} is taken back.`)
      case "TurnBegan": {
        const mover = scenes.seatText(record, event.seat.mark)
        const board = isBot(event.seat.name)
          ? dialog.draw([...scene(snapshot), `${mover} to move`])
          : dialog.say([...scene(snapshot), ...(dialog.keyboard ? [] : [scenes.statusText(record, state)])])
        return Effect.zipRight(news(snapshot), board)
      }
      case "GameEnded": {
        const hasTally = record.series.rounds > 1 || (dialog.keyboard !== undefined && record.players.length > 1)
        const tally = hasTally ? ["", ...scenes.tally(series, record.series.round)] : []
        return dialog.say([...scene(snapshot), `${scenes.statusText(record, state)}.`, ...tally])
      }
    }
  }
  return (event) => {
    const next = event._tag === "TurnBegan" ? screen.awaited(event.snapshot) : undefined
    return next ? Effect.flatMap(handOver(event.snapshot, next), () => show(event)) : show(event)
  }
}
