import * as Effect from "effect/Effect"
import * as GameEvent from "../../core/data/GameEvent.js"
import { alerts, type Trace, warnings, writeMove, writePosition } from "../../core/game/play.js"
import { printable } from "../../core/text/wording.js"
import { POSITION } from "../boardSetup.js"
import { type CliCommand, command } from "../command.js"
import { ctrlCKills } from "../ctrlC.js"
import { commented, drawState } from "../draw.js"
import { type Answer, answerEach, eachFlag } from "../each.js"
import { json, toggle } from "../flags.js"
import { type GamePosition, positionFlags, seedMatters } from "../position.js"
import { eventJson, stateJson } from "../stateJson.js"

const told = ({ move, events, state }: Trace, i: number): string =>
  printable(`${i + 1}. ${writeMove(state, move)}: ${events.map(GameEvent.toText).join(", ") || "nothing happened"}`)

const answer = (position: GamePosition, withEvents: boolean): Answer => {
  const { state, traces, seed } = position
  const doubts = [...new Set([...position.doubts, ...warnings(position.start)])]
  const line = writePosition(state)
  const shown = alerts(state).map(({ at, label }) => ({ at: at.toString(), label }))
  return {
    hasWarnings: true,
    json: () => ({
      ...stateJson(state),
      ...(shown.length > 0 && { alerts: shown }),
      seed,
      ...(doubts.length > 0 && { warnings: doubts }),
      ...(withEvents && { events: traces.map(({ events }) => events.map((event) => eventJson(state, event))) }),
    }),
    text: () => [
      ...commented(withEvents ? traces.map(told) : []),
      ...drawState(state),
      ...commented(shown.map(({ at, label }) => printable(`${at}: ${label}`))),
      ...commented(line === undefined ? [] : [`${POSITION}${line}`]),
      ...commented(seedMatters(position) ? [`Seed: ${seed}`] : []),
      ...commented(doubts.map((doubt) => `Warning: ${printable(doubt)}`)),
    ],
  }
}

export const run: CliCommand = command(
  "run",
  "Make some moves, and print the position",
  { ...positionFlags, events: toggle("events", "Also print what each move did"), each: eachFlag, json },
  (values) => ctrlCKills(answerEach(values, (position) => Effect.succeed(answer(position, values.events)))),
)
