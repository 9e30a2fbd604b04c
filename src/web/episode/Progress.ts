import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import type { Place } from "../table/Shelf.js"
import type { Stop } from "./stops.js"

/** The best that has been done in a level: the most stars, the highest score and the fewest moves, of any wins. */
export interface Best {
  readonly stars: number
  /** A game with no score has none. */
  readonly score: number | null
  readonly moves: number
}

/** A level that has been begun, and not finished. */
export interface Try {
  readonly seed: number
  readonly moves: ReadonlyArray<string>
}

const VERSION = 1

const Win = Schema.Struct({
  keys: Schema.Array(Schema.String),
  stars: Schema.NonNegativeInt,
  score: Schema.NullOr(Schema.Finite),
  moves: Schema.NonNegativeInt,
})
const Saved = Schema.Struct({
  version: Schema.Literal(VERSION),
  wins: Schema.Array(Win),
  tries: Schema.Array(
    Schema.Struct({ content: Schema.String, seed: Schema.Finite, moves: Schema.Array(Schema.String) }),
  ),
})
const Later = Schema.Struct({ version: Schema.Number.pipe(Schema.greaterThan(VERSION)) })

type Win = typeof Win.Type
type Saved = typeof Saved.Type

/** Old tries give way, since those of a level that has changed can never be finished. */
const MOST_TRIES = 30

/** Each level's win. A win goes to one level only, and a surer key is tried on all levels before a weaker one. */
const matched = (stops: ReadonlyArray<Stop>, wins: ReadonlyArray<Win>): Array<Win | undefined> => {
  const found = stops.map((): Win | undefined => undefined)
  const free = new Set(wins)
  for (const rank of stops[0].keys.keys()) {
    const byKey = new Map(Array.from(free, (win) => [win.keys[rank], win]))
    for (const [index, { keys }] of stops.entries()) {
      const win = found[index] === undefined && keys[rank] !== "" ? byKey.get(keys[rank]) : undefined
      if (win && free.delete(win)) found[index] = win
    }
  }
  return found
}

const better = (old: Best | undefined, now: Best): Best => ({
  stars: Math.max(now.stars, old?.stars ?? 0),
  score: now.score === null ? (old?.score ?? null) : Math.max(now.score, old?.score ?? now.score),
  moves: Math.min(now.moves, old?.moves ?? now.moves),
})

/**
 * What a player has done in an episode. It is read again before each change, so tabs add to each other's. A win is never
 * dropped, even when its level is gone. With no place, or one that refuses, it lasts as long as the page.
 */
export class Progress {
  /** Whether the last change failed to reach its place. */
  isUnkept = false
  private saved: Saved = { version: VERSION, wins: [], tries: [] }
  private text: string | null = null
  /** Why the item is not what `saved` came from, if it is not. */
  private stranger: "damaged" | "later" | undefined

  constructor(
    private readonly place: Place | undefined,
    private readonly stops: ReadonlyArray<Stop>,
  ) {
    // Wins take on the keys that their levels have now, and so follow them through one change after another.
    if (this.read().wins.length > 0) this.write(this.saved)
  }

  /** For each level, its best if it has been won. */
  bests(): Array<Best | undefined> {
    return matched(this.stops, this.read().wins)
  }

  /** How many levels are open: all up to the one after the furthest win. So a level put in between locks nothing. */
  reach(): number {
    return Math.min(this.stops.length, this.bests().findLastIndex(Boolean) + 2)
  }

  /** The unfinished try at a level, unless the level has changed since. */
  tryAt(index: number): Try | undefined {
    return this.read().tries.find(({ content }) => content === this.stops[index].content)
  }

  /** Keeps the try at a level, or ends it. `won` is how it ended, if in a win. */
  keep(index: number, now: Try | undefined, won?: Best): void {
    const { keys, content } = this.stops[index]
    const { wins, tries } = this.read()
    const old = matched(this.stops, wins)[index]
    const others = tries.filter((it) => it.content !== content).slice(-MOST_TRIES)
    this.write({
      version: VERSION,
      wins: won ? [...wins.filter((it) => it !== old), { ...better(old, won), keys }] : wins,
      tries: now ? [...others, { content, seed: now.seed, moves: now.moves }] : others,
    })
  }

  private read(): Saved {
    const text = Either.getOrNull(Either.try(() => this.place?.storage().getItem(this.place.key))) ?? null
    if (text === this.text) return this.saved
    this.text = text
    const read = Schema.decodeUnknownEither(Schema.parseJson(Saved))(text)
    const isLater = Either.isRight(Schema.decodeUnknownEither(Schema.parseJson(Later))(text))
    this.stranger = text === null || Either.isRight(read) ? undefined : isLater ? "later" : "damaged"
    if (Either.isLeft(read)) return this.saved
    // Wins that could not be stored are still the player's.
    const wins = [...read.right.wins]
    const [theirs, ours] = [matched(this.stops, wins), matched(this.stops, this.isUnkept ? this.saved.wins : [])]
    for (const [index, win] of ours.entries()) {
      const old = theirs[index]
      if (win) wins[old ? wins.indexOf(old) : wins.length] = { ...win, ...better(old, win) }
    }
    return (this.saved = { ...read.right, wins })
  }

  private write(saved: Saved): void {
    const keys = new Map(matched(this.stops, saved.wins).map((win, index) => [win, this.stops[index].keys]))
    this.saved = { ...saved, wins: saved.wins.map((win) => ({ ...win, keys: keys.get(win) ?? win.keys })) }
    const text = JSON.stringify(this.saved)
    if (this.place === undefined || text === this.text) return
    const { storage, key } = this.place
    const store = (): void => {
      if (this.stranger === "damaged") storage().setItem(`${key}:unreadable`, this.text ?? "")
      storage().setItem(key, text)
      this.text = text
      this.stranger = undefined
    }
    // What a later version of the page has written is left for it.
    this.isUnkept = this.stranger === "later" || Either.isLeft(Either.try(store))
  }
}
