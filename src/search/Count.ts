/**
 * Counts a game's move sequences and distinct positions, ply by ply. Published counts make this the proof of a game's
 * rules.
 *
 * @example
 * ```ts
 * import { Effect } from "effect"
 * import { Count, Game } from "gridrules"
 * import { ticTacToe } from "gridrules/games"
 *
 * const counts = await Effect.runPromise(Count.count(Game.unsafeStart(ticTacToe), 3))
 * counts // => { paths: [1, 9, 72, 504], positions: [1, 9, 72, 252] }
 * ```
 *
 * @module
 */
import * as Effect from "effect/Effect"
import type { InvalidOption, RuleError } from "../core/data/errors.js"
import type { Machine } from "../core/engine/Machine.js"
import { machineFor } from "../core/game/machines.js"
import type { State } from "../core/game/stateModel.js"
import { MAX_PLIES } from "./solving/AlphaBeta.js"
import { checkState, MemoryFull } from "./errors.js"
import { Pace } from "./walking/Pace.js"
import { Table } from "./walking/Table.js"
import { BYTES_PER_NODE, ROOT, Tree } from "./walking/Tree.js"
import { Walker } from "./walking/Walker.js"
import { bytesOf, checkLimits, checkWhole, DEFAULT_MEMORY, inSlices, type Limits, type Work } from "./work.js"

/**
 * The counts, whose index is the ply. A finished game is not extended, and a pass is a ply.
 *
 * @category models
 */
export interface Counts {
  /** How many sequences of moves there are. Past 2^53 they are rounded. */
  readonly paths: ReadonlyArray<number>
  /** How many different positions those lead to. */
  readonly positions: ReadonlyArray<number>
}

const MAX_DEPTH = 10_000

/** Fills in the counts, and says whether memory sufficed. Each position is expanded once, for all the paths to it. */
function* countLayers(
  state: State,
  depth: number,
  bytes: number,
  paths: Array<number>,
  positions: Array<number>,
): Work<boolean> {
  const walker = new Walker(machineFor(state))
  const { moves } = walker.machine
  const tree = new Tree(walker)
  // The ply is part of the key, since a position can come again later.
  const table = new Table(2, 0.65 * bytes)
  const mostNodes = (0.35 * bytes) / BYTES_PER_NODE

  for (let ply = 1, first = ROOT; ply <= depth; ply++) {
    const end = tree.size
    let [pathCount, positionCount] = [0, 0]
    for (let node = first; node < end; node++) {
      tree.goTo(node, ply - 1)
      const ways = node === ROOT ? 1 : table.floats[table.find(walker.low, (walker.high + ply - 1) | 0) >> 1]
      for (let left = walker.pushLegalMoves(); left > 0; left--) {
        const move = moves.items[--moves.length]
        walker.play(move)
        let entry = table.find(walker.low, (walker.high + ply) | 0)
        if (entry < 0) {
          entry = table.add(walker.low, (walker.high + ply) | 0)
          if (entry < 0 || tree.size > mostNodes) return false
          if (ply < depth) tree.add(node, move)
          positionCount++
        }
        table.floats[entry >> 1] += ways
        pathCount += ways
        walker.undo()
        if (walker.isDue()) yield
      }
    }
    if (walker.isStale) {
      paths.length = positions.length = 1
      return yield* countLayers(state, depth, bytes, paths, positions)
    }
    paths.push(pathCount)
    positions.push(positionCount)
    first = end
  }
  return true
}

/**
 * Counts to a depth, from 0 to 10,000. Progress reports the plies that are done. With chance in the game, the counts
 * are those of the state's seed.
 *
 * @category counting
 */
export const count = (
  state: State,
  depth: number,
  limits: Pick<Limits<Counts>, "memory" | "onProgress"> = {},
): Effect.Effect<Counts, InvalidOption | MemoryFull | RuleError> =>
  Effect.gen(function* () {
    yield* checkState(state)
    yield* checkLimits(limits)
    yield* checkWhole("The depth", depth, 0, MAX_DEPTH)
    const [paths, positions] = [[1], [1]]
    const report = (): Effect.Effect<void> =>
      limits.onProgress?.({ paths: [...paths], positions: [...positions] }) ?? Effect.void
    if (yield* inSlices(countLayers(state, depth, bytesOf(limits), paths, positions), report))
      return { paths, positions }
    const budget = `${limits.memory ?? DEFAULT_MEMORY} MB`
    const message = `The positions of ply ${paths.length} do not fit in ${budget}. Count to ${paths.length - 1}, or allow more memory.`
    return yield* new MemoryFull({ message })
  })

/** Adds the sequences below the machine's position to `paths`. The last moves are only listed, and not made. */
function* countPaths(machine: Machine, paths: Array<number>, ply: number, pace: Pace): Work<void> {
  const { moves, draft } = machine
  const base = moves.length
  const count = machine.pushLegalMoves()
  paths[ply] += count
  pace.add(8 + count)
  for (let i = 0; ply + 1 < paths.length && i < count; i++) {
    machine.playLazily(moves.items[base + i])
    pace.afterMove(draft)
    yield* countPaths(machine, paths, ply + 1, pace)
    draft.undo()
  }
  moves.length = base
  if (pace.isDue()) yield
}

/**
 * Only the `paths` of {@link count}, to a depth from 0 to 1,000. It needs no memory, and does not make the last move, so
 * it is the quicker wherever few paths meet. Chess programmers call it perft.
 *
 * @category counting
 */
export const paths = (state: State, depth: number): Effect.Effect<ReadonlyArray<number>, InvalidOption | RuleError> =>
  Effect.gen(function* () {
    yield* checkState(state)
    yield* checkWhole("The depth", depth, 0, MAX_PLIES)
    const found = Array.from({ length: depth + 1 }, (_, ply) => Number(ply === 0))
    if (depth > 0) yield* inSlices(countPaths(machineFor(state), found, 1, new Pace()))
    return found
  })
