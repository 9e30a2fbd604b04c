import * as Effect from "effect/Effect"
import { warnings, writeMove } from "../../core/game/play.js"
import { printable } from "../../core/text/wording.js"
import { tipsOf } from "../../drawing/legend.js"
import { isBot } from "../../session/names.js"
import type { CascadeStep, Event, Snapshot } from "../../session/sessionModel.js"
import { type Dialog, wrap } from "./Dialog.js"
import * as scenes from "./scenes.js"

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
    ...(showsSeed ? [`seed ${record.seed}`] : []),
  ]
  const doubts = warnings(start).flatMap((doubt) => wrap(`Warning: ${printable(doubt)}`))
  return ["", facts.join(", "), ...doubts]
}

/** Shows the events of a session, in order. */
export const shower = (
  dialog: Dialog,
  showsSeed: boolean,
  viewpoint: scenes.Viewpoint,
): ((event: Event) => Effect.Effect<void>) => {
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
  return (event) => {
    const { snapshot } = event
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
        return showStep(dialog, event, viewpoint)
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
}
