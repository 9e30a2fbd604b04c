// Offers a position many moves, legal or not, to see what `play` makes of each.
import * as Either from "effect/Either"
import type { Refusal } from "../core/data/errors.js"
import type { Move } from "../core/data/declarations/Move.js"
import { isRuleError } from "../core/engine/Chain.js"
import { Compounds } from "../core/engine/draft/Compounds.js"
import { everyMove, pack, unpack } from "../core/engine/draft/packedMove.js"
import type { Random } from "../core/engine/draft/Random.js"
import { trace, type Trace } from "../core/game/play.js"
import type { State } from "../core/game/stateModel.js"

export interface Probe {
  readonly move: Move
  readonly result: Either.Either<Trace, Refusal>
}

/** How many legal moves, and how many of each kind that notation can write, are tried in one position. */
const MOST = 40

const someOf = <A>(items: ReadonlyArray<A>, random: Random): ReadonlyArray<A> =>
  items.length <= MOST ? items : Array.from({ length: MOST }, () => items[random.below(items.length)])

/** Most pieces move a short way, so most pairs are drawn close together. */
const somePairs = ({ board }: State, kind: number, random: Random): Array<number> => {
  const { rows, columns } = board.size
  const near = (at: number, side: number, reach: number): number =>
    Math.min(side - 1, Math.max(0, at - reach + random.below(2 * reach + 1)))
  return Array.from({ length: 2 * MOST }, (_, i) => {
    const [row, column, reach] = [random.below(rows), random.below(columns), [1, 1, 2, rows + columns][i % 4]]
    return pack(kind, row * columns + column, near(row, rows, reach) * columns + near(column, columns, reach))
  })
}

/** It stops at the first fault of a rule, since a cascade that never settles is slow to meet again. */
export const probesOf = (state: State, legal: ReadonlyArray<Move>, random: Random): Array<Probe> => {
  const [{ parts }, { size }] = [state.game, state.board]
  const writable = parts.moves.flatMap(({ gesture }, kind) =>
    gesture === "fromTo" ? somePairs(state, kind, random) : someOf(everyMove(parts, size, kind), random),
  )
  const codec = { layout: state.pool.layout, size, details: new Compounds() }
  const probes: Array<Probe> = []
  for (const move of [...someOf(legal, random), ...writable.map((packed) => unpack(codec, packed))]) {
    const result = trace(state, move)
    probes.push({ move, result })
    if (Either.isLeft(result) && isRuleError(result.left)) break
  }
  return probes
}
