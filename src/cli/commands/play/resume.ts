import * as Effect from "effect/Effect"
import * as Session from "../../../session/Session.js"
import * as GameStore from "../../../store/GameStore.js"
import type { Action, Values } from "../../running/command.js"
import { ctrlCKills } from "../../running/ctrlC.js"
import type { resumeFlags } from "../stored/storedFlags.js"
import { idOrLatest, replayStored } from "../stored/lookUp.js"
import { keeperFor, withStore } from "../stored/openStore.js"
import { openDialog, untilLeft } from "./Dialog.js"
import { botsFor } from "./opponents.js"
import { playSession } from "./playSession.js"
import { tally } from "./scenes.js"

export const resume = (values: Values<typeof resumeFlags>): Action =>
  Effect.gen(function* () {
    const stored = yield* GameStore.resumable(yield* idOrLatest(values.id, "playing"))
    const { game, source } = yield* replayStored(stored, values.game)
    const dialog = yield* openDialog(values)
    const keeper = yield* keeperFor(source, dialog.warn)
    const session = yield* ctrlCKills(
      Session.resume(game, stored.record, { earlier: stored.earlier, save: keeper.save }),
    )
    const { series, state } = yield* Session.snapshot(session)
    if (state.status === "playing" && series.results.length > 0) yield* dialog.say([...tally(series, series.round), ""])
    const bots = yield* botsFor(dialog, series.seats, source)
    yield* playSession(session, { dialog, keeper, bots, showsSeed: true, flags: values })
  }).pipe(untilLeft, withStore(values.db))
