import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import { defaultScheduler } from "effect/Scheduler"
import { setFlagsFromString } from "node:v8"
import type { Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import { listed, quote } from "../../../core/text/wording.js"
import * as Host from "../../../host/Host.js"
import { serveApp } from "../../../node/page/server.js"
import * as GameStore from "../../../store/GameStore.js"
import { type LazyCatalogue, allGames, CurrentCatalogue } from "../../Catalogue.js"
import type { Action, Values } from "../../running/command.js"
import { levelsOf, refuseStray, untilCtrlC } from "../pages/pageCommands.js"
import { print, printJson, printNote } from "../../output/output.js"
import { reach, readRequests } from "../../input/position.js"
import { storeFile } from "../stored/openStore.js"
import { DEFAULT_PORT, type hostFlags, offerFlags } from "./hostFlags.js"

type Flags = Values<typeof hostFlags>

const listIn = (text: string | undefined): Array<string> | undefined =>
  text?.split(",").flatMap((it) => it.trim() || [])

const offersOf = (values: Flags): Effect.Effect<Array<Host.Offer>, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    if (Option.isNone(values.game)) {
      yield* refuseStray(values, Object.keys(offerFlags))
      const catalogue = yield* CurrentCatalogue
      const [module, levels] = [String(catalogue.module), new Map(Object.entries(yield* levelsOf(catalogue)))]
      return (yield* allGames).map(({ name }) => ({
        source: { _tag: "BuiltIn", module, name },
        levels: levels.get(name),
      }))
    }
    const requests = yield* readRequests({ ...values, game: values.game.value, moves: undefined, movesFile: undefined })
    const positions = yield* Effect.forEach(requests, reach)
    const setups = positions.map(({ setup, seedDrawn }) => ({ ...setup, seed: seedDrawn ? undefined : setup.seed }))
    const levels = values.level.length > 0 ? setups : undefined
    return [{ source: positions[0].source, setup: setups[0], levels, choices: listIn(values.choices) }]
  })

const limitIn = (setting: string): Either.Either<readonly [string, number], Refusal> => {
  const [, name = "", value] = /^\s*(\w+)\s*=\s*(\d+)\s*$/.exec(setting) ?? []
  const names = Object.keys(Host.defaultLimits)
  return names.includes(name)
    ? Either.right([name, Number(value)])
    : invalidOption(`--limit takes NAME=N, not ${quote(setting)}. The names are ${listed(names, "and")}.`)
}

export const host = (values: Flags): Action =>
  Effect.gen(function* () {
    const { port = DEFAULT_PORT, listen = "127.0.0.1", origin: origins } = values
    // To Node, no address is every address.
    if (listen.trim() === "") return yield* invalidOption("--listen takes an address, such as 0.0.0.0.")
    const limits = Object.fromEntries(yield* Either.all(values.limit.map(limitIn)))
    const { sections } = yield* CurrentCatalogue
    const options = {
      games: yield* offersOf(values),
      sections,
      bots: listIn(values.bots),
      origins,
      limits,
      tell: printNote,
    }
    // Where there is memory to spare, V8 would let garbage grow to three times what the rooms hold.
    setFlagsFromString("--heap-growing-percent=60")
    const url = yield* Layer.build(
      Layer.provide(Host.layer(options), GameStore.layerSqlite(storeFile(values.db))),
    ).pipe(
      Effect.flatMap((built) => serveApp(Context.get(built, Host.Host).app, listen, port)),
      // A server's work comes in short pieces, and need not look at the clock between its steps.
      Effect.withScheduler(defaultScheduler),
      Effect.withTracerEnabled(false),
    )
    yield* untilCtrlC(
      Effect.zipRight(
        values.json ? printJson({ url }) : print(url),
        printNote("Open that in a browser, open a room, and send its link. Ctrl-C stops, and the rooms are kept."),
      ),
    )
  })
