// Reads the levels of an episode: folders of level files, single ones, and collections in a game's own format.
import * as Effect from "effect/Effect"
import { statSync } from "node:fs"
import { basename, extname, resolve } from "node:path"
import type { Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import type { Game } from "../../../core/game/definition.js"
import type { Setup } from "../../../core/game/start.js"
import { transcriptsIn } from "../../../core/game/formats/transcripts.js"
import { levelFilesIn } from "../../../node/files/levelFiles.js"
import { inputName, readText } from "../../../node/files/readText.js"
import { titleIn } from "../../../node/files/titleIn.js"
import type { EpisodeLevel } from "../../../web/episode/stops.js"
import { type LazyCatalogue, openGame } from "../../Catalogue.js"
import { type PositionValues, readRequests, type Request } from "../../input/position.js"

export const isFolder = (path: string): boolean => {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/** The levels in a file that is no JSON, but in a format of the game's, such as XSB. */
export const collectionIn = (game: Game, path: string): Effect.Effect<Array<EpisodeLevel> | undefined, Refusal> =>
  Effect.gen(function* () {
    if (!game.formats || path === "-" || /^\.jsonc?$/i.test(extname(path)) || isFolder(path)) return undefined
    const text = yield* readText(path)
    const all = Array.from((/^\s*(\{|\/[/*])/.test(text) ? undefined : transcriptsIn(game, text, {})) ?? [])
    const lines = text.split(/\r\n?|\n/)
    const levels = all.map(({ line, board, size, first, options }, i) => ({
      ...{ board, size, first, options },
      name: titleIn(lines, line, all.at(i + 1)?.line ?? Infinity) ?? "",
      id: `${basename(path)}, level ${i + 1}`,
    }))
    return levels.length > 0 ? levels : undefined
  })

/** A seed that nobody gave is drawn by each player, for each try. */
const givenSetup = ({ setup, seedDrawn }: Request): Setup => ({ ...setup, seed: seedDrawn ? undefined : setup.seed })

/** The levels that `--level` names, in order, with the other flags on top of each. */
export const readEpisodeLevels = (values: PositionValues): Effect.Effect<Array<EpisodeLevel>, Refusal, LazyCatalogue> =>
  Effect.gen(function* () {
    const { game } = yield* openGame(values.game)
    const all = (yield* Effect.forEach(values.level, levelFilesIn)).flat()
    const twice = all.find((file, i) => all.findIndex((other) => resolve(other) === resolve(file)) < i)
    if (twice !== undefined) yield* invalidOption(`${inputName(twice)} is given twice.`)
    const collections = yield* Effect.forEach(all, (path) => collectionIn(game, path))
    const files = all.filter((_, i) => collections[i] === undefined)
    const requests = yield* readRequests({ ...values, level: files })
    const [flagged] = collections.some(Boolean) ? (yield* readRequests({ ...values, level: [] })).map(givenSetup) : []
    return all.flatMap(
      (path, i): EpisodeLevel | Array<EpisodeLevel> =>
        collections[i]?.map((it) => ({
          ...it,
          seed: flagged.seed,
          options: { ...it.options, ...flagged.options },
        })) ?? {
          ...givenSetup(requests[files.indexOf(path)]),
          id: basename(path),
        },
    )
  })
