// The page of one game, as the flags of `serve` and `build` ask for it: a position or an episode, perhaps in a skin.
import * as Effect from "effect/Effect"
import * as Record from "effect/Record"
import { basename, extname, resolve } from "node:path"
import type { Refusal } from "../../../core/data/errors.js"
import { invalidOption } from "../../../core/data/invalidOption.js"
import type { Parts } from "../../../core/data/declarations/Parts.js"
import { configure } from "../../../core/game/options.js"
import { warnings } from "../../../core/game/play.js"
import { printable } from "../../../core/text/wording.js"
import type { GamePage } from "../../../node/page/bundle.js"
import { readSkin } from "../../../node/skin/readSkin.js"
import { routeOf } from "../../../web/episode/stops.js"
import { misfitsOf, slotsAmong, soundsAmong } from "../../../web/skin/misfits.js"
import { type LazyCatalogue, openGame } from "../../Catalogue.js"
import { type PositionValues, reach, readRequest } from "../../input/position.js"
import { seatsIn, withStarter } from "../../input/seating.js"
import { collectionIn, isFolder, readEpisodeLevels } from "./levels.js"

export interface PageValues extends PositionValues {
  readonly players?: string | undefined
  readonly title?: string | undefined
  readonly unlocked?: boolean | undefined
  readonly skin?: string | undefined
}

/** A page, the games that it starts with, and what looks wrong with it. */
export interface Draft {
  readonly page: GamePage
  readonly games: ReadonlyArray<Parts>
  readonly warnings: ReadonlyArray<string>
}

type Drafting = Effect.Effect<Draft, Refusal, LazyCatalogue>

const positionOf = (values: PageValues): Drafting =>
  Effect.gen(function* () {
    const request = yield* readRequest(values)
    const players = yield* seatsIn(request.game, values.players)
    const { source, setup, seedDrawn, record, game } = yield* reach(withStarter(request, players))
    // Moves belong to the seed that they were checked with. Otherwise each visitor draws a seed.
    const seed = seedDrawn && record === "" ? undefined : setup.seed
    return { page: { source, setup: { ...setup, seed }, moves: record, players }, games: [game.parts], warnings: [] }
  })

/** The words in the name of a folder or a collection, or of the folder that some level files lie in. */
const titleOf = (path: string): string => {
  const isLevel = !isFolder(path) && /^\.jsonc?$|^$/i.test(extname(path))
  const name = isLevel ? basename(resolve(path, "..")) : basename(resolve(path), isFolder(path) ? "" : extname(path))
  return name
    .replace(/[-_]+/g, " ")
    .replace(/^./u, (it) => it.toUpperCase())
    .trim()
}

const episodeOf = (values: PageValues): Drafting =>
  Effect.gen(function* () {
    if (values.level.length === 0)
      yield* invalidOption("--title and --unlocked are for an episode, so give --level FOLDER as well.")
    if (values.title?.trim() === "") yield* invalidOption("--title is empty.")
    const { moves, movesFile, board, boardFile, pick, format } = values
    const [stray] =
      Object.entries({ moves, "moves-file": movesFile, board, "board-file": boardFile, pick, format }).find(
        ([, it]) => it !== undefined,
      ) ?? []
    if (stray !== undefined) yield* invalidOption(`--${stray} sets up one position, so it cannot go with an episode.`)
    const { game, source } = yield* openGame(values.game)
    const levels = yield* readEpisodeLevels(values)
    const players = yield* seatsIn(yield* configure(game, levels[0].options ?? {}), values.players)
    const { starts } = yield* routeOf(game, levels, { players })
    const episode = {
      levels,
      title: values.title ?? (titleOf(values.level[0]) || undefined),
      unlocked: values.unlocked,
    }
    return {
      page: { source, players, episode },
      games: starts.map((start) => start.game.parts),
      warnings: starts.flatMap((start, i) => warnings(start).map((it) => `${printable(levels[i].id ?? "")}: ${it}`)),
    }
  })

/** What nothing in the games takes is left out of the page. */
const inSkin = (draft: Draft, folder: string): Effect.Effect<Draft, Refusal> =>
  Effect.map(readSkin(folder), ({ data, files, warnings }) => {
    const [slots, sounds] = [slotsAmong(draft.games), soundsAmong(draft.games)]
    const ending = Object.values(files.picture).some((file) => /\.png$/i.test(file)) ? "png" : "svg"
    const misfits = misfitsOf(data, draft.games, {
      given: (sort, name) => files[sort][name],
      wanted: (name) => `${name}.${ending}`,
    })
    // The options of a page with one position can bring in other pieces.
    const skin = draft.page.episode
      ? {
          ...data,
          pictures: Record.filter(data.pictures ?? {}, (_, name) => slots.some((slot) => slot.name === name)),
          sounds: Record.filter(data.sounds ?? {}, (_, name) => sounds.includes(name)),
        }
      : data
    return { ...draft, page: { ...draft.page, skin }, warnings: [...draft.warnings, ...warnings, ...misfits] }
  })

/** It is an episode if there are several levels, a folder or a collection of them, or a title. */
export const draftOf = (values: PageValues): Drafting =>
  Effect.gen(function* () {
    const { level, title, unlocked, skin } = values
    const isEpisode =
      title !== undefined ||
      unlocked === true ||
      level.length > 1 ||
      (level.length === 1 &&
        (isFolder(level[0]) || (yield* collectionIn((yield* openGame(values.game)).game, level[0])) !== undefined))
    const draft = yield* (isEpisode ? episodeOf : positionOf)(values)
    return skin === undefined ? draft : yield* inSkin(draft, skin)
  })
