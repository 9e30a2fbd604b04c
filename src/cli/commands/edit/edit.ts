import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { resolve } from "node:path"
import type { Game } from "../../../core/game/definition.js"
import { aborted } from "../../../node/workers/crew.js"
import type { Desk } from "../../../node/editor/requests.js"
import { serveEditor } from "../../../node/editor/serveEditor.js"
import { isGamePath } from "../../../node/games/gameSource.js"
import { rehearse } from "../../../node/page/rehearse.js"
import { inputName } from "../../../node/files/readText.js"
import { CurrentCatalogue, openGame } from "../../Catalogue.js"
import type { Action, Values } from "../../running/command.js"
import { conversionOf } from "../convert/conversion.js"
import type { Dialect } from "../convert/Dialect.js"
import { SHEET, sourceOf } from "../convert/source.js"
import { firstCtrlC } from "../../running/ctrlC.js"
import { print, printJson, printNote } from "../../output/output.js"
import { DEFAULT_PORT, type editFlags } from "./editFlags.js"

/** It suits any game that has the dialect's cells. Only a sheet is read, since a map would lead to other files. */
const converter =
  (game: Game, dialect: Dialect | undefined): Desk["convert"] =>
  async (text) => {
    if (!dialect || !game.parts.cells.some(({ symbol }) => symbol === dialect.any) || sourceOf(text, "").what !== SHEET)
      throw new Error("It is no grid of this game's cells.")
    return conversionOf(text, "", new Map(), dialect, game)
  }

export const edit = (values: Values<typeof editFlags>): Action =>
  Effect.gen(function* () {
    const { level: path, port = DEFAULT_PORT } = values
    if (isGamePath(values.game)) yield* rehearse(resolve(values.game), true)
    const [loaded, { dialect }] = [yield* openGame(values.game), yield* CurrentCatalogue]
    const url = yield* serveEditor(loaded, { path, port, convert: converter(loaded.game, dialect) })
    const stopped = yield* firstCtrlC
    yield* values.json ? printJson({ url }) : print(url)
    if (!existsSync(path)) yield* printNote(`${inputName(path)} is not there yet, and is made with its first level.`)
    yield* printNote("Open that in a browser. Ctrl-C stops.")
    yield* aborted(stopped)
  })
