/**
 * fast-check arbitraries for sizes, positions, boards, and the states that play can reach in any game.
 *
 * @example
 * ```ts
 * import { FastCheck } from "effect"
 * import { Game } from "gridrules"
 * import { connectFour } from "gridrules/games"
 * import { Arbitraries } from "gridrules/laws"
 *
 * const states = Arbitraries.state(connectFour, { size: "6x7" })
 * FastCheck.check(FastCheck.property(states, (state) => Game.legalMoves(state).length <= 7)).failed // => false
 * ```
 *
 * @module
 */
import * as Either from "effect/Either"
import * as fc from "effect/FastCheck"
import * as Board from "../core/data/board/Board.js"
import * as BoardSize from "../core/data/board/BoardSize.js"
import { orThrow } from "../core/data/codec.js"
import type { Position } from "../core/data/board/coordinates.js"
import type { Refusal } from "../core/data/errors.js"
import type { GameEvent } from "../core/data/declarations/GameEvent.js"
import type { Move } from "../core/data/declarations/Move.js"
import { isRuleError } from "../core/engine/Chain.js"
import type { Game } from "../core/game/definition.js"
import { legalMoves, play } from "../core/game/play.js"
import { type Setup, start, unsafeStart } from "../core/game/start.js"
import type { State } from "../core/game/stateModel.js"
import { dimensions, longestGame, setupOf, trials } from "./trials.js"

/**
 * Sizes of every shape. By default each side is from 1 to 10.
 *
 * @category arbitraries
 */
export const size = (
  sides: Partial<Readonly<Record<"min" | "max", number>>> = {},
): fc.Arbitrary<BoardSize.BoardSize> => {
  const { min = 1, max = Math.max(min, 10) } = sides
  return dimensions(min, max).map(({ rows, columns }) => BoardSize.unsafeMake(rows, columns))
}

/**
 * Some sizes to draw from, or just one.
 *
 * @category models
 */
export type Sizes = BoardSize.BoardSize | fc.Arbitrary<BoardSize.BoardSize>

const drawing = (sizes: Sizes): fc.Arbitrary<BoardSize.BoardSize> =>
  BoardSize.isBoardSize(sizes) ? fc.constant(sizes) : sizes

/**
 * Positions on a size, by default on any.
 *
 * @category arbitraries
 */
export const position = (sizes: Sizes = size()): fc.Arbitrary<Position> =>
  drawing(sizes).chain(({ positions }) => fc.nat(positions.length - 1).map((index) => positions[index]))

/**
 * Boards whose cells are drawn one by one, so play may never reach them.
 *
 * @category arbitraries
 */
export const board = <A>(cell: fc.Arbitrary<A>, sizes: Sizes = size()): fc.Arbitrary<Board.Board<A>> =>
  drawing(sizes).chain(({ rows, columns }) => {
    const row = fc.array(cell, { minLength: columns, maxLength: columns })
    return fc.array(row, { minLength: rows, maxLength: rows }).map(Board.unsafeFromRows)
  })

/**
 * States that random play reaches, finished ones included. They shrink toward the start. The size, the first player and
 * the seed vary, unless the set-up gives them. If the game cannot start, or a rule fails, it throws that error.
 *
 * @category arbitraries
 */
export const state = <C, M extends Move, E extends Refusal, V extends GameEvent>(
  game: Game<C, M, E, V>,
  setup: Setup = {},
): fc.Arbitrary<State<C, M, E, V>> => {
  const usual = unsafeStart(game, setup)
  return trials(usual.game, setup, longestGame(usual.board.size)).map((trial) => {
    // A game may refuse some sizes within its bounds, such as those on which nothing can be dealt.
    let reached = Either.getOrElse(start(game, setupOf(usual.game, setup, trial)), (error) =>
      isRuleError(error) ? orThrow(Either.left(error)) : usual,
    )
    for (const pick of trial.picks) {
      const legal = legalMoves(reached)
      if (legal.length === 0) break
      reached = orThrow(play(reached, legal[pick % legal.length]))
    }
    return reached
  })
}
