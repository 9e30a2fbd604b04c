import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import type { Scope } from "effect/Scope"
import envPaths from "env-paths"
import { statSync } from "node:fs"
import { homedir } from "node:os"
import { isAbsolute, join } from "node:path"
import { commandLine } from "../../../shell/commandLine.js"
import type { GameSource } from "../../../node/games/gameSource.js"
import type { StoreError } from "../../../store/errors.js"
import * as GameStore from "../../../store/GameStore.js"

type Tell = GameStore.KeeperOptions["tell"]

/** The XDG specification has a relative `XDG_DATA_HOME` ignored, which `env-paths` takes as it is. */
const dataFolder = (): string => {
  const { data } = envPaths("gridrules", { suffix: "" })
  return isAbsolute(data) ? data : join(homedir(), ".local", "share", "gridrules")
}

export const storeFile = (flag: string | undefined): string =>
  flag ?? (process.env.GRIDRULES_DB || join(dataFolder(), "games.db"))

/** The `--db` flag, as a command that we suggest must repeat it. */
export const dbWords = (flag: string | undefined): string =>
  flag === undefined ? "" : ` ${commandLine(["--db", flag])}`

const isMissing = (file: string): boolean => {
  try {
    return statSync(file, { throwIfNoEntry: false }) === undefined
  } catch {
    // Opening it will say what is wrong.
    return false
  }
}

/** Provides the stored games. A file that does not exist holds none, and looking does not create it. */
export const withStore =
  (flag: string | undefined) =>
  <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E | StoreError, Exclude<R, GameStore.GameStore>> => {
    const file = storeFile(flag)
    return Effect.provide(work, isMissing(file) ? GameStore.layerMemory : GameStore.layerSqlite(file))
  }

export const fileOf = (source: GameSource): string | undefined => (source._tag === "File" ? source.path : undefined)

export const keeperFor = (
  source: GameSource,
  tell: Tell,
): Effect.Effect<GameStore.Keeper, never, GameStore.GameStore> => GameStore.keeper({ file: fileOf(source), tell })

/** A store that cannot be opened does not stop a game either. */
export const keeperOrWarning = (
  flag: string | undefined,
  source: GameSource,
  tell: Tell,
): Effect.Effect<GameStore.Keeper, never, Scope> =>
  Effect.matchEffect(Layer.build(GameStore.layerSqlite(storeFile(flag))), {
    onSuccess: (store) => Effect.provide(keeperFor(source, tell), store),
    onFailure: ({ message }) =>
      Effect.as(tell(`${message} The game goes on, but is not being stored.`), {
        save: () => Effect.void,
        storedAs: () => Option.none(),
      }),
  })
