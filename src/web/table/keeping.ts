// Keeps a game and its tally over a reload.
import * as Either from "effect/Either"
import * as Schema from "effect/Schema"
import type { Refusal } from "../../core/data/errors.js"
import type * as Game from "../../core/game/Game.js"
import * as GameRecord from "../../session/GameRecord.js"
import * as Series from "../../session/Series.js"
import type { Snapshot } from "../../session/sessionModel.js"
import type { Opening } from "./rounds.js"

/** One game's place in a browser's storage. */
export interface Keeper {
  /** Whether the snapshot could be kept. */
  readonly save: (snapshot: Snapshot) => boolean
  /** What was kept, if anything, or why it cannot be used. */
  readonly load: () => Either.Either<Snapshot | undefined, Refusal>
}

const Kept = Schema.parseJson(
  Schema.Struct({ origin: Schema.String, record: GameRecord.schema, series: Series.schema }),
)

const unusable = (why: string): Refusal => ({
  _tag: "UnusableSave",
  message: `The saved game ${why}, so this is a new one.`,
})

/**
 * A keeper for a game as its host opens it. A host that opens it in another way, as with an edited level, starts
 * afresh.
 */
export const keeper = (
  storage: () => Pick<Storage, "getItem" | "setItem">,
  key: string,
  game: Game.Game,
  { size, first, board, seed, options = {}, players, moves = "" }: Opening,
): Keeper => {
  const origin = JSON.stringify([game.name, game.size, game.options, size, first, board, seed, options, players, moves])
  return {
    // A browser may forbid storage, or have none left.
    save: ({ record, series }) =>
      Either.isRight(Either.try(() => storage().setItem(key, JSON.stringify({ origin, record, series })))),
    load: () =>
      Either.gen(function* () {
        const text = Either.getOrNull(Either.try(() => storage().getItem(key)))
        if (text === null) return undefined
        const kept = yield* Either.mapLeft(Schema.decodeEither(Kept)(text), () => unusable("cannot be read"))
        if (kept.origin !== origin) return undefined
        const replay = GameRecord.replay(kept.record, game)
        const fitting = yield* Either.mapLeft(replay, () => unusable("does not fit the rules as they are now"))
        return { ...fitting, series: { ...kept.series, seats: fitting.record.players } }
      }),
  }
}
