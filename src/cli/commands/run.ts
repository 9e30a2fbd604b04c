import * as Either from "effect/Either"
import type { InvalidOption } from "../../core/data/errors.js"
import * as GameEvent from "../../core/data/declarations/GameEvent.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import { alerts, type Trace, warnings, writeMove, writePosition } from "../../core/game/play.js"
import * as PlayerView from "../../core/game/views/PlayerView.js"
import { usualViewer } from "../../core/game/views/secrecy.js"
import { playerNamed } from "../../core/game/start.js"
import { listed, printable, quote } from "../../core/text/wording.js"
import { POSITION } from "../input/boardSetup.js"
import { type CliCommand, command } from "../running/command.js"
import { ctrlCKills } from "../running/ctrlC.js"
import { commented, drawState } from "../output/draw.js"
import { type Answer, answerEach, eachFlag } from "../running/each.js"
import { json, optional, text, toggle } from "../input/flags.js"
import { type GamePosition, positionFlags, seedMatters } from "../input/position.js"
import { eventJson, stateJson } from "../output/stateJson.js"

const told = ({ move, events, state }: Trace, i: number): string =>
  printable(`${i + 1}. ${writeMove(state, move)}: ${events.map(GameEvent.toText).join(", ") || "nothing happened"}`)

interface Showing {
  readonly events: boolean
  readonly as: string | undefined
  readonly reveal: boolean
}

const WATCHER = "watcher"

/** What is printed of a game: all of it, or somebody's view. */
const shownOf = (position: GamePosition, { as, reveal }: Showing): Either.Either<PlayerView.Played, InvalidOption> => {
  const { game, state } = position
  if (as === undefined) {
    return Either.right(
      reveal || !state.pool.layout.hasSecrets ? position : PlayerView.of(position, usualViewer(state)),
    )
  }
  if (reveal) return invalidOption("Give --as or --reveal, but not both.")
  const { players } = game.parts
  const player = playerNamed(game, as)
  return player >= 0 || as.trim().toLowerCase() === WATCHER
    ? Either.right(PlayerView.of(position, players[player]))
    : invalidOption(`There is no player ${quote(as)}. --as takes ${listed([...players, WATCHER], "or")}.`)
}

const answer = (position: GamePosition, { start, traces, state }: PlayerView.Played, showing: Showing): Answer => {
  // Whoever has the seed can deal the whole game again.
  const [withEvents, seed] = [showing.events, showing.as === undefined ? position.seed : undefined]
  const doubts = [...new Set([...position.doubts, ...warnings(start)])]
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
      ...commented(seed !== undefined && seedMatters(position) ? [`Seed: ${seed}`] : []),
      ...commented(doubts.map((doubt) => `Warning: ${printable(doubt)}`)),
    ],
  }
}

export const run: CliCommand = command(
  "run",
  "Make some moves, and print the position",
  {
    ...positionFlags,
    events: toggle("events", "Also print what each move did"),
    as: optional(text("as", "PLAYER", "Print only what this player sees, or a watcher, and no seed")),
    reveal: toggle("reveal", "Print what is hidden too"),
    each: eachFlag,
    json,
  },
  (values) =>
    ctrlCKills(
      answerEach(values, (position) =>
        Either.map(shownOf(position, values), (shown) => answer(position, shown, values)),
      ),
    ),
)
