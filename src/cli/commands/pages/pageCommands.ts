import * as Args from "@effect/cli/Args"
import * as Options from "@effect/cli/Options"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Record from "effect/Record"
import type { Scope } from "effect/Scope"
import { resolve } from "node:path"
import { fileURLToPath } from "node:url"
import type { Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import type { Setup } from "../../../core/game/start.js"
import { printable } from "../../../core/text/wording.js"
import { isGamePath } from "../../../node/games/gameSource.js"
import { readLevel } from "../../../node/files/level.js"
import { levelFilesIn } from "../../../node/files/levelFiles.js"
import type { Page } from "../../../node/page/bundle.js"
import { type LazyCatalogue, CurrentCatalogue } from "../../Catalogue.js"
import { type CliCommand, command, lazily, type Values } from "../../running/command.js"
import { firstCtrlC } from "../../running/ctrlC.js"
import { json, optional, text, toggle, wholeNumber } from "../../input/flags.js"
import { print, printJson, printNote } from "../../output/output.js"
import { gameArgument, setupFlags } from "../../input/position.js"
import { describeError } from "../../running/reportError.js"
import { simulateFlags } from "../simulate/simulateFlags.js"

const DEFAULT_PORT = 4747

const pageFlags = {
  game: Args.optional(gameArgument),
  moreLevels: simulateFlags.moreLevels,
  ...setupFlags,
  level: Options.repeated(text("level", "FILE", "A level; or a folder or several of them, which make an episode")),
  title: optional(text("title", "TEXT", "The episode's title; by default the name of its folder")),
  unlocked: toggle("unlocked", "Open all of the episode's levels from the start"),
  skin: optional(text("skin", "FOLDER", "Your own pictures, colours and sounds")),
  players: optional(text("players", "NAMES", "People and bots, such as Ann,bot:mcts; Ann=O chooses a mark")),
  json,
}

const levelsIn = (folder: URL | string): Effect.Effect<Array<Setup>, Refusal> =>
  Effect.flatMap(
    levelFilesIn(fileURLToPath(folder)),
    Effect.forEach((path) => readLevel(path)),
  )

/** The levels of a catalogue's games. */
export const levelsOf = ({ levels = {} }: LazyCatalogue): Effect.Effect<Record<string, Array<Setup>>, Refusal> =>
  Effect.all(Record.map(levels, levelsIn))

const galleryOf = (catalogue: LazyCatalogue): Effect.Effect<Page, Refusal> =>
  Effect.map(levelsOf(catalogue), (levels) => ({
    gallery: String(catalogue.module),
    sections: catalogue.sections,
    levels,
  }))

/** Refuses any of some flags, which make no sense without a GAME. */
export const refuseStray = (values: object, names: ReadonlyArray<string>): Effect.Effect<void, Refusal> => {
  const [stray] =
    Object.entries(values).find(
      ([name, value]) => names.includes(name) && value !== false && [value ?? []].flat().length > 0,
    ) ?? []
  return stray === undefined
    ? Effect.void
    : invalidOption(`--${stray.replace("File", "-file")} sets up one game, so name a GAME as well.`)
}

/** Says that a server is ready, and waits for Ctrl-C. */
export const untilCtrlC = (announce: Effect.Effect<void>): Effect.Effect<void, never, Scope> =>
  Effect.flatMap(Effect.zipLeft(firstCtrlC, announce), (stopped) =>
    Effect.async((resume) => {
      if (stopped.aborted) resume(Effect.void)
      stopped.addEventListener("abort", () => resume(Effect.void))
    }),
  )

/** Level files may follow `--level`, as a shell's `*.json` leaves them. */
const withAllLevels = <V extends Pick<Values<typeof pageFlags>, "level" | "moreLevels">>(values: V): V => ({
  ...values,
  level: [...values.level, ...values.moreLevels],
})

interface Drafted {
  readonly page: Page
  readonly warnings: ReadonlyArray<string>
}

const pageOf = (values: Values<typeof pageFlags>): Effect.Effect<Drafted, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    if (Option.isSome(values.game)) {
      const { draftOf } = yield* Effect.promise(() => import("./gamePage.js"))
      return yield* draftOf({ ...withAllLevels(values), game: values.game.value })
    }
    yield* refuseStray(
      values,
      Object.keys(pageFlags).filter((name) => !["game", "json"].includes(name)),
    )
    return { page: yield* Effect.flatMap(CurrentCatalogue, galleryOf), warnings: [] }
  })

const warn = (warnings: ReadonlyArray<string>): Effect.Effect<void> =>
  Effect.forEach(warnings, (it) => printNote(`Warning: ${it}`), { discard: true })

/** Standard input cannot be read again, so a page that takes anything from it is made only once. */
const filesOf = ({ game, level, boardFile, movesFile, skin }: Values<typeof pageFlags>): Array<string> => {
  const files = [
    ...Option.toArray(game).filter(isGamePath),
    ...level,
    boardFile ?? [],
    movesFile ?? [],
    skin ?? [],
  ].flat()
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
      const { servePage } = yield* Effect.promise(() => import("../../../node/page/servePage.js"))
      const watch = filesOf(withAllLevels(values))
      const { rehearse } = yield* Effect.promise(() => import("../../../node/page/rehearse.js"))
      // Reading the flags imports the game, so a file that would never finish loading must be found before that.
      const files = Option.toArray(values.game).filter(isGamePath)
      const tried = Effect.forEach(files, (file) => rehearse(resolve(file), true))
      let said: ReadonlyArray<string> = []
      const page = Effect.gen(function* () {
        const { page, warnings } = yield* Effect.zipRight(tried, pageOf(values))
        yield* warn(warnings.filter((it) => !said.includes(it)))
        said = warnings
        return page
      })
      const url = yield* servePage(page, {
        port: values.port ?? DEFAULT_PORT,
        watch,
        onProblem: (problem) => printNote(describeError(problem).message),
      })
      const note = `Open that in a browser.${watch.length > 0 ? " It reloads when you save." : ""} Ctrl-C stops.`
      yield* untilCtrlC(Effect.zipRight(values.json ? printJson({ url }) : print(url), printNote(note)))
    }),
)

const build: CliCommand = command(
  "build",
  "Write the page that serve shows, as static files",
  { ...pageFlags, out: text("out", "DIR", "The folder to write to") },
  (values) =>
    Effect.gen(function* () {
      const { buildPage } = yield* Effect.promise(() => import("../../../node/page/buildPage.js"))
      const { page, warnings } = yield* pageOf(values)
      const files = yield* buildPage(page, values.out)
      yield* warn(warnings)
      yield* values.json
        ? printJson({ files, ...(warnings.length > 0 && { warnings }) })
        : print(files.map((file) => `Wrote ${printable(file)}`))
    }),
)

const skin: CliCommand = command(
  "skin",
  "List the names of a skin's pictures and sounds, or write our pictures to start from",
  {
    game: gameArgument,
    moreLevels: pageFlags.moreLevels,
    ...setupFlags,
    level: pageFlags.level,
    out: optional(text("out", "FOLDER", "Write the pictures that this folder lacks")),
    json,
  },
  (values) => lazily(async () => (await import("./skin.js")).skin)(withAllLevels(values)),
)

export const pageCommands: ReadonlyArray<CliCommand> = [serve, build, skin]
