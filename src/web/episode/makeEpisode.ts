import * as Either from "effect/Either"
import type { Refusal } from "../../core/data/errors.js"
import type { Game } from "../../core/game/definition.js"
import { wordsOf } from "../panel/narration.js"
import { episodeStyles } from "../styles/episodeStyles.js"
import type { Opening } from "../table/rounds.js"
import { EpisodeView, type Showing } from "./EpisodeView.js"
import { type EpisodeLevel, routeOf } from "./stops.js"

/**
 * Levels to be played in order.
 *
 * @category episodes
 */
export interface EpisodeData {
  /** From 1 to 1,000 levels. */
  readonly levels: ReadonlyArray<EpisodeLevel>
  /** By default the game's name. */
  readonly title?: string | undefined
  /** Whether every level is open from the start. By default each is locked until the one before it is won. */
  readonly unlocked?: boolean | undefined
}

/**
 * An episode for {@link mount}. Only a page that makes one carries the code for it.
 *
 * @category episodes
 */
export interface Episode {
  /** What it was made from. */
  readonly data: EpisodeData
  /** @internal */
  readonly styles: string
  /** @internal */
  readonly open: (
    game: Game,
    terms: Opening & Omit<Showing, "heading">,
    closed: AbortSignal,
  ) => Either.Either<EpisodeView, Refusal>
}

/**
 * Makes an episode: a map of levels, with locks, stars and best scores. `mount` checks every level, and keeps the
 * progress under its `storageKey`.
 *
 * @example
 * ```ts
 * import { match3 } from "gridrules/games"
 * import { makeEpisode, mount } from "gridrules/web"
 *
 * const levels = [500, 2000].map((score) => ({ name: `Reach ${score}`, options: { goals: [{ score }] } }))
 * const episode = makeEpisode({ title: "Sweet start", levels })
 * export const show = (element: Element) => mount(element, match3, { episode, storageKey: "sweet" })
 * ```
 *
 * @category episodes
 */
export const makeEpisode = (data: EpisodeData): Episode => ({
  data,
  styles: episodeStyles,
  open: (game, terms, closed) =>
    Either.map(routeOf(game, data.levels, terms), ({ stops }) => {
      const { title = wordsOf(game.name), unlocked = false } = data
      return new EpisodeView(game, { title, stops, unlocked }, { ...terms, heading: "h2" }, closed)
    }),
})
