import * as Effect from "effect/Effect"
import type { Refusal } from "../core/data/errors.js"
import type { Move } from "../core/data/declarations/Move.js"
import { type Consultant, judge, questionOf, secretQuestion, snapshotOf } from "../search/bots/consulting.js"
import type { GameRecord, Replay } from "./records/GameRecord.js"

/** The legal move of a user's bot, or its `Forfeit`. */
export const guestMove = (
  consult: Consultant,
  {
    start,
    state,
    record: { moves, seed },
  }: Pick<Replay, "start" | "state"> & { readonly record: Pick<GameRecord, "moves" | "seed"> },
): Effect.Effect<Move, Refusal> =>
  Effect.gen(function* () {
    const question = state.pool.layout.hasSecrets
      ? secretQuestion(state, seed)
      : questionOf(state.pool, { start: snapshotOf(start), now: snapshotOf(state), moves, seed })
    return (yield* judge(state, yield* consult(question))).move
  })
