import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import { join, parse } from "node:path"
import type { Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import type { Game } from "../../../core/game/definition.js"
import { warnings } from "../../../core/game/play.js"
import { start } from "../../../core/game/start.js"
import { counted, messageOf, printable } from "../../../core/text/wording.js"
import { inline } from "../../../node/files/editJson.js"
import { InvalidLevel } from "../../../node/errors.js"
import { setupOf } from "../../../node/files/level.js"
import { inputName, readText } from "../../../node/files/readText.js"
import { commandLine } from "../../../shell/commandLine.js"
import { CurrentCatalogue, openGame } from "../../Catalogue.js"
import type { Action, Values } from "../../running/command.js"
import { ctrlCKills } from "../../running/ctrlC.js"
import { print, printJson, printNote } from "../../output/output.js"
import { parseSettings } from "../../input/parseSettings.js"
import { conversionOf } from "./conversion.js"
import type { convertFlags } from "./convertFlags.js"
import { legendIn } from "./legend.js"
import { levelText, writeLevel } from "./levelFile.js"
import type { Conversion } from "./levelOf.js"
import { jsonIn } from "./source.js"

const MOST_LISTED = 20

/** Reads a file with a reader that may throw its refusal. */
const reading = <A>(path: string, read: (text: string) => A | Promise<A>): Effect.Effect<A, Refusal> =>
  Effect.flatMap(readText(path), (text) =>
    Effect.tryPromise({
      try: async () => read(text),
      catch: (thrown) => new InvalidLevel({ message: `${inputName(path)}: ${messageOf(thrown)}` }),
    }),
  ).pipe(ctrlCKills)

/** Starts the level as `--level` would, and gives its warnings. */
const checked = (game: Game, level: Conversion["fields"], path: string): Either.Either<Array<string>, Refusal> =>
  Either.mapBoth(
    Either.flatMap(setupOf(level), (setup) => start(game, { ...setup, seed: setup.seed ?? 1 })),
    {
      onRight: warnings,
      onLeft: ({ _tag, message }) => ({
        _tag,
        message: `${inputName(path)} makes no level, so nothing is written. ${message} A --legend or --set can mend that.`,
      }),
    },
  )

const account = ({ legend, leftOut }: Conversion, doubts: ReadonlyArray<string>): Array<string> => [
  `Legend: ${inline(legend)}`,
  ...(leftOut.length > 0 ? ["Left out:"] : []),
  ...leftOut.slice(0, MOST_LISTED).map((it) => `  ${it}`),
  ...(leftOut.length > MOST_LISTED ? [`  and ${counted(leftOut.length - MOST_LISTED, "other")}`] : []),
  ...doubts.map((it) => `Warning: ${it}`),
  "To read it otherwise, save the legend, change it, and give it as --legend FILE.",
]

export const convertFile = (values: Values<typeof convertFlags>): Action =>
  Effect.gen(function* () {
    const { file, force } = values
    const { dialect } = yield* CurrentCatalogue
    if (dialect === undefined) return yield* invalidOption("No game of this catalogue has levels to convert.")
    if (file === "-" && values.legend === "-")
      return yield* invalidOption("FILE and --legend cannot both be standard input.")
    const { game } = yield* openGame(values.game ?? dialect.game)
    const settings = yield* parseSettings(game, values.set)
    const legend = values.legend === undefined ? new Map() : yield* reading(values.legend, (it) => legendIn(jsonIn(it)))
    const conversion = yield* reading(file, (text) => conversionOf(text, file, legend, dialect, game))

    const { dir, name } = parse(file)
    const out = values.out ?? (file === "-" ? "-" : join(dir, `${name}.level.json`))
    const level = { ...(file !== "-" && out !== "-" && { name }), ...conversion.fields, ...settings }
    const doubts = yield* ctrlCKills(Effect.suspend(() => checked(game, level, file)))
    const text = levelText(level, ["board", ...dialect.layers])
    if (out !== "-") yield* writeLevel(out, text, { force, inputs: [file, values.legend ?? file] })

    const { leftOut } = conversion
    const lines = account(conversion, doubts).map(printable)
    const play = commandLine(["gridrules", "play", values.game ?? dialect.game, "--level", out])
    if (values.json)
      yield* printJson({ file: out === "-" ? null : out, level, legend: conversion.legend, leftOut, warnings: doubts })
    else if (out === "-") yield* Effect.zipRight(print(text), printNote(lines.join("\n")))
    else yield* print([`Wrote ${printable(out)}`, ...lines, `To play it: ${play}`])
  })
