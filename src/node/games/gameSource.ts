import * as Effect from "effect/Effect"
import { realpathSync } from "node:fs"
import { resolve } from "node:path"
import type { Game } from "../../core/game/definition.js"
import { listed, messageOf, quote, suggestion } from "../../core/text/wording.js"
import { type InvalidGameFile, UnknownGame, type UnreadableFile } from "../errors.js"
import { quickest } from "./quickest.js"

/**
 * A game of a catalogue.
 *
 * @category sources
 */
export interface BuiltInSource {
  /** Tells sources apart. */
  readonly _tag: "BuiltIn"
  /** The URL of a module that exports a list named `games`. */
  readonly module: string
  /** The game's name. */
  readonly name: string
}

/**
 * The default export of a TypeScript or JavaScript file.
 *
 * @category sources
 */
export interface FileSource {
  /** Tells sources apart. */
  readonly _tag: "File"
  /** The file's absolute path. */
  readonly path: string
}

/**
 * Where a game comes from. Rules are closures and cannot be sent to a worker thread, but this is plain data and can.
 *
 * @category sources
 */
export type GameSource = BuiltInSource | FileSource

/**
 * A game, and where it came from.
 *
 * @category sources
 */
export interface LoadedGame {
  /** The game, with its default options. */
  readonly game: Game
  /** What `resolveSource` turns back into it. */
  readonly source: GameSource
}

/**
 * Why a game could not be loaded.
 *
 * @category errors
 */
export type LoadError = UnknownGame | UnreadableFile | InvalidGameFile

/** Whether a name on the command line stands for a file. */
export const isGamePath = (name: string): boolean => /\.m?[jt]s$/i.test(name)

const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "")

/** A game by its name, whatever the letter case and the hyphens. */
export const findGame = (games: ReadonlyArray<Game>, name: string): Effect.Effect<Game, UnknownGame> => {
  const game = games.find((it) => it.name === name) ?? games.find((it) => letters(it.name) === letters(name))
  if (game !== undefined) return Effect.succeed(game)
  const names = games.map((it) => it.name)
  const message =
    `There is no game ${quote(name)}.${suggestion(name, names)} ` +
    `Choose ${listed(names, "or")}, or give the path of a .ts, .mts, .js or .mjs file.`
  return Effect.fail(new UnknownGame({ message }))
}

/**
 * The game that a source stands for, with its default options.
 *
 * @category sources
 */
export const resolveSource = (source: GameSource): Effect.Effect<Game, LoadError> =>
  source._tag === "File"
    ? Effect.flatMap(
        Effect.promise(() => import("./gameFile.js")),
        ({ importGame }) => importGame(source.path),
      )
    : Effect.tryPromise({
        try: (): Promise<{ readonly games?: ReadonlyArray<Game> }> =>
          import(/* @vite-ignore */ quickest(source.module)),
        catch: (cause) => new UnknownGame({ message: `The games could not be loaded: ${messageOf(cause)}` }),
      }).pipe(Effect.flatMap(({ games = [] }) => findGame(games, source.name)))

/** @internal */
export const absolute = (path: string): string => {
  try {
    return realpathSync(path)
  } catch {
    // Reading the file will say what is wrong with it.
    return resolve(path)
  }
}

/**
 * Compiles and runs a `.ts`, `.mts`, `.js` or `.mjs` file whose default export is a game. The file may import
 * `gridrules` and `effect` wherever it lies. It runs with all the rights of this process, and what it
 * logs goes to standard error.
 *
 * @category sources
 */
export const loadGame = (path: string): Effect.Effect<LoadedGame, LoadError> =>
  Effect.suspend(() => {
    const source: GameSource = { _tag: "File", path: absolute(path) }
    return Effect.map(resolveSource(source), (game) => ({ game, source }))
  })
