import { blame } from "../../core/engine/Chain.js"
import * as Ending from "../../core/engine/Ending.js"
import type { Sketch } from "../../core/engine/PuzzleHints.js"
import { BestFirst } from "./BestFirst.js"
import { settles } from "../walking/settles.js"
import type { Walker } from "../walking/Walker.js"
import { until, type Work } from "../work.js"

/** The legal moves that pass some tests in turn, if they win. */
function* replayed(walker: Walker, tests: ReadonlyArray<() => boolean>): Work<Array<number> | undefined> {
  const line: Array<number> = []
  for (const test of tests) {
    const move = walker.machine.legalMoves().find((it) => {
      if (settles(() => walker.play(it)) && test()) return true
      walker.undo()
      return false
    })
    if (move === undefined) break
    line.push(move)
    if (walker.isDue()) yield
  }
  const isWon = Ending.winner(walker.draft.ending) >= 0
  walker.rewind()
  return isWon ? line : undefined
}

/**
 * Wins by way of a rule's sketch. It gives the line; or "none", if the sketch has no win; or nothing, if memory is full
 * or the game does not allow the win that was found. `count` is told of the positions that it searches.
 */
export function* sketched(
  walker: Walker,
  { rule, sketch }: { readonly rule: string; readonly sketch: Sketch },
  bytes: number,
  count: (nodes: number) => void,
): Work<ReadonlyArray<number> | "none" | undefined> {
  const [search, { played }] = [new BestFirst(sketch, bytes), walker]
  const report = (): boolean => {
    count(search.nodes)
    // A bot's budget is in moves, and a step costs about as much as one.
    walker.played = played + search.steps
    return false
  }
  try {
    const path = yield* until(search.solve(), report)
    report()
    if (path === "none") return path
    return typeof path === "object" ? yield* replayed(walker, sketch.follow(path)) : undefined
  } catch (cause) {
    throw blame(rule, cause)
  }
}
