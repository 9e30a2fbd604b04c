import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Option from "effect/Option"
import type { GameRecord } from "../session/records/GameRecord.js"
import { drawId } from "../session/records/ids.js"
import type { GameStore } from "./model.js"

/**
 * Stores the games of a session, and never stops them.
 *
 * @category models
 */
export interface Keeper {
  /** What to give a session as its `save`. */
  readonly save: (record: GameRecord) => Effect.Effect<void>
  /** The id under which a game is stored with all its moves so far, if it is. */
  readonly storedAs: (record: GameRecord) => Option.Option<string>
}

/**
 * What a keeper needs to know.
 *
 * @category models
 */
export interface KeeperOptions {
  /** The user's file that defines the game. */
  readonly file?: string | undefined
  /** Tells the player, in a sentence or two, that storing has failed, works again, or goes on under a new id. */
  readonly tell: (news: string) => Effect.Effect<void>
}

export const keeperOf = (store: GameStore, { file, tell }: KeeperOptions): Keeper => {
  /** Each save tries these again, so that rounds played while the disk was full are not lost. */
  const unsaved = new Map<string, GameRecord>()
  /** The new id of each series that another process took another way. */
  const forks = new Map<string, string>()
  let isFailing = false

  const filed = (record: GameRecord): GameRecord => {
    const id = forks.get(record.series.id)
    return id === undefined
      ? record
      : { ...record, id: `${id}-${record.series.round}`, series: { ...record.series, id } }
  }

  const put = (record: GameRecord): ReturnType<GameStore["save"]> =>
    Effect.catchTag(store.save(filed(record), file), "RecordConflict", () => {
      const { id } = filed(record)
      forks.set(record.series.id, drawId())
      const news = `The game ${id} was played on elsewhere. Both are kept: this one is now ${filed(record).id}.`
      return Effect.zipLeft(store.save(filed(record), file), tell(news))
    })

  return {
    storedAs: (record) => (unsaved.has(record.id) ? Option.none() : Option.some(filed(record).id)),
    save: (record) =>
      Effect.gen(function* () {
        const waited = unsaved.get(record.id)
        unsaved.set(record.id, record)
        // A move that is interrupted while it waits for a lock is not made.
        const forget = Effect.sync(() => (waited ? unsaved.set(record.id, waited) : unsaved.delete(record.id)))
        const stored = yield* Effect.either(
          Effect.forEach([...unsaved], ([id, waiting]) => Effect.tap(put(waiting), () => void unsaved.delete(id))),
        ).pipe(Effect.onInterrupt(() => forget))
        if (Either.isLeft(stored) === isFailing) return
        isFailing = !isFailing
        yield* tell(
          Either.isLeft(stored)
            ? `${stored.left.message} The game goes on, but is not being stored.`
            : "Storing works again, and no move was lost.",
        )
      }),
  }
}
