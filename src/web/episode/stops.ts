// The levels of an episode, checked and made ready for its map.
import * as Either from "effect/Either"
import { isString } from "effect/Predicate"
import type { Refusal } from "../../core/data/errors.js"
import { invalidOption } from "../../core/data/invalidOption.js"
import type { Game } from "../../core/game/definition.js"
import { givenRows, type Setup } from "../../core/game/start.js"
import type { State } from "../../core/game/stateModel.js"
import { printable } from "../../core/text/wording.js"
import { starsOf } from "../../drawing/stars.js"
import { wordsOf } from "../panel/narration.js"
import { begin, type Opening } from "../table/rounds.js"

/**
 * One level of an episode: a set-up, as `readLevel` gives it. Without a `seed`, each try is a new deal.
 *
 * @category episodes
 */
export interface EpisodeLevel extends Setup {
  /** What players call it. By default its option `name`, or else the words in its `id`. */
  readonly name?: string | undefined
  /** What errors call it, such as the name of its file. It also helps saved progress to find a level that has changed. */
  readonly id?: string | undefined
}

/** A level on the map. */
export interface Stop {
  /** It may be empty. */
  readonly name: string
  readonly opening: Opening
  /** How many stars it has to give. */
  readonly stars: number
  /** Changes with anything that changes its play. */
  readonly content: string
  /** The ways to know it again, the surest first. One that does not tell it from the other levels is empty. */
  readonly keys: ReadonlyArray<string>
}

const MOST_LEVELS = 1000

/** FNV-1a. Saved progress holds these, so it must never change. */
const digest = (value: unknown): string =>
  (
    Array.from(JSON.stringify(value)).reduce((hash, it) => Math.imul(hash ^ it.charCodeAt(0), 16777619), 2166136261) >>>
    0
  ).toString(36)

/** A name without the number that only gives its place: `03-the-wall` is `the-wall`, and `Level 3` is nothing. */
const unnumbered = (name: string): string =>
  name.replace(/^\s*(?:(?:level|lvl|stage)[\s_-]*)?\d+[a-z]?(?:$|[\s_.:)-]+)/i, "")

const stopOf = (level: EpisodeLevel, opening: Opening, start: State, index: number): Stop => {
  const { size, first, seed, options: { name: option, ...options } = {} } = opening
  const stem = unnumbered(level.id?.replace(/\.[a-z]+$/i, "") ?? "")
  const name = level.name ?? (isString(option) && option.trim() !== "" ? option : wordsOf(stem))
  const board = givenRows(start.game, opening)
  const content = digest([size, first, seed, board, Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1))])
  const others = [unnumbered(name).toLowerCase(), stem.toLowerCase(), board, level.id ?? `#${index}`]
  return {
    name,
    opening: { ...opening, board },
    stars: starsOf(start)?.scores.length ?? 0,
    content,
    keys: [content, ...others.map((it) => (it ? digest(it) : ""))],
  }
}

/** Blanks the keys that two levels share. Levels that are alike in every way are told apart by their order. */
const distinct = (stops: ReadonlyArray<Stop>): Array<Stop> =>
  stops.map((stop, index) => {
    const keys = stop.keys.map((key, i) => (stops.some((other) => other !== stop && other.keys[i] === key) ? "" : key))
    return { ...stop, keys: keys.some(Boolean) ? keys : keys.with(-1, `#${index}`) }
  })

/** The levels on the map, and the state that each starts in. */
export interface Route {
  readonly stops: ReadonlyArray<Stop>
  readonly starts: ReadonlyArray<State>
}

/** Starts every level, on top of what they share. A refusal names its level. */
export const routeOf = (
  game: Game,
  levels: ReadonlyArray<EpisodeLevel>,
  shared: Opening = {},
): Either.Either<Route, Refusal> =>
  Either.gen(function* () {
    if (levels.length === 0 || levels.length > MOST_LEVELS)
      yield* invalidOption(`An episode has from 1 to ${MOST_LEVELS} levels, not ${levels.length}.`)
    const [stops, starts] = [new Array<Stop>(), new Array<State>()]
    for (const [index, level] of levels.entries()) {
      const called = printable(level.id ?? `Level ${index + 1}`)
      const opening = {
        size: level.size ?? (level.board === undefined ? shared.size : undefined),
        first: level.first ?? shared.first,
        board: level.board ?? shared.board,
        seed: level.seed ?? shared.seed,
        options: { ...shared.options, ...level.options },
        players: shared.players,
      }
      const [{ state }] = yield* Either.mapLeft(
        begin(game, { ...opening, seed: opening.seed ?? 0 }),
        ({ _tag, message }): Refusal => ({ _tag, message: `${called}: ${message}` }),
      )
      // Nobody could pass it, or reach the levels after it.
      if (state.status !== "playing") yield* invalidOption(`${called}: The level is over before its first move.`)
      stops.push(stopOf(level, opening, state, index))
      starts.push(state)
    }
    return { stops: distinct(stops), starts }
  })
