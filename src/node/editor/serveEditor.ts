import * as Effect from "effect/Effect"
import type { Scope } from "effect/Scope"
import { randomBytes } from "node:crypto"
import { existsSync, readdirSync, statSync } from "node:fs"
import { extname, resolve } from "node:path"
import type { Refusal } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Game } from "../../core/game/definition.js"
import type { Format } from "../../core/game/formats/formatModel.js"
import type { LoadedGame } from "../games/gameSource.js"
import { editorBundle, indexOf } from "../page/bundle.js"
import { SCRIPT_NAME } from "../page/compile.js"
import { listen } from "../page/server.js"
import { inputName, unreadable } from "../files/readText.js"
import { collection } from "./collection.js"
import { jsonLevels } from "./jsonLevels.js"
import type { Levels } from "./Levels.js"
import { type Desk, poster } from "./requests.js"

/** The levels at a path. One that is not there yet is a folder, unless its name has an ending. */
export const levelsAt = (given: string, game: Game): Effect.Effect<Levels, Refusal> =>
  Effect.gen(function* () {
    if (given === "" || given === "-") return yield* invalidOption("edit needs the path of a file or a folder.")
    const path = resolve(given)
    const isFolder = yield* Effect.try({
      try: () => (existsSync(path) ? statSync(path).isDirectory() && Boolean(readdirSync(path)) : extname(path) === ""),
      catch: (cause) => unreadable(given, cause),
    })
    if (isFolder || /\.jsonc?$/i.test(path)) return jsonLevels(path, isFolder ? "folder" : "file")
    if (game.formats?.some((it: Format) => it.writeBoard && it.readGames)) return collection(path, game)
    const cure = "Give a .json file, or a folder of them. gridrules convert makes one from another program's."
    return yield* invalidOption(`${inputName(given)} is no level file of ${game.name}. ${cure}`)
  })

/** Serves the editor on 127.0.0.1 until the scope closes, and gives its address, which ends in its key. */
export const serveEditor = (
  { game, source }: LoadedGame,
  options: { readonly path: string; readonly port: number } & Pick<Desk, "convert">,
): Effect.Effect<string, Refusal, Scope> =>
  Effect.gen(function* () {
    const levels = yield* levelsAt(options.path, game)
    const [made, key] = [yield* editorBundle(source), randomBytes(16).toString("hex")]
    const assets = new Map([
      ["/", { type: "text/html", body: indexOf(made) }],
      [`/${SCRIPT_NAME}`, { type: "text/javascript", body: made.script }],
    ])
    const url = yield* listen(options.port, () => assets, poster({ game, levels, convert: options.convert }, key))
    return `${url}#${key}`
  })
