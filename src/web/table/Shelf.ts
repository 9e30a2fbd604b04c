import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import type * as Game from "../../core/game/Game.js"
import * as GameRecord from "../../session/records/GameRecord.js"
import * as Series from "../../session/series/Series.js"
import { isCounted, loses, type Sitting } from "./losses.js"
import type { Opening } from "./rounds.js"

/** A game on a shelf. */
export interface Entry extends Sitting {
  /** How the page that played it was opened. A page resumes the latest game of its own origin. */
  readonly origin: string
}

/** Where a shelf outlasts its page. Even reaching for a browser's storage may throw. */
export interface Place {
  readonly storage: () => Pick<Storage, "getItem" | "setItem">
  readonly key: string
}

/** The most games on one shelf. A browser has about 5 MB for a whole site. */
export const MOST_GAMES = 100

const fields = { origin: Schema.String, record: GameRecord.schema, series: Series.schema }
const Stored = Schema.parseJson(
  Schema.Struct({ ...fields, earlier: Schema.optional(Schema.Array(Schema.Struct(fields))) }),
)

/** The origin of a game as a host opens it. Saves are found by this very text. */
export const originOf = (game: Game.Game, opening: Opening): string => {
  const { size, first, board, seed, options = {}, players, moves = "" } = opening
  return JSON.stringify([game.name, game.size, game.options, size, first, board, seed, options, players, moves])
}

/** A full shelf gives up a game that holds nothing, or else a round that the tally counts, or else its oldest. */
const withRoom = (earlier: ReadonlyArray<Entry>, now: Entry): ReadonlyArray<Entry> => {
  if (earlier.length < MOST_GAMES) return earlier
  const least = earlier.findLast((it) => !loses(it, now)) ?? earlier.findLast((it) => isCounted(it, now))
  return earlier.filter((it) => it !== (least ?? earlier.at(-1)))
}

/**
 * The games under one key, the latest first. Putting one there removes only those that it holds all of, so no tab, link
 * or other game can erase play. It is one item, which a browser writes whole or not at all. With no place, or one that
 * refuses, the shelf lasts as long as the page.
 */
export class Shelf {
  /** Whether the item holds something that is no shelf. */
  isDamaged = false
  private text: string | null = null
  private held: ReadonlyArray<Entry> = []

  constructor(
    private readonly place: Place | undefined,
    private readonly origin: string,
  ) {}

  /** All the games, as any tab has last left them. */
  entries(): ReadonlyArray<Entry> {
    const text = Either.getOrNull(Either.try(() => this.place?.storage().getItem(this.place.key))) ?? null
    if (text === this.text) return this.held
    const read = text === null ? undefined : Either.getOrUndefined(Schema.decodeEither(Stored)(text))
    this.text = text
    this.isDamaged = text !== null && read === undefined
    this.held = read ? [{ origin: read.origin, record: read.record, series: read.series }, ...(read.earlier ?? [])] : []
    return this.held
  }

  /** The game to resume. */
  latest(): Entry | undefined {
    return this.entries().find(({ origin }) => origin === this.origin)
  }

  /** Makes a game the latest, and says whether its place took it. */
  put({ record, series }: Sitting): boolean {
    const now = { origin: this.origin, record, series }
    const others = this.entries().filter((it) => it.origin !== now.origin || loses(it, now))
    const earlier = withRoom(others, now)
    this.held = [now, ...earlier]
    if (this.place === undefined) return true
    const { storage, key } = this.place
    const write = (): void => {
      const text = JSON.stringify({ ...now, earlier })
      // Another version of the page may be able to read it.
      if (this.isDamaged) storage().setItem(`${key}:unreadable`, this.text ?? "")
      storage().setItem(key, text)
      this.text = text
      this.isDamaged = false
    }
    return Either.isRight(Either.try(write))
  }
}
