import * as Effect from "effect/Effect"
import { isBot } from "../../../session/records/names.js"
import * as Session from "../../../session/Session.js"
import type { Action, Values } from "../../running/command.js"
import type { playFlags } from "../stored/storedFlags.js"
import { ctrlCKills } from "../../running/ctrlC.js"
import { reach, readRequest, seedMatters, tellDoubts } from "../../input/position.js"
import { type OwnBots, withStarter } from "../../input/seating.js"
import { keeperOrWarning } from "../stored/openStore.js"
import { openDialog, untilLeft } from "./Dialog.js"
import { botsFor } from "./opponents.js"
import { playSession } from "./playSession.js"
import { settleSeats, settleSize } from "./questions.js"

export const play = (values: Values<typeof playFlags>): Action =>
  Effect.gen(function* () {
    const request = yield* readRequest(values)
    // A wrong flag is refused before any question is asked. Only `--first` may have to wait for the names.
    if (request.setup.first === undefined) yield* ctrlCKills(reach(request))
    const dialog = yield* openDialog(values)
    const own: OwnBots = new Map()
    const players = yield* settleSeats(dialog, request, values.players, own)
    const bots = yield* botsFor(dialog, players, request.source, own)
    const botCount = players.filter(({ name }) => isBot(name)).length
    const seated = withStarter(request, players)
    const position = yield* reach(botCount === players.length ? seated : yield* settleSize(dialog, seated))

    yield* tellDoubts(position)
    const { game, setup, moves, source } = position
    const keeper = values.noSave ? undefined : yield* keeperOrWarning(values.db, source, dialog.warn)
    const terms = { players, rounds: values.rounds, moves, save: keeper?.save }
    const session = yield* ctrlCKills(Session.make(game, { ...setup, options: undefined, ...terms }))
    yield* playSession(session, {
      dialog,
      keeper,
      bots,
      showsSeed: botCount > 0 || seedMatters(position),
      flags: values,
    })
  }).pipe(untilLeft)
