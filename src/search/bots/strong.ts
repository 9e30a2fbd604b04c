// The bots that use what the rules know, in games of two or more players.
import type { Machine } from "../../core/engine/Machine.js"
import type { Random } from "../../core/engine/draft/Random.js"
import { counselOf } from "./Counsel.js"
import { GuidedMcts } from "./GuidedMcts.js"
import { keepTree, recallTree } from "./keptTrees.js"
import { Lookahead } from "./Lookahead.js"
import { firstSafe } from "./tactics.js"
import { until, type Work } from "../work.js"

/** How a bot falls short of its best, as people do. */
export interface Flaws {
  /** Of a hundred moves, how many never cross its mind. */
  readonly overlooks: number
  /** How many plies it looks ahead. */
  readonly depth: number
  /** By how much it may misjudge a position. */
  readonly blur: number
}

export interface Budget {
  readonly playouts: number
  readonly deadline: number
  /** How many milliseconds it takes to try every move once, as the last look for a loss in one does. */
  readonly lastLook: number
  readonly bytes: number
}

/** `Lookahead` may make so many moves for each playout of its budget. */
const MOVES_PER_PLAYOUT = 30

/** Those of some moves that cross a bot's mind. */
export const noticed = (moves: ReadonlyArray<number>, random: Random, flaws?: Flaws): ReadonlyArray<number> => {
  const seen = flaws ? moves.filter(() => random.below(100) >= flaws.overlooks) : moves
  return seen.length > 0 ? seen : moves
}

/** Chooses among some moves, by the search that suits what the rules declare. */
export function* strongMove(
  machine: Machine,
  legal: ReadonlyArray<number>,
  random: Random,
  { playouts, deadline, lastLook, bytes }: Budget,
  flaws?: Flaws,
): Work<number> {
  const { draft } = machine
  const { players, hasChance } = draft.layout.parts
  // The move that led here is not part of the position, so the rules must not see it.
  const here = draft.snapshot()
  draft.restore(here)
  const counsel = counselOf(machine)
  const moves = counsel.sensible(noticed(legal, random, flaws))
  const isLate = (spare: number): boolean => performance.now() + spare >= deadline
  if (moves.length === 1) return moves[0]

  if (counsel.judges.length > 0 && players.length === 2 && !hasChance) {
    const search = new Lookahead(machine, counsel, moves, random, bytes, flaws?.blur)
    yield* until(search.run(flaws?.depth), () => search.played >= playouts * MOVES_PER_PLAYOUT || isLate(0))
    search.rewind()
    return search.best
  }

  // The last tree and this one share the memory.
  const search = new GuidedMcts(machine, counsel, moves, random, bytes / 2)
  // A budget in work must give the same move whatever was asked before.
  const keepsTree = playouts === Infinity
  if (keepsTree) recallTree(machine, search)
  yield* until(search.run(playouts), () => isLate(lastLook))
  draft.restore(here)
  const move = flaws ? search.ranking()[0] : yield* firstSafe(machine, search.ranking(), random)
  if (keepsTree) keepTree(machine, search, move)
  return move
}
