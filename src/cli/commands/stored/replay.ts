import * as Effect from "effect/Effect"
import * as State from "../../../core/game/State.js"
import { printable } from "../../../core/text/wording.js"
import type { Replay } from "../../../session/records/GameRecord.js"
import { Screen } from "../../../session/shown/Screen.js"
import { GameStore } from "../../../store/GameStore.js"
import type { Action, Values } from "../../running/command.js"
import type { replayFlags } from "./storedFlags.js"
import { printJson } from "../../output/output.js"
import { type Dialog, openDialog } from "../play/Dialog.js"
import type { Keyboard } from "../play/keyboard.js"
import * as scenes from "../play/scenes.js"
import { stateJson } from "../../output/stateJson.js"
import { idOrLatest, replayStored } from "./lookUp.js"
import { withStore } from "./openStore.js"

const STEPS: Partial<Record<string, number>> = {
  ...{ right: 1, space: 1, return: 1, enter: 1, n: 1, left: -1, backspace: -1, b: -1, p: -1 },
  ...{ down: 10, pagedown: 10, up: -10, pageup: -10, end: Infinity, home: -Infinity },
}

const frame = (replay: Replay, ply: number): Array<string> => {
  const { record, traces, state } = replay
  const ending = state.status === "playing" ? "The game is unfinished" : scenes.statusText(record, state)
  return [
    "",
    ply === 0 ? "The start" : scenes.moveText(replay, ply),
    ...scenes.position(replay, ply),
    ...(ply === 0 ? [] : [...scenes.steps(replay, ply), ...scenes.gains(replay, ply)]),
    ...(ply === traces.length ? [`${ending}.`] : []),
  ]
}

const stepThrough = (replay: Replay, dialog: Dialog, keyboard: Keyboard): Effect.Effect<void> =>
  Effect.gen(function* () {
    const last = replay.traces.length
    for (let ply = 0; ;) {
      yield* dialog.draw([...frame(replay, ply), "", `${ply}/${last}  Right: next  Left: back  Home, End  q: quit`])
      const key = yield* keyboard.key
      if (key === undefined || key === "q" || key === "escape") return yield* dialog.say(frame(replay, ply))
      ply = Math.min(last, Math.max(0, ply + (STEPS[key] ?? 0)))
    }
  })

export const replay = (values: Values<typeof replayFlags>): Action =>
  Effect.gen(function* () {
    const stored = yield* (yield* GameStore).get(yield* idOrLatest(values.id))
    const whole = yield* replayStored(stored, values.game)
    // A game that can be resumed keeps its secrets.
    const replayed = whole.state.status === "playing" ? new Screen().seen(whole) : whole
    const { record, start, traces, state } = replayed
    const states = [start, ...traces.map((it) => it.state)]
    if (values.json) {
      const [{ id, moves }, { seed }] = [record, whole.record]
      const players = record.players.map(({ name }) => name)
      return yield* printJson({ ...stateJson(state), id, seed, players, moves, boards: states.map(State.toRows) })
    }
    const dialog = yield* openDialog()
    const seats = record.players.map(({ mark }) => scenes.seatText(record, mark)).join(", ")
    yield* dialog.say(`${record.id}: ${printable(record.game)}, ${seats}`)
    yield* dialog.keyboard
      ? stepThrough(replayed, dialog, dialog.keyboard)
      : Effect.forEach(states, (_, ply) => dialog.say(frame(replayed, ply)), { discard: true })
  }).pipe(withStore(values.db))
