import * as Args from "@effect/cli/Args"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Record from "effect/Record"
import { resolve } from "node:path"
import { fileURLToPath } from "node:url"
import type { Refusal } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Setup } from "../../core/game/start.js"
import { printable } from "../../core/text/wording.js"
import { isGamePath } from "../../node/gameSource.js"
import { readLevel } from "../../node/level.js"
import { levelFilesIn } from "../../node/levelFiles.js"
import type { Page } from "../../node/page/bundle.js"
import { type Catalogue, CurrentCatalogue } from "../Catalogue.js"
import { type CliCommand, command, type Values } from "../command.js"
import { firstCtrlC } from "../ctrlC.js"
import { json, optional, text, wholeNumber } from "../flags.js"
import { print, printJson, printNote } from "../output.js"
import { gameArgument, reach, readRequest, setupFlags } from "../position.js"
import { describeError } from "../reportError.js"

const DEFAULT_PORT = 4747

const pageFlags = {
  game: Args.optional(gameArgument),
  ...setupFlags,
  players: optional(text("players", "NAMES", "People and bots, such as Ann,bot:mcts; Ann=O chooses a mark")),
  json,
}

const levelsIn = (folder: URL | string): Effect.Effect<Array<Setup>, Refusal> =>
  Effect.flatMap(
    levelFilesIn(fileURLToPath(folder)),
    Effect.forEach((path) => readLevel(path)),
  )

const galleryOf = ({ module, levels = {} }: Catalogue): Effect.Effect<Page, Refusal> =>
  Effect.map(Effect.all(Record.map(levels, levelsIn)), (read) => ({ gallery: String(module), levels: read }))

const pageOf = (values: Values<typeof pageFlags>): Effect.Effect<Page, Refusal, Catalogue> =>
  Effect.gen(function* () {
    if (Option.isSome(values.game)) {
      const request = yield* readRequest({ ...values, game: values.game.value })
      const { seatsIn, withStarter } = yield* Effect.promise(() => import("../seating.js"))
      const players = yield* seatsIn(request.game, values.players)
      const { source, setup, seedDrawn, record } = yield* reach(withStarter(request, players))
      // Moves belong to the seed that they were checked with. Otherwise each visitor draws a seed.
      const seed = seedDrawn && record === "" ? undefined : setup.seed
      return { source, setup: { ...setup, seed }, moves: record, players }
    }
    const [stray] =
      Object.entries(values).find(
        ([name, value]) => (name in setupFlags || name === "players") && [value ?? []].flat().length > 0,
      ) ?? []
    if (stray === undefined) return yield* Effect.flatMap(CurrentCatalogue, galleryOf)
    const flag = stray.replace("File", "-file")
    return yield* invalidOption(`--${flag} sets up one game, so name a GAME as well.`)
  })

/** Standard input cannot be read again, so a page that takes anything from it is made only once. */
const filesOf = ({ game, level, boardFile, movesFile }: Values<typeof pageFlags>): Array<string> => {
  const files = [...Option.toArray(game).filter(isGamePath), ...level, boardFile ?? [], movesFile ?? []].flat()
  return Option.isNone(game) || files.includes("-") ? [] : files
}

const serve: CliCommand = command(
  "serve",
  "Play in a browser: one game, or a gallery of them all",
  {
    ...pageFlags,
    port: optional(
      wholeNumber("port", `The port, ${DEFAULT_PORT} by default; 0 picks a free one`, { min: 0, max: 65535 }),
    ),
  },
  (values) =>
    Effect.gen(function* () {
      const { servePage } = yield* Effect.promise(() => import("../../node/page/servePage.js"))
      const watch = filesOf(values)
      const { rehearse } = yield* Effect.promise(() => import("../../node/page/rehearse.js"))
      // Reading the flags imports the game, so a file that would never finish loading must be found before that.
      const files = Option.toArray(values.game).filter(isGamePath)
      const tried = Effect.forEach(files, (file) => rehearse(resolve(file), true))
      const url = yield* servePage(Effect.zipRight(tried, pageOf(values)), {
        port: values.port ?? DEFAULT_PORT,
        watch,
        onProblem: (problem) => printNote(describeError(problem).message),
      })
      const stopped = yield* firstCtrlC
      yield* values.json ? printJson({ url }) : print(url)
      yield* printNote(`Open that in a browser.${watch.length > 0 ? " It reloads when you save." : ""} Ctrl-C stops.`)
      yield* Effect.async((resume) => {
        if (stopped.aborted) resume(Effect.void)
        stopped.addEventListener("abort", () => resume(Effect.void))
      })
    }),
)

const build: CliCommand = command(
  "build",
  "Write the page that serve shows, as static files",
  { ...pageFlags, out: text("out", "DIR", "The folder to write to") },
  (values) =>
    Effect.gen(function* () {
      const { buildPage } = yield* Effect.promise(() => import("../../node/page/buildPage.js"))
      const files = yield* buildPage(yield* pageOf(values), values.out)
      yield* values.json ? printJson({ files }) : print(files.map((file) => `Wrote ${printable(file)}`))
    }),
)

export const webCommands: ReadonlyArray<CliCommand> = [serve, build]
