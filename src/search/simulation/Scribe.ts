import * as Either from "effect/Either"
import { identity } from "effect/Function"
import type { Machine } from "../../core/engine/Machine.js"
import { packChecked } from "../../core/engine/draft/packedMove.js"
import type { Snapshot } from "../../core/engine/draft/Scratch.js"
import { commit } from "../../core/game/machines.js"
import { traceAll, writeMove } from "../../core/game/play.js"
import { type Answer, judge, type Question, questionOf, snapshotOf } from "../bots/consulting.js"
import type { Plan } from "./plan.js"

/** A game that a runner has played. */
export interface Story {
  /** The player who was to move when the bots took over. */
  readonly first: number
  /** All its moves in notation, those that were made beforehand too. */
  readonly moves: ReadonlyArray<string>
}

/** Writes down a runner's present game, for a user's bot to be told of it, or for it to be kept. */
export class Scribe implements Story {
  first = 0
  moves: Array<string> = []
  private seed = 0
  private start: Snapshot
  private readonly before: ReadonlyArray<string>

  constructor(private readonly plan: Plan) {
    const { start, moves } = plan.prologue
    this.start = snapshotOf(start)
    this.before = Either.getOrThrowWith(traceAll(start, moves), identity).map(({ move }) => writeMove(start, move))
  }

  begin({ draft }: Machine, seed: number): void {
    this.first = draft.turn
    this.moves = [...this.before]
    this.seed = seed
    if (!this.plan.fromSample) this.start = draft.snapshot()
  }

  write({ view }: Machine, move: number): void {
    this.moves.push(writeMove(this.plan.sample, view.moveOf(move)))
  }

  question({ draft }: Machine): Question {
    const { start, moves, seed } = this
    return questionOf(this.plan.sample.pool, { start, now: draft.snapshot(), moves, seed })
  }

  /** The machine's move for an answer, or why the game is forfeited. */
  read(machine: Machine, answer: Answer): number | string {
    const judged = judge(commit(this.plan.sample.pool, machine), answer)
    if (Either.isRight(judged)) return Either.getOrThrow(packChecked(machine.draft, judged.right.move))
    if (judged.left._tag === "Forfeit") return judged.left.message
    throw judged.left
  }
}
